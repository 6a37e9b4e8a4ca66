//! The BSP (binary space partitioning) tree, which divides a map into convex subsectors.

use alloc::vec::Vec;
use core::ops::Range;

use super::{LinedefId, SectorId, SidedefId};
use crate::math::{Angle, Bounds, Fixed, IndexVec, Ray, Vec2, index_type};

index_type! {
    /// The index of a BSP node in its map.
    pub NodeId
}

index_type! {
    /// The index of a subsector in its map.
    pub SubsectorId
}

/// A node id or a subsector id, packed into 32 bits to keep [`Node`] small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeChild(pub(super) u32);

impl NodeChild {
    const SUBSECTOR_FLAG: u32 = 1 << 31;

    pub fn from_node(id: NodeId) -> Self {
        Self(id.0)
    }

    pub fn from_subsector(id: SubsectorId) -> Self {
        Self(id.0 | Self::SUBSECTOR_FLAG)
    }

    /// Returns the node id, or the subsector id as `Err` if this is a leaf.
    #[inline]
    pub fn to_node_id(self) -> Result<NodeId, SubsectorId> {
        if self.0 & Self::SUBSECTOR_FLAG == 0 {
            Ok(NodeId(self.0))
        } else {
            Err(SubsectorId(self.0 & !Self::SUBSECTOR_FLAG))
        }
    }
}

/// An interior node, whose partition line divides a region in two.
#[derive(Clone, Debug)]
#[doc(alias = "node_t")]
pub struct Node {
    /// Has integer coordinates, except in `XGL3` nodes.
    pub partition: Ray,
    /// Indexed by side.
    pub children: [NodeChild; 2],
}

/// A convex region of a sector, and a leaf of the BSP tree.
#[derive(Clone, Debug)]
pub struct Subsector {
    pub sector: SectorId,
    /// Its range of [`Bsp::segs`].
    pub segs: Range<u32>,
}

/// The segment of one side of a linedef that borders one subsector.
#[derive(Clone, Debug)]
#[doc(alias = "seg_t")]
pub struct Seg {
    pub start: Vec2,
    pub end: Vec2,
    pub angle: Angle,
    /// The distance from the start of the sidedef to `start`.
    pub offset: Fixed,
    pub linedef: LinedefId,
    pub sidedef: SidedefId,
    pub front_sector: SectorId,
    /// `None` if the linedef is one-sided, or is flagged as two-sided but has no back sidedef.
    pub back_sector: Option<SectorId>,
}

/// A validated BSP tree: no node is reachable twice, and the depth is limited.
pub struct Bsp {
    pub root: NodeChild,
    pub nodes: IndexVec<NodeId, Node>,
    /// The bounding box of each child of each node. Only the renderer uses these.
    pub bounds: IndexVec<NodeId, [Bounds; 2]>,
    pub subsectors: IndexVec<SubsectorId, Subsector>,
    pub segs: Vec<Seg>,
}

impl Bsp {
    #[inline]
    pub fn get_segs(&self, subsector: SubsectorId) -> &[Seg] {
        let range = &self.subsectors[subsector].segs;
        &self.segs[range.start as usize..range.end as usize]
    }
}
