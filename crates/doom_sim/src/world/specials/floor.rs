//! Floors that move once to a destination height.

use super::change::{PlaneChange, start_change};
use super::neighbors::find_target_height;
use super::plane::{CrushMode, Plane, PlaneMove, PlaneMoveResult, move_plane, play_plane_sound};
use super::{Progress, SectorThinkerKind, Selection, start_in_idle_sectors};
use crate::event::{Direction, PlaneStarted};
use crate::map::SectorId;
use crate::math::Fixed;
use crate::rules::Sound;
use crate::rules::special::FloorSpecial;
use crate::world::context::TicContext;
use crate::world::sound;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Floor {
    pub direction: Direction,
    pub speed: Fixed,
    pub destination: Fixed,
    pub crush_mode: CrushMode,
    /// The change that applies on arrival.
    pub change: Option<PlaneChange>,
}

impl Floor {
    pub fn new(direction: Direction, speed: Fixed, destination: Fixed) -> Self {
        Self { direction, speed, destination, crush_mode: CrushMode::Stop, change: None }
    }
}

#[doc(alias = "EV_DoFloor", alias = "EV_DoGenFloor")]
pub(super) fn start_floors(context: &mut TicContext, selection: Selection, special: FloorSpecial) -> bool {
    let FloorSpecial { direction, target, speed, change, crushes } = special;
    start_in_idle_sectors(context, selection, Plane::Floor, |context, sector| {
        let destination = find_target_height(context, selection, sector, (Plane::Floor, direction), target);
        let change = change.and_then(|change| {
            start_change(context, selection, (sector, Plane::Floor), (target, destination), change)
        });
        let crush_mode = CrushMode::from_crushes(crushes);
        start_floor(context, sector, Floor { direction, speed, destination, crush_mode, change });
    })
}

pub(super) fn start_floor(context: &mut TicContext, sector: SectorId, floor: Floor) {
    let Floor { direction, destination, .. } = floor;
    context.world.add_mover(sector, SectorThinkerKind::Floor(floor));
    context.output.report_event(PlaneStarted { sector, plane: Plane::Floor, direction, destination });
}

#[doc(alias = "T_MoveFloor")]
pub(super) fn move_floor(context: &mut TicContext, sector: SectorId, floor: &Floor) -> Progress {
    let Floor { direction, speed, destination, crush_mode, change } = *floor;
    let outcome =
        move_plane(context, sector, Plane::Floor, PlaneMove { direction, speed, destination, crush_mode });
    play_plane_sound(context, sector);
    if outcome != PlaneMoveResult::Arrived {
        return Progress::Moving;
    }
    context.world.sectors[sector].apply_change(Plane::Floor, change);
    context.world.specials.stair_locks.finish_step(sector);
    sound::play_sector_sound(context, sector, Sound::LiftStop);
    Progress::Done
}
