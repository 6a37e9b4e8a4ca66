//! An arcade in which every cabinet is a game of its own, with its own light and sound.
//!
//! Walk with WASD and the mouse. At a cabinet, press E to play and backquote to step away.

#[path = "arcade/scenery.rs"]
mod scenery;
#[path = "shared/visitor.rs"]
pub(crate) mod visitor;

use bevy::color::palettes::tailwind::{AMBER_500, CYAN_400, FUCHSIA_500, LIME_400, RED_500};
use bevy::prelude::*;
use bevy_doom::prelude::*;
use scenery::SceneBuilder;
use visitor::{SteppedAway, Usable, Used};

fn main() -> AppExit {
    let bevy = DefaultPlugins.set(AssetPlugin { file_path: "../../assets".into(), ..default() });
    App::new().add_plugins((bevy, DoomPlugin::default(), plugin)).run()
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(visitor::plugin)
        .insert_resource(DoomFocus::Nobody)
        .add_systems(Startup, build_arcade)
        .add_systems(Update, update_light_colors)
        .add_observer(start_new_game)
        .add_observer(restart_game)
        .add_observer(step_away_on_quit);
}

fn build_arcade(mut builder: SceneBuilder) {
    builder.spawn_room();
    let cabinets = [
        (DoomGame::default().playing_demo("DEMO1"), 1.0, CYAN_400),
        (DoomGame::default().playing_demo("DEMO2"), 1.0, FUCHSIA_500),
        (DoomGame::default().playing_demo("DEMO3"), 1.0, RED_500),
        (DoomGame::default(), 1.0, AMBER_500),
        (DoomGame::default().playing_demo("DEMO2"), 1.5, LIME_400),
    ];
    let screen_mesh = builder.create_screen_mesh();
    for (index, (game, speed, trim)) in (-2..).zip(cabinets) {
        let cabinet = builder.spawn_cabinet(index, trim.into());
        builder.commands.spawn((
            // The game's frame is shown on this entity's material.
            (game, DoomClock::at_speed(speed), screen_mesh.clone(), ChildOf(cabinet)),
            DoomScreen { look: Look::Crt, ..default() },
            Usable("play"),
            ScreenColour::default(),
            SpatialSound::default(),
            children![scenery::create_screen_light()],
        ));
    }
}

fn start_new_game(used: On<Used>, mut engines: Query<&mut DoomEngine>) -> Result {
    let Ok(mut engine) = engines.get_mut(used.0) else { return Ok(()) };
    let level = engine.content().levels().next().ok_or("the IWAD has no levels")?;
    Ok(engine.new_game(level, Skill::Medium)?)
}

/// Returns a cabinet to its demo.
fn restart_game(stepped_away: On<SteppedAway>, mut commands: Commands) {
    commands.trigger(RestartGame { entity: stepped_away.0 });
}

fn step_away_on_quit(quit: On<QuitRequested>, mut focus: ResMut<DoomFocus>, mut commands: Commands) {
    *focus = DoomFocus::Nobody;
    commands.trigger(SteppedAway(quit.entity));
}

fn update_light_colors(screens: Query<&ScreenColour>, mut lights: Query<(&mut SpotLight, &ChildOf)>) {
    for (mut light, child_of) in &mut lights {
        if let Ok(color) = screens.get(child_of.parent()) {
            light.color = (**color).into();
        }
    }
}
