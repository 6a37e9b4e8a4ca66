//! Parses ZDoom's extended nodes, which store the whole BSP tree in one lump, optionally compressed.
//!
//! The regular format is in `NODES`, and the GL formats are in `SSECTORS`.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::ops::Range;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::MapLoader;
use super::geometry::{Geometry, MAX_VERTICES};
use super::lumps::{MapLumpKind, MapLumps};
use super::nodes::{IndexWidth, MAX_SEGS, NodeLayout, SegRecord, build_bsp, build_nodes_error};
use super::record::{RecordReader, split_records};
use crate::map::Bsp;
use crate::wad::LoadErrorKind;

const MAX_DECOMPRESSED_SIZE: usize = 32 << 20;
const VERTEX_SIZE: usize = 8;
const SUBSECTOR_SIZE: usize = 4;

/// The formats, by the last three bytes of their signatures. The first byte is `Z` if the rest of the lump is
/// compressed, and otherwise `X`.
const FORMATS: [(&[u8], ExtendedFormat); 4] = [
    (b"NOD", ExtendedFormat::Regular),
    (b"GLN", ExtendedFormat::Gl1),
    (b"GL2", ExtendedFormat::Gl2),
    (b"GL3", ExtendedFormat::Gl3),
];

/// Each format has the changes of those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum ExtendedFormat {
    Regular,
    /// A subsector is a closed polygon, so a seg stores only its first vertex. A *miniseg* has no linedef.
    Gl1,
    /// A seg's linedef index has 32 bits.
    Gl2,
    /// A partition line is in fixed point.
    Gl3,
}

/// The decompressed data after the signature.
pub struct ExtendedNodes<'a> {
    format: ExtendedFormat,
    bytes: Cow<'a, [u8]>,
}

/// Returns `None` if the map does not have extended nodes.
pub fn decode_extended_nodes<'a>(lumps: &MapLumps<'a>) -> Result<Option<ExtendedNodes<'a>>, LoadErrorKind> {
    let parse_signature = |kind| {
        let [prefix @ (b'X' | b'Z'), rest @ ..] = lumps.get(kind)? else { return None };
        let (suffix, bytes) = rest.split_at_checked(3)?;
        Some((FORMATS.iter().find(|(known, _)| *known == suffix)?.1, *prefix == b'Z', bytes))
    };
    let Some((format, is_compressed, bytes)) =
        [MapLumpKind::Nodes, MapLumpKind::Ssectors].into_iter().find_map(parse_signature)
    else {
        return Ok(None);
    };
    let bytes = if is_compressed { decompress_nodes(bytes)?.into() } else { bytes.into() };
    Ok(Some(ExtendedNodes { format, bytes }))
}

fn decompress_nodes(compressed: &[u8]) -> Result<Vec<u8>, LoadErrorKind> {
    decompress_to_vec_zlib_with_limit(compressed, MAX_DECOMPRESSED_SIZE).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => {
            LoadErrorKind::OverLimit { what: "bytes of decompressed nodes", limit: MAX_DECOMPRESSED_SIZE }
        }
        _ => build_nodes_error("the compressed nodes are not a valid zlib stream"),
    })
}

/// Reads a 32-bit count, and returns the bytes of that many records of `record_size` bytes.
fn read_counted_records<'a>(
    reader: &mut RecordReader<'a>,
    record_size: usize,
) -> Result<&'a [u8], LoadErrorKind> {
    let length = (reader.read_u32() as usize).saturating_mul(record_size);
    reader.0.split_off(..length).ok_or_else(|| build_nodes_error("the extended nodes are truncated"))
}

impl MapLoader<'_> {
    pub(super) fn load_extended_bsp(
        &mut self,
        &ExtendedNodes { format, ref bytes }: &ExtendedNodes<'_>,
        geometry: &Geometry,
    ) -> Result<Bsp, LoadErrorKind> {
        let reader = &mut RecordReader(bytes);
        let map_vertices = geometry.vertices.get(..reader.read_u32() as usize);
        let map_vertices =
            map_vertices.ok_or_else(|| build_nodes_error("the nodes are for a map with more vertices"))?;
        let added_vertices = split_records(read_counted_records(reader, VERTEX_SIZE)?, VERTEX_SIZE)
            .map(|mut record| record.read_fixed_point());
        LoadErrorKind::check_limit(
            map_vertices.len() + added_vertices.len(),
            MAX_VERTICES,
            "vertices in a map",
        )?;
        let vertices: Vec<_> = map_vertices.iter().copied().chain(added_vertices).collect();

        let seg_counts = read_counted_records(reader, SUBSECTOR_SIZE)?;
        let (segs, seg_ranges) = read_segs(reader, seg_counts, format)?;
        let segs = self.load_segs(&mut segs.into_iter(), &vertices, geometry)?;
        let layout = NodeLayout { width: IndexWidth::Bits32, has_fractions: format == ExtendedFormat::Gl3 };
        let nodes = read_counted_records(reader, layout.record_size())?;
        build_bsp(segs, &mut seg_ranges.into_iter(), nodes, layout)
    }
}

/// Reads the segs, without minisegs, and each subsector's range of them. `seg_counts` holds the subsector records.
fn read_segs(
    reader: &mut RecordReader<'_>,
    seg_counts: &[u8],
    format: ExtendedFormat,
) -> Result<(Vec<SegRecord>, Vec<Range<u32>>), LoadErrorKind> {
    let (seg_size, no_linedef) = if format >= ExtendedFormat::Gl2 { (13, u32::MAX) } else { (11, 0xffff) };
    let mut remaining = read_counted_records(reader, seg_size)?;
    LoadErrorKind::check_limit(remaining.len() / seg_size, MAX_SEGS, "segs in a map")?;
    LoadErrorKind::check_limit(seg_counts.len() / SUBSECTOR_SIZE, MAX_SEGS, "nodes or subsectors in a map")?;
    let (mut segs, mut seg_ranges) = (Vec::with_capacity(remaining.len() / seg_size), Vec::new());
    for mut record in split_records(seg_counts, SUBSECTOR_SIZE) {
        let polygon = remaining.split_off(..(record.read_u32() as usize).saturating_mul(seg_size));
        let polygon = polygon.ok_or_else(|| build_nodes_error("a subsector's segs are missing"))?;
        let start = segs.len() as u32;
        for (index, mut record) in split_records(polygon, seg_size).enumerate() {
            let mut vertices = [record.read_u32(), record.read_u32()];
            if format >= ExtendedFormat::Gl1 {
                vertices[1] = RecordReader(&polygon[(index + 1) * seg_size % polygon.len()..]).read_u32();
            }
            let linedef_index =
                if format >= ExtendedFormat::Gl2 { record.read_u32() } else { record.read_u16().into() };
            let is_on_back = record.read_u8() != 0;
            if linedef_index != no_linedef {
                segs.push(SegRecord { vertices, linedef_index, is_on_back, angle_and_offset: None });
            }
        }
        seg_ranges.push(start..segs.len() as u32);
    }
    Ok((segs, seg_ranges))
}
