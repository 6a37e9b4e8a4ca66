//! Finds which of a monster's eight possible steps other mobjs block, in one SIMD pass.
//!
//! A surrounded monster tries every direction on every step. On crowded maps, that takes most of a tic.

use fearless_simd::{Level, dispatch, i32x8, mask32x8, prelude::*};

use super::MAX_RADIUS;
use crate::map::BlockmapGrid;
use crate::math::{Bounds, Fixed, Vec2};
use crate::rules::ThingFlags;
use crate::world::World;
use crate::world::mobj::{Mobj, MobjIndex};

impl World {
    /// Returns a mask with bit `i` set if a position check would find a solid mobj blocking `steps[i]`.
    ///
    /// Returns `None` if caches are off, or if `mover` is not solid or affects the mobjs that it touches, because their order
    /// then matters.
    #[inline]
    pub(in crate::world) fn find_blocked_directions(
        &self,
        mover: MobjIndex,
        steps: &[Vec2; 8],
    ) -> Option<u8> {
        let mobj = &self.mobjs[mover];
        (self.uses_caches && mobj.has_passive_collision() && mobj.has_any_flag(ThingFlags::SOLID))
            .then(|| dispatch!(Level::baseline(), simd => self.compute_blocked_mask(simd, mover, steps)))
    }

    #[inline]
    fn compute_blocked_mask<S: Simd>(&self, simd: S, mover: MobjIndex, steps: &[Vec2; 8]) -> u8 {
        let Mobj { position, radius, .. } = self.mobjs[mover];
        let (grid, margin) = (&self.globals.grid, radius + MAX_RADIUS);
        let xs = i32x8::from_fn(simd, |lane| (position.x + steps[lane].x).0);
        let ys = i32x8::from_fn(simd, |lane| (position.y + steps[lane].y).0);
        // A large mobj can overlap a step from a cell that the step's own position check would not search.
        let searches_cell = |points: i32x8<S>, origin: Fixed, cell: i32| {
            let get_cell_at = |offset: Fixed| (points + (offset - origin).0) >> BlockmapGrid::CELL_SHIFT;
            get_cell_at(-margin).simd_le(cell) & get_cell_at(margin).simd_ge(cell)
        };
        let max_step = steps.iter().map(|step| step.x.abs().max(step.y.abs())).fold(Fixed::ZERO, Fixed::max);
        let (columns, rows) = grid.get_cell_ranges(&Bounds::from_center(position, margin + max_step));

        let (origin, [origin_column, origin_row]) = grid.get_local_origin(position);
        // Of these flags, `NO_CLIP` alone makes a solid mobj passable.
        let tested_flags = match self.setup.compatibility.blocks_only_solid_movers {
            true => ThingFlags::NO_CLIP | ThingFlags::SPECIAL,
            false => ThingFlags::empty(),
        };

        let mut blocked = mask32x8::splat(simd, false);
        for column in columns {
            for row in rows.clone() {
                let is_searched = searches_cell(xs, origin.x, column - origin_column)
                    & searches_cell(ys, origin.y, row - origin_row);
                for index in self.iter_cell_indices(grid.get_cell_index(column, row)) {
                    let other = &self.mobjs[index];
                    let solid = other.has_any_flag(ThingFlags::SOLID)
                        & (other.flags & tested_flags != ThingFlags::NO_CLIP)
                        & (index != mover);
                    let Fixed(collision_distance) = if solid { other.radius + radius } else { Fixed::MIN };
                    let is_in_range =
                        |points: i32x8<S>, Fixed(center)| (points - center).abs().simd_lt(collision_distance);
                    blocked |=
                        is_searched & is_in_range(xs, other.position.x) & is_in_range(ys, other.position.y);
                }
            }
        }
        blocked.to_bitmask() as u8
    }
}
