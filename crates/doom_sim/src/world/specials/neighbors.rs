//! Searches a sector's neighbors for destination heights, light levels and model sectors.
//!
//! With `has_vanilla_neighbor_search`, the searches reproduce vanilla's definition of a neighbor and its initial values.

use super::Selection;
use crate::art::TextureId;
use crate::command::Plane;
use crate::map::{Linedef, SectorId, TextureSlot};
use crate::math::Fixed;
use crate::rules::special::{Direction, HeightTarget};
use crate::world::context::TicContext;
use crate::world::sector::Sector;

/// The height at which Boom's searches start, and to which it limits a move by a texture's height.
const MAX_HEIGHT: Fixed = Fixed::from_int(32_000);

/// Returns the sector on the other side of `linedef` from `sector`, which may be `sector` itself.
fn get_other_side(context: &TicContext, linedef: &Linedef, sector: SectorId) -> Option<SectorId> {
    let back_sector = linedef
        .back_sector
        .filter(|_| linedef.is_two_sided() || !context.compatibility.has_vanilla_neighbor_search)?;
    Some(if linedef.front_sector == sector { back_sector } else { linedef.front_sector })
}

#[doc(alias = "getNextSector")]
pub(super) fn get_neighbor(context: &TicContext, linedef: &Linedef, sector: SectorId) -> Option<SectorId> {
    get_other_side(context, linedef, sector)
        .filter(|&other| other != sector || context.compatibility.has_vanilla_neighbor_search)
}

pub(super) fn iter_linedefs<'a>(
    context: &TicContext<'a>,
    sector: SectorId,
) -> impl Iterator<Item = &'a Linedef> + use<'a> {
    let map = context.map;
    map.sectors[sector].linedefs.iter().map(|&linedef| &map.linedefs[linedef])
}

/// Iterates over the neighbors of `sector` in linedef order. A neighbor may occur more than once.
pub(super) fn iter_neighbors<'a>(
    context: &'a TicContext,
    sector: SectorId,
) -> impl Iterator<Item = &'a Sector> {
    iter_linedefs(context, sector)
        .filter_map(move |linedef| get_neighbor(context, linedef, sector))
        .map(|other| &context.world.sectors[other])
}

/// Returns the height of `target` for `plane` of `sector`, which moves in `direction`.
pub(super) fn find_target_height(
    context: &TicContext,
    selection: Selection,
    sector: SectorId,
    (plane, direction): (Plane, Direction),
    target: HeightTarget,
) -> Fixed {
    let own = &context.world.sectors[sector];
    let iter_heights = |plane| iter_neighbors(context, sector).map(move |other| other.get_height(plane));
    let find_highest = |plane, vanilla_minimum| {
        let minimum = if context.compatibility.has_vanilla_neighbor_search {
            Fixed::from_int(vanilla_minimum)
        } else {
            -MAX_HEIGHT
        };
        iter_heights(plane).fold(minimum, Fixed::max)
    };
    match target {
        HeightTarget::HighestNeighborFloor => find_highest(Plane::Floor, -500),
        HeightTarget::AboveHighestNeighborFloor => match find_highest(Plane::Floor, -500) {
            highest if highest == own.floor_height => highest,
            highest => highest + Fixed::from_int(8),
        },
        HeightTarget::LowestNeighborFloor => iter_heights(Plane::Floor).fold(own.floor_height, Fixed::min),
        HeightTarget::NextNeighborFloor => find_next_height(context, sector, Plane::Floor, direction),
        HeightTarget::HighestNeighborCeiling => find_highest(Plane::Ceiling, 0),
        HeightTarget::LowestNeighborCeiling => find_lowest_ceiling(context, sector),
        HeightTarget::BelowLowestCeiling { gap } => {
            find_lowest_ceiling(context, sector).min(own.ceiling_height) - Fixed::from_int(gap.into())
        }
        HeightTarget::NextNeighborCeiling => find_next_height(context, sector, Plane::Ceiling, direction),
        HeightTarget::OwnFloor { gap } => own.floor_height + Fixed::from_int(gap.into()),
        HeightTarget::OwnCeiling => own.ceiling_height,
        HeightTarget::FrontSectorFloor => {
            context.world.sectors[selection.get_front_sector(context.map).unwrap_or(sector)].floor_height
        }
        HeightTarget::ByShortestTexture => find_height_by_texture(context, sector, plane, direction),
        HeightTarget::By(units) => {
            own.get_height(plane) + Fixed::from_int(units.into()) * direction.to_sign()
        }
    }
}

pub(super) fn find_lowest_ceiling(context: &TicContext, sector: SectorId) -> Fixed {
    let maximum = if context.compatibility.has_vanilla_neighbor_search { Fixed::MAX } else { MAX_HEIGHT };
    iter_neighbors(context, sector).map(|other| other.ceiling_height).fold(maximum, Fixed::min)
}

/// Returns the nearest neighboring height of `plane` in `direction`, or the sector's own if there is none.
#[doc(alias = "P_FindNextHighestFloor")]
fn find_next_height(context: &TicContext, sector: SectorId, plane: Plane, direction: Direction) -> Fixed {
    /// Vanilla's array holds 20 heights. The 22nd overwrites the height that they are compared with.
    const OVERFLOW_COUNT: u32 = 22;
    let own_height = context.world.sectors[sector].get_height(plane);
    let heights = iter_neighbors(context, sector).map(|other| other.get_height(plane));
    if direction == Direction::Down {
        return heights.filter(|&height| height < own_height).max().unwrap_or(own_height);
    }
    let (mut threshold, mut found_count) = (own_height, 0);
    let higher = heights.filter(|&height| {
        let is_higher = height > threshold;
        found_count += u32::from(is_higher);
        if is_higher && found_count == OVERFLOW_COUNT && !context.compatibility.has_boom_specials {
            threshold = height;
        }
        is_higher
    });
    higher.min().unwrap_or(own_height)
}

#[doc(alias = "P_FindShortestTextureAround", alias = "P_FindShortestUpperAround")]
fn find_height_by_texture(
    context: &TicContext,
    sector: SectorId,
    plane: Plane,
    direction: Direction,
) -> Fixed {
    let slot = if plane == Plane::Floor { TextureSlot::Lower } else { TextureSlot::Upper };
    let textures = iter_linedefs(context, sector)
        .filter(|linedef| get_other_side(context, linedef, sector).is_some())
        .flat_map(|linedef| [Some(linedef.front_sidedef), linedef.back_sidedef])
        .flatten()
        .map(|sidedef| context.world.get_sidedef(sidedef).textures[slot as usize]);
    let (start, get_height) =
        (context.world.sectors[sector].get_height(plane), |texture| context.art.get_texture_height(texture));
    if context.compatibility.has_vanilla_neighbor_search {
        // A sidedef without a texture counts as having texture 0.
        return start + textures.map(get_height).fold(Fixed::MAX, Fixed::min) * direction.to_sign();
    }
    let shortest = textures
        .filter(|&texture| texture != TextureId::NONE && texture != context.art.placeholder_texture())
        .map(get_height)
        .fold(MAX_HEIGHT, Fixed::min);
    let units = start.floor() + shortest.floor() * direction.to_sign();
    Fixed::from_int(units.clamp(-MAX_HEIGHT.floor(), MAX_HEIGHT.floor()))
}

/// Returns the first neighbor of `sector` whose `plane` is at `height`.
#[doc(alias = "P_FindModelFloorSector", alias = "P_FindModelCeilingSector")]
pub(super) fn find_model_sector(
    context: &TicContext,
    sector: SectorId,
    plane: Plane,
    height: Fixed,
) -> Option<SectorId> {
    let sectors = &context.map.sectors;
    let mut bound = sectors[sector].linedefs.len();
    for (position, &linedef) in
        sectors.iter().skip(sector.into()).flat_map(|definition| &definition.linedefs).enumerate()
    {
        if position >= bound {
            break;
        }
        let Some(other) = get_other_side(context, &context.map.linedefs[linedef], sector) else { continue };
        if context.world.sectors[other].get_height(plane) == height {
            return Some(other);
        }
        // Vanilla bounds the loop by the linedef count of the last neighbor that it examined, so the search
        // can end early or continue into the next sector's linedefs.
        if !context.compatibility.has_boom_specials {
            bound = sectors[other].linedefs.len();
        }
    }
    None
}
