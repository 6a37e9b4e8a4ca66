//! The engine component, which catches panics so that they cannot end the app.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use doom_sim::{Doom, Edit, GameEvent, HostCommand};

/// The engine of a loaded game. It dereferences to [`Doom`], whose methods read, edit, save and load the game
/// and accept input.
///
/// Do not call `tick`, `draw` or `events`: the plugin does. A restart removes this component, and inserts a new
/// one when loading finishes.
#[derive(Component, Deref, DerefMut)]
pub struct DoomEngine {
    #[deref]
    pub(crate) doom: Doom,
    id: u64,
    /// The message of a caught panic. If it is set, the state of `doom` may be inconsistent.
    pub(crate) panic_message: Option<String>,
    /// The highest tic from which the game has been rewound.
    pub(crate) rewound_from: Option<u64>,
    /// Events drained before a seek, which are published before those still queued in `doom`.
    pub(crate) pending_events: Vec<GameEvent>,
}

impl DoomEngine {
    pub(crate) fn new(doom: Doom) -> Self {
        Self {
            doom,
            id: generate_unique_id(),
            panic_message: None,
            rewound_from: None,
            pending_events: Vec::new(),
        }
    }

    /// Returns an id that is unique among all engines created in this process.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Queues `edit` as a host command of the console player. See [`Doom::queue_host_command`].
    pub fn queue_edit(&mut self, edit: Edit) {
        let player = self.doom.status().console_player;
        self.doom.queue_host_command(player, HostCommand::Edit(edit));
    }

    /// Calls `action` on the engine and catches any panic. After a panic, this and all later calls return
    /// `None`, and the game fails with a [`GameFailed`](crate::GameFailed) while the app continues.
    pub fn run_guarded<R>(&mut self, action: impl FnOnce(&mut Doom) -> R) -> Option<R> {
        if self.panic_message.is_some() {
            return None;
        }
        catch_panic(|| action(&mut self.doom)).map_err(|reason| self.panic_message = Some(reason)).ok()
    }
}

/// The processor time that a game last used. Every game has this component.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component, Default)]
#[non_exhaustive]
pub struct DoomTimings {
    /// The duration of the last tic.
    pub tick: Duration,
    /// The duration of the last draw, for all of the game's screens together.
    pub draw: Duration,
}

pub(crate) fn generate_unique_id() -> u64 {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    NEXT_ID.fetch_add(1, Ordering::Relaxed)
}

pub(crate) fn catch_panic<R>(action: impl FnOnce() -> R) -> Result<R, String> {
    catch_unwind(AssertUnwindSafe(action)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text =
            text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("the panic payload is not a string");
        format!("the engine panicked: {text}")
    })
}
