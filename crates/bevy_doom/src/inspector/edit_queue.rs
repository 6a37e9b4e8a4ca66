//! Sends the user's edits to the game, and marks it as cheated.

use std::collections::VecDeque;
use std::mem::discriminant;

use doom_sim::{Edit, EventKind, HostCommand, InventoryEdit, MobjId};

use crate::DoomEngine;

/// The id of the mobj that an edit spawned, or the reason that it was rejected.
pub type EditResult = Result<Option<MobjId>, String>;

/// The edits that wait for a tic. A game applies one per tic, but dragging a number produces one per frame.
#[derive(Default)]
pub struct EditQueue {
    waiting: VecDeque<Edit>,
    /// The edits that the game has received and not reported yet.
    sent: Vec<Edit>,
    /// Whether [`HostCommand::MarkCheated`] has been queued since the last tic.
    is_mark_queued: bool,
}

impl EditQueue {
    /// Adds `edit`, which replaces a waiting edit of the same field.
    pub fn push_edit(&mut self, edit: Edit) {
        self.waiting.retain(|other| !is_same_field(other, &edit));
        self.waiting.push_back(edit);
    }

    /// Queues the oldest edit as a host command. Call it before each tic of the game.
    pub fn send_next(&mut self, engine: &mut DoomEngine) {
        if let Some(edit) = self.waiting.pop_front() {
            self.mark_cheated(engine);
            engine.queue_edit(edit);
            self.sent.push(edit);
        }
        self.is_mark_queued = false;
    }

    /// Applies all edits at once, for a game that would not apply a host command. Returns the last result.
    pub fn apply_all(&mut self, engine: &mut DoomEngine) -> Option<EditResult> {
        let mut result = None;
        while let Some(edit) = self.waiting.pop_front() {
            self.mark_cheated(engine);
            result = engine.run_guarded(|doom| doom.edit(&edit).map_err(|error| error.to_string()));
        }
        result
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Returns the result that `event` reports, if it is that of an edit from [`Self::send_next`].
    pub fn take_result(&mut self, event: &EventKind) -> Option<EditResult> {
        let (command, result) = match event {
            EventKind::HostCommandApplied(applied) => (applied.command, Ok(applied.spawned)),
            EventKind::HostCommandRejected(rejected) => (rejected.command, Err(rejected.reason.clone())),
            _ => return None,
        };
        self.sent.remove(self.sent.iter().position(|&edit| command == HostCommand::Edit(edit))?);
        Some(result)
    }

    fn mark_cheated(&mut self, engine: &mut DoomEngine) {
        let status = engine.status();
        if !status.cheated && !std::mem::replace(&mut self.is_mark_queued, true) {
            engine.queue_host_command(status.console_player, HostCommand::MarkCheated);
        }
    }
}

fn is_same_field(a: &Edit, b: &Edit) -> bool {
    match (a, b) {
        (Edit::Object { id, change }, Edit::Object { id: other_id, change: other }) => {
            id == other_id && discriminant(change) == discriminant(other)
        }
        (Edit::Inventory { player, change }, Edit::Inventory { player: other_player, change: other }) => {
            player == other_player
                && match (change, other) {
                    (InventoryEdit::Ammo(a, _), InventoryEdit::Ammo(b, _)) => a == b,
                    (InventoryEdit::Power(a, _), InventoryEdit::Power(b, _)) => a == b,
                    (InventoryEdit::Weapon(..) | InventoryEdit::Key(..), _) => false,
                    _ => discriminant(change) == discriminant(other),
                }
        }
        _ => false,
    }
}
