//! The mutable state of a sector.

use bitflags::bitflags;

use super::mobj::MobjIndex;
use crate::art::FlatId;
use crate::command::Plane;
use crate::map::SectorDef;
use crate::math::{Fixed, Tics, Vec2, index_type};

index_type! {
    /// The storage index of a sector thinker, such as a door or a light.
    pub SectorThinkerId
}

bitflags! {
    /// The bits of a Boom sector special that are copied when the level starts, and then survive some changes of
    /// the special. Vanilla sets none.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct SectorFlags: u16 {
        const SECRET = 1 << 7;
        const FRICTION = 1 << 8;
        const PUSHERS = 1 << 9;
    }
}

/// A sector's special and flags, which are copied and cleared together.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct SectorType {
    pub special: i16,
    pub flags: SectorFlags,
}

impl SectorType {
    /// The bits of a Boom sector special that hold a vanilla one.
    pub const VANILLA_BITS: i16 = 31;
}

/// The mutable state of a sector. Its static data is in a [`SectorDef`].
#[derive(Clone, Debug)]
pub struct Sector {
    pub floor_height: Fixed,
    pub ceiling_height: Fixed,
    pub floor_flat: FlatId,
    pub ceiling_flat: FlatId,
    /// The distance by which the floor's flat has scrolled, in texels.
    pub floor_offset: Vec2,
    /// The distance by which the ceiling's flat has scrolled, in texels.
    pub ceiling_offset: Vec2,
    pub light_level: i16,
    pub special: i16,
    pub(super) flags: SectorFlags,
    /// The head of the sector's mobj list: the mobj that entered it last.
    pub(super) first_mobj: Option<MobjIndex>,
    /// The mobj whose noise reached the sector last.
    pub(super) sound_target: Option<MobjIndex>,
    /// For each [`Plane`], the thinker that occupies it.
    pub(super) movers: [Option<SectorThinkerId>; 2],
    previous: (Fixed, Fixed),
    previous_valid_at: Tics,
}

impl Sector {
    pub(super) fn new(definition: &SectorDef) -> Self {
        Self {
            floor_height: definition.floor_height,
            ceiling_height: definition.ceiling_height,
            floor_flat: definition.floor_flat,
            ceiling_flat: definition.ceiling_flat,
            floor_offset: Vec2::ZERO,
            ceiling_offset: Vec2::ZERO,
            light_level: definition.light_level,
            special: definition.special,
            first_mobj: None,
            sound_target: None,
            movers: [None; 2],
            flags: SectorFlags::empty(),
            previous: (definition.floor_height, definition.ceiling_height),
            previous_valid_at: -1,
        }
    }

    pub(super) fn get_height(&self, plane: Plane) -> Fixed {
        if plane == Plane::Floor { self.floor_height } else { self.ceiling_height }
    }

    pub(super) fn get_type(&self) -> SectorType {
        SectorType { special: self.special, flags: self.flags }
    }

    pub(super) fn set_type(&mut self, sector_type: SectorType) {
        SectorType { special: self.special, flags: self.flags } = sector_type;
    }

    /// Whether a mover can start on `plane`.
    pub(super) fn is_idle(&self, plane: Plane) -> bool {
        self.movers[plane as usize].is_none()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.movers != [None; 2]
    }

    /// Returns the floor and ceiling heights one tic before level time `now`.
    #[inline]
    pub fn get_previous_heights(&self, now: Tics) -> (Fixed, Fixed) {
        if self.previous_valid_at == now { self.previous } else { (self.floor_height, self.ceiling_height) }
    }

    /// Saves the current heights as those at level time `now`, unless they are already saved for that time.
    pub(super) fn save_previous_heights(&mut self, now: Tics) {
        if self.previous_valid_at != now.wrapping_add(1) {
            self.previous = (self.floor_height, self.ceiling_height);
            self.previous_valid_at = now.wrapping_add(1);
        }
    }
}
