//! The records of a map's `THINGS` lump.

use bitflags::bitflags;

use crate::math::{Angle, Vec2};

/// The editor number of the music changer that selects song 0.
const FIRST_MUSIC_CHANGER: i16 = 14100;
/// The highest song number in a `MUSINFO` lump.
pub const MAX_MUSIC_NUMBER: u8 = 64;

bitflags! {
    /// The skill levels and game modes in which a thing spawns, and whether it ignores sound.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct SpawnFlags: u16 {
        const EASY = 1;
        const MEDIUM = 2;
        const HARD = 4;
        const AMBUSH = 8;
        const MULTIPLAYER_ONLY = 16;
        /// From Boom on.
        const NOT_DEATHMATCH = 32;
        /// From Boom on.
        const NOT_COOPERATIVE = 64;
    }
}

/// A thing: the position, direction and type of a mobj to spawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias = "mapthing_t")]
pub struct MapThing {
    pub x: i16,
    pub y: i16,
    pub degrees: i16,
    pub editor_number: i16,
    pub flags: SpawnFlags,
}

impl MapThing {
    pub fn position(&self) -> Vec2 {
        Vec2::from_ints(self.x.into(), self.y.into())
    }

    /// The number of the `MUSINFO` song that the thing selects, if it is a music changer.
    pub fn music_number(&self) -> Option<u8> {
        u8::try_from(self.editor_number.wrapping_sub(FIRST_MUSIC_CHANGER))
            .ok()
            .filter(|&number| number <= MAX_MUSIC_NUMBER)
    }

    /// The spawn angle, rounded toward zero to a multiple of 45°.
    pub fn angle(&self) -> Angle {
        Angle::from_eighths(i32::from(self.degrees) / 45)
    }
}
