//! Parses BSP trees in the vanilla and DeePBSP formats, and validates the trees of all formats.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;

use super::MapLoader;
use super::geometry::Geometry;
use super::lumps::MapLumpKind;
use super::record::{RecordReader, split_records};
use crate::map::{Bsp, LinedefId, Node, NodeChild, NodeId, Seg, Subsector, SubsectorId};
use crate::math::{Angle, Bounds, Fixed, IndexVec, Ray, Vec2};
use crate::wad::LoadErrorKind;

const MAX_DEPTH: usize = 512;
pub const MAX_SEGS: usize = 1 << 20;
const DEEPBSP_SIGNATURE: &[u8] = b"xNd4\0\0\0\0";

/// The size of a format's vertex, seg and child indices.
#[derive(Clone, Copy, PartialEq)]
pub enum IndexWidth {
    Bits16,
    Bits32,
}

impl IndexWidth {
    fn byte_count(self) -> usize {
        if self == Self::Bits32 { 4 } else { 2 }
    }

    fn read_index(self, record: &mut RecordReader) -> u32 {
        if self == Self::Bits32 { record.read_u32() } else { record.read_u16().into() }
    }

    /// The highest bit marks a subsector. A value with all bits set means subsector 0.
    fn read_child(self, record: &mut RecordReader) -> NodeChild {
        let subsector_flag = 1 << (8 * self.byte_count() - 1);
        match self.read_index(record) {
            index if index & subsector_flag == 0 => NodeChild::from_node(NodeId(index)),
            index if index - subsector_flag == subsector_flag - 1 => {
                NodeChild::from_subsector(SubsectorId(0))
            }
            index => NodeChild::from_subsector(SubsectorId(index - subsector_flag)),
        }
    }
}

/// The field sizes of a format's node records.
#[derive(Clone, Copy)]
pub struct NodeLayout {
    pub width: IndexWidth,
    /// Whether the partition line is in fixed point, instead of 16-bit integers.
    pub has_fractions: bool,
}

impl NodeLayout {
    pub fn record_size(self) -> usize {
        2 * self.width.byte_count() + if self.has_fractions { 32 } else { 24 }
    }
}

/// A seg as stored in the file, before validation.
pub struct SegRecord {
    pub vertices: [u32; 2],
    pub linedef_index: u32,
    pub is_on_back: bool,
    /// The seg's angle and its offset along the sidedef, if the format stores them.
    pub angle_and_offset: Option<(Angle, Fixed)>,
}

impl MapLoader<'_> {
    pub(super) fn load_standard_bsp(&mut self, geometry: &Geometry) -> Result<Bsp, LoadErrorKind> {
        let lump = |kind| self.lumps.get(kind).unwrap_or_default();
        let (nodes, subsectors, segs) =
            (lump(MapLumpKind::Nodes), lump(MapLumpKind::Ssectors), lump(MapLumpKind::Segs));
        let (width, nodes) = match nodes.strip_prefix(DEEPBSP_SIGNATURE) {
            Some(nodes) => (IndexWidth::Bits32, nodes),
            None => (IndexWidth::Bits16, nodes),
        };
        let subsectors = split_records(subsectors, 2 + width.byte_count());
        // A map with a single subsector needs no node.
        if segs.is_empty() || subsectors.len() == 0 || (nodes.is_empty() && subsectors.len() > 1) {
            return Err(LoadErrorKind::NoNodes);
        }
        let mut segs = split_records(segs, 8 + 2 * width.byte_count()).map(|mut record| {
            let vertices = [width.read_index(&mut record), width.read_index(&mut record)];
            let angle = Angle(u32::from(record.read_u16()) << 16);
            let (linedef_index, is_on_back) = (record.read_u16().into(), record.read_u16() != 0);
            SegRecord {
                vertices,
                linedef_index,
                is_on_back,
                angle_and_offset: Some((angle, record.read_map_units())),
            }
        });
        let segs = self.load_segs(&mut segs, &geometry.vertices, geometry)?;
        // With more than 65,536 segs, 16-bit indices have wrapped. Node builders write subsectors in seg
        // order, so each one starts where the previous one ends.
        let has_wrapped = width == IndexWidth::Bits16 && segs.len() > 1 << 16;
        let mut end = 0;
        let mut seg_ranges = subsectors.map(|mut record| {
            let (count, stored_start) = (record.read_u16(), width.read_index(&mut record));
            let start: u32 = if has_wrapped { end } else { stored_start };
            end = start.saturating_add(count.into());
            start..end
        });
        build_bsp(segs, &mut seg_ranges, nodes, NodeLayout { width, has_fractions: false })
    }

    pub(super) fn load_segs(
        &mut self,
        records: &mut dyn ExactSizeIterator<Item = SegRecord>,
        vertices: &[Vec2],
        geometry: &Geometry,
    ) -> Result<Vec<Seg>, LoadErrorKind> {
        LoadErrorKind::check_limit(records.len(), MAX_SEGS, "segs in a map")?;
        let mut segs = Vec::with_capacity(records.len());
        for record in records {
            let id = LinedefId(record.linedef_index);
            let Some(linedef) = geometry.linedefs.get(id) else {
                return Err(build_nodes_error(&format!(
                    "seg {} refers to missing linedef {}",
                    segs.len(),
                    id.0
                )));
            };
            let (sidedef, front_sector, back_sector, origin) =
                match (record.is_on_back, linedef.back_sidedef.zip(linedef.back_sector)) {
                    (true, Some((sidedef, sector))) => {
                        (sidedef, sector, Some(linedef.front_sector), linedef.ray.end())
                    }
                    (is_on_back, _) => {
                        if is_on_back {
                            self.add_warning(format_args!(
                                "a seg refers to a missing back sidedef; the front is used"
                            ));
                        }
                        (linedef.front_sidedef, linedef.front_sector, linedef.back_sector, linedef.ray.start)
                    }
                };
            let (start, end, angle_and_offset) =
                match record.vertices.map(|index| vertices.get(index as usize)) {
                    [Some(&start), Some(&end)] => (start, end, record.angle_and_offset),
                    // Released maps have this defect. Like dsda-doom, use the whole side of the linedef.
                    _ => {
                        self.add_warning(format_args!(
                            "a seg refers to a missing vertex; its linedef's are used"
                        ));
                        let ray = linedef.ray;
                        (origin, if origin == ray.start { ray.end() } else { ray.start }, None)
                    }
                };
            let (angle, offset) = angle_and_offset
                .unwrap_or_else(|| ((end - start).to_angle(), compute_length(start - origin)));
            let back_sector = back_sector.filter(|_| linedef.is_two_sided());
            segs.push(Seg { start, end, angle, offset, linedef: id, sidedef, front_sector, back_sector });
        }
        Ok(segs)
    }
}

/// Builds and validates a BSP tree from `segs`, each subsector's range of them, and the `nodes` records.
pub fn build_bsp(
    segs: Vec<Seg>,
    seg_ranges: &mut dyn ExactSizeIterator<Item = Range<u32>>,
    nodes: &[u8],
    layout: NodeLayout,
) -> Result<Bsp, LoadErrorKind> {
    let node_records = split_records(nodes, layout.record_size());
    LoadErrorKind::check_limit(
        seg_ranges.len().max(node_records.len()),
        MAX_SEGS,
        "nodes or subsectors in a map",
    )?;
    let mut subsectors = Vec::with_capacity(seg_ranges.len());
    for range in seg_ranges {
        let first = segs.get(range.start as usize).filter(|_| range.end as usize <= segs.len());
        let first = first.ok_or_else(|| build_nodes_error("a subsector's segs are missing"))?;
        subsectors.push(Subsector { sector: first.front_sector, segs: range });
    }
    let (nodes, bounds): (Vec<_>, Vec<_>) = node_records
        .map(|mut record| {
            let mut read_point =
                || if layout.has_fractions { record.read_fixed_point() } else { record.read_point() };
            let partition = Ray { start: read_point(), delta: read_point() };
            let bounds: [Bounds; 2] = core::array::from_fn(|_| {
                let [top, bottom, left, right] = core::array::from_fn(|_| record.read_map_units());
                Bounds { left, right, bottom, top }
            });
            let children = core::array::from_fn(|_| layout.width.read_child(&mut record));
            (Node { partition, children }, bounds)
        })
        .unzip();
    let nodes: IndexVec<NodeId, _> = nodes.into();
    let root =
        nodes.ids().next_back().map_or(NodeChild::from_subsector(SubsectorId(0)), NodeChild::from_node);
    let bsp = Bsp { root, nodes, bounds: bounds.into(), subsectors: subsectors.into(), segs };
    validate_tree(&bsp)?;
    Ok(bsp)
}

/// Checks that a traversal from the root uses only valid indices, terminates, and takes time linear in the
/// map's size.
fn validate_tree(bsp: &Bsp) -> Result<(), LoadErrorKind> {
    let mut is_visited = vec![false; bsp.nodes.len()];
    // Some node builders reference a subsector twice.
    let mut seg_budget = 2 * bsp.segs.len();
    let mut pending = vec![(bsp.root, 0)];
    while let Some((child, depth)) = pending.pop() {
        LoadErrorKind::check_limit(depth, MAX_DEPTH, "levels in a BSP tree")?;
        match child.to_node_id() {
            Ok(id) => {
                let node = bsp.nodes.get(id).ok_or_else(|| build_nodes_error("a node's child is missing"))?;
                if core::mem::replace(&mut is_visited[usize::from(id)], true) {
                    return Err(build_nodes_error("the BSP tree has a cycle"));
                }
                pending.extend(node.children.map(|child| (child, depth + 1)));
            }
            Err(id) => {
                let subsector =
                    bsp.subsectors.get(id).ok_or_else(|| build_nodes_error("a subsector is missing"))?;
                let remaining = seg_budget.checked_sub(subsector.segs.len());
                seg_budget = remaining.ok_or_else(|| build_nodes_error("subsectors overlap"))?;
            }
        }
    }
    Ok(())
}

pub fn build_nodes_error(cause: &str) -> LoadErrorKind {
    LoadErrorKind::damaged(format_args!("{cause}; rebuild the map's nodes"))
}

fn compute_length(vector: Vec2) -> Fixed {
    let square = |component: Fixed| u64::from(component.0.unsigned_abs()).pow(2);
    Fixed((square(vector.x) + square(vector.y)).isqrt() as i32)
}
