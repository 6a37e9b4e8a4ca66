//! Tests whether a mobj would fit at a position, without the side effects of a position check.

use super::MAX_RADIUS;
use crate::map::{BoundsQuery, LinedefFlags};
use crate::math::{Bounds, Fixed, Ray, Side, Vec2};
use crate::rules::{ThingFlags, ThingKind};
use crate::world::World;
use crate::world::opening::Opening;

impl World {
    /// Whether a new mobj of `kind` would be free to move at `position`. One that is not solid needs only to be
    /// inside a sector that is not closed.
    pub fn can_place(&self, kind: ThingKind, position: Vec2) -> bool {
        let info = &self.rules()[kind];
        if info.flags.contains(ThingFlags::SOLID) {
            self.fits_geometry(position, info.radius, info.height)
                && !self.has_solid_mobj(position, info.radius)
        } else {
            self.fits_geometry(position, Fixed::ZERO, Fixed::ONE)
        }
    }

    /// Whether a box at `center` is inside the map, crosses no wall, and has `height` of room.
    pub(in crate::world) fn fits_geometry(&self, center: Vec2, radius: Fixed, height: Fixed) -> bool {
        let (area, sector) =
            (Bounds::from_center(center, radius), &self.sectors[self.map.find_sector(center)]);
        let (mut floor, mut ceiling) = (sector.floor_height, sector.ceiling_height);
        let (blockmap, query) = (&self.map.blockmap, &BoundsQuery::new(&area));
        let overlapping = self.iter_cells(&area).flat_map(|cell| {
            let mut remaining = blockmap.get_cell_range(cell);
            core::iter::from_fn(move || blockmap.next_overlapping_linedef(&mut remaining, query))
        });
        for id in overlapping {
            let linedef = &self.map.linedefs[id];
            if !linedef.crosses_bounds(&area) {
                continue;
            }
            let Some(back) = linedef.back_sector.filter(|_| !linedef.flags.contains(LinedefFlags::BLOCKING))
            else {
                return false;
            };
            let opening = Opening::from_sectors(&self.sectors[linedef.front_sector], &self.sectors[back]);
            (floor, ceiling) = (floor.max(opening.bottom), ceiling.min(opening.top));
        }
        ceiling - floor >= height && self.is_inside_map(center)
    }

    fn has_solid_mobj(&self, center: Vec2, radius: Fixed) -> bool {
        let cells = self.iter_cells(&Bounds::from_center(center, radius + MAX_RADIUS));
        let mut mobjs = cells.flat_map(|cell| self.iter_cell_indices(cell)).map(|index| &self.mobjs[index]);
        mobjs.any(|mobj| mobj.has_any_flag(ThingFlags::SOLID) && mobj.overlaps_square(center, radius))
    }

    fn iter_cells(&self, area: &Bounds) -> impl Iterator<Item = usize> + use<> {
        let grid = self.map.blockmap.grid;
        let (columns, rows) = grid.get_cell_ranges(area);
        columns.flat_map(move |column| rows.clone().map(move |row| grid.get_cell_index(column, row)))
    }

    /// The BSP tree assigns a subsector to the void too, where `point` is behind one of that subsector's walls.
    fn is_inside_map(&self, point: Vec2) -> bool {
        let bsp = &self.map.bsp;
        let mut child = bsp.root;
        let subsector = loop {
            match child.to_node_id().map(|id| &bsp.nodes[id]) {
                Ok(node) => child = node.children[node.partition.point_on_partition_side(point) as usize],
                Err(subsector) => break subsector,
            }
        };
        let mut walls = bsp.get_segs(subsector).iter().filter(|seg| seg.back_sector.is_none());
        walls.all(|seg| Ray::from_points(seg.start, seg.end).point_on_linedef_side(point) == Side::Front)
    }
}
