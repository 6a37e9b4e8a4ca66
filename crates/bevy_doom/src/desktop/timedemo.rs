//! Plays the demo of `-timedemo` or `-fastdemo` as fast as possible, prints the rate and exits.

use bevy::prelude::*;
use bevy::winit::WinitSettings;
use doom_host::{DemoSpeed, DemoTimer};

use crate::{DoomClock, DoomEngine};

/// Steps a game whose clock is paused.
pub(super) struct TimedemoPlugin(pub DemoSpeed);

#[derive(Resource)]
struct Timedemo {
    speed: DemoSpeed,
    /// Starts when the game has loaded.
    timer: Option<DemoTimer>,
}

impl Plugin for TimedemoPlugin {
    fn build(&self, app: &mut App) {
        // By default, a window without focus updates at a lower rate.
        app.insert_resource(WinitSettings::continuous())
            .insert_resource(Timedemo { speed: self.0, timer: None })
            .add_systems(PostUpdate, step_demo);
    }
}

fn step_demo(
    game: Single<(&DoomEngine, &mut DoomClock)>,
    mut timedemo: ResMut<Timedemo>,
    mut exit: MessageWriter<AppExit>,
) {
    let (engine, mut clock) = game.into_inner();
    let status = engine.status();
    let timer = *timedemo.timer.get_or_insert_with(|| DemoTimer::start_timing(&status));
    match timedemo.speed.count_due_tics(&status) {
        0 => {
            println!("{}", timer.format_report(&status));
            exit.write(AppExit::Success);
        }
        tic_count => (0..tic_count).for_each(|_| clock.step()),
    }
}
