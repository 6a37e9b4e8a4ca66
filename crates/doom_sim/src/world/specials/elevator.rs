//! Boom's elevators, which move a floor and its ceiling together.

use super::neighbors::find_target_height;
use super::plane::{CrushMode, Plane, PlaneMove, PlaneMoveResult, move_plane, play_plane_sound};
use super::{Progress, SectorThinkerKind, Selection};
use crate::event::{Direction, ElevatorStarted};
use crate::map::SectorId;
use crate::math::Fixed;
use crate::rules::Sound;
use crate::rules::special::HeightTarget;
use crate::world::context::TicContext;
use crate::world::sector::Sector;
use crate::world::sound;

const SPEED: Fixed = Fixed::from_int(4);

#[derive(Clone, Copy, Debug, Hash)]
pub struct Elevator {
    pub direction: Direction,
    /// Indexed by [`Plane`].
    pub destinations: [Fixed; 2],
}

#[doc(alias = "EV_DoElevator")]
pub(super) fn start_elevators(
    context: &mut TicContext,
    selection: Selection,
    target: HeightTarget,
    direction: Option<Direction>,
) -> bool {
    let mut has_started = false;
    for sector in selection.iter_sectors(context.map) {
        let Sector { floor_height, ceiling_height, movers: [None, None], .. } = context.world.sectors[sector]
        else {
            continue;
        };
        let movement = (Plane::Floor, direction.unwrap_or(Direction::Down));
        let destination = find_target_height(context, selection, sector, movement, target);
        let direction =
            direction.unwrap_or(if destination > floor_height { Direction::Up } else { Direction::Down });
        let destinations = [destination, ceiling_height + destination - floor_height];
        context.world.add_mover(sector, SectorThinkerKind::Elevator(Elevator { direction, destinations }));
        context.output.report_event(ElevatorStarted { sector, direction, destination });
        has_started = true;
    }
    has_started
}

#[doc(alias = "T_MoveElevator")]
pub(super) fn move_elevator(context: &mut TicContext, sector: SectorId, elevator: &Elevator) -> Progress {
    let Elevator { direction, destinations } = *elevator;
    let mut move_one_plane = |plane| {
        let destination = destinations[plane as usize];
        move_plane(
            context,
            sector,
            plane,
            PlaneMove { direction, speed: SPEED, destination, crush_mode: CrushMode::Stop },
        )
    };
    // The plane that narrows the sector moves first, because only it can be obstructed.
    let (first, second) = if direction == Direction::Up {
        (Plane::Floor, Plane::Ceiling)
    } else {
        (Plane::Ceiling, Plane::Floor)
    };
    let outcome = move_one_plane(first);
    if outcome != PlaneMoveResult::Blocked {
        move_one_plane(second);
    }
    play_plane_sound(context, sector);
    if outcome != PlaneMoveResult::Arrived {
        return Progress::Moving;
    }
    sound::play_sector_sound(context, sector, Sound::LiftStop);
    Progress::Done
}
