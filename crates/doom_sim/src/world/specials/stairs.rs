//! Specials that move several adjacent floors together: stairs and donuts.

use super::change::PlaneChange;
use super::floor::{Floor, start_floor};
use super::neighbors::{get_neighbor, iter_linedefs};
use super::plane::{CrushMode, Plane};
use super::{Selection, start_in_idle_sectors};
use crate::art::FlatId;
use crate::event::Direction;
use crate::map::SectorId;
use crate::math::Fixed;
use crate::rules::special::StairSpecial;
use crate::world::World;
use crate::world::context::TicContext;
use crate::world::sector::SectorType;

#[doc(alias = "EV_BuildStairs", alias = "EV_DoGenStairs")]
pub(super) fn build_stairs(context: &mut TicContext, selection: Selection, special: StairSpecial) -> bool {
    let mut last_step = None;
    if has_vanilla_search(context, special) {
        // The search resumes after the last step's sector index, so it can skip tagged sectors.
        while let Some(first_step) = context
            .map
            .find_tagged_sectors_after(selection.tag, last_step)
            .find(|&sector| is_step_available(context.world, sector, special))
        {
            last_step = Some(build_staircase(context, first_step, special));
        }
    } else {
        for first_step in selection.iter_sectors(context.map) {
            if is_step_available(context.world, first_step, special) {
                last_step = Some(build_staircase(context, first_step, special));
            }
        }
    }
    last_step.is_some()
}

fn has_vanilla_search(context: &TicContext, special: StairSpecial) -> bool {
    context.compatibility.has_vanilla_stairs && !special.is_generalized
}

fn is_step_available(world: &World, sector: SectorId, special: StairSpecial) -> bool {
    world.sectors[sector].is_idle(Plane::Floor)
        && !(special.is_generalized && world.specials.stair_locks.is_locked(sector))
}

/// Starts the floors of one staircase from `first_step`, and returns the last step. Each next step is the back
/// sector of a linedef whose front is the current step, and usually must have the same flat.
fn build_staircase(context: &mut TicContext, first_step: SectorId, special: StairSpecial) -> SectorId {
    let StairSpecial { direction, step_height, speed, crushes, ignores_flats, is_generalized } = special;
    let crush_mode = match context.compatibility.has_boom_specials {
        true => CrushMode::from_crushes(crushes),
        false => CrushMode::DamageAndStop,
    };
    let (flat, rise) = (context.world.sectors[first_step].floor_flat, step_height * direction.to_sign());
    let skipped_step_rise = if has_vanilla_search(context, special) { rise } else { Fixed::ZERO };
    let (mut step, mut destination) = (first_step, context.world.sectors[first_step].floor_height);
    loop {
        destination += rise;
        start_floor(context, step, Floor { crush_mode, ..Floor::new(direction, speed, destination) });
        if is_generalized {
            context.world.specials.stair_locks.lock_step(step, first_step);
        }
        let next = iter_linedefs(context, step)
            .filter(|linedef| linedef.front_sector == step && (is_generalized || linedef.is_two_sided()))
            .filter_map(|linedef| linedef.back_sector)
            .filter(|&next| ignores_flats || context.world.sectors[next].floor_flat == flat)
            .find(|&next| {
                let is_available = is_step_available(context.world, next, special);
                if !is_available {
                    destination += skipped_step_rise;
                }
                is_available
            });
        match next {
            Some(next) => step = next,
            None => return step,
        }
    }
}

/// Lowers each pillar sector of `selection` and raises the pool around it, both to the height of the floor
/// outside the pool. The pool gets that floor's flat.
#[doc(alias = "EV_DoDonut")]
pub(super) fn start_donuts(context: &mut TicContext, selection: Selection) -> bool {
    let mut has_started = false;
    let has_idle_pillar = start_in_idle_sectors(context, selection, Plane::Floor, |context, pillar| {
        has_started |= start_donut(context, pillar).is_some();
    });
    if context.compatibility.has_boom_specials { has_started } else { has_idle_pillar }
}

fn start_donut(context: &mut TicContext, pillar: SectorId) -> Option<()> {
    /// The floor height and flat that vanilla reads through the null back sector of a one-sided linedef.
    const NULL_SECTOR_FLOOR: (Fixed, FlatId) = (Fixed::ZERO, FlatId(0x16));
    let (sectors, speed) = (&context.world.sectors, Fixed::ONE / 2);
    let pool = get_neighbor(context, iter_linedefs(context, pillar).next()?, pillar).filter(|&pool| {
        context.compatibility.has_vanilla_plane_movement || sectors[pool].is_idle(Plane::Floor)
    })?;
    let outside = iter_linedefs(context, pool).map(|linedef| linedef.back_sector).find(|&back| {
        back != Some(pillar) && (back.is_some() || context.compatibility.has_vanilla_neighbor_search)
    })?;
    let (destination, flat) = outside
        .map_or(NULL_SECTOR_FLOOR, |outside| (sectors[outside].floor_height, sectors[outside].floor_flat));
    let change = Some(PlaneChange { flat, sector_type: Some(SectorType::default()) });
    start_floor(context, pool, Floor { change, ..Floor::new(Direction::Up, speed, destination) });
    start_floor(context, pillar, Floor::new(Direction::Down, speed, destination));
    Some(())
}
