//! Checks a mobj's position against linedefs and other mobjs.

use core::hint::select_unpredictable;
use core::ops::ControlFlow::{self, Break, Continue};

use super::MAX_RADIUS;
use super::overflow::overflow_touched_specials;
use crate::map::{BoundsQuery, LinedefFlags, LinedefId, SectorId};
use crate::math::{Bounds, Fixed, RandomClass, Vec2};
use crate::rules::{ThingFlags, ThingKind};
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::{Mobj, MobjIndex, Mover};
use crate::world::sector::Sector;
use crate::world::{mobjs, upcall};

/// The results of a position check. A check that is blocked holds what it had found until then.
#[derive(Clone, Copy, Debug, Default)]
pub struct PositionCheck {
    pub position: Vec2,
    /// Whether the position is unobstructed and tall enough, so that a flying monster would fit at another z.
    pub has_room: bool,
    /// Whether `sector` and the heights are set. They are computed lazily if a mobj blocks the position,
    /// because they are then rarely needed.
    pub is_resolved: bool,
    pub sector: SectorId,
    pub floor: Fixed,
    pub ceiling: Fixed,
    pub lowest_floor: Fixed,
    /// The last linedef that lowered `ceiling`.
    pub ceiling_linedef: Option<LinedefId>,
}

/// What the caller of a position check already knows, which lets the check skip work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PositionHint {
    None,
    Sector(SectorId),
    NoBlockingMobj,
}

impl Mobj {
    /// Whether this mobj is blocked like a monster, and has no effect on the mobjs that it touches.
    #[inline]
    pub(super) fn has_passive_collision(&self) -> bool {
        let active_flags =
            ThingFlags::MISSILE | ThingFlags::SKULL_FLY | ThingFlags::PICKUP | ThingFlags::NO_CLIP;
        !self.has_any_flag(active_flags) & self.player.is_none()
    }

    /// Whether this mobj overlaps the square that extends `radius` from `center`.
    #[inline]
    pub(super) fn overlaps_square(&self, center: Vec2, radius: Fixed) -> bool {
        self.chebyshev_distance(center) < self.radius + radius
    }

    /// Returns the larger of the x and y distances from this mobj's center to `point`.
    #[inline]
    pub(in crate::world) fn chebyshev_distance(&self, point: Vec2) -> Fixed {
        let offset = self.position - point;
        offset.x.abs().max(offset.y.abs())
    }
}

/// Returns whether no linedef or mobj blocks `mover` at `to`. The caller must still test the floor and
/// ceiling heights: see [`resolve_position_check`].
///
/// As side effects, a player picks up items, and a missile or a charging lost soul inflicts damage.
#[inline]
#[doc(alias = "P_CheckPosition")]
pub fn check_position(context: &mut TicContext, mover: MobjIndex, to: Vec2, hint: PositionHint) -> bool {
    begin_position_check(context, mover, to);
    if let PositionHint::Sector(sector) = hint {
        set_check_sector(context, sector);
    }
    let mobj = &context.world.mobjs[mover];
    let (radius, is_passive) = (mobj.radius, mobj.has_passive_collision());
    if mobj.has_any_flag(ThingFlags::NO_CLIP) {
        resolve_position_check(context);
        true
    } else if hint != PositionHint::NoBlockingMobj && check_mobjs(context, mover, to, radius).is_break() {
        false
    } else if is_passive && radius > Fixed::ZERO {
        check_linedefs_cached(context, mover, to, radius).is_continue()
    } else {
        resolve_position_check(context);
        check_linedefs(context, mover, Bounds::from_center(to, radius)).is_continue()
    }
}

#[inline]
pub fn begin_position_check(context: &mut TicContext, mover: MobjIndex, position: Vec2) {
    context.world.scratch.mover = Mover { index: mover, position };
    let scratch = &mut context.world.scratch.movement;
    scratch.position_check = PositionCheck { position, ..PositionCheck::default() };
    scratch.touched_linedefs.clear();
    scratch.touched_specials.clear();
}

/// Returns the most recent position check, after computing its sector and heights if they are not set.
#[inline]
pub(super) fn resolve_position_check<'a>(context: &'a mut TicContext) -> &'a PositionCheck {
    let check = &context.world.scratch.movement.position_check;
    if !check.is_resolved {
        let sector = context.find_sector(check.position);
        set_check_sector(context, sector);
    }
    &context.world.scratch.movement.position_check
}

#[inline]
fn set_check_sector(context: &mut TicContext, sector: SectorId) {
    let Sector { floor_height: floor, ceiling_height: ceiling, .. } = context.world.sectors[sector];
    let check = &mut context.world.scratch.movement.position_check;
    (check.is_resolved, check.sector, check.floor, check.ceiling, check.lowest_floor) =
        (true, sector, floor, ceiling, floor);
}

/// Returns the highest floor and the lowest ceiling that the mobj at `index` overlaps. It touches no mobj and
/// triggers no special.
pub fn find_floor_and_ceiling(context: &mut TicContext, index: MobjIndex) -> (Fixed, Fixed) {
    let Mobj { position, radius, sector, .. } = context.world.mobjs[index];
    begin_position_check(context, index, position);
    set_check_sector(context, sector);
    _ = check_linedefs(context, index, Bounds::from_center(position, radius));
    let check = &context.world.scratch.movement.position_check;
    (check.floor, check.ceiling)
}

#[inline]
fn check_mobjs(context: &mut TicContext, mover: MobjIndex, to: Vec2, radius: Fixed) -> ControlFlow<()> {
    const COLLIDABLE: ThingFlags = ThingFlags::SOLID.union(ThingFlags::SPECIAL).union(ThingFlags::SHOOTABLE);
    mobjs::visit_area_mobjs(context, &Bounds::from_center(to, radius + MAX_RADIUS), |context, index| {
        let other = &context.world.mobjs[index];
        // One rarely taken branch is faster than three unpredictable ones.
        let can_collide = other.has_any_flag(COLLIDABLE) & (index != mover);
        if other.chebyshev_distance(to) < select_unpredictable(can_collide, other.radius + radius, Fixed::MIN)
        {
            check_mobj_collision(context, mover, index)
        } else {
            Continue(())
        }
    })
}

#[doc(alias = "PIT_CheckThing")]
#[inline(never)]
fn check_mobj_collision(context: &mut TicContext, mover: MobjIndex, other: MobjIndex) -> ControlFlow<()> {
    let (flags, other_flags) = (context.world.mobjs[mover].flags, context.world.mobjs[other].flags);
    if flags.contains(ThingFlags::SKULL_FLY) {
        let damage = roll_impact_damage(context, mover, RandomClass::ChargeDamage);
        upcall::damage_mobj(context, other, DamageSource::from_attacker(mover), damage);
        // If the victim woke up and moved, its check replaced this one, so vanilla resets the victim instead.
        // If it dropped an item, Boom resets the item.
        end_charge(context, context.world.scratch.mover.index);
        return Break(());
    }
    if flags.contains(ThingFlags::MISSILE) {
        return check_missile_collision(context, mover, other);
    }
    if other_flags.contains(ThingFlags::SPECIAL) && flags.contains(ThingFlags::PICKUP) {
        upcall::touch_item(context, mover, other);
    }
    let is_passable = context.compatibility.blocks_only_solid_movers
        && !other_flags.contains(ThingFlags::SPECIAL)
        && (other_flags.contains(ThingFlags::NO_CLIP) || !flags.contains(ThingFlags::SOLID));
    if other_flags.contains(ThingFlags::SOLID) && !is_passable { Break(()) } else { Continue(()) }
}

fn check_missile_collision(context: &mut TicContext, index: MobjIndex, victim: MobjIndex) -> ControlFlow<()> {
    let get_species = |kind| if kind == ThingKind::HellKnight { ThingKind::BaronOfHell } else { kind };
    let (missile, other) = (&context.world.mobjs[index], &context.world.mobjs[victim]);
    if missile.z > other.top() || missile.top() < other.z || missile.target == Some(victim) {
        return Continue(());
    }
    let is_same_species = missile
        .target
        .is_some_and(|owner| get_species(context.world.mobjs[owner].kind) == get_species(other.kind));
    if is_same_species && other.kind != ThingKind::Player && !context.rules.misc.species_infighting {
        return Break(());
    }
    if !other.has_any_flag(ThingFlags::SHOOTABLE) {
        return if other.has_any_flag(ThingFlags::SOLID) { Break(()) } else { Continue(()) };
    }
    let source = DamageSource { inflictor: Some(index), attacker: missile.target, shot: missile.shot };
    let damage = roll_impact_damage(context, index, RandomClass::MissileDamage);
    upcall::damage_mobj(context, victim, source, damage);
    Break(())
}

fn roll_impact_damage(context: &mut TicContext, index: MobjIndex, class: RandomClass) -> i32 {
    context.world.random.roll_die(class, 8).wrapping_mul(context.get_thing_info(index).damage)
}

/// Resolves the sector at `to` and checks the linedefs there, using the contact cache if it has the position.
#[inline]
fn check_linedefs_cached(
    context: &mut TicContext,
    mover: MobjIndex,
    to: Vec2,
    radius: Fixed,
) -> ControlFlow<()> {
    let mut area = Bounds::from_center(to, radius);
    if let Some(contacts) = context.world.scratch.movement.contact_cache.get(to, radius) {
        if !context.world.scratch.movement.position_check.is_resolved {
            set_check_sector(context, contacts.sector);
        }
        return contacts
            .iter_linedefs()
            .try_for_each(|id| check_linedef_collision(context, mover, id, &mut area));
    }
    let sector = context.find_sector(to);
    if !context.world.scratch.movement.position_check.is_resolved {
        set_check_sector(context, sector);
    }
    let outcome = check_linedefs(context, mover, area);
    let scratch = &mut context.world.scratch;
    if context.world.uses_caches {
        scratch.movement.contact_cache.insert(to, radius, sector, &scratch.movement.touched_linedefs);
    }
    outcome
}

#[inline]
fn check_linedefs(context: &mut TicContext, mover: MobjIndex, mut area: Bounds) -> ControlFlow<()> {
    let (map, grid, mut query) = (context.map, context.world.globals.grid, BoundsQuery::new(&area));
    let (columns, rows) = grid.get_cell_ranges(&area);
    for column in columns {
        for row in rows.clone() {
            let mut remaining = map.blockmap.get_cell_range(grid.get_cell_index(column, row));
            while let Some(id) = map.blockmap.next_overlapping_linedef(&mut remaining, &query) {
                if map.linedefs[id].crosses_bounds(&area)
                    && !context.world.scratch.movement.touched_linedefs.contains(&id)
                {
                    context.world.scratch.movement.touched_linedefs.push(id);
                    check_linedef_collision(context, mover, id, &mut area)?;
                    query = BoundsQuery::new(&area);
                }
            }
        }
    }
    Continue(())
}

#[doc(alias = "PIT_CheckLine")]
#[inline(never)]
fn check_linedef_collision(
    context: &mut TicContext,
    mover: MobjIndex,
    id: LinedefId,
    area: &mut Bounds,
) -> ControlFlow<()> {
    let (linedef, mobj) = (&context.map.linedefs[id], &context.world.mobjs[mover]);
    let is_impassable = linedef.flags.contains(LinedefFlags::BLOCKING)
        | mobj.player.is_none() & linedef.flags.contains(LinedefFlags::BLOCKS_MONSTERS);
    if linedef.back_sector.is_none() | is_impassable & !mobj.has_any_flag(ThingFlags::MISSILE) {
        return Break(());
    }
    let opening = context.world.compute_opening(linedef);
    let check = &mut context.world.scratch.movement.position_check;
    check.ceiling_linedef =
        select_unpredictable(opening.top < check.ceiling, Some(id), check.ceiling_linedef);
    check.ceiling = check.ceiling.min(opening.top);
    check.floor = check.floor.max(opening.bottom);
    check.lowest_floor = check.lowest_floor.min(opening.lowest_floor);
    if context.world.get_linedef_special(id) != 0 {
        context.world.scratch.movement.touched_specials.push(id);
        overflow_touched_specials(context, id, area);
    }
    Continue(())
}

/// Stops the charge of the lost soul at `index`, and returns it to its spawn state.
pub(super) fn end_charge(context: &mut TicContext, index: MobjIndex) {
    let mobj = &mut context.world.mobjs[index];
    mobj.flags -= ThingFlags::SKULL_FLY;
    mobj.clear_momentum();
    mobjs::set_mobj_state(context, index, context.get_thing_info(index).spawn_state);
}
