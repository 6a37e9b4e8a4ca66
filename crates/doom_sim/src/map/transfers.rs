//! Boom's transfers: linedefs that change how the sectors or linedefs with their tag are drawn.
//!
//! A transfer linedef's front sector is called its control sector. Only a fake floor affects play: it is the water
//! level for conveyors, wind and currents.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Linedef, LinedefId, SectorDef, SectorId, SidedefId};
use crate::art::{ColormapSetId, Translucency};

const FLOOR_LIGHT_SPECIAL: i16 = 213;
pub(super) const HEIGHTS_SPECIAL: i16 = 242;
pub(super) const TRANSLUCENCY_SPECIAL: i16 = 260;
const CEILING_LIGHT_SPECIAL: i16 = 261;
const MIRRORED_SKY_SPECIAL: i16 = 271;
const SKY_SPECIAL: i16 = 272;

/// The transfers that apply to one sector.
#[derive(Clone, Copy, Debug, Default)]
pub struct SectorTransfers {
    #[doc(alias = "heightsec")]
    pub heights: Option<HeightTransfer>,
    /// The sector whose light level lights the floor.
    #[doc(alias = "floorlightsec")]
    pub floor_light: Option<SectorId>,
    /// The sector whose light level lights the ceiling.
    #[doc(alias = "ceilinglightsec")]
    pub ceiling_light: Option<SectorId>,
    pub sky: Option<SkyTransfer>,
}

/// A fake floor and ceiling, such as the surface of deep water, at the heights of a control sector.
#[derive(Clone, Copy, Debug)]
pub struct HeightTransfer {
    pub control_sector: SectorId,
    /// The colormaps of a viewer who is above the fake ceiling, between the fake planes, and below the fake
    /// floor. Indexed by [`TextureSlot`](super::TextureSlot).
    pub colormap_sets: [ColormapSetId; 3],
}

/// A sky that shows the upper texture of a sidedef, at that sidedef's offsets.
#[derive(Clone, Copy, Debug)]
pub struct SkyTransfer {
    pub sidedef: SidedefId,
    /// Whether it runs in the opposite direction to the level's sky.
    pub is_mirrored: bool,
}

/// The color tables that the front sidedefs of transfer linedefs name in place of textures.
#[derive(Default)]
pub(super) struct SidedefTables {
    /// Keyed by control sector.
    pub colormap_sets: BTreeMap<SectorId, [ColormapSetId; 3]>,
    pub translucency: BTreeMap<SidedefId, Translucency>,
}

/// The transfers of a map.
pub struct Transfers {
    /// Indexed by sector. It is empty if the map has no sector transfers.
    sectors: Vec<SectorTransfers>,
    /// Indexed by linedef. It is empty if the map has no translucent linedefs.
    translucency: Vec<Option<Translucency>>,
}

impl Transfers {
    /// Resolves the tags of the transfer linedefs. A later linedef overrides an earlier one.
    pub(super) fn new(linedefs: &[Linedef], sectors: &[SectorDef], tables: &SidedefTables) -> Self {
        Self {
            sectors: resolve_sector_transfers(linedefs, sectors, tables),
            translucency: resolve_translucency(linedefs, tables),
        }
    }

    #[inline]
    pub fn get_sector_transfers(&self, sector: SectorId) -> SectorTransfers {
        self.sectors.get(usize::from(sector)).copied().unwrap_or_default()
    }

    /// Returns the table that blends the two-sided middle textures of `linedef`, or `None` if they are opaque.
    #[inline]
    pub fn get_translucency(&self, linedef: LinedefId) -> Option<Translucency> {
        *self.translucency.get(usize::from(linedef))?
    }
}

fn resolve_sector_transfers(
    linedefs: &[Linedef],
    sectors: &[SectorDef],
    tables: &SidedefTables,
) -> Vec<SectorTransfers> {
    let mut by_tag = BTreeMap::<i16, SectorTransfers>::new();
    for &Linedef { special, tag, front_sidedef: sidedef, front_sector: control_sector, .. } in linedefs {
        match special {
            FLOOR_LIGHT_SPECIAL => by_tag.entry(tag).or_default().floor_light = Some(control_sector),
            CEILING_LIGHT_SPECIAL => by_tag.entry(tag).or_default().ceiling_light = Some(control_sector),
            HEIGHTS_SPECIAL => {
                let colormap_sets = tables.colormap_sets.get(&control_sector).copied().unwrap_or_default();
                by_tag.entry(tag).or_default().heights =
                    Some(HeightTransfer { control_sector, colormap_sets });
            }
            MIRRORED_SKY_SPECIAL | SKY_SPECIAL => {
                by_tag.entry(tag).or_default().sky =
                    Some(SkyTransfer { sidedef, is_mirrored: special == MIRRORED_SKY_SPECIAL });
            }
            _ => {}
        }
    }
    if by_tag.is_empty() {
        return Vec::new();
    }
    sectors.iter().map(|sector| by_tag.get(&sector.tag).copied().unwrap_or_default()).collect()
}

fn resolve_translucency(linedefs: &[Linedef], tables: &SidedefTables) -> Vec<Option<Translucency>> {
    let get_own_table = |linedef: &Linedef| {
        (linedef.special == TRANSLUCENCY_SPECIAL).then(|| {
            tables.translucency.get(&linedef.front_sidedef).copied().unwrap_or(Translucency::Default)
        })
    };
    let mut by_tag = BTreeMap::new();
    by_tag.extend(linedefs.iter().filter_map(|linedef| Some((linedef.tag, get_own_table(linedef)?))));
    if by_tag.is_empty() {
        return Vec::new();
    }
    // Tag 0 selects only the transfer linedef itself.
    let get_table = |linedef: &Linedef| {
        if linedef.tag == 0 { get_own_table(linedef) } else { by_tag.get(&linedef.tag).copied() }
    };
    linedefs.iter().map(get_table).collect()
}
