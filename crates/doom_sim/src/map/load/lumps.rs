//! Finds the lumps that make up a map.

use strum::{EnumCount, VariantNames};

use super::record::RecordReader;
use crate::wad::{LoadErrorKind, LumpId, Wad};

const DOOM64_MAP: &str = "a map in Doom 64's format";

/// The lumps that can follow a map's marker.
#[derive(Clone, Copy, EnumCount, VariantNames)]
#[strum(serialize_all = "UPPERCASE")]
pub enum MapLumpKind {
    Things,
    Linedefs,
    Sidedefs,
    Vertexes,
    Segs,
    Ssectors,
    Nodes,
    Sectors,
    Reject,
    Blockmap,
    Behavior,
    Textmap,
    Leafs,
    Lights,
    Macros,
}

/// The lumps of one map.
pub struct MapLumps<'a>([Option<&'a [u8]>; MapLumpKind::COUNT]);

impl<'a> MapLumps<'a> {
    /// Collects the map lumps that follow `marker`, in any order.
    ///
    /// # Errors
    ///
    /// If the map is in the format of another engine.
    pub fn find_after_marker(wad: &'a Wad, marker: LumpId) -> Result<Self, LoadErrorKind> {
        let mut lumps = Self([None; MapLumpKind::COUNT]);
        for id in wad.iter_following_lumps(marker) {
            match MapLumpKind::VARIANTS.iter().position(|name| name.as_bytes() == wad.get_name(id).as_bytes())
            {
                Some(kind) if lumps.0[kind].is_none() => lumps.0[kind] = Some(wad.get_bytes(id)),
                _ => break,
            }
        }
        if lumps.get(MapLumpKind::Textmap).is_some() {
            Err(LoadErrorKind::OtherPort("a UDMF map"))
        } else if lumps.get(MapLumpKind::Behavior).is_some() {
            Err(LoadErrorKind::OtherPort("a map in Hexen's format"))
        } else if lumps.get(MapLumpKind::Leafs).is_some() {
            // Doom 64 extends the PlayStation format, which added `LEAFS`, with `LIGHTS` and `MACROS`.
            let is_doom64 = lumps.get(MapLumpKind::Lights).or(lumps.get(MapLumpKind::Macros)).is_some();
            Err(LoadErrorKind::OtherPort(if is_doom64 {
                DOOM64_MAP
            } else {
                "a map in PlayStation DOOM's format"
            }))
        } else if lumps.is_empty() && matches!(wad.get_bytes(marker), [b'I' | b'P', b'W', b'A', b'D', ..]) {
            // Doom 64 also stores a whole map as a WAD inside its marker lump.
            Err(LoadErrorKind::OtherPort(DOOM64_MAP))
        } else {
            Ok(lumps)
        }
    }

    /// Whether no map lump follows the marker.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Computes a CRC-32 of the name, length and bytes of each lump. The lumps' order in the file has no
    /// effect. Saved games store the result, so the algorithm must not change.
    pub fn compute_hash(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for (name, lump) in MapLumpKind::VARIANTS.iter().zip(self.0) {
            let Some(bytes) = lump else { continue };
            hasher.update(name.as_bytes());
            hasher.update(&(bytes.len() as u32).to_le_bytes());
            hasher.update(bytes);
        }
        hasher.finalize()
    }

    /// Iterates over the special and the tag of each linedef, without loading the map.
    pub fn iter_linedef_specials(&self) -> impl Iterator<Item = (i16, i16)> {
        self.iter_record_ends(MapLumpKind::Linedefs, 14, 6)
            .map(|mut fields| (fields.read_i16(), fields.read_i16()))
    }

    /// Iterates over the special of each sector, without loading the map.
    pub fn iter_sector_specials(&self) -> impl Iterator<Item = i16> {
        self.iter_record_ends(MapLumpKind::Sectors, 26, 22).map(|mut fields| fields.read_i16())
    }

    /// Iterates over the first 65,535 records of a lump, each from its byte `offset` on.
    fn iter_record_ends(
        &self,
        kind: MapLumpKind,
        record_size: usize,
        offset: usize,
    ) -> impl Iterator<Item = RecordReader<'a>> {
        let records = self.get(kind).unwrap_or_default().chunks_exact(record_size);
        records.take(u16::MAX.into()).map(move |record| RecordReader(&record[offset..]))
    }

    pub(super) fn get(&self, kind: MapLumpKind) -> Option<&'a [u8]> {
        self.0[kind as usize]
    }

    pub(super) fn require_lump(&self, kind: MapLumpKind) -> Result<&'a [u8], LoadErrorKind> {
        let name = MapLumpKind::VARIANTS[kind as usize];
        self.get(kind).ok_or_else(|| LoadErrorKind::damaged(format_args!("the map has no {name} lump")))
    }
}
