//! Achievements and statistics that persist between runs.

use bevy::prelude::*;
use bevy_doom::achievements::{AchievementBoard, AchievementUnlocked, AchievementsPlugin, Profile};
use bevy_doom::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, DoomPlugin::default()))
        .add_plugins(AchievementsPlugin::named("example")) // add `.with_list(..)` for your own
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, setup)
        .add_observer(log_unlock)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn(Camera2d);
    let game = (DoomGame::default(), FitScreen::Scale, CaptureMouse);
    commands.spawn((
        Node { width: percent(100), height: percent(100), ..default() },
        children![(Node { flex_grow: 1.0, width: px(0), ..default() }, children![game]), AchievementBoard],
    ));
}

fn log_unlock(unlocked: On<AchievementUnlocked>, profile: Res<Profile>) {
    let kills = profile.statistics().all_time.total_kills();
    info!("{} unlocked. Kills so far: {kills}", unlocked.achievement.name);
}
