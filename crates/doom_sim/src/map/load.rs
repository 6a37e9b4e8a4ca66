//! Parses a map from its lumps. Recoverable defects are repaired with a warning, and others are errors.

mod blockmap;
mod extended;
mod geometry;
mod lumps;
mod nodes;
mod record;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;

pub use lumps::MapLumps;

use self::lumps::MapLumpKind;
use self::record::split_records;
use super::{Map, MapThing, Reject, SectorDef, SectorLocator, SoundGraph, SpawnFlags, TagIndex, Transfers};
use crate::art::Art;
use crate::wad::{LoadError, LoadErrorKind, LumpId, Wad, Warnings};

const MAX_THINGS: usize = 1 << 19;

/// Whose rules apply where engines read the same lumps differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapDialect {
    Vanilla,
    Boom,
}

/// The state shared by all steps of loading one map.
struct MapLoader<'a> {
    wad: &'a Wad,
    marker: LumpId,
    lumps: MapLumps<'a>,
    art: &'a Art,
    dialect: MapDialect,
    warnings: &'a mut Warnings,
}

impl Map {
    /// Loads the map whose lumps follow `marker`.
    #[doc(alias = "P_SetupLevel")]
    pub fn load(
        wad: &Wad,
        marker: LumpId,
        art: &Art,
        dialect: MapDialect,
        warnings: &mut Warnings,
    ) -> Result<Self, LoadError> {
        MapLumps::find_after_marker(wad, marker)
            .and_then(|lumps| MapLoader { wad, marker, lumps, art, dialect, warnings }.load_map())
            .map_err(|kind| wad.build_error(marker, kind))
    }
}

impl MapLoader<'_> {
    fn load_map(mut self) -> Result<Map, LoadErrorKind> {
        let things = parse_things(self.lumps.require_lump(MapLumpKind::Things)?)?;
        let mut geometry = self.load_geometry()?;
        let bsp = match extended::decode_extended_nodes(&self.lumps)? {
            Some(nodes) => self.load_extended_bsp(&nodes, &geometry)?,
            None => self.load_standard_bsp(&geometry)?,
        };
        let blockmap = self.load_blockmap(&geometry)?;
        geometry.sectors.iter_mut().for_each(|sector| sector.compute_center(blockmap.grid.is_wide));
        let reject = parse_reject(self.lumps.get(MapLumpKind::Reject), &geometry.sectors, self.dialect);
        let extent = geometry.compute_extent();
        let transfers = Transfers::new(&geometry.linedefs, &geometry.sectors, &geometry.sidedef_tables);
        let geometry::Geometry { linedefs, sidedefs, sectors, .. } = geometry;
        let locator = SectorLocator::new(&bsp, &extent);
        let sound_graph = SoundGraph::new(&sectors, &linedefs);
        let tag_index = TagIndex::new(&sectors);
        let mut map = Map {
            transfers,
            linedefs,
            sidedefs,
            sectors,
            tag_index,
            linedefs_by_tag: Default::default(),
            bsp,
            locator,
            blockmap,
            sound_graph,
            reject,
            things,
            extent,
            music_changers: BTreeMap::new(),
        };
        for &thing in map.things.iter().filter(|thing| thing.music_number().is_some()) {
            let sector = map.find_sector(thing.position());
            map.music_changers.entry(sector).or_default().push(thing);
        }
        Ok(map)
    }

    fn add_warning(&mut self, message: fmt::Arguments<'_>) {
        self.warnings.add_lump_warning(self.wad, self.marker, message);
    }
}

fn parse_things(lump: &[u8]) -> Result<Vec<MapThing>, LoadErrorKind> {
    let things = split_records(lump, 10);
    LoadErrorKind::check_limit(things.len(), MAX_THINGS, "things in a map")?;
    let things = things.map(|mut record| MapThing {
        x: record.read_i16(),
        y: record.read_i16(),
        degrees: record.read_i16(),
        editor_number: record.read_i16(),
        flags: SpawnFlags::from_bits_retain(record.read_u16()),
    });
    Ok(things.collect())
}

/// Parses the `REJECT` lump. In vanilla, a short lump is extended with the bytes that followed it in the original's
/// memory, because demo playback depends on them.
fn parse_reject(lump: Option<&[u8]>, sectors: &[SectorDef], dialect: MapDialect) -> Reject {
    let mut bits = Vec::new();
    if let Some(lump) = lump {
        let linedef_reference_count: usize = sectors.iter().map(|sector| sector.linedefs.len()).sum();
        let next_block_header =
            [4 * linedef_reference_count as u32 + 24, 0, 50, 0x1d_4a11].map(u32::to_le_bytes);
        let expected_size = (sectors.len() * sectors.len()).div_ceil(8);
        let padding = if dialect == MapDialect::Vanilla { next_block_header.as_flattened() } else { &[] };
        bits = [&lump[..expected_size.min(lump.len())], padding].concat();
    }
    Reject { bits, sector_count: sectors.len() }
}
