//! The friction and move factor that Boom's friction sectors store in a player's mobj.

use alloc::vec::Vec;

use super::World;
use super::mobj::MobjIndex;
use super::sector::SectorFlags;
use crate::id::MobjId;
use crate::map::SectorId;
use crate::math::Fixed;

/// The fraction of its momentum that a mobj keeps per tic on an ordinary floor.
pub const NORMAL_FRICTION: Fixed = Fixed(0xe800);
const NORMAL_MOVE_FACTOR: i32 = 2048;

/// The properties of a floor. It is ice if `friction` is above [`NORMAL_FRICTION`], and mud if it is below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Friction {
    pub friction: Fixed,
    /// The thrust per unit of a ticcmd's movement, in 1/65,536 of a map unit per tic.
    pub move_factor: i32,
}

impl Friction {
    const NORMAL: Self = Self { friction: NORMAL_FRICTION, move_factor: NORMAL_MOVE_FACTOR };

    /// Returns the values of a friction linedef that is `length` map units long. About 100 is normal.
    pub fn from_linedef_length(length: i32) -> Self {
        let friction = 0x1eb8 * length / 128 + 0xd000;
        let move_factor = match Fixed(friction) > NORMAL_FRICTION {
            true => (0x10092 - friction) * 112 / 344,
            false => (friction - 0xdb34) * 10 / 128,
        };
        Self { friction: Fixed(friction), move_factor }
    }
}

/// The mobjs whose values are not [`Friction::NORMAL`], sorted by id. Only players' mobjs get an entry.
#[derive(Clone, Debug, Default, Hash)]
pub struct StoredFrictions {
    pub entries: Vec<(MobjId, Friction)>,
}

impl StoredFrictions {
    #[inline]
    fn get_values(&self, id: MobjId) -> Friction {
        let position = self.entries.binary_search_by_key(&id, |entry| entry.0);
        position.map_or(Friction::NORMAL, |position| self.entries[position].1)
    }

    /// Deletes the entry of the mobj `id`, which has been removed.
    #[inline]
    pub fn remove_mobj(&mut self, id: MobjId) {
        self.entries.retain(|entry| entry.0 != id);
    }

    fn set_values(&mut self, id: MobjId, values: Friction) {
        match self.entries.binary_search_by_key(&id, |entry| entry.0) {
            Ok(position) if values == Friction::NORMAL => _ = self.entries.remove(position),
            Ok(position) => self.entries[position].1 = values,
            Err(position) if values != Friction::NORMAL => self.entries.insert(position, (id, values)),
            Err(_) => {}
        }
    }
}

impl World {
    /// Returns the stored friction of the mobj at `index`.
    #[inline]
    pub(super) fn get_friction(&self, index: MobjIndex) -> Fixed {
        self.frictions.get_values(self.mobjs[index].id).friction
    }

    /// Returns the stored friction of the mobj at `index`, and resets it to [`NORMAL_FRICTION`].
    #[inline]
    pub(super) fn take_friction(&mut self, index: MobjIndex) -> Fixed {
        if self.frictions.entries.is_empty() {
            return NORMAL_FRICTION;
        }
        let id = self.mobjs[index].id;
        let values = self.frictions.get_values(id);
        self.frictions.set_values(id, Friction { friction: NORMAL_FRICTION, ..values });
        values.friction
    }

    /// Returns the move factor for this tic's thrust of the mobj at `index`. On ice or mud it also resets the
    /// stored one.
    #[inline]
    #[doc(alias = "P_GetMoveFactor")]
    pub(super) fn take_move_factor(&mut self, index: MobjIndex) -> i32 {
        /// In mud, the factor doubles at each of these speeds.
        const MUD_SPEEDS: [Fixed; 3] = [Fixed(15_000), Fixed(30_000), Fixed(60_000)];
        let mobj = &self.mobjs[index];
        let values = self.frictions.get_values(mobj.id);
        if values.friction == NORMAL_FRICTION || !mobj.is_affected_by_sector_forces() {
            return NORMAL_MOVE_FACTOR;
        }
        self.frictions.set_values(mobj.id, Friction { move_factor: NORMAL_MOVE_FACTOR, ..values });
        let speed = mobj.momentum.approximate_length();
        let doubling_count = MUD_SPEEDS.iter().filter(|&&threshold| speed > threshold).count();
        values.move_factor << if values.friction < NORMAL_FRICTION { doubling_count } else { 0 }
    }
}

/// Stores `values` in each player's mobj on the floor of `sector`. Mud takes precedence over ice.
#[doc(alias = "T_Friction")]
pub fn apply_sector_friction(world: &mut World, sector: SectorId, values: Friction) {
    if !world.sectors[sector].flags.contains(SectorFlags::FRICTION) {
        return;
    }
    let floor = world.sectors[sector].floor_height;
    for mobj in world.touching.iter_mobjs(sector).map(|index| &world.mobjs[index]) {
        if mobj.player.is_some() && mobj.is_affected_by_sector_forces() && mobj.z <= floor {
            let stored = world.frictions.get_values(mobj.id).friction;
            if stored == NORMAL_FRICTION || values.friction < stored {
                world.frictions.set_values(mobj.id, values);
            }
        }
    }
}
