//! The adjacency graph of sectors, which sound propagation traverses.

use alloc::vec;
use alloc::vec::Vec;

use super::{Linedef, LinedefFlags, LinedefId, SectorDef, SectorId};
use crate::math::IndexVec;

/// An edge of the graph, which represents all two-sided linedefs between one pair of sectors.
#[derive(Clone, Copy)]
pub struct SoundEdge {
    pub destination: SectorId,
    /// Whether all of those linedefs have the `BLOCKS_SOUND` flag.
    pub blocks_sound: bool,
}

pub struct SoundGraph {
    links: Vec<SoundEdge>,
    /// The index in `links` of each sector's first link, followed by the length of `links`.
    link_offsets: Vec<usize>,
}

impl SoundGraph {
    pub fn new(sectors: &IndexVec<SectorId, SectorDef>, linedefs: &IndexVec<LinedefId, Linedef>) -> Self {
        let (mut links, mut link_offsets) = (Vec::<SoundEdge>::new(), vec![0]);
        // For each target sector, the length of `links` after a link to it was last added.
        let mut last_link_ends = vec![0; sectors.len()];
        for (id, sector) in sectors.iter_enumerated() {
            let start = links.len();
            for linedef in sector.linedefs.iter().map(|&linedef| &linedefs[linedef]) {
                let Some(target_sector) = linedef.get_opposite_sector(id) else { continue };
                let end = &mut last_link_ends[usize::from(target_sector)];
                if *end <= start {
                    links.push(SoundEdge { destination: target_sector, blocks_sound: true });
                    *end = links.len();
                }
                links[*end - 1].blocks_sound &= linedef.flags.contains(LinedefFlags::BLOCKS_SOUND);
            }
            link_offsets.push(links.len());
        }
        Self { links, link_offsets }
    }

    #[inline]
    pub fn get_edges(&self, sector: SectorId) -> &[SoundEdge] {
        &self.links[self.link_offsets[usize::from(sector)]..self.link_offsets[usize::from(sector) + 1]]
    }
}
