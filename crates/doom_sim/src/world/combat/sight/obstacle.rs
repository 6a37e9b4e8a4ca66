//! Finds the segs that block a line of sight, and tests cheaply whether they still do.
//!
//! A sight check fails if any subset of the segs that the BSP traversal visits blocks it. If the viewer has
//! not moved, the traversal visits a seg again exactly when the ray again crosses every partition line
//! between them.

use super::trace::{SegCrossing, SightTrace};
use crate::map::{NodeChild, NodeId};
use crate::math::Vec2;

/// The maximum number of partition lines between a viewer and a cached seg.
const MAX_PARTITIONS: usize = 5;

/// A seg, and the partition lines between it and the viewer.
#[derive(Clone, Copy, Default)]
struct BlockingSeg {
    seg: Option<u32>,
    /// Each entry is `2 * node_index + viewer_side`.
    partitions: [u32; MAX_PARTITIONS],
    depth: u32,
}

/// One seg that blocks sight completely, or two that together hide the bottom and the top of the target.
#[derive(Clone, Copy, Default)]
pub struct Obstacle {
    viewer: Vec2,
    blocking_segs: [BlockingSeg; 2],
}

impl BlockingSeg {
    #[inline]
    fn blocks_trace(&self, trace: &mut SightTrace) -> bool {
        let bsp = &trace.map.bsp;
        let (Some(seg), Some(partitions)) = (self.seg, self.partitions.get(..self.depth as usize)) else {
            return false;
        };
        let is_crossed = |&entry: &u32| {
            !trace.find_side(trace.ray.end(), &bsp.nodes[NodeId(entry / 2)].partition).is_side(entry % 2)
        };
        partitions.iter().all(is_crossed)
            && match trace.cross_seg(&bsp.segs[seg as usize]) {
                SegCrossing::Clear => false,
                SegCrossing::Narrowed { .. } => trace.is_blocked(),
                SegCrossing::Blocked => true,
            }
    }
}

impl Obstacle {
    #[inline]
    pub fn still_blocks(&self, mut trace: SightTrace) -> bool {
        self.viewer == trace.ray.start
            && self.blocking_segs.iter().any(|blocking_seg| blocking_seg.blocks_trace(&mut trace))
    }

    /// Traverses the BSP tree, and returns whether the line of sight is clear. If it is not, stores the
    /// blocking segs in `self`.
    pub fn trace_sight(&mut self, trace: &mut SightTrace) -> bool {
        *self = Self { viewer: trace.ray.start, ..Self::default() };
        let is_clear = self.cross_bsp_node(trace, trace.map.bsp.root, &mut BlockingSeg::default());
        if is_clear {
            self.blocking_segs = Default::default();
        }
        is_clear
    }

    #[doc(alias = "P_CrossBSPNode")]
    fn cross_bsp_node(
        &mut self,
        trace: &mut SightTrace,
        mut child: NodeChild,
        path: &mut BlockingSeg,
    ) -> bool {
        let bsp = &trace.map.bsp;
        let (start, end) = (trace.ray.start, trace.ray.end());
        let subsector = loop {
            let id = match child.to_node_id() {
                Ok(id) => id,
                Err(subsector) => break subsector,
            };
            let node = &bsp.nodes[id];
            let near = trace.find_side(start, &node.partition).or_front();
            child = node.children[near.index()];
            if near != trace.find_side(end, &node.partition) {
                let depth = path.depth;
                if !self.cross_bsp_node(trace, child, path) {
                    return false;
                }
                if let Some(entry) = path.partitions.get_mut(depth as usize) {
                    *entry = id.0 * 2 + near.index() as u32;
                }
                path.depth = depth + 1;
                child = node.children[near.index() ^ 1];
            }
        };
        for (seg_index, seg) in (bsp.subsectors[subsector].segs.start..).zip(bsp.get_segs(subsector)) {
            path.seg = Some(seg_index);
            match trace.cross_seg(seg) {
                SegCrossing::Clear => {}
                SegCrossing::Narrowed { from_below, from_above } => {
                    for (stored, _) in self
                        .blocking_segs
                        .iter_mut()
                        .zip([from_below, from_above])
                        .filter(|&(_, narrowed)| narrowed)
                    {
                        *stored = *path;
                    }
                    if trace.is_blocked() {
                        return false;
                    }
                }
                SegCrossing::Blocked => {
                    self.blocking_segs = [*path, BlockingSeg::default()];
                    return false;
                }
            }
        }
        true
    }
}
