//! Parses a map's vertices, sectors, sidedefs and linedefs.

use alloc::vec;
use alloc::vec::Vec;

use super::lumps::MapLumpKind;
use super::record::{RecordReader, split_records};
use super::{MapDialect, MapLoader};
use crate::art::{FlatId, TextureId};
use crate::map::transfers::{HEIGHTS_SPECIAL, SidedefTables, TRANSLUCENCY_SPECIAL};
use crate::map::{Linedef, LinedefFlags, LinedefId, SectorDef, SectorId, Sidedef, SidedefId, TextureSlot};
use crate::math::{Bounds, Fixed, IndexVec, Ray, Vec2};
use crate::wad::{LoadErrorKind, LumpName};

/// Indices are 16 bits wide, and 0xffff means "none".
const MAX_RECORDS: usize = 0xffff;
/// Higher than `MAX_RECORDS`, because node builders add vertices.
pub const MAX_VERTICES: usize = 1 << 20;
const LINEDEF_SIZE: usize = 14;
const NO_SIDEDEF: u16 = 0xffff;
const SCROLL_SPECIAL: i16 = 48;
const EMPTY_BOUNDS: Bounds =
    Bounds { left: Fixed::MAX, right: Fixed::MIN, bottom: Fixed::MAX, top: Fixed::MIN };

/// The map data that does not come from a node builder.
pub struct Geometry {
    pub vertices: Vec<Vec2>,
    pub sectors: IndexVec<SectorId, SectorDef>,
    pub sidedefs: IndexVec<SidedefId, Sidedef>,
    pub linedefs: IndexVec<LinedefId, Linedef>,
    pub sidedef_tables: SidedefTables,
}

impl<'a> MapLoader<'a> {
    pub(super) fn load_geometry(&mut self) -> Result<Geometry, LoadErrorKind> {
        let vertices = self.read_records(MapLumpKind::Vertexes, 4, MAX_VERTICES, "vertices in a map")?;
        let sectors = self.read_records(MapLumpKind::Sectors, 26, MAX_RECORDS, "sectors in a map")?;
        let sidedefs = self.read_records(MapLumpKind::Sidedefs, 30, MAX_RECORDS, "sidedefs in a map")?;
        let linedefs =
            self.read_records(MapLumpKind::Linedefs, LINEDEF_SIZE, MAX_RECORDS, "linedefs in a map")?;
        if sectors.len() == 0 || linedefs.len() == 0 {
            return Err(LoadErrorKind::damaged("the map has no sectors or no linedefs"));
        }
        let (sector_count, mut sidedef_tables) = (sectors.len(), SidedefTables::default());
        let specials = find_sidedef_specials(self.lumps.require_lump(MapLumpKind::Linedefs)?, sidedefs.len());
        let mut geometry = Geometry {
            vertices: vertices.map(|mut record| record.read_point()).collect(),
            sectors: sectors.map(|record| self.parse_sector(record)).collect(),
            sidedefs: (0..)
                .map(SidedefId)
                .zip(sidedefs)
                .zip(specials)
                .map(|((id, record), special)| {
                    self.parse_sidedef(record, id, special, sector_count, &mut sidedef_tables)
                })
                .collect(),
            sidedef_tables,
            linedefs: Vec::with_capacity(linedefs.len()).into(),
        };
        let sidedef_count = geometry.sidedefs.len();
        for record in linedefs {
            let linedef = self.parse_linedef(record, &mut geometry, sidedef_count)?;
            geometry.linedefs.push(linedef);
        }
        geometry.group_linedefs();
        Ok(geometry)
    }

    fn read_records(
        &self,
        kind: MapLumpKind,
        record_size: usize,
        limit: usize,
        what: &'static str,
    ) -> Result<impl ExactSizeIterator<Item = RecordReader<'a>> + use<'a>, LoadErrorKind> {
        let records = split_records(self.lumps.require_lump(kind)?, record_size);
        LoadErrorKind::check_limit(records.len(), limit, what)?;
        Ok(records)
    }

    fn parse_sector(&mut self, mut record: RecordReader) -> SectorDef {
        SectorDef {
            floor_height: record.read_map_units(),
            ceiling_height: record.read_map_units(),
            floor_flat: self.resolve_flat(record.read_name()),
            ceiling_flat: self.resolve_flat(record.read_name()),
            light_level: record.read_i16(),
            special: record.read_i16(),
            tag: record.read_i16(),
            linedefs: Vec::new(),
            bounds: EMPTY_BOUNDS,
            center: Vec2::ZERO,
        }
    }

    /// Parses sidedef `id`, the front of a linedef with `special`. Names of color tables go to `tables`.
    fn parse_sidedef(
        &mut self,
        mut record: RecordReader,
        id: SidedefId,
        special: i16,
        sector_count: usize,
        tables: &mut SidedefTables,
    ) -> Sidedef {
        let (x_offset, y_offset) = (record.read_map_units(), record.read_map_units());
        let [upper, lower, middle] = core::array::from_fn(|_| record.read_name());
        let mut sector = usize::from(record.read_u16());
        if sector >= sector_count {
            self.add_warning(format_args!(
                "a sidedef refers to a sector that does not exist; sector 0 is used"
            ));
            sector = 0;
        }
        let mut names = [upper, middle, lower];
        if special == HEIGHTS_SPECIAL {
            let take_set = |name: &mut LumpName| {
                self.art.find_colormap_set(*name).inspect(|_| *name = LumpName::default())
            };
            tables
                .colormap_sets
                .insert(sector.into(), names.each_mut().map(take_set).map(Option::unwrap_or_default));
        } else if special == TRANSLUCENCY_SPECIAL
            && let Some(table) = self.art.find_translucency(middle)
        {
            tables.translucency.insert(id, table);
            names[TextureSlot::Middle as usize] = LumpName::default();
        }
        Sidedef {
            x_offset,
            y_offset,
            textures: names.map(|name| self.resolve_texture(name)),
            scroll_speed: 0,
            sector: sector.into(),
        }
    }

    fn parse_linedef(
        &mut self,
        mut record: RecordReader,
        geometry: &mut Geometry,
        sidedef_count: usize,
    ) -> Result<Linedef, LoadErrorKind> {
        let Geometry { vertices, sidedefs, linedefs, .. } = geometry;
        let mut vertex = || vertices.get(usize::from(record.read_u16())).copied();
        let (Some(start), Some(end)) = (vertex(), vertex()) else {
            return Err(LoadErrorKind::damaged(format_args!(
                "linedef {} refers to a missing vertex",
                linedefs.len()
            )));
        };
        let (mut flags, special, tag) =
            (LinedefFlags::from_bits_retain(record.read_u16()), record.read_i16(), record.read_i16());
        let [mut front_sidedef, back_sidedef] = [record.read_u16(), record.read_u16()].map(|index| {
            let exists = usize::from(index) < sidedef_count;
            if !exists && index != NO_SIDEDEF {
                self.add_warning(format_args!(
                    "a linedef refers to a sidedef that does not exist; the reference is ignored"
                ));
            }
            exists.then_some(SidedefId(index.into()))
        });
        if self.dialect == MapDialect::Boom {
            front_sidedef = front_sidedef.or((sidedef_count > 0).then_some(SidedefId(0)));
            if back_sidedef.is_none() {
                flags -= LinedefFlags::TWO_SIDED;
            }
        }
        let back_sector = back_sidedef.map(|sidedef| sidedefs[sidedef].sector);
        let front_sidedef = front_sidedef.unwrap_or_else(|| {
            self.add_warning(format_args!("a linedef has no front sidedef; a blank one is added"));
            let (sector, textures) = (back_sector.unwrap_or_default(), [TextureId::NONE; 3]);
            sidedefs.push(Sidedef {
                x_offset: Fixed::ZERO,
                y_offset: Fixed::ZERO,
                textures,
                scroll_speed: 0,
                sector,
            })
        });
        sidedefs[front_sidedef].scroll_speed += i32::from(special == SCROLL_SPECIAL);
        let (ray, bounds) = (Ray::from_points(start, end), Bounds::from_corners(start, end));
        let front_sector = sidedefs[front_sidedef].sector;
        Ok(Linedef {
            ray,
            bounds,
            flags,
            special,
            tag,
            front_sidedef,
            back_sidedef,
            front_sector,
            back_sector,
        })
    }

    fn resolve_texture(&mut self, name: LumpName) -> TextureId {
        match self.art.find_texture(name) {
            Some(texture) => texture,
            None if name.as_bytes().is_empty() => TextureId::NONE,
            None => {
                self.add_warning(format_args!("there is no texture {name}; a checkerboard is shown"));
                self.art.placeholder_texture()
            }
        }
    }

    fn resolve_flat(&mut self, name: LumpName) -> FlatId {
        self.art.find_flat(name).unwrap_or_else(|| {
            self.add_warning(format_args!("there is no flat {name}; a checkerboard is shown"));
            self.art.placeholder_flat()
        })
    }
}

impl Geometry {
    pub fn compute_extent(&self) -> Bounds {
        self.vertices.iter().fold(EMPTY_BOUNDS, extend_bounds)
    }

    /// Computes each sector's linedef list and bounding box.
    #[doc(alias = "P_GroupLines")]
    fn group_linedefs(&mut self) {
        let get_sectors = |linedef: &Linedef| {
            [
                Some(linedef.front_sector),
                linedef.back_sector.filter(|&back_sector| back_sector != linedef.front_sector),
            ]
        };
        let mut counts = vec![0; self.sectors.len()];
        self.linedefs
            .iter()
            .flat_map(get_sectors)
            .flatten()
            .for_each(|sector| counts[usize::from(sector)] += 1);
        self.sectors.iter_mut().zip(counts).for_each(|(sector, count)| sector.linedefs.reserve_exact(count));
        for (id, linedef) in self.linedefs.iter_enumerated() {
            for sector in get_sectors(linedef).into_iter().flatten() {
                let SectorDef { linedefs, bounds, .. } = &mut self.sectors[sector];
                linedefs.push(id);
                *bounds = [linedef.ray.start, linedef.ray.end()].iter().fold(*bounds, extend_bounds);
            }
        }
    }
}

/// Returns, for each sidedef, the special of the last linedef that has a special and that sidedef at its front.
fn find_sidedef_specials(linedefs: &[u8], sidedef_count: usize) -> Vec<i16> {
    let mut specials = vec![0; sidedef_count];
    for mut record in split_records(linedefs, LINEDEF_SIZE) {
        let [_start, _end, _flags, special, _tag, front_sidedef] =
            core::array::from_fn(|_| record.read_u16());
        if let Some(entry) = specials.get_mut(usize::from(front_sidedef)).filter(|_| special != 0) {
            *entry = special as i16;
        }
    }
    specials
}

/// Extends `bounds` toward `point`. As in the original, at most one edge moves on each axis.
fn extend_bounds(mut bounds: Bounds, point: &Vec2) -> Bounds {
    let Bounds { left, right, bottom, top } = &mut bounds;
    for (low, high, coordinate) in [(left, right, point.x), (bottom, top, point.y)] {
        if coordinate < *low {
            *low = coordinate;
        } else if coordinate > *high {
            *high = coordinate;
        }
    }
    bounds
}
