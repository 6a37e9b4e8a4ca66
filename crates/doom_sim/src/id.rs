//! Identifiers of players and mobjs.

use core::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::FromRepr;

use crate::rules::ThingKind;

/// The maximum number of players in one game.
pub const MAX_PLAYERS: usize = 4;

/// One of the four players.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, FromRepr,
)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub enum PlayerId {
    /// Green, and the only player of a single-player game.
    #[default]
    One,
    /// Indigo.
    Two,
    /// Brown.
    Three,
    /// Red.
    Four,
}

impl PlayerId {
    /// All four, in order.
    pub const ALL: [Self; MAX_PLAYERS] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// The player's index, from 0 to 3.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The next player. [`Self::One`] follows [`Self::Four`].
    pub const fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % MAX_PLAYERS]
    }
}

impl<T> Index<PlayerId> for [T; MAX_PLAYERS] {
    type Output = T;

    #[inline]
    fn index(&self, player: PlayerId) -> &T {
        &self[player.index()]
    }
}

impl<T> IndexMut<PlayerId> for [T; MAX_PLAYERS] {
    #[inline]
    fn index_mut(&mut self, player: PlayerId) -> &mut T {
        &mut self[player.index()]
    }
}

/// Identifies a mobj (a map object: a player's body, a monster, a missile, an item or scenery).
///
/// An id is unique within one timeline. After a checkpoint is restored or a save is loaded, the ids that were
/// issued later are issued again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[serde(transparent)]
pub struct MobjId(pub u64);

/// A reference to a mobj in an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct Actor {
    /// The mobj's id.
    pub id: MobjId,
    /// The mobj's type.
    pub kind: ThingKind,
    /// The player whose body the mobj is, if any.
    pub player: Option<PlayerId>,
}
