//! Traverses the linedefs and mobjs that a straight path crosses, nearest first.

use alloc::vec::Vec;
use core::mem;
use core::ops::ControlFlow;

use super::overflow::overflow_intercepts;
use crate::map::{BlockmapGrid, LinedefId};
use crate::math::{Fixed, Ray, Vec2};
use crate::world::context::TicContext;
use crate::world::mobj::MobjIndex;

/// The maximum number of blockmap cells that a path visits.
const MAX_CELLS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TraceTargets {
    Linedefs,
    LinedefsAndMobjs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    Linedef(LinedefId),
    Mobj(MobjIndex),
}

/// A linedef or mobj that a path crosses.
#[derive(Clone, Copy, Debug)]
pub struct Intercept {
    /// The position along the path, from 0 at its start to 1 at its end.
    pub fraction: Fixed,
    /// The order of discovery, which breaks ties between equal fractions.
    order: u32,
    pub hit: Hit,
}

/// Steps a path through the blockmap cells along one axis.
struct AxisStepper {
    cell: i32,
    last_cell: i32,
    direction: i32,
    /// The coordinate on the other axis, in cells, at which the path next crosses a cell boundary of this
    /// axis.
    crossing: Fixed,
    slope: Fixed,
}

impl AxisStepper {
    /// `start` and `end` are relative to the corner of a cell, with this axis as `x`.
    fn new(start: Vec2, end: Vec2) -> Self {
        const TO_CELLS: u32 = BlockmapGrid::CELL_SHIFT - 16;
        let (cell, last_cell) = (start.x.0 >> BlockmapGrid::CELL_SHIFT, end.x.0 >> BlockmapGrid::CELL_SHIFT);
        let direction = (last_cell - cell).signum();
        let into_cell = Fixed((start.x >> TO_CELLS).0 & 0xffff);
        let compute_slope = || (end.y - start.y) / (end.x - start.x).abs();
        let (to_edge, slope) = match direction {
            1 => (Fixed::ONE - into_cell, compute_slope()),
            -1 => (into_cell, compute_slope()),
            _ => (Fixed::ONE, Fixed::from_int(256)),
        };
        Self { cell, last_cell, direction, crossing: (start.y >> TO_CELLS) + to_edge * slope, slope }
    }

    fn advance_cell(&mut self) {
        self.crossing += self.slope;
        self.cell += self.direction;
    }
}

/// Calls `visit` for each intercept between `from` and `to`, nearest first, and returns the value that it
/// breaks with. `visit` also receives the traced ray, whose start can be 1 unit from `from` on each axis.
#[inline]
#[doc(alias = "P_PathTraverse")]
pub fn traverse_path<'a, T>(
    context: &mut TicContext<'a>,
    from: Vec2,
    to: Vec2,
    targets: TraceTargets,
    mut visit: impl FnMut(&mut TicContext<'a>, &Ray, Intercept) -> ControlFlow<T>,
) -> Option<T> {
    let mut found = mem::take(&mut context.world.scratch.movement.intercepts);
    let path = find_intercepts(context, from, to, targets, &mut found);
    let outcome = found.iter().try_for_each(|&intercept| visit(context, &path, intercept));
    context.world.scratch.movement.intercepts = found;
    outcome.break_value()
}

fn find_intercepts(
    context: &mut TicContext,
    mut from: Vec2,
    to: Vec2,
    targets: TraceTargets,
    found: &mut Vec<Intercept>,
) -> Ray {
    let (origin, [origin_column, origin_row]) = context.world.globals.grid.get_local_origin(from);
    for (start, origin) in [(&mut from.x, origin.x), (&mut from.y, origin.y)] {
        // Move a start that is exactly on a cell boundary.
        if (*start - origin).0.trailing_zeros() >= BlockmapGrid::CELL_SHIFT {
            *start += Fixed::ONE;
        }
    }
    let path = Ray::from_points(from, to);
    let (start, end) = (from - origin, to - origin);
    let swap_axes = |point: Vec2| Vec2::new(point.y, point.x);
    let (mut x, mut y) = (AxisStepper::new(start, end), AxisStepper::new(swap_axes(start), swap_axes(end)));

    found.clear();
    context.world.scratch.movement.is_intercepted.resize(context.map.linedefs.len(), false);
    let mut moved = true;
    for _ in 0..MAX_CELLS {
        let (column, row) = (origin_column + x.cell, origin_row + y.cell);
        if moved && let Some(cell) = context.world.globals.grid.find_cell(column, row) {
            add_linedef_intercepts(context, &path, cell, found);
        }
        if targets == TraceTargets::LinedefsAndMobjs
            && let Some(cell) = context.world.globals.grid.find_cell(column, row)
        {
            add_mobj_intercepts(context, &path, cell, found);
        }
        if (x.cell, y.cell) == (x.last_cell, y.last_cell) {
            break;
        }
        // Rounding can leave the path stuck in one cell. As in vanilla, that cell's mobjs are then added
        // repeatedly.
        moved = true;
        if x.crossing.floor() == y.cell {
            x.advance_cell();
        } else if y.crossing.floor() == x.cell {
            y.advance_cell();
        } else {
            moved = false;
        }
    }
    for intercept in found.iter() {
        if let Hit::Linedef(id) = intercept.hit {
            context.world.scratch.movement.is_intercepted[usize::from(id)] = false;
        }
    }
    found.retain(|intercept| intercept.fraction <= Fixed::ONE);
    found.sort_unstable_by_key(|intercept| (intercept.fraction, intercept.order));
    path
}

#[doc(alias = "PIT_AddLineIntercepts")]
fn add_linedef_intercepts(context: &mut TicContext, path: &Ray, cell: usize, found: &mut Vec<Intercept>) {
    let map = context.map;
    // For a short path, test its endpoints against the linedef. For a long one, test the linedef's against
    // it.
    let short = -Fixed::from_int(16)..=Fixed::from_int(16);
    let is_short = short.contains(&path.delta.x) && short.contains(&path.delta.y);
    for &id in map.blockmap.get_linedefs(cell) {
        let linedef = &map.linedefs[id].ray;
        let crosses = if is_short {
            linedef.point_on_linedef_side(path.start) != linedef.point_on_linedef_side(path.end())
        } else {
            path.point_on_trace_side(linedef.start) != path.point_on_trace_side(linedef.end())
        };
        if crosses && !context.world.scratch.movement.is_intercepted[usize::from(id)] {
            add_intercept(context, path.compute_intercept_fraction(linedef), Hit::Linedef(id), found);
        }
    }
}

#[doc(alias = "PIT_AddThingIntercepts")]
fn add_mobj_intercepts(context: &mut TicContext, path: &Ray, cell: usize, found: &mut Vec<Intercept>) {
    let rises = (path.delta.x.0 ^ path.delta.y.0) > 0;
    let mut next = context.world.iter_cell_indices(cell).next();
    while let Some(index) = next {
        // A mobj is represented by the diagonal of its bounding box that lies across the path.
        let mobj = &context.world.mobjs[index];
        let half = Vec2::new(mobj.radius, if rises { -mobj.radius } else { mobj.radius });
        let (start, end) = (mobj.position - half, mobj.position + half);
        next = mobj.cell_link.next;
        if path.point_on_trace_side(start) != path.point_on_trace_side(end) {
            add_intercept(
                context,
                path.compute_intercept_fraction(&Ray::from_points(start, end)),
                Hit::Mobj(index),
                found,
            );
        }
    }
}

fn add_intercept(context: &mut TicContext, fraction: Fixed, hit: Hit, found: &mut Vec<Intercept>) {
    if fraction >= Fixed::ZERO {
        let intercept = Intercept { fraction, order: found.len() as u32, hit };
        overflow_intercepts(context, found.len(), fraction, matches!(hit, Hit::Linedef(_)));
        found.push(intercept);
        if let Hit::Linedef(id) = hit {
            context.world.scratch.movement.is_intercepted[usize::from(id)] = true;
        }
    }
}
