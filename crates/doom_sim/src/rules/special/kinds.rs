//! The public enums that describe specials in events.

use serde::{Deserialize, Serialize};

/// The direction in which a door, a floor or a ceiling moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub enum Direction {
    /// Upward.
    Up,
    /// Downward.
    Down,
}

impl Direction {
    /// Returns 1 for up and -1 for down.
    pub(crate) fn to_sign(self) -> i32 {
        if self == Self::Up { 1 } else { -1 }
    }

    pub(crate) fn to_opposite(self) -> Self {
        if self == Self::Up { Self::Down } else { Self::Up }
    }
}

/// The color of a key or of a locked door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub enum KeyColor {
    /// Blue.
    Blue,
    /// Yellow.
    Yellow,
    /// Red.
    Red,
}

/// The keys that a locked door or switch requires. Only Boom has locks other than [`Self::Color`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum Lock {
    /// The card or the skull of one color.
    Color(KeyColor),
    /// The card of one color.
    Card(KeyColor),
    /// The skull of one color.
    Skull(KeyColor),
    /// Any one of the six keys.
    AnyKey,
    /// The card or the skull of each color.
    AllColors,
    /// All six keys.
    AllKeys,
}

/// The movement sequence of a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum DoorKind {
    /// Opens, and closes again after a wait, which is usually about four seconds.
    OpenWaitClose,
    /// Opens and stays open.
    Open,
    /// Closes and stays closed.
    Close,
    /// Closes, and opens again after a wait, which is usually 30 seconds.
    CloseWaitOpen,
    /// Waits five minutes, then behaves like `OpenWaitClose`.
    OpenLater,
}

/// The movement sequence of a platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum PlatformKind {
    /// Goes down, waits, and comes back up. The wait is usually three seconds.
    Lift,
    /// A lift that moves 8 or more map units per tic.
    FastLift,
    /// Goes up and down until it is stopped.
    Perpetual,
    /// Rises by the given number of map units, and changes its floor flat.
    RiseBy(u8),
    /// Rises to the next higher adjacent floor, changes its floor flat, and clears its sector special.
    RiseToNext,
    /// Moves to the ceiling in one tic, and back when it is triggered again. Only Boom has it.
    Toggle,
}
