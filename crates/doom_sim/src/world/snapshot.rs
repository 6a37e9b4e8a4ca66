//! Read-only copies of a level's mobjs, players, sectors and linedefs, for hosts.

use serde::{Deserialize, Serialize};

use super::World;
use super::mobj::{Mobj, MobjIndex};
use crate::id::{MobjId, PlayerId};
use crate::inventory::{Cheats, Life};
use crate::map::{LinedefFlags, LinedefId, SectorId};
use crate::math::{Angle, Fixed, Tics, Vec2, Vec3};
use crate::rules::{Ammo, StateId, ThingFlags, ThingKind, Weapon};

/// A copy of the state of a mobj (map object). Distances are in map units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub struct ObjectSnapshot {
    /// The id by which edits and events refer to the mobj.
    pub id: MobjId,
    /// The mobj type.
    pub kind: ThingKind,
    /// The current state, which determines the sprite frame and the next action.
    pub state: StateId,
    /// The tics left in `state`, or -1 if the state never ends.
    pub tics: Tics,
    /// The position of the center of the mobj's base.
    pub position: Vec3,
    /// The direction that the mobj faces.
    pub angle: Angle,
    /// The velocity, in map units per tic.
    pub momentum: Vec3,
    /// Half the width of the square bounding box.
    pub radius: Fixed,
    /// The height of the bounding box.
    pub height: Fixed,
    /// The health, which is 0 or less once the mobj is dead.
    pub health: i32,
    /// The behavior flags.
    pub flags: ThingFlags,
    /// The sector that contains the mobj's center.
    pub sector: SectorId,
    /// The mobj that a monster attacks, or that fired a missile.
    pub target: Option<MobjId>,
    /// The player that the mobj belongs to, if any.
    pub player: Option<PlayerId>,
    /// The direction in which a monster walks, in eighths of a turn counterclockwise from east, or 8 for
    /// none.
    pub move_direction: u8,
    /// The steps left until a monster chooses a new direction.
    pub move_count: i32,
    /// The steps left until a monster may attack.
    pub reaction_time: i32,
    /// The steps left until a monster may change its target.
    pub threshold: i32,
}

/// A copy of the state of a player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub struct PlayerSnapshot {
    /// The player's id.
    pub id: PlayerId,
    /// The player's mobj, which has the position and the momentum.
    pub body: ObjectSnapshot,
    /// Whether the player is alive, dead or about to respawn.
    pub life: Life,
    /// The z coordinate of the viewpoint, in map units.
    pub view_z: Fixed,
    /// The health, which is never negative.
    pub health: i32,
    /// The armor points.
    pub armour: i32,
    /// The armor class: 0 for none, 1 to absorb a third of the damage, or 2 to absorb half.
    pub armour_class: i32,
    /// The current weapon.
    pub ready_weapon: Weapon,
    /// The ammo type of `ready_weapon`, or `None` if it uses no ammo.
    pub ready_ammo: Option<Ammo>,
    /// The weapon that the player is switching to.
    pub pending_weapon: Option<Weapon>,
    /// Whether the player owns each weapon, indexed by [`Weapon`].
    pub weapons: [bool; 9],
    /// The ammo counts, indexed by [`Ammo`].
    pub ammo: [i32; 4],
    /// The maximum ammo counts, indexed by [`Ammo`].
    pub max_ammo: [i32; 4],
    /// Whether the player has a backpack, which doubles `max_ammo`.
    pub backpack: bool,
    /// Whether the player has each key, indexed by [`KeyCard`](crate::KeyCard).
    pub keys: [bool; 6],
    /// The power-up timers in tics, indexed by [`Power`](crate::Power). 0 means inactive.
    pub powers: [Tics; 6],
    /// The active cheats.
    pub cheats: Cheats,
    /// The number of monsters killed on this level.
    pub kills: i32,
    /// The number of items collected on this level.
    pub items: i32,
    /// The number of secrets found on this level.
    pub secrets: i32,
    /// The number of times that this player has killed each player, indexed by [`PlayerId`].
    pub frags: [i32; 4],
    /// The tics left of the red damage flash.
    pub damage_flash: Tics,
    /// The tics left of the gold pickup flash.
    pub bonus_flash: Tics,
    /// Whether the attack button is still held from an earlier tic.
    pub attack_held: bool,
    /// Whether the use button is still held from an earlier tic.
    pub use_held: bool,
    /// The number of consecutive shots after the first.
    pub refire: i32,
    /// The state of the weapon sprite, or `None` if it is hidden.
    pub weapon_state: Option<StateId>,
    /// The state of the muzzle flash sprite, or `None` if it is hidden.
    pub flash_state: Option<StateId>,
}

/// A copy of the state of a sector.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub struct SectorSnapshot {
    /// The sector's index in the map.
    pub id: SectorId,
    /// The floor height, in map units.
    pub floor: Fixed,
    /// The ceiling height, in map units.
    pub ceiling: Fixed,
    /// The light level, normally from 0 (dark) to 255.
    pub light: i16,
    /// The sector special number, or 0 for none. 9 marks a secret that has not been found.
    pub special: i16,
    /// The tag by which linedef specials refer to the sector.
    pub tag: i16,
}

/// A copy of the state of a linedef: a wall, or a boundary between two sectors.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub struct LinedefSnapshot {
    /// The linedef's index in the map.
    pub id: LinedefId,
    /// The start vertex, in map units.
    pub start: Vec2,
    /// The end vertex, in map units.
    pub end: Vec2,
    /// The sector on the right, looking from `start` to `end`.
    pub front: SectorId,
    /// The sector on the left, or `None` for a one-sided linedef.
    pub back: Option<SectorId>,
    /// The linedef special number. It is 0 if there is none, or if a single-use special has been triggered.
    pub special: i16,
    /// The tag of the sectors that the special affects.
    pub tag: i16,
    /// The linedef's flags.
    pub flags: LinedefFlags,
}

impl World {
    /// Iterates over snapshots of the live mobjs, in thinker order.
    pub fn iter_mobj_snapshots(&self) -> impl Iterator<Item = ObjectSnapshot> {
        self.schedule.iter_mobjs().map(|index| self.build_mobj_snapshot(index))
    }

    pub fn get_mobj_snapshot(&self, id: MobjId) -> Option<ObjectSnapshot> {
        self.find_mobj(id).map(|index| self.build_mobj_snapshot(index))
    }

    #[inline]
    fn build_mobj_snapshot(&self, index: MobjIndex) -> ObjectSnapshot {
        let mobj = &self.mobjs[index];
        let Mobj { id, kind, state, angle, radius, height, health, flags, sector, player, .. } = *mobj;
        ObjectSnapshot {
            id,
            kind,
            state,
            tics: self.get_tics_left(mobj),
            position: mobj.position_3d(),
            angle,
            momentum: mobj.momentum.with_z(mobj.momentum_z),
            radius,
            height,
            health,
            flags,
            sector,
            target: mobj.target.map(|target| self.mobjs[target].id),
            player,
            move_direction: mobj.move_direction.map_or(8, |direction| direction as u8),
            move_count: mobj.move_count,
            reaction_time: mobj.reaction_time,
            threshold: mobj.threshold,
        }
    }

    pub fn get_player_snapshot(&self, id: PlayerId) -> Option<PlayerSnapshot> {
        let player = &self.players[id];
        player.in_game.then(|| PlayerSnapshot {
            id,
            body: self.build_mobj_snapshot(player.mobj),
            life: player.life,
            view_z: player.view_z,
            health: player.health,
            armour: player.armor,
            armour_class: player.armor_class,
            ready_weapon: player.ready_weapon,
            ready_ammo: self.rules()[player.ready_weapon].ammo,
            pending_weapon: player.pending_weapon,
            weapons: player.weapons,
            ammo: player.ammo,
            max_ammo: player.max_ammo,
            backpack: player.backpack,
            keys: player.keys,
            powers: player.powers,
            cheats: player.cheats,
            kills: player.kills,
            items: player.items,
            secrets: player.secrets,
            frags: player.frags,
            damage_flash: player.damage_flash,
            bonus_flash: player.bonus_flash,
            attack_held: player.attack_held,
            use_held: player.use_held,
            refire: player.refire,
            weapon_state: player.psprites[0].state,
            flash_state: player.psprites[1].state,
        })
    }

    pub fn iter_sector_snapshots(&self) -> impl Iterator<Item = SectorSnapshot> {
        self.sectors.iter_enumerated().zip(self.map.sectors.iter()).map(|((id, sector), definition)| {
            SectorSnapshot {
                id,
                floor: sector.floor_height,
                ceiling: sector.ceiling_height,
                light: sector.light_level,
                special: sector.special,
                tag: definition.tag,
            }
        })
    }

    pub fn iter_linedef_snapshots(&self) -> impl Iterator<Item = LinedefSnapshot> {
        self.map.linedefs.iter_enumerated().map(|(id, linedef)| LinedefSnapshot {
            id,
            start: linedef.ray.start,
            end: linedef.ray.end(),
            front: linedef.front_sector,
            back: linedef.back_sector,
            special: self.get_linedef_special(id),
            tag: linedef.tag,
            flags: linedef.flags,
        })
    }
}
