//! Read access to the level in play.

use crate::event::Totals;
use crate::id::{MobjId, PlayerId};
use crate::math::{Tics, Vec3};
use crate::rules::ThingKind;
use crate::wad::LevelId;
use crate::world::{LinedefSnapshot, ObjectSnapshot, PlayerSnapshot, SectorSnapshot, World};

/// A read-only view of the level in play. An [`Edit`](crate::Edit) changes the level.
#[derive(Clone, Copy)]
pub struct Level<'a>(pub(super) &'a World);

impl<'a> Level<'a> {
    /// The level's episode and map number.
    pub fn id(self) -> LevelId {
        self.0.setup.level
    }

    /// The number of tics that the level has run.
    pub fn time(self) -> Tics {
        self.0.time
    }

    /// The number of monsters, items and secrets that count toward the scores.
    pub fn totals(self) -> Totals {
        self.0.totals
    }

    /// The state of `player`, or `None` if they are not in the game.
    pub fn player(self, player: PlayerId) -> Option<PlayerSnapshot> {
        self.0.get_player_snapshot(player)
    }

    /// Every mobj, in thinker order.
    pub fn objects(self) -> impl Iterator<Item = ObjectSnapshot> + 'a {
        self.0.iter_mobj_snapshots()
    }

    /// The mobj `id`, or `None` if it has been removed or never existed.
    pub fn object(self, id: MobjId) -> Option<ObjectSnapshot> {
        self.0.get_mobj_snapshot(id)
    }

    /// Every sector, in the map's order.
    pub fn sectors(self) -> impl Iterator<Item = SectorSnapshot> + 'a {
        self.0.iter_sector_snapshots()
    }

    /// Every linedef, in the map's order.
    pub fn lines(self) -> impl Iterator<Item = LinedefSnapshot> + 'a {
        self.0.iter_linedef_snapshots()
    }

    /// Whether the mobj `viewer` could see the mobj `target`, by the test that monsters use, which ignores the
    /// direction that `viewer` faces. It is false if either does not exist.
    pub fn has_line_of_sight(self, viewer: MobjId, target: MobjId) -> bool {
        self.0.has_line_of_sight(viewer, target)
    }

    /// The shootable mobj that the autoaim of `player` would choose now: the first within 1,024 map units ahead,
    /// or else 5.6° to either side. It costs about as much as a checkpoint.
    pub fn find_aim_target(self, player: PlayerId) -> Option<MobjId> {
        self.0.find_aim_target(player)
    }

    /// Whether a mobj of `kind` fits at `position`, whose z is ignored as it is in DOOM's collisions. A solid mobj
    /// must overlap no wall and no other solid mobj, and must have room for its height. Any other only has to be
    /// inside a sector that is not closed.
    pub fn can_place(self, kind: ThingKind, position: Vec3) -> bool {
        self.0.can_place(kind, position.xy())
    }
}
