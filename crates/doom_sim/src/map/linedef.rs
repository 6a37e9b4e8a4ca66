//! Linedefs and their sidedefs.

use core::hint::select_unpredictable;

use bitflags::bitflags;

use super::{SectorId, SidedefId};
use crate::art::TextureId;
use crate::math::{Bounds, Fixed, Ray, Vec2};

/// The flags field of a linedef.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[serde(transparent)]
pub struct LinedefFlags(u16);

bitflags! {
    impl LinedefFlags: u16 {
        /// It blocks players and monsters.
        const BLOCKING = 1;
        /// It blocks monsters only.
        const BLOCKS_MONSTERS = 2;
        /// It has a sector on each side.
        const TWO_SIDED = 4;
        /// Its upper texture is aligned to the ceiling.
        const UPPER_UNPEGGED = 8;
        /// Its lower and middle textures are aligned to the floor.
        const LOWER_UNPEGGED = 16;
        /// The automap draws it as a one-sided wall, and monsters do not activate it.
        const SECRET = 32;
        /// Noise stops at the second such linedef that it crosses.
        const BLOCKS_SOUND = 64;
        /// The automap never shows it.
        const NEVER_MAPPED = 128;
        /// The automap shows it from the start.
        const ALREADY_MAPPED = 256;
        /// In Boom, a use continues past it to the linedefs behind it.
        const PASS_USE = 512;
    }
}

/// A wall, or the border between two sectors.
#[derive(Clone, Debug)]
#[doc(alias = "line_t")]
pub struct Linedef {
    pub ray: Ray,
    pub bounds: Bounds,
    pub flags: LinedefFlags,
    /// The special that the level starts with.
    pub special: i16,
    pub tag: i16,
    pub front_sidedef: SidedefId,
    pub back_sidedef: Option<SidedefId>,
    pub front_sector: SectorId,
    /// `Some` if there is a back sidedef, regardless of the `TWO_SIDED` flag.
    pub back_sector: Option<SectorId>,
}

impl Linedef {
    #[inline]
    pub fn is_two_sided(&self) -> bool {
        self.flags.contains(LinedefFlags::TWO_SIDED)
    }

    /// Returns the sector on the opposite side from `sector`, or `None` if the linedef is one-sided.
    #[inline]
    pub fn get_opposite_sector(&self, sector: SectorId) -> Option<SectorId> {
        let back_sector = self.back_sector.filter(|_| self.is_two_sided())?;
        Some(if self.front_sector == sector { back_sector } else { self.front_sector })
    }

    /// Whether the linedef passes through `area`. The interior of `area` must overlap `self.bounds`.
    #[inline]
    #[doc(alias = "P_BoxOnLineSide")]
    pub fn crosses_bounds(&self, area: &Bounds) -> bool {
        let Vec2 { x: Fixed(dx), y: Fixed(dy) } = self.ray.delta;
        let side = |x, y| self.ray.point_on_linedef_side(Vec2::new(x, y));
        let (upper, lower) =
            select_unpredictable((dx ^ dy) >= 0, (area.left, area.right), (area.right, area.left));
        (dx == 0) | (dy == 0) || side(upper, area.top) != side(lower, area.bottom)
    }
}

/// Selects one of a sidedef's three textures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureSlot {
    Upper,
    Middle,
    Lower,
}

/// The appearance of one side of a linedef at the start of the level.
#[derive(Clone, Copy, Debug)]
#[doc(alias = "side_t")]
pub struct Sidedef {
    pub x_offset: Fixed,
    pub y_offset: Fixed,
    /// Indexed by [`TextureSlot`].
    pub textures: [TextureId; 3],
    /// In texels per tic: 1 for each scrolling linedef (special 48) whose front sidedef this is.
    pub scroll_speed: i32,
    pub sector: SectorId,
}
