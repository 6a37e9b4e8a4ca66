//! The ticcmd: one player's movement and buttons for one tic.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use crate::rules::Weapon;

/// The buttons of a [`TicCommand`], as a demo stores them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[serde(transparent)]
pub struct Buttons(pub u8);

bitflags! {
    impl Buttons: u8 {
        /// Fire.
        const ATTACK = 1;
        /// Open a door or press a switch.
        const USE = 2;
        /// Change to the weapon in the next three bits. See [`Buttons::select`].
        const CHANGE_WEAPON = 4;
        /// The other bits ask to pause or save, and are not buttons.
        const SPECIAL = 128;
        const _ = !0;
    }
}

impl Buttons {
    /// Pauses or resumes the game, for all players.
    pub const PAUSE: Self = Self::SPECIAL.union(Self(1));
    /// In a demo, marks the tic on which the player saved.
    pub(crate) const SAVE: Self = Self::SPECIAL.union(Self(2));

    /// The buttons without the bits that hold a save's slot, to compare with `PAUSE` and `SAVE`.
    pub(crate) fn special_command(self) -> Self {
        self & (Self::PAUSE | Self::SAVE)
    }

    /// The buttons that select a weapon at a vanilla level. The shotgun and the fist also stand for the super shotgun and the
    /// chainsaw.
    pub fn select(weapon: Weapon) -> Self {
        Self::select_exact(if weapon == Weapon::SuperShotgun { Weapon::Shotgun } else { weapon })
    }

    /// The buttons that select exactly `weapon` at the Boom level, where the weapon's number has four bits.
    pub fn select_exact(weapon: Weapon) -> Self {
        Self::CHANGE_WEAPON | Self((weapon as u8) << 3)
    }

    /// The weapon that these buttons select at the Boom level.
    pub fn selected_exact(self) -> Option<Weapon> {
        Weapon::from_repr(self.0 >> 3 & 15).filter(|_| self.contains(Self::CHANGE_WEAPON))
    }

    /// The weapon that these buttons select at a vanilla level.
    pub fn selected(self) -> Option<Weapon> {
        Weapon::from_repr(self.0 >> 3 & 7).filter(|_| self.contains(Self::CHANGE_WEAPON))
    }
}

/// What one player does on one tic. A demo is a list of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[doc(alias = "ticcmd_t")]
pub struct TicCommand {
    /// Forward thrust: 25 walks and 50 runs.
    pub forward: i8,
    /// Thrust to the right: 24 walks and 40 runs.
    pub side: i8,
    /// The turn to the left, in 65,536ths of a circle.
    pub turn: i16,
    /// The buttons held.
    pub buttons: Buttons,
}
