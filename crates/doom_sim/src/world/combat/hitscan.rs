//! Aiming and hitscan attacks, which hit instantly along a ray.

use core::ops::ControlFlow::{self, Break, Continue};

use super::damage::damage_mobj;
use super::{AUTOAIM_RANGE, MELEE_RANGE};
use crate::map::{Linedef, SectorId};
use crate::math::{Angle, Fixed, RandomClass, Ray, Vec2, Vec3};
use crate::rules::{StateId, ThingFlags, ThingKind};
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::{Mobj, MobjIndex, Shot};
use crate::world::movement::{Hit, Intercept, TraceTargets};
use crate::world::{mobjs, movement, upcall};

/// The slope of the top edge of the screen, which limits autoaim upward and downward.
const MAX_AIM_SLOPE: Fixed = Fixed(100 * Fixed::ONE.0 / 160);
/// The angle to the left and right at which autoaim also searches: 5.625°.
const AUTOAIM_ANGLE_OFFSET: Angle = Angle(1 << 26);

/// One bullet, pellet or melee hit.
#[derive(Clone, Copy)]
pub struct Hitscan {
    pub angle: Angle,
    pub slope: Fixed,
    pub range: Fixed,
    pub damage: i32,
    pub shot: Option<Shot>,
}

/// An inclusive range of vertical slopes, measured from a [`HitscanOrigin`].
#[derive(Clone, Copy)]
struct SlopeRange {
    low: Fixed,
    high: Fixed,
}

/// The shooter, start height and range of a hitscan.
#[derive(Clone, Copy)]
struct HitscanOrigin {
    shooter: MobjIndex,
    z: Fixed,
    range: Fixed,
}

/// Returns the first shootable mobj along `angle` within `range`, and the slope to it.
#[doc(alias = "P_AimLineAttack")]
pub fn find_aim_target(
    context: &mut TicContext,
    shooter: MobjIndex,
    angle: Angle,
    range: Fixed,
) -> Option<(Fixed, MobjIndex)> {
    let (origin, from, to) = begin_hitscan(context, shooter, angle, range);
    let mut visible = SlopeRange { low: -MAX_AIM_SLOPE, high: MAX_AIM_SLOPE };
    let found = movement::traverse_path(
        context,
        from,
        to,
        TraceTargets::LinedefsAndMobjs,
        |context, _, Intercept { hit, fraction, .. }| match hit {
            Hit::Linedef(id) => {
                let Some((slopes, is_closed)) =
                    compute_opening_slopes(context, &context.map.linedefs[id], origin, fraction)
                else {
                    return Break(None);
                };
                visible =
                    SlopeRange { low: visible.low.max(slopes.low), high: visible.high.min(slopes.high) };
                if is_closed || visible.high <= visible.low { Break(None) } else { Continue(()) }
            }
            Hit::Mobj(index) => match compute_mobj_slopes(context, index, origin, fraction) {
                Some(slopes) if slopes.high >= visible.low && slopes.low <= visible.high => {
                    Break(Some(((slopes.high.min(visible.high) + slopes.low.max(visible.low)) / 2, index)))
                }
                _ => Continue(()),
            },
        },
    );
    let found = found.flatten();
    context.world.scratch.aim_target = found.map(|(_, index)| index);
    found
}

/// Returns the slope to the mobj that [`find_aim_target`] finds, or 0 if there is none.
pub fn compute_aim_slope(context: &mut TicContext, shooter: MobjIndex, angle: Angle, range: Fixed) -> Fixed {
    find_aim_target(context, shooter, angle, range).map_or(Fixed::ZERO, |(slope, _)| slope)
}

/// Returns the angle and slope to a target that is ahead of `shooter` or [`AUTOAIM_ANGLE_OFFSET`] to either
/// side. Without a target, returns the shooter's angle and a slope of 0.
#[doc(alias = "P_BulletSlope")]
pub fn compute_autoaim(context: &mut TicContext, shooter: MobjIndex) -> (Angle, Fixed) {
    let ahead = context.world.mobjs[shooter].angle;
    [ahead, ahead + AUTOAIM_ANGLE_OFFSET, ahead - AUTOAIM_ANGLE_OFFSET]
        .into_iter()
        .find_map(|angle| {
            find_aim_target(context, shooter, angle, AUTOAIM_RANGE).map(|(slope, _)| (angle, slope))
        })
        .unwrap_or((ahead, Fixed::ZERO))
}

/// Traces `hitscan` from `shooter`, triggers the gunfire specials that it crosses, and damages the first mobj
/// that it hits.
#[doc(alias = "P_LineAttack")]
pub fn fire_hitscan(context: &mut TicContext, shooter: MobjIndex, hitscan: Hitscan) {
    let (origin, from, to) = begin_hitscan(context, shooter, hitscan.angle, hitscan.range);
    let contains_slope = |slopes: SlopeRange| (slopes.low..=slopes.high).contains(&hitscan.slope);
    // The point `offset` units before the intercept, where the puff or blood spawns.
    let compute_impact_point = |path: &Ray, fraction: Fixed, offset: i32| {
        let fraction = fraction - Fixed::from_int(offset) / hitscan.range;
        path.point_at(fraction).with_z(origin.z + hitscan.slope * (fraction * hitscan.range))
    };
    movement::traverse_path(
        context,
        from,
        to,
        TraceTargets::LinedefsAndMobjs,
        |context, path, Intercept { hit, fraction, .. }| -> ControlFlow<()> {
            match hit {
                Hit::Linedef(id) => {
                    upcall::shoot_special_linedef(context, id, shooter);
                    let linedef = &context.map.linedefs[id];
                    if compute_opening_slopes(context, linedef, origin, fraction)
                        .is_some_and(|(slopes, _)| contains_slope(slopes))
                    {
                        return Continue(());
                    }
                    spawn_wall_puff(context, linedef, compute_impact_point(path, fraction, 4));
                }
                Hit::Mobj(victim) => {
                    if !compute_mobj_slopes(context, victim, origin, fraction).is_some_and(contains_slope) {
                        return Continue(());
                    }
                    spawn_blood(context, victim, compute_impact_point(path, fraction, 10), hitscan.damage);
                    let source = DamageSource { shot: hitscan.shot, ..DamageSource::from_attacker(shooter) };
                    damage_mobj(context, victim, source, hitscan.damage);
                }
            }
            Break(())
        },
    );
}

fn begin_hitscan(
    context: &mut TicContext,
    shooter: MobjIndex,
    angle: Angle,
    range: Fixed,
) -> (HitscanOrigin, Vec2, Vec2) {
    context.world.globals.attack_range = range;
    let Mobj { position, z, height, .. } = context.world.mobjs[shooter];
    let origin = HitscanOrigin { shooter, z: z + (height >> 1) + Fixed::from_int(8), range };
    (origin, position, position + angle.to_vector(Fixed::from_int(range.floor())))
}

/// Returns the slopes that pass through the opening of `linedef`, and whether the opening is closed. Returns
/// `None` for a one-sided linedef.
fn compute_opening_slopes(
    context: &mut TicContext,
    linedef: &Linedef,
    origin: HitscanOrigin,
    fraction: Fixed,
) -> Option<(SlopeRange, bool)> {
    if !linedef.is_two_sided() {
        return None;
    }
    let opening = context.world.compute_opening(linedef);
    let (front, back) = (
        &context.world.sectors[linedef.front_sector],
        linedef.back_sector.map(|back| &context.world.sectors[back]),
    );
    let compute_slope = |z: Fixed| (z - origin.z) / (origin.range * fraction);
    // A floor or ceiling that has the same height on both sides does not limit the slope.
    let slopes = SlopeRange {
        low: if back.is_some_and(|back| back.floor_height == front.floor_height) {
            Fixed::MIN
        } else {
            compute_slope(opening.bottom)
        },
        high: if back.is_some_and(|back| back.ceiling_height == front.ceiling_height) {
            Fixed::MAX
        } else {
            compute_slope(opening.top)
        },
    };
    Some((slopes, opening.bottom >= opening.top))
}

/// Returns the slopes that hit the mobj at `index`, or `None` if it is the shooter or is not shootable.
fn compute_mobj_slopes(
    context: &TicContext,
    index: MobjIndex,
    origin: HitscanOrigin,
    fraction: Fixed,
) -> Option<SlopeRange> {
    let mobj = &context.world.mobjs[index];
    let compute_slope = |z: Fixed| (z - origin.z) / (origin.range * fraction);
    (index != origin.shooter && mobj.has_any_flag(ThingFlags::SHOOTABLE))
        .then(|| SlopeRange { low: compute_slope(mobj.z), high: compute_slope(mobj.top()) })
}

fn spawn_wall_puff(context: &mut TicContext, linedef: &Linedef, point: Vec3) {
    let is_above = |sector: SectorId| point.z > context.world.sectors[sector].ceiling_height;
    let is_sky_wall =
        |back| context.has_sky(back) && (!context.compatibility.checks_sky_height || is_above(back));
    let into_sky = context.has_sky(linedef.front_sector)
        && (is_above(linedef.front_sector) || linedef.back_sector.is_some_and(is_sky_wall));
    if !into_sky {
        spawn_puff(context, point);
    }
}

#[doc(alias = "P_SpawnPuff")]
pub fn spawn_puff(context: &mut TicContext, point: Vec3) {
    let puff = spawn_impact_effect(context, ThingKind::Puff, RandomClass::Puff, point, Fixed::ONE);
    // A punch skips the spark frames.
    if context.world.globals.attack_range == MELEE_RANGE {
        mobjs::set_mobj_state(context, puff, StateId::PUFF_NO_SPARK);
    }
}

#[doc(alias = "P_SpawnBlood")]
fn spawn_blood(context: &mut TicContext, victim: MobjIndex, point: Vec3, damage: i32) {
    if context.world.mobjs[victim].has_any_flag(ThingFlags::NO_BLOOD) {
        return spawn_puff(context, point);
    }
    let blood = spawn_impact_effect(context, ThingKind::Blood, RandomClass::Blood, point, Fixed::from_int(2));
    match damage {
        ..9 => mobjs::set_mobj_state(context, blood, StateId::BLOOD_LIGHT),
        9..=12 => mobjs::set_mobj_state(context, blood, StateId::BLOOD_MEDIUM),
        _ => {}
    }
}

fn spawn_impact_effect(
    context: &mut TicContext,
    kind: ThingKind,
    class: RandomClass,
    mut point: Vec3,
    rise: Fixed,
) -> MobjIndex {
    point.z += Fixed(context.world.random.next_difference(class) << 10);
    let effect = mobjs::spawn_mobj(context, kind, point);
    context.world.mobjs[effect].momentum_z = rise;
    mobjs::randomize_state_tics(context, effect, class, 3);
    effect
}
