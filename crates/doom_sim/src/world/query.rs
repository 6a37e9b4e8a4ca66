//! Answers a host's questions about the level, without changing it.

use super::{World, combat};
use crate::id::{MobjId, PlayerId};
use crate::output::TicOutput;

impl World {
    pub fn has_line_of_sight(&self, viewer: MobjId, target: MobjId) -> bool {
        let indices = self.find_mobj(viewer).zip(self.find_mobj(target));
        indices.is_some_and(|(viewer, target)| {
            self.check_sight_uncached(&self.mobjs[viewer], &self.mobjs[target])
        })
    }

    pub fn find_aim_target(&self, player: PlayerId) -> Option<MobjId> {
        let shooter = self.players[player].in_game.then_some(self.players[player].mobj)?;
        // Aiming writes to the vanilla globals, which later tics read, so it runs on a copy.
        let mut copy = self.clone();
        copy.with_context(&mut TicOutput::default(), |context| combat::compute_autoaim(context, shooter));
        copy.scratch.aim_target.map(|index| copy.mobjs[index].id)
    }
}
