//! Runs [`DoomTick`] once for each tic that is due.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::ecs::system::ScheduleSystem;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use doom_sim::{Doom, Input, PlayerId, TIC};

use crate::clock::{TicTime, Ticcmds};
use crate::{
    DoomClock, DoomEngine, DoomRewind, DoomSystems, DoomTick, DoomTickSystems, DoomTimings, event, parallel,
    rewind,
};

/// Selects the schedule that contains [`DoomSystems::Tick`], and so drives [`DoomTick`]. The default is
/// `RunFixedMainLoop`.
///
/// Each run of that schedule advances the games by the delta of `Time`, so they still run 35 tics per second
/// in `Update` or `FixedUpdate`. The resource is read once, when the app finishes building.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_doom::prelude::*;
/// App::new().add_plugins(DoomPlugin::default()).insert_resource(DoomTickDriver::new(FixedUpdate));
/// ```
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoomTickDriver(InternedScheduleLabel);

impl DoomTickDriver {
    /// Selects `schedule`, which must not be [`DoomTick`] itself.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        Self(schedule.intern())
    }
}

impl Default for DoomTickDriver {
    fn default() -> Self {
        Self::new(RunFixedMainLoop)
    }
}

/// Disables the systems in the default schedule, because the app selected another.
#[derive(Resource)]
struct HasCustomDriver;

pub(crate) struct TickPlugin;

impl Plugin for TickPlugin {
    // The default is added here, so that games also run in an app that is updated without `App::finish`.
    fn build(&self, app: &mut App) {
        app.init_resource::<DoomTickDriver>()
            .add_systems(DoomTick, simulate_games.in_set(DoomTickSystems::Simulate))
            .add_systems(
                RunFixedMainLoop,
                create_driver_systems().run_if(not(resource_exists::<HasCustomDriver>)),
            );
    }

    // Runs in `finish` so that the resource may be inserted before or after this plugin is added.
    fn finish(&self, app: &mut App) {
        let driver = *app.world().resource::<DoomTickDriver>();
        if driver == DoomTickDriver::new(DoomTick) {
            error!("DoomTickDriver cannot be DoomTick itself; using RunFixedMainLoop");
        } else if driver != DoomTickDriver::default() {
            app.insert_resource(HasCustomDriver).add_systems(driver.0, create_driver_systems());
        }
    }
}

/// Events are published before the tics too, because edits, loads and seeks send them even in a paused game.
fn create_driver_systems() -> ScheduleConfigs<ScheduleSystem> {
    (rewind::apply_seeks, event::publish_events, run_due_tics).chain().in_set(DoomSystems::Tick)
}

fn run_due_tics(
    world: &mut World,
    clocks: &mut QueryState<&mut DoomClock, With<DoomEngine>>,
    mut shared: Local<TicTime>,
    mut time: Local<Time>,
) {
    let outer_time = *world.resource::<Time>();
    let elapsed = TicTime::from_duration(outer_time.delta());
    *shared = shared.fraction() + elapsed;
    let due =
        clocks.iter_mut(world).map(|mut clock| clock.bypass_change_detection().advance(elapsed, *shared));
    let run_count = due.fold(shared.whole_tics(), u32::max);

    for _ in 0..run_count {
        time.advance_by(TIC);
        *world.resource_mut() = *time;
        clocks.iter_mut(world).for_each(|mut clock| clock.bypass_change_detection().begin_tic());
        world.run_schedule(DoomTick);
    }
    *world.resource_mut() = outer_time;
}

fn simulate_games(
    mut games: Query<(&mut DoomEngine, &mut DoomClock, &mut DoomTimings, Option<&mut DoomRewind>)>,
) {
    let due = games.iter_mut().filter_map(|(engine, mut clock, timings, rewind)| {
        let ticcmds = clock.bypass_change_detection().take_step();
        clock.is_ticking().then_some((engine, ticcmds, timings, rewind))
    });
    parallel::for_each_mut(&mut due.collect::<Vec<_>>(), |(engine, ticcmds, timings, rewind)| {
        let (start, id) = (Instant::now(), engine.id());
        let ticcmds = ticcmds.filter(|_| !rewind.as_ref().is_some_and(|rewind| rewind.rewinding));
        let mut run_tick = |doom: &mut Doom| match rewind {
            Some(rewind) => rewind.run_tic(doom, id),
            None => doom.tick(),
        };
        engine.run_guarded(|doom| match ticcmds {
            Some(ticcmds) => run_step(doom, ticcmds, run_tick),
            None => run_tick(doom),
        });
        timings.tick = start.elapsed();
    });
}

/// Calls `run_tick` until the simulation has run one tic with `ticcmds`.
fn run_step(doom: &mut Doom, ticcmds: Ticcmds, mut run_tick: impl FnMut(&mut Doom)) {
    for (player, command) in PlayerId::ALL.into_iter().zip(ticcmds) {
        doom.input(Input::Command { player, command });
    }
    // A tick that only advances a screen wipe leaves the checksum unchanged. `melting` alone is not enough,
    // because the tic that follows one wipe can start another.
    let get_wipe_checksum = |doom: &Doom| doom.status().melting.then(|| doom.checksum());
    let wipe_checksum = get_wipe_checksum(doom);
    run_tick(doom);
    while wipe_checksum.is_some() && get_wipe_checksum(doom) == wipe_checksum {
        run_tick(doom);
    }
}
