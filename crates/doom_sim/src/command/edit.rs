//! Changes that a host can make to the level in play.
//!
//! Replay files store these enums by variant index, so add new variants last.

use serde::{Deserialize, Serialize};

use crate::id::{MobjId, PlayerId};
use crate::inventory::{Cheats, KeyCard, Life, Power};
use crate::map::{LinedefId, SectorId};
use crate::math::{Angle, Fixed, Tics, Vec2, Vec3};
use crate::rules::{Ammo, ThingFlags, ThingKind, Weapon};

/// A change to the level in play. Lengths are in map units, and amounts are limited to 1,000,000.
///
/// An edit that is invalid returns an [`EditError`](crate::EditError) and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum Edit {
    /// Changes one field of a mobj.
    Object {
        /// The mobj.
        id: MobjId,
        /// The field and its new value.
        change: ObjectEdit,
    },
    /// Changes one field of a player, silently. [`GiveItem`](Self::GiveItem) acts like a pickup instead.
    Inventory {
        /// The player.
        player: PlayerId,
        /// The field and its new value.
        change: InventoryEdit,
    },
    /// Spawns a mobj, if it [fits](crate::Level::can_place). A monster or an item adds to the level's totals.
    Spawn {
        /// The mobj's type.
        kind: ThingKind,
        /// The position. Its z is clamped between the floor and the ceiling.
        position: Vec3,
        /// The direction that the mobj faces.
        angle: Angle,
    },
    /// Damages a mobj as a crusher does, with no attacker. Armor absorbs its share.
    Damage {
        /// The victim, which must be shootable.
        id: MobjId,
        /// The damage, in health points.
        amount: i32,
    },
    /// Removes a mobj that is not a player's. A living monster or an item is subtracted from the level's totals.
    Remove {
        /// The mobj.
        id: MobjId,
    },
    /// Spawns a mobj as [`Spawn`](Self::Spawn) does, even inside a wall or another mobj.
    ForceSpawn {
        /// The mobj's type.
        kind: ThingKind,
        /// The position, which must be within the map's bounds.
        position: Vec3,
        /// The direction that the mobj faces.
        angle: Angle,
    },
    /// Damages a mobj on behalf of another. The victim is pushed away from the attacker and may retaliate, and a
    /// player is credited with the kill.
    Attack {
        /// The victim, which must be shootable.
        id: MobjId,
        /// The damage, in health points.
        amount: i32,
        /// The attacker.
        attacker: MobjId,
    },
    /// Activates a linedef's special as if `player` had used, crossed or shot it, from any distance and without a
    /// key. A switch changes its texture, and a single-use special is used up.
    ActivateLinedef {
        /// The linedef, which must have a special.
        linedef: LinedefId,
        /// The activator, whom a teleporter moves.
        player: PlayerId,
    },
    /// Applies a linedef special to every sector that has a tag, without a linedef. Sectors that are already
    /// moving are skipped.
    ActivateTag {
        /// The tag, which is not 0 and which at least one sector has.
        tag: i16,
        /// The special's number, as in a map editor: 2 opens a door, 3 closes it, and 10 lowers a lift.
        special: i16,
    },
    /// Moves a sector's floor or ceiling to a height. It waits for any mobj that is in its way.
    MoveSector {
        /// The sector, which must not be moving already.
        sector: SectorId,
        /// The plane to move.
        plane: Plane,
        /// The destination. A floor cannot rise above the ceiling, nor a ceiling sink below the floor.
        height: Fixed,
        /// The speed in map units per tic, above 0 and at most 1,000. A normal door moves at 2.
        speed: Fixed,
    },
    /// Sets a sector's light level, and stops it from flickering or glowing.
    SetLight {
        /// The sector.
        sector: SectorId,
        /// The light level, from 0 to 255.
        level: i16,
    },
    /// Ends the level, as an exit switch does.
    ExitLevel {
        /// Whether to take the secret exit.
        secret: bool,
    },
    /// Teleports a living player, with the fog, sound and telefrag of a teleporter.
    TeleportPlayer {
        /// The player.
        player: PlayerId,
        /// The destination, where the player must fit between the walls, the floor and the ceiling.
        position: Vec2,
        /// The direction that the player then faces.
        angle: Angle,
    },
    /// Gives an item as if a living player had picked it up, with its sound, message and events. It is rejected
    /// where the pickup would be left lying, such as a medikit at full health. It does not count toward the
    /// player's item score.
    GiveItem {
        /// The player.
        player: PlayerId,
        /// The item's mobj type, such as `ThingKind::Shotgun`.
        kind: ThingKind,
    },
}

/// The floor or the ceiling of a sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub enum Plane {
    /// The floor.
    Floor,
    /// The ceiling.
    Ceiling,
}

/// A change to one field of a mobj.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum ObjectEdit {
    /// Sets the health of a living mobj, and of its player if it has one. Zero or less kills it.
    Health(i32),
    /// Replaces the mobj's flags.
    Flags(ThingFlags),
    /// Moves the mobj, ignoring walls and other mobjs. The z is clamped between the floor and the ceiling.
    Position(Vec3),
    /// Sets the direction that the mobj faces.
    Angle(Angle),
    /// Sets the velocity, up to 1,000 map units per tic on each axis. The game limits horizontal speed to 30.
    Momentum(Vec3),
    /// Resets the mobj to a new one of another type, with the same id and position, and updates the totals.
    Kind(ThingKind),
}

/// A change to one field of a player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum InventoryEdit {
    /// Sets the health of the player and their mobj. Zero kills them.
    Health(i32),
    /// Sets the armor points. A player with no armor gets class 1.
    Armour(i32),
    /// Sets the armor class: 0 for none, 1 for green and 2 for blue.
    ArmourClass(i32),
    /// Gives or takes a weapon. Taking the ready weapon switches to the fist.
    Weapon(Weapon, bool),
    /// Gives them a weapon and starts to raise it at once.
    ReadyWeapon(Weapon),
    /// Starts a normal switch to a weapon that the player owns.
    PendingWeapon(Option<Weapon>),
    /// Sets the amount of an ammunition type, up to its maximum.
    Ammo(Ammo, i32),
    /// Sets the maximum amount of an ammunition type.
    MaxAmmo(Ammo, i32),
    /// Gives or takes the backpack, which doubles what they can carry.
    Backpack(bool),
    /// Gives or takes a key.
    Key(KeyCard, bool),
    /// Sets a power-up's timer. Zero ends it.
    Power(Power, Tics),
    /// Turns cheats on or off.
    Cheats(Cheats),
    /// Sets their kill count.
    Kills(i32),
    /// Sets their item count.
    Items(i32),
    /// Sets their secret count.
    Secrets(i32),
    /// Kills a living player with `Dead`, or respawns a dead one with `Reborn`.
    Life(Life),
    /// Sets the remaining tics of the red damage flash.
    DamageFlash(Tics),
    /// Sets the remaining tics of the gold pickup flash.
    BonusFlash(Tics),
    /// Sets whether the fire button counts as still held.
    AttackHeld(bool),
    /// Sets whether the use button counts as still held.
    UseHeld(bool),
    /// Sets the number of consecutive shots, which makes all but the first inaccurate.
    Refire(i32),
}
