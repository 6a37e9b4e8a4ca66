//! Finds the sector that contains a point. The result equals that of a full BSP traversal.
//!
//! A grid stores the node at which to start, and traversal ends at the first subtree with only one sector.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use super::distant_side::find_distant_side;
use super::{Bsp, Node, NodeChild, NodeId, SectorId, SubsectorId};
use crate::math::{Bounds, IndexVec, Ray, Side, Vec2};

/// The cell width is the smallest power of two, at least 16, for which the cell count is within both limits.
const CELLS_PER_NODE: usize = 64;
const MAX_CELLS: usize = 1 << 17;
const MIN_CELL_SHIFT: u32 = 4;
/// The value of a cell that has not been used yet.
const UNKNOWN_NODE: u32 = u32::MAX;

pub struct SectorLocator {
    /// The BSP tree, with each single-sector subtree replaced by a leaf. A leaf stores a sector index.
    nodes: IndexVec<NodeId, Node>,
    root: NodeChild,
    /// In integer map units.
    origin: [i32; 2],
    cell_shift: u32,
    column_count: usize,
    row_count: usize,
    /// For each cell, the `NodeChild` at which to start. It is computed on first use, because a game visits few of
    /// the cells. Games that share the map compute the same value, so they need no synchronization.
    start_nodes: Vec<AtomicU32>,
}

impl SectorLocator {
    pub fn new(bsp: &Bsp, extent: &Bounds) -> Self {
        let mut nodes = bsp.nodes.clone();
        let root = prune_subtree(bsp, &mut nodes, bsp.root);
        let origin = [extent.left.floor(), extent.bottom.floor()];
        let size = [extent.right.floor() - origin[0], extent.top.floor() - origin[1]];
        let cells = |shift: u32| size.map(|units| (units.max(0) as usize >> shift) + 1);
        let mut cell_shift = MIN_CELL_SHIFT;
        while cells(cell_shift).iter().product::<usize>() > MAX_CELLS.min((nodes.len() + 1) * CELLS_PER_NODE)
        {
            cell_shift += 1;
        }
        let [column_count, row_count] = cells(cell_shift);
        Self {
            nodes,
            root,
            origin,
            cell_shift,
            column_count,
            row_count,
            start_nodes: (0..column_count * row_count).map(|_| AtomicU32::new(UNKNOWN_NODE)).collect(),
        }
    }

    #[inline]
    #[doc(alias = "R_PointInSubsector")]
    pub fn find_sector_at(&self, point: Vec2) -> SectorId {
        self.descend_tree(point, |partition| partition.point_on_partition_side(point))
    }

    /// Like [`Self::find_sector_at`], but without overflow at partition lines that start far from `point`.
    #[inline(never)]
    pub fn find_sector_on_wide_map(&self, point: Vec2) -> SectorId {
        self.descend_tree(point, |partition| {
            find_distant_side(partition, point).unwrap_or_else(|| partition.point_on_partition_side(point))
        })
    }

    #[inline]
    fn descend_tree(&self, point: Vec2, find_side: impl Fn(&Ray) -> Side) -> SectorId {
        let column = ((point.x.floor() - self.origin[0]) >> self.cell_shift) as usize;
        let row = ((point.y.floor() - self.origin[1]) >> self.cell_shift) as usize;
        let is_on_grid = column < self.column_count && row < self.row_count;
        let mut child =
            match is_on_grid.then(|| self.start_nodes[row * self.column_count + column].load(Relaxed)) {
                Some(UNKNOWN_NODE) => self.find_start_node(column, row),
                Some(child) => NodeChild(child),
                None => self.root,
            };
        loop {
            match child.to_node_id() {
                Ok(id) => {
                    let node = &self.nodes[id];
                    child = node.children[find_side(&node.partition) as usize];
                }
                Err(leaf) => return SectorId(leaf.0),
            }
        }
    }

    /// Finds the deepest subtree that contains the whole cell, and stores it in `start_nodes`.
    #[cold]
    fn find_start_node(&self, column: usize, row: usize) -> NodeChild {
        let compute_edges = |axis: usize, cell: usize| {
            [cell, cell + 1].map(|cell| self.origin[axis] + ((cell as i32) << self.cell_shift))
        };
        let (xs, ys, mut child) = (compute_edges(0, column), compute_edges(1, row), self.root);
        while let Ok(id) = child.to_node_id()
            && let Some(side) = find_box_side(&self.nodes[id].partition, xs, ys)
        {
            child = self.nodes[id].children[side as usize];
        }
        self.start_nodes[row * self.column_count + column].store(child.0, Relaxed);
        child
    }
}

fn prune_subtree(bsp: &Bsp, nodes: &mut IndexVec<NodeId, Node>, child: NodeChild) -> NodeChild {
    match child.to_node_id() {
        Err(subsector) => NodeChild::from_subsector(SubsectorId(bsp.subsectors[subsector].sector.0)),
        Ok(id) => {
            let [front, back] = nodes[id].children.map(|child| prune_subtree(bsp, nodes, child));
            nodes[id].children = [front, back];
            if front == back { front } else { child }
        }
    }
}

/// Returns the side of `partition` that the whole box `xs` × `ys` is on. Returns `None` if rounding or
/// overflow in the side test could put any point of the box on the other side.
fn find_box_side(partition: &Ray, xs: [i32; 2], ys: [i32; 2]) -> Option<Side> {
    let Ray { start, delta } = partition;
    let ([left, right], [bottom, top]) = (xs.map(|x| x - start.x.floor()), ys.map(|y| y - start.y.floor()));
    // `floor` moved a fractional `start` to the south-west by less than one unit.
    let (left, bottom) =
        (left - i32::from(start.x.0 & 0xffff != 0), bottom - i32::from(start.y.0 & 0xffff != 0));
    let overflows = (left.min(bottom) < i16::MIN.into()) | (right.max(top) > i16::MAX.into());
    // `middle` is twice the cross product at the box's center, and `spread` is twice its maximum deviation at
    // a corner.
    let (dx, dy) = (i64::from(delta.x.floor()), i64::from(delta.y.floor()));
    let middle = i64::from(bottom + top) * dx - i64::from(left + right) * dy;
    let spread = i64::from(top - bottom) * dx.abs() + i64::from(right - left) * dy.abs();
    (middle.abs() > select_unpredictable(overflows, i64::MAX, spread))
        .then_some(Side::from_is_back(middle > 0))
}
