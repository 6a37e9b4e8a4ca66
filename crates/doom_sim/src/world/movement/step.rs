//! Moves a mobj to a nearby position, if it fits there.

use super::MAX_STEP_HEIGHT;
use super::collision::{PositionCheck, PositionHint, check_position};
use crate::map::LinedefId;
use crate::math::{Fixed, Vec2};
use crate::rules::ThingFlags;
use crate::world::context::TicContext;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::{mobjs, upcall};

/// The result of [`try_move`].
#[derive(Clone, Copy, Debug)]
pub enum MoveResult {
    Moved,
    Blocked {
        /// The floor height at the destination, if a flying monster would fit there at another z.
        floor_with_room: Option<Fixed>,
        /// The last linedef that lowered the ceiling during the check.
        ceiling_linedef: Option<LinedefId>,
    },
}

impl MoveResult {
    #[inline]
    pub fn has_moved(self) -> bool {
        matches!(self, Self::Moved)
    }
}

/// Moves the mobj at `index` to `to` if it fits there, and triggers the special linedefs that it crosses.
#[inline]
#[doc(alias = "P_TryMove")]
pub fn try_move(context: &mut TicContext, index: MobjIndex, to: Vec2) -> MoveResult {
    try_move_with_hint(context, index, to, PositionHint::None)
}

/// Like [`try_move`], for a move that momentum causes. In Boom, a tall ledge does not block it.
#[inline]
pub(super) fn try_momentum_move(context: &mut TicContext, index: MobjIndex, to: Vec2) -> MoveResult {
    move_if_possible(context, index, to, PositionHint::None, context.compatibility.allows_sliding_off_ledges)
}

/// Like [`try_move`], but passes `hint` to the position check.
#[inline]
pub fn try_move_with_hint(
    context: &mut TicContext,
    index: MobjIndex,
    to: Vec2,
    hint: PositionHint,
) -> MoveResult {
    move_if_possible(context, index, to, hint, false)
}

fn move_if_possible(
    context: &mut TicContext,
    index: MobjIndex,
    to: Vec2,
    hint: PositionHint,
    ignores_ledges: bool,
) -> MoveResult {
    if !check_position(context, index, to, hint) {
        return build_blocked_result(context);
    }
    let PositionCheck { sector, floor, ceiling, lowest_floor, .. } =
        context.world.scratch.movement.position_check;
    let Mobj { position: from, z, height, flags, .. } = context.world.mobjs[index];
    if !flags.contains(ThingFlags::NO_CLIP) {
        if ceiling - floor < height {
            return build_blocked_result(context);
        }
        context.world.scratch.movement.position_check.has_room = true;
        let hits_step_or_ceiling = ceiling - z < height || floor - z > MAX_STEP_HEIGHT;
        let is_over_drop_off = floor - lowest_floor > MAX_STEP_HEIGHT && !ignores_ledges;
        if hits_step_or_ceiling && !flags.contains(ThingFlags::TELEPORT)
            || is_over_drop_off && !flags.intersects(ThingFlags::DROP_OFF | ThingFlags::FLOAT)
        {
            return build_blocked_result(context);
        }
    }
    let mobj = &mut context.world.mobjs[index];
    (mobj.floor, mobj.ceiling) = (floor, ceiling);
    mobjs::set_mobj_position(context, index, to, sector);

    if !flags.intersects(ThingFlags::TELEPORT | ThingFlags::NO_CLIP) {
        while let Some(id) = context.world.scratch.movement.touched_specials.pop() {
            let ray = &context.map.linedefs[id].ray;
            let side = ray.point_on_linedef_side(from);
            if side != ray.point_on_linedef_side(context.world.mobjs[index].position) {
                upcall::cross_special_linedef(context, id, side, index);
            }
        }
    }
    MoveResult::Moved
}

#[inline]
fn build_blocked_result(context: &TicContext) -> MoveResult {
    let PositionCheck { has_room, floor, ceiling_linedef, .. } =
        context.world.scratch.movement.position_check;
    MoveResult::Blocked { floor_with_room: has_room.then_some(floor), ceiling_linedef }
}
