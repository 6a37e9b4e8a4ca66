//! Slides a blocked player along the wall.

use core::ops::ControlFlow::{Break, Continue};

use super::MAX_STEP_HEIGHT;
use super::step::try_momentum_move;
use super::trace::{Hit, TraceTargets, traverse_path};
use crate::map::Linedef;
use crate::math::{Angle, Fixed, Side, Vec2};
use crate::rules::Sound;
use crate::world::context::TicContext;
use crate::world::friction::NORMAL_FRICTION;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::sound;

/// The fraction of a move that is subtracted, so that the mobj stops before the wall.
const CLEARANCE: Fixed = Fixed(0x800);

#[doc(alias = "P_SlideMove")]
pub(super) fn slide_along_wall(context: &mut TicContext, index: MobjIndex) {
    for _ in 0..2 {
        let Some((wall_fraction, wall)) = find_first_wall(context, index) else { break };
        if wall_fraction > CLEARANCE
            && !try_step(context, index, context.world.mobjs[index].momentum * (wall_fraction - CLEARANCE))
        {
            break;
        }
        if wall_fraction >= Fixed::ONE {
            return;
        }
        let remainder = context.world.mobjs[index].momentum * (Fixed::ONE - wall_fraction);
        let along = deflect_step(context, index, wall, remainder);
        context.world.mobjs[index].momentum = along;
        if try_step(context, index, along) {
            return;
        }
    }
    // Blocked by a corner or a mobj: try each axis separately.
    let momentum = context.world.mobjs[index].momentum;
    if !try_step(context, index, Vec2::new(Fixed::ZERO, momentum.y)) {
        try_step(context, index, Vec2::new(context.world.mobjs[index].momentum.x, Fixed::ZERO));
    }
}

fn try_step(context: &mut TicContext, index: MobjIndex, step: Vec2) -> bool {
    try_momentum_move(context, index, context.world.mobjs[index].position + step).has_moved()
}

/// Returns the first blocking linedef that one of the mobj's three leading corners would hit, with the
/// fraction of the move at which it does.
fn find_first_wall<'a>(context: &mut TicContext<'a>, index: MobjIndex) -> Option<(Fixed, &'a Linedef)> {
    let Mobj { position, momentum, radius, .. } = context.world.mobjs[index];
    let get_leading_offset = |speed| if speed > Fixed::ZERO { radius } else { -radius };
    let (x, y) = (get_leading_offset(momentum.x), get_leading_offset(momentum.y));
    let corners = [Vec2::new(x, y), Vec2::new(-x, y), Vec2::new(x, -y)].map(|corner| position + corner);
    corners
        .into_iter()
        .filter_map(|corner| {
            traverse_path(
                context,
                corner,
                corner + momentum,
                TraceTargets::Linedefs,
                |context, _, intercept| {
                    let Hit::Linedef(id) = intercept.hit else { return Continue(()) };
                    let linedef = &context.map.linedefs[id];
                    if blocks_slide(context, index, linedef) {
                        Break((intercept.fraction, linedef))
                    } else {
                        Continue(())
                    }
                },
            )
        })
        .min_by_key(|&(fraction, _)| fraction)
}

fn blocks_slide(context: &mut TicContext, index: MobjIndex, linedef: &Linedef) -> bool {
    let Mobj { position, z, height, .. } = context.world.mobjs[index];
    if !linedef.is_two_sided() {
        return linedef.ray.point_on_linedef_side(position) == Side::Front;
    }
    let opening = context.world.compute_opening(linedef);
    opening.height < height || opening.top - z < height || opening.bottom - z > MAX_STEP_HEIGHT
}

/// Returns the component of `step` that is parallel to `wall`. On ice, a steep impact is reflected instead.
#[doc(alias = "P_HitSlideLine")]
fn deflect_step(context: &mut TicContext, index: MobjIndex, wall: &Linedef, step: Vec2) -> Vec2 {
    let is_icy = context.world.globals.is_on_ground && context.world.get_friction(index) > NORMAL_FRICTION;
    let (delta, half) = (wall.ray.delta, Vec2::new(step.x / 2, step.y / 2));
    let (projection, reflection) = if delta.x == Fixed::ZERO {
        (Vec2::new(Fixed::ZERO, step.y), (step.x.abs() > step.y.abs()).then(|| Vec2::new(-half.x, half.y)))
    } else if delta.y == Fixed::ZERO {
        (Vec2::new(step.x, Fixed::ZERO), (step.y.abs() > step.x.abs()).then(|| Vec2::new(half.x, -half.y)))
    } else {
        let is_behind = wall.ray.point_on_linedef_side(context.world.mobjs[index].position) == Side::Back;
        let direction = delta.to_angle() + if is_behind { Angle::DEG_180 } else { Angle::ZERO };
        let adjustment = if context.compatibility.adjusts_slide_angle { Angle(10) } else { Angle::ZERO };
        let (relative_angle, length) = (step.to_angle() + adjustment - direction, step.approximate_length());
        let is_steep = relative_angle > Angle::DEG_45 && relative_angle < Angle::DEG_90 + Angle::DEG_45;
        let folded_angle =
            relative_angle + if relative_angle > Angle::DEG_180 { Angle::DEG_180 } else { Angle::ZERO };
        (
            direction.to_vector(length * folded_angle.cos()),
            is_steep.then(|| (direction - relative_angle).to_vector(length / 2)),
        )
    };
    let Some(reflection) = reflection.filter(|_| is_icy) else { return projection };
    sound::play_mobj_sound(context, index, Sound::Oof);
    reflection
}
