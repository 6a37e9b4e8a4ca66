//! Mobjs (map objects): players, monsters, missiles, items and scenery.

use core::num::NonZeroU32;

use super::move_direction::MoveDirection;
use crate::id::{Actor, MobjId, PlayerId};
use crate::map::{MapThing, SectorId};
use crate::math::{Angle, Fixed, Tics, Vec2, Vec3};
use crate::rules::{StateId, ThingFlags, ThingKind, Weapon};

/// Identifies one shot or melee attack of a player's weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub weapon: Weapon,
    pub number: u32,
}

/// The storage index of a mobj. An index is reused only when nothing in the world refers to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MobjIndex(NonZeroU32);

impl MobjIndex {
    /// The index of a placeholder mobj at the origin, which is used for a missing player mobj or target.
    pub const BLANK: Self = Self(NonZeroU32::MIN);
}

impl Default for MobjIndex {
    fn default() -> Self {
        Self::BLANK
    }
}

impl From<usize> for MobjIndex {
    fn from(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

impl From<MobjIndex> for usize {
    #[inline]
    fn from(index: MobjIndex) -> Self {
        index.0.get() as usize - 1
    }
}

/// A mobj's node in the doubly linked list of one sector or blockmap cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    pub next: Option<MobjIndex>,
    pub previous: Option<MobjIndex>,
    /// The index of the sector or cell, or `None` if the mobj is not linked.
    pub list: Option<u32>,
}

/// A mobj, and the position that is tested for it.
#[derive(Clone, Copy, Debug, Default)]
#[doc(alias = "tmthing")]
pub struct Mover {
    pub index: MobjIndex,
    pub position: Vec2,
}

/// A mobj's position and angle before it moved, for frame interpolation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub position: Vec3,
    pub angle: Angle,
    /// The level time at the end of the tic in which the mobj left this pose.
    pub valid_at: Tics,
}

/// A map object. It fills three cache lines: the first has the fields that a collision test reads, the second those
/// that an idle thinker reads, and the third the rest.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
#[doc(alias = "mobj_t")]
pub struct Mobj {
    pub position: Vec2,
    pub radius: Fixed,
    pub flags: ThingFlags,
    pub(super) cell_link: Link,
    pub z: Fixed,
    pub height: Fixed,
    pub angle: Angle,
    pub state: StateId,
    pub kind: ThingKind,
    pub(super) removed: bool,
    pub(super) sector_link: Link,

    pub sector: SectorId,
    pub(super) momentum: Vec2,
    pub(super) momentum_z: Fixed,
    /// The highest floor and the lowest ceiling of the sectors that the mobj overlaps.
    pub(super) floor: Fixed,
    pub(super) ceiling: Fixed,
    /// The tics left in `state` as of the schedule's tic `tics_updated_at`, or -1 if the state never ends.
    /// See [`super::schedule`].
    pub(super) tics: Tics,
    pub(super) tics_updated_at: u32,
    /// The mobj's index in the schedule's thinker list.
    pub(super) thinker_index: u32,
    pub health: i32,
    /// The mobj that a monster attacks, or that fired a missile.
    pub(super) target: Option<MobjIndex>,
    /// The target that a monster had before it retaliated. It is set only if monsters remember.
    pub(super) last_enemy: Option<MobjIndex>,
    /// The steps left until a monster chooses a new direction. For a corpse, the respawn timer.
    pub(super) move_count: i32,
    /// The steps left until a monster may attack. For a player, the tics left until movement resumes after a
    /// teleport.
    pub(super) reaction_time: i32,
    /// While this is above 0, a monster keeps its target when another mobj damages it.
    pub(super) threshold: i32,
    pub(super) move_direction: Option<MoveDirection>,
    /// The player that a monster checks first when it looks for a target.
    pub(super) last_look: PlayerId,
    pub player: Option<PlayerId>,

    /// The target of a homing missile. For an arch-vile, its fire; for that fire, its victim.
    pub(super) tracer: Option<MobjIndex>,
    pub(super) spawn_point: MapThing,
    /// The player's shot that launched this missile or killed this mobj, such as a barrel.
    pub(super) shot: Option<Shot>,
    pub(super) previous: Pose,
    pub id: MobjId,
}

impl Mobj {
    /// Returns a removed mobj at the origin, with no size and no flags.
    pub(super) fn new_blank() -> Self {
        Self {
            position: Vec2::ZERO,
            radius: Fixed::ZERO,
            flags: ThingFlags::empty(),
            cell_link: Link::default(),
            z: Fixed::ZERO,
            height: Fixed::ZERO,
            angle: Angle::ZERO,
            state: StateId::NULL,
            kind: ThingKind::Player,
            removed: true,
            sector_link: Link::default(),
            sector: SectorId::default(),
            momentum: Vec2::ZERO,
            momentum_z: Fixed::ZERO,
            floor: Fixed::ZERO,
            ceiling: Fixed::ZERO,
            tics: -1,
            tics_updated_at: 0,
            thinker_index: 0,
            health: 0,
            target: None,
            tracer: None,
            last_enemy: None,
            move_count: 0,
            reaction_time: 0,
            threshold: 0,
            move_direction: Some(MoveDirection::East),
            last_look: PlayerId::default(),
            player: None,
            spawn_point: MapThing::default(),
            shot: None,
            previous: Pose::default(),
            id: MobjId::default(),
        }
    }

    /// Whether any of `flags` is set.
    #[inline]
    pub fn has_any_flag(&self, flags: ThingFlags) -> bool {
        self.flags.intersects(flags)
    }

    /// Returns the position of the center of the mobj's base.
    #[inline]
    pub fn position_3d(&self) -> Vec3 {
        self.position.with_z(self.z)
    }

    #[inline]
    pub(super) fn top(&self) -> Fixed {
        self.z + self.height
    }

    /// Whether this mobj is a monster, as opposed to a player, a barrel or an item.
    pub(super) fn is_enemy(&self) -> bool {
        self.has_any_flag(ThingFlags::COUNT_KILL)
            || matches!(self.kind, ThingKind::LostSoul | ThingKind::BossBrain)
    }

    /// Whether friction sectors and pushers can act on this mobj.
    #[inline]
    pub(super) fn is_affected_by_sector_forces(&self) -> bool {
        !self.has_any_flag(ThingFlags::NO_GRAVITY | ThingFlags::NO_CLIP)
    }

    pub fn to_actor(&self) -> Actor {
        Actor { id: self.id, kind: self.kind, player: self.player }
    }

    /// Returns the position and angle one tic before level time `now`. After a teleport or a spawn, returns
    /// the values after it.
    #[inline]
    pub fn get_previous_pose(&self, now: Tics) -> (Vec3, Angle) {
        let Pose { position, angle, valid_at: until } = self.previous;
        if until == now { (position, angle) } else { (self.position_3d(), self.angle) }
    }

    /// Saves the current pose as the pose at level time `now`, unless one is already saved for that time.
    #[inline]
    pub(super) fn save_previous_pose(&mut self, now: Tics) {
        if self.previous.valid_at != now.wrapping_add(1) {
            self.reset_interpolation(now);
        }
    }

    /// Makes interpolation of the tic that starts at `now` begin from the current pose.
    #[inline]
    pub(super) fn reset_interpolation(&mut self, now: Tics) {
        self.previous =
            Pose { position: self.position_3d(), angle: self.angle, valid_at: now.wrapping_add(1) };
    }

    pub(super) fn clear_momentum(&mut self) {
        self.momentum = Vec2::ZERO;
        self.momentum_z = Fixed::ZERO;
    }
}
