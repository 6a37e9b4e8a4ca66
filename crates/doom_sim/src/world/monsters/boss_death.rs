//! The specials that run when the last boss of a level dies.

use alloc::sync::Arc;

use crate::map::LinedefId;
use crate::math::Side;
use crate::rules::ThingFlags;
use crate::rules::special::{SpecialAction, Trigger};
use crate::world::context::TicContext;
use crate::world::mobj::MobjIndex;
use crate::world::specials::{self, Activation};

/// The tag of the doors that open when the last Commander Keen dies.
const KEEN_TAG: i16 = 666;
/// The linedef special that opens them.
const OPEN_DOOR: i16 = 2;

#[doc(alias = "A_BossDeath")]
pub(super) fn handle_boss_death(context: &mut TicContext, actor: MobjIndex) {
    let (content, kind) = (Arc::clone(&context.world.content), context.world.mobjs[actor].kind);
    let info = content.map_info(context.world.setup.level);
    let actions =
        if context.compatibility.accepts_any_boss { &info.early_boss_actions } else { &info.boss_actions };
    let mut actions = actions.iter().filter(|action| action.boss.matches_kind(kind)).peekable();
    if actions.peek().is_some()
        && context.world.players.iter().any(|player| player.in_game && player.health > 0)
        && is_last_of_its_kind(context, actor)
    {
        // The action of a `UMAPINFO` entry takes linedef 0's front sector as its model.
        let activation = Activation { linedef: LinedefId(0), side: Side::Front, activator: actor };
        let activation = Some(activation).filter(|_| info.has_entry && !context.map.linedefs.is_empty());
        actions.for_each(|action| execute_boss_special(context, action.special, action.tag, activation));
    }
}

/// Executes the linedef special `number` on the sectors with `tag`, if it is a switch or walk-over special that
/// needs no key and is not a teleport.
fn execute_boss_special(context: &mut TicContext, number: i16, tag: i16, activation: Option<Activation>) {
    if let Some(special) = specials::decode_special(context, number)
        && matches!(special.rule.trigger, Trigger::Switch | Trigger::Walk)
        && special.rule.lock.is_none()
        && !matches!(special.action, SpecialAction::Teleport(_))
    {
        specials::execute_special(context, special.action, tag, activation);
    }
}

#[doc(alias = "A_KeenDie")]
pub(super) fn handle_keen_death(context: &mut TicContext, actor: MobjIndex) {
    context.world.mobjs[actor].flags -= ThingFlags::SOLID;
    if is_last_of_its_kind(context, actor) {
        execute_boss_special(context, OPEN_DOOR, KEEN_TAG, None);
    }
}

fn is_last_of_its_kind(context: &TicContext, actor: MobjIndex) -> bool {
    let kind = context.world.mobjs[actor].kind;
    context.world.schedule.iter_mobjs().all(|index| {
        index == actor || context.world.mobjs[index].kind != kind || context.world.mobjs[index].health <= 0
    })
}
