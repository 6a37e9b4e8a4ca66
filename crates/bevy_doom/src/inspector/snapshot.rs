//! The panels' input, a snapshot of the game, and their output, a request.

use bevy_egui::egui::Pos2;
use doom_sim::math::{Fixed, Vec2, Vec3};
use doom_sim::{
    Doom, Edit, LinedefSnapshot, MobjId, ObjectEdit, ObjectSnapshot, PlayerId, PlayerSnapshot, SectorId,
    SectorSnapshot, Status,
};

use crate::{ToBevy, ToDoom};

/// A copy of a game's state, refreshed whenever the engine changes. Outside a level the lists are empty.
#[derive(Default)]
pub struct GameSnapshot {
    /// Incremented on each refresh, so that panels can invalidate their caches.
    pub version: u64,
    pub status: Option<Status>,
    /// The player whose view is shown.
    pub viewer: Option<PlayerSnapshot>,
    pub players: Vec<PlayerSnapshot>,
    pub objects: Vec<ObjectSnapshot>,
    pub sectors: Vec<SectorSnapshot>,
    pub lines: Vec<LinedefSnapshot>,
}

impl GameSnapshot {
    pub fn refresh_from(&mut self, doom: Option<&Doom>, viewer: Option<PlayerId>) {
        self.version += 1;
        self.status = doom.map(Doom::status);
        self.viewer = None;
        self.players.clear();
        self.objects.clear();
        self.sectors.clear();
        self.lines.clear();
        let Some((doom, level)) = doom.and_then(|doom| Some((doom, doom.level()?))) else { return };
        self.viewer = level.player(viewer.unwrap_or(doom.status().console_player));
        self.players.extend(PlayerId::ALL.into_iter().filter_map(|id| level.player(id)));
        self.objects.extend(level.objects());
        self.sectors.extend(level.sectors());
        self.lines.extend(level.lines());
    }

    pub fn find_mobj(&self, id: Option<MobjId>) -> Option<&ObjectSnapshot> {
        id.and_then(|id| self.objects.iter().find(|object| object.id == id))
    }

    pub fn get_sector(&self, id: SectorId) -> &SectorSnapshot {
        &self.sectors[usize::from(id)]
    }
}

/// The selection and the edits that the user made on this frame.
pub struct InspectorRequest {
    pub selected: Option<MobjId>,
    pub edits: Vec<Edit>,
}

impl InspectorRequest {
    pub fn queue_mobj_edit(&mut self, id: MobjId, change: ObjectEdit) {
        self.edits.push(Edit::Object { id, change });
    }
}

/// Converts a map position to an egui point, still in map units and with y pointing north.
pub fn to_map_point(point: Vec2) -> Pos2 {
    point.to_bevy().to_array().into()
}

/// Returns a position on the floor at `point`. Its z is the minimum, which an edit clamps to the floor height.
pub fn to_floor_position(point: Pos2) -> Vec3 {
    bevy::math::vec2(point.x, point.y).to_doom().with_z(Fixed::MIN)
}
