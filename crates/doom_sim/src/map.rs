//! A level's geometry, which is validated once on load and then shared between games.
//!
//! Every id in a [`Map`] is in range and the BSP has no cycles, so the simulation and the renderer need no
//! further validation.

mod blockmap;
mod bsp;
mod distant_side;
mod id;
mod linedef;
mod load;
mod locator;
mod reject;
mod sector;
mod sound_graph;
mod tag_index;
mod thing;
mod transfers;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

pub use blockmap::{Blockmap, BlockmapGrid, BoundsQuery};
pub use bsp::{Bsp, Node, NodeChild, NodeId, Seg, Subsector, SubsectorId};
pub use distant_side::find_distant_side;
pub use id::{LinedefId, SectorId, SidedefId};
pub use linedef::{Linedef, LinedefFlags, Sidedef, TextureSlot};
pub use load::{MapDialect, MapLumps};
use locator::SectorLocator;
use once_cell::race::OnceBox;
pub use reject::Reject;
pub use sector::SectorDef;
pub use sound_graph::{SoundEdge, SoundGraph};
use tag_index::TagIndex;
pub use thing::{MAX_MUSIC_NUMBER, MapThing, SpawnFlags};
pub use transfers::{HeightTransfer, Transfers};

use crate::math::{Bounds, IndexVec, Vec2};

/// The immutable data of one level.
pub struct Map {
    pub linedefs: IndexVec<LinedefId, Linedef>,
    pub sidedefs: IndexVec<SidedefId, Sidedef>,
    pub sectors: IndexVec<SectorId, SectorDef>,
    tag_index: TagIndex,
    /// Each linedef with its tag, sorted. It is built on first use, because only Boom maps need it.
    linedefs_by_tag: OnceBox<Vec<(i16, LinedefId)>>,
    pub bsp: Bsp,
    locator: SectorLocator,
    pub blockmap: Blockmap,
    pub sound_graph: SoundGraph,
    pub reject: Reject,
    pub things: Vec<MapThing>,
    /// The things that change the music, by sector.
    pub music_changers: BTreeMap<SectorId, Vec<MapThing>>,
    pub transfers: Transfers,
    /// The bounding box of all vertices, including unused ones, computed like [`SectorDef::bounds`].
    pub extent: Bounds,
}

impl Map {
    /// Returns the sector that contains `point`.
    #[inline]
    pub fn find_sector(&self, point: Vec2) -> SectorId {
        self.find_sector_with_grid(point, &self.blockmap.grid)
    }

    /// Returns the sector that a game with this copy of the `grid` finds at `point`. It is the wrong one if the
    /// game emulates an overflow.
    #[inline]
    pub fn find_sector_with_grid(&self, point: Vec2, grid: &BlockmapGrid) -> SectorId {
        if grid.is_wide {
            self.locator.find_sector_on_wide_map(point)
        } else {
            self.locator.find_sector_at(point)
        }
    }

    /// Iterates over the sectors whose tag is `tag`, in index order.
    pub fn find_tagged_sectors(&self, tag: i16) -> impl Iterator<Item = SectorId> {
        self.tag_index.find_sectors(tag, SectorId(0))
    }

    /// Like [`Self::find_tagged_sectors`], but starts after the sector `previous`, if there is one.
    pub fn find_tagged_sectors_after(
        &self,
        tag: i16,
        previous: Option<SectorId>,
    ) -> impl Iterator<Item = SectorId> {
        self.tag_index.find_sectors(tag, SectorId(previous.map_or(0, |sector| sector.0 + 1)))
    }

    /// Iterates over the linedefs whose tag is `tag`, in index order.
    pub fn find_tagged_linedefs(&self, tag: i16) -> impl Iterator<Item = LinedefId> {
        let keys = self.linedefs_by_tag.get_or_init(|| {
            let mut keys =
                Vec::from_iter(self.linedefs.iter_enumerated().map(|(id, linedef)| (linedef.tag, id)));
            keys.sort_unstable();
            Box::new(keys)
        });
        keys[keys.partition_point(|key| key.0 < tag)..]
            .iter()
            .take_while(move |key| key.0 == tag)
            .map(|key| key.1)
    }
}
