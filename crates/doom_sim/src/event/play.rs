//! The events of a level's play.

use crate::command::Plane;
use crate::id::{Actor, PlayerId};
use crate::inventory::KeyCard;
use crate::map::{LinedefId, SectorId};
use crate::math::{Fixed, Vec3};
pub use crate::rules::special::Direction;
use crate::rules::special::{DoorKind, KeyColor, Lock, PlatformKind};
use crate::rules::{Ammo, Weapon};

super::events! {
    /// The level will end on the next tic.
    ExitTriggered {
        /// Whether the exit leads to a secret level.
        secret: bool,
    }

    /// A player entered the level.
    PlayerSpawned {
        /// The player.
        player: PlayerId,
        /// The spawn position.
        position: Vec3,
    }

    /// A dead player respawned. It follows that player's [`PlayerSpawned`].
    PlayerRespawned {
        /// The player.
        player: PlayerId,
        /// The spawn position.
        position: Vec3,
    }

    /// A player took damage.
    PlayerDamaged {
        /// The player.
        player: PlayerId,
        /// The health lost, after armor absorbed its share.
        damage: i32,
        /// The remaining health.
        health: i32,
        /// The remaining armor.
        armour: i32,
        /// The attacker, or `None` for a damaging floor or a crusher.
        attacker: Option<Actor>,
        /// The weapon, if a player fired one.
        weapon: Option<Weapon>,
        /// The player's position.
        position: Vec3,
    }

    /// A player died.
    PlayerDied {
        /// The player.
        player: PlayerId,
        /// The killer, or `None` for a damaging floor or a crusher.
        killer: Option<Actor>,
        /// The weapon, if a player fired one.
        weapon: Option<Weapon>,
        /// The player's position.
        position: Vec3,
    }

    /// A player fired one shot, or made one melee attack.
    WeaponFired {
        /// The player.
        player: PlayerId,
        /// The weapon.
        weapon: Weapon,
        /// The id of the shot, which equals [`EnemyDamaged::shot`] in the events that it causes.
        shot: u32,
        /// The weapon's ammunition type, if it has one.
        ammo: Option<Ammo>,
        /// The remaining ammunition of that type.
        ammo_left: i32,
        /// The player's position.
        position: Vec3,
    }

    /// A player finished lowering one weapon and started raising another.
    WeaponChanged {
        /// The player.
        player: PlayerId,
        /// The old weapon.
        from: Weapon,
        /// The new weapon.
        to: Weapon,
    }

    /// A dormant monster saw or heard a target, or took damage.
    EnemyAwakened {
        /// The monster.
        enemy: Actor,
        /// The monster's target.
        target: Option<Actor>,
        /// The monster's position.
        position: Vec3,
    }

    /// A monster took damage. Barrels do not count as monsters.
    EnemyDamaged {
        /// The monster.
        victim: Actor,
        /// The attacker, or `None` for a crusher.
        attacker: Option<Actor>,
        /// The weapon, if a player fired one. For a barrel's explosion, it is the weapon that destroyed the
        /// barrel.
        weapon: Option<Weapon>,
        /// The [`WeaponFired::shot`] that caused the damage, if any.
        shot: Option<u32>,
        /// The damage dealt, which may exceed the monster's health.
        damage: i32,
        /// The remaining health, which is zero or less if the monster died.
        health: i32,
        /// The monster's position.
        position: Vec3,
    }

    /// A monster died. It follows an [`EnemyDamaged`].
    EnemyKilled {
        /// The monster.
        victim: Actor,
        /// The killer, or `None` for a crusher.
        killer: Option<Actor>,
        /// The weapon, if a player fired one. For a barrel's explosion, it is the weapon that destroyed the
        /// barrel.
        weapon: Option<Weapon>,
        /// The player whose kill count increased. Lost souls do not count as kills. In single player, kills by
        /// other monsters are credited to the player.
        credited: Option<PlayerId>,
        /// The monster's position.
        position: Vec3,
    }

    /// A rocket, a barrel or an arch-vile's fire exploded.
    Explosion {
        /// The mobj that exploded.
        source: Actor,
        /// The mobj that the damage is attributed to.
        attacker: Option<Actor>,
        /// The damage at the center.
        damage: i32,
        /// The center of the explosion.
        position: Vec3,
    }

    /// A player picked up an item.
    ItemPickedUp {
        /// The player.
        player: PlayerId,
        /// The item.
        item: Actor,
        /// Whether it counts toward the level's items.
        counted: bool,
        /// The item's position.
        position: Vec3,
    }

    /// A player obtained a key that they did not have.
    KeyObtained {
        /// The player.
        player: PlayerId,
        /// The key.
        key: KeyCard,
    }

    /// A player found a secret.
    SecretFound {
        /// The player.
        player: PlayerId,
        /// The secret sector.
        sector: SectorId,
        /// The number of secrets that the player has found on this level, including this one.
        count: i32,
        /// The player's position.
        position: Vec3,
    }

    /// A player tried to open a locked door without its key.
    DoorLocked {
        /// The player.
        player: PlayerId,
        /// The color of the required key. If several are missing, it is the first of blue, yellow and red.
        key: KeyColor,
        /// The keys that the door requires.
        lock: Lock,
        /// The door's linedef.
        line: LinedefId,
    }

    /// A door began to open or close.
    DoorMoved {
        /// The door's sector.
        sector: SectorId,
        /// The type of the door.
        kind: DoorKind,
        /// Whether it is a fast door, which moves at least four times as fast as a normal one.
        fast: bool,
        /// [`Direction::Up`] if the door is opening.
        direction: Direction,
    }

    /// A lift or a rising platform started moving.
    PlatformStarted {
        /// The platform's sector.
        sector: SectorId,
        /// The type of the platform.
        kind: PlatformKind,
    }

    /// A floor, a stair step, a ceiling or a crusher started moving. Doors, platforms and elevators have their own
    /// events.
    PlaneStarted {
        /// The sector.
        sector: SectorId,
        /// The plane that moves.
        plane: Plane,
        /// The direction in which it moves first.
        direction: Direction,
        /// The height that it moves to first, in map units.
        destination: Fixed,
    }

    /// A Boom elevator started moving its floor and its ceiling together.
    ElevatorStarted {
        /// The elevator's sector.
        sector: SectorId,
        /// The direction in which it moves.
        direction: Direction,
        /// The height that its floor moves to, in map units.
        destination: Fixed,
    }

    /// A switch was pressed or shot.
    SwitchPressed {
        /// The switch's linedef.
        line: LinedefId,
        /// The mobj that activated the switch.
        by: Actor,
    }

    /// A mobj went through a teleporter.
    Teleported {
        /// The teleported mobj.
        traveller: Actor,
        /// The position before the teleport.
        from: Vec3,
        /// The position after the teleport.
        to: Vec3,
        /// Whether it is one of Boom's teleporters that have no fog and no sound, and keep the mobj's speed.
        silent: bool,
    }
}
