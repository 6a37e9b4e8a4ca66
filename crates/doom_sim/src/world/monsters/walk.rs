//! Moves a monster by one step, and chooses its direction.

use core::array;

use strum::VariantArray;

use crate::math::{Fixed, RandomClass, Side, Vec2};
use crate::rules::ThingFlags;
use crate::world::context::TicContext;
use crate::world::mobj::MobjIndex;
use crate::world::move_direction::MoveDirection;
use crate::world::movement::{FLOAT_SPEED, MoveResult, PositionHint};
use crate::world::{movement, specials};

/// Returns the position after the next step of `actor`, or `None` if it has no direction.
#[inline]
pub(super) fn compute_next_position(context: &TicContext, actor: MobjIndex) -> Option<Vec2> {
    let mobj = &context.world.mobjs[actor];
    mobj.move_direction
        .map(|direction| mobj.position + direction.compute_step(context.get_thing_info(actor).speed))
}

/// Takes one step, floats toward a height at which the step fits, or uses a special linedef that blocks the
/// step. Returns whether any of these happened.
#[doc(alias = "P_Move")]
pub(super) fn move_monster(context: &mut TicContext, actor: MobjIndex, hint: PositionHint) -> bool {
    let Some(to) = compute_next_position(context, actor) else { return false };
    let outcome = movement::try_move_with_hint(context, actor, to, hint);
    let mobj = &mut context.world.mobjs[actor];
    match outcome {
        MoveResult::Moved => {
            mobj.flags -= ThingFlags::IN_FLOAT;
            if !mobj.has_any_flag(ThingFlags::FLOAT) {
                mobj.z = mobj.floor;
            }
            true
        }
        MoveResult::Blocked { floor_with_room: Some(floor), .. } if mobj.has_any_flag(ThingFlags::FLOAT) => {
            mobj.z += if mobj.z < floor { FLOAT_SPEED } else { -FLOAT_SPEED };
            mobj.flags |= ThingFlags::IN_FLOAT;
            true
        }
        _ => {
            let mut opened = false;
            while let Some(linedef) = context.world.scratch.movement.pop_touched_special() {
                context.world.mobjs[actor].move_direction = None;
                opened |= specials::use_special_linedef(context, linedef, Side::Front, actor);
            }
            // In Boom one attempt in four fails, so that a monster that is stuck in a door track walks away.
            opened
                && (context.compatibility.monsters_stick_in_doors
                    || context.world.random.next_byte(RandomClass::Walk) & 3 != 0)
        }
    }
}

/// Tries one step in `direction`, and returns whether it succeeded. If so, sets `move_count` to a random 0 to
/// 15. `blocked_mask` has a bit for each direction that a mobj is known to block.
#[inline]
#[doc(alias = "P_TryWalk")]
fn try_walk_step(
    context: &mut TicContext,
    actor: MobjIndex,
    direction: MoveDirection,
    blocked_mask: Option<u8>,
) -> bool {
    context.world.mobjs[actor].move_direction = Some(direction);
    let hint = match blocked_mask.zip(compute_next_position(context, actor)) {
        Some((steps, to)) if steps >> direction as u8 & 1 != 0 => {
            // A position check that a mobj blocks has no effect other than resetting the results.
            movement::begin_position_check(context, actor, to);
            return false;
        }
        Some(_) => PositionHint::NoBlockingMobj,
        None => PositionHint::None,
    };
    let walked = move_monster(context, actor, hint);
    if walked {
        context.world.mobjs[actor].move_count = context.world.random.next_byte(RandomClass::Walk) & 15;
    }
    walked
}

/// Chooses the first direction in which `actor` can step. The order is: toward its target, its previous
/// direction, every other direction, and last the reverse of its previous direction.
#[doc(alias = "P_NewChaseDir")]
pub(super) fn choose_move_direction(context: &mut TicContext, actor: MobjIndex) {
    use MoveDirection::*;
    const DEAD_ZONE: Fixed = Fixed::from_int(10);
    let mobj = &context.world.mobjs[actor];
    let Some(target) = mobj.target else { return };
    let (old, offset) = (mobj.move_direction, context.world.mobjs[target].position - mobj.position);
    let reverse = old.map(MoveDirection::opposite);
    let choose_axis_direction = |distance: Fixed, positive, negative| {
        (distance > DEAD_ZONE).then_some(positive).or((distance < -DEAD_ZONE).then_some(negative))
    };
    let mut direct =
        [choose_axis_direction(offset.x, East, West), choose_axis_direction(offset.y, North, South)];

    let diagonal = match direct {
        [Some(East), Some(North)] => Some(NorthEast),
        [Some(West), Some(North)] => Some(NorthWest),
        [Some(West), Some(South)] => Some(SouthWest),
        [Some(East), Some(South)] => Some(SouthEast),
        _ => None,
    };
    if diagonal != reverse && diagonal.is_some_and(|direction| try_walk_step(context, actor, direction, None))
    {
        return;
    }

    let speed = context.get_thing_info(actor).speed;
    let blocked_mask = context.world.find_blocked_directions(
        actor,
        &array::from_fn(|direction| MoveDirection::VARIANTS[direction].compute_step(speed)),
    );
    let try_direction = |context: &mut TicContext, direction: Option<MoveDirection>| {
        direction != reverse
            && direction.is_some_and(|direction| try_walk_step(context, actor, direction, blocked_mask))
    };
    if context.world.random.next_byte(RandomClass::ChaseAxis) > 200 || offset.y.abs() > offset.x.abs() {
        direct.reverse();
    }
    if [direct[0], direct[1], old].into_iter().any(|direction| try_direction(context, direction)) {
        return;
    }
    let is_counterclockwise = context.world.random.next_byte(RandomClass::ChaseRotation) & 1 != 0;
    let mut all_directions =
        (0..8).map(|step| MoveDirection::VARIANTS[if is_counterclockwise { step } else { 7 - step }]);
    if !all_directions.any(|direction| try_direction(context, Some(direction)))
        && !reverse.is_some_and(|reverse| try_walk_step(context, actor, reverse, blocked_mask))
    {
        context.world.mobjs[actor].move_direction = None;
    }
}
