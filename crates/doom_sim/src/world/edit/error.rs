//! The reasons that an edit is rejected.

use crate::id::{MobjId, PlayerId};
use crate::inventory::Life;
use crate::map::{LinedefId, SectorId};
#[cfg(doc)]
use crate::rules::ThingFlags;
use crate::rules::{ThingKind, Weapon};
use crate::world::mobjs::MAX_MOBJS;

/// The reason that an edit was rejected. A rejected edit leaves the level unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The game shows the title loop, an intermission or a finale.
    #[error("cannot apply the edit: no level is in play")]
    NoLevel,
    /// No live mobj has this id: it was removed, or the id was never issued.
    #[error("mobj {} does not exist: it was removed or never spawned", .0.0)]
    NoSuchObject(MobjId),
    /// The player is not in the game.
    #[error("player {} is not in the game", .0.index() + 1)]
    NoSuchPlayer(PlayerId),
    /// A value is outside its allowed range.
    #[error("{what} must be from {min} to {max}, not {value}")]
    OutOfRange {
        /// The name of the value.
        what: &'static str,
        /// The rejected value.
        value: i32,
        /// The minimum allowed value, inclusive.
        min: i32,
        /// The maximum allowed value, inclusive.
        max: i32,
    },
    /// The edit sets the health of a dead mobj.
    #[error("cannot set health of mobj {} to {health}: it is dead (current health {current_health})", .id.0)]
    MobjIsDead {
        /// The dead mobj.
        id: MobjId,
        /// The rejected health.
        health: i32,
        /// The mobj's health, which is 0 or less.
        current_health: i32,
    },
    /// The edit damages or kills a mobj that lacks [`ThingFlags::SHOOTABLE`].
    #[error("cannot damage or kill mobj {}: it does not have the SHOOTABLE flag", .0.0)]
    NotShootable(MobjId),
    /// The edit removes a player's mobj or changes its kind.
    #[error("cannot remove mobj {} or change its kind: it belongs to a player", .0.0)]
    MobjIsPlayer(MobjId),
    /// The position is outside the map's blockmap.
    #[error("position ({x}, {y}) is outside the map")]
    OutsideMap {
        /// The x coordinate, in whole map units.
        x: i32,
        /// The y coordinate, in whole map units.
        y: i32,
    },
    /// The loaded WADs have no sprite for the spawn state of this kind.
    #[error("cannot create a mobj of kind {0:?}: the loaded WADs have no sprite for it")]
    MissingSprite(ThingKind),
    /// The level already holds the maximum number of mobjs, 2<sup>20</sup>.
    #[error("cannot spawn a mobj of kind {0:?}: the level has reached the limit of {MAX_MOBJS} mobjs")]
    TooManyMobjs(ThingKind),
    /// The IWAD's edition does not include the weapon.
    #[error("weapon {0:?} is not available in this edition of the game")]
    WeaponUnavailable(Weapon),
    /// The edit selects a weapon that the player does not own.
    #[error("cannot switch player {} to weapon {:?}: the player does not own it", .0.index() + 1, .1)]
    WeaponNotOwned(PlayerId, Weapon),
    /// The edit removes the fist, which every player must own.
    #[error("cannot remove the fist from player {}: it is the fallback weapon", .0.index() + 1)]
    FistRequired(PlayerId),
    /// The edit sets the ready weapon of a player who is not alive.
    #[error("cannot set the ready weapon of player {} to {:?}: the player is dead", .0.index() + 1, .1)]
    PlayerIsDead(PlayerId, Weapon),
    /// The edit changes a player's [`Life`] other than from alive to dead or from dead to reborn.
    #[error(
        "cannot change player {} from {from:?} to {to:?}: the order is Alive, Dead, Reborn",
        .player.index() + 1
    )]
    InvalidLifeChange {
        /// The player.
        player: PlayerId,
        /// The current value.
        from: Life,
        /// The rejected value.
        to: Life,
    },
    /// The mobj would not [fit](crate::Level::can_place) at the position.
    #[error("a mobj of kind {kind:?} does not fit at ({x}, {y})")]
    DoesNotFit {
        /// The mobj's type.
        kind: ThingKind,
        /// The x coordinate, in whole map units.
        x: i32,
        /// The y coordinate, in whole map units.
        y: i32,
    },
    /// The map has no sector with this id.
    #[error("sector {} does not exist", .0.0)]
    NoSuchSector(SectorId),
    /// The map has no linedef with this id, or it has no special that can be activated.
    #[error("cannot activate linedef {}: it does not exist, has no special, or has been used up", .0.0)]
    NoLinedefSpecial(LinedefId),
    /// The tag is 0, or no sector has it.
    #[error("cannot activate tag {0}: it is 0, or no sector has it")]
    NoSuchTag(i16),
    /// The number is not that of a linedef special that can be activated.
    #[error("{0} is not the number of a linedef special")]
    UnknownSpecial(i16),
    /// A door, lift, floor or ceiling is already moving the sector.
    #[error("cannot move sector {}: it is already moving", .0.0)]
    SectorIsMoving(SectorId),
    /// The edit teleports or gives an item to a player who is not alive.
    #[error("player {} is not alive", .0.index() + 1)]
    PlayerNotAlive(PlayerId),
    /// The mobj type is not a pickup.
    #[error("cannot give {0:?}: it is not an item")]
    NotAnItem(ThingKind),
    /// The player would leave the item lying.
    #[error("cannot give {:?} to player {}: they cannot use or carry more of it", .1, .0.index() + 1)]
    ItemNotNeeded(PlayerId, ThingKind),
    /// A host could not convert its input to an edit. The string gives the reason.
    #[error("{0}")]
    Impossible(&'static str),
}
