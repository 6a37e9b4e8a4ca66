//! The plugin's schedule and system sets.

use bevy::asset::AssetEventSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::input::InputSystems;
use bevy::prelude::*;

/// The system sets that run once per frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DoomSystems {
    /// In `PreUpdate`: starts the games whose files have loaded.
    Load,
    /// In `PreUpdate`: sends device input to the game that has focus.
    Input,
    /// In `RunFixedMainLoop`, after the app's fixed steps: runs [`DoomTick`] once for each tic that is due, so
    /// that the frame's events can be read in `Update`. [`DoomTickDriver`](crate::DoomTickDriver) moves this set
    /// to another schedule.
    Tick,
    /// In `PostUpdate`: resizes each screen's image and attaches it to the sprite, UI node or material.
    Wire,
    /// In `PostUpdate`, after visibility is computed: draws the games that are visible.
    Draw,
}

/// The schedule that runs 35 times per second of `Time<Virtual>`. In each run, `Time` advances by one tic.
///
/// It runs more often while a game's [`DoomClock`](crate::DoomClock) is faster than 1 or is stepping. Only some
/// games tick in those runs: see [`DoomClock::is_ticking`](crate::DoomClock::is_ticking).
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DoomTick;

/// The system sets of [`DoomTick`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DoomTickSystems {
    /// For the app's systems that send this tic's input, such as a bot.
    Control,
    /// Every game runs one tic, in parallel.
    Simulate,
    /// The tic's events are triggered and written.
    Publish,
    /// For the app's systems that read each tic's result.
    React,
}

pub(crate) fn plugin(app: &mut App) {
    use DoomTickSystems::{Control, Publish, React, Simulate};

    // Parallelism is across games. A multithreaded executor would only add the cost of waking threads.
    app.init_schedule(DoomTick)
        .edit_schedule(DoomTick, |tick| _ = tick.set_executor(SingleThreadedExecutor::new()))
        .configure_sets(DoomTick, (Control, Simulate, Publish, React).chain())
        .configure_sets(PreUpdate, (DoomSystems::Load, DoomSystems::Input.after(InputSystems)).chain())
        .configure_sets(
            RunFixedMainLoop,
            DoomSystems::Tick.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        )
        .configure_sets(
            PostUpdate,
            (
                DoomSystems::Wire.before(AssetEventSystems),
                DoomSystems::Draw.after(VisibilitySystems::MarkNewlyHiddenEntitiesInvisible),
            )
                .chain(),
        );
}
