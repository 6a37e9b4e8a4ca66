//! Two to four players in one game, each with a screen and a device.
//!
//! The first player has WASD and the mouse. The second has the arrows, with right ctrl to fire and `/` to open.
//! Gamepads go to the last player first. Try `--players 4 --deathmatch`.

use bevy::prelude::*;
use bevy_doom::prelude::*;
use clap::Parser;

/// DOOM on a split screen.
#[derive(Parser, Resource)]
struct Match {
    /// Number of players
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// Play against each other
    #[arg(long)]
    deathmatch: bool,
}

fn main() -> AppExit {
    App::new()
        .insert_resource(Match::parse())
        .insert_resource(ClearColor(Color::BLACK))
        .add_plugins((DefaultPlugins, DoomPlugin::default()))
        .add_systems(Startup, start_match)
        .add_observer(begin_first_level)
        .add_observer(|_: On<QuitRequested>, mut exit: MessageWriter<AppExit>| _ = exit.write_default())
        .run()
}

fn start_match(settings: Res<Match>, mut commands: Commands) {
    let players = usize::from(settings.players);
    let mode = if settings.deathmatch { GameMode::Deathmatch } else { GameMode::Cooperative };
    let options = Options { players: settings.players, mode, no_monsters: settings.deathmatch, ..default() };
    let game = DoomGame::default().with_options(options);
    let game = commands.spawn((game, DoomControls::for_players(players), CaptureMouse)).id();

    commands.spawn((Camera2d, Msaa::Off));
    let grid = Node {
        display: Display::Grid,
        width: percent(100),
        height: percent(100),
        grid_template_columns: RepeatedGridTrack::flex(if players > 2 { 2 } else { 1 }, 1.0),
        grid_template_rows: RepeatedGridTrack::flex(2, 1.0),
        row_gap: px(4),
        column_gap: px(4),
        ..default()
    };
    commands.spawn(grid).with_children(|grid| {
        for &player in &PlayerId::ALL[..players] {
            let screen = DoomScreen { player: Some(player), smooth: true, look: Look::Raw, ..default() };
            grid.spawn(Node::default()).with_child((ScreenOf(game), screen, FitScreen::Match));
        }
    });
}

/// Which level comes first depends on the IWAD that was found.
fn begin_first_level(_: On<GameReady>, mut engine: Single<&mut DoomEngine>) -> Result {
    let level = engine.content().levels().next().ok_or("the IWAD has no levels")?;
    Ok(engine.new_game(level, Skill::Medium)?)
}
