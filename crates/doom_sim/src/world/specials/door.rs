//! Doors: ceilings that open to just below the lowest neighboring ceiling, and close to the floor.

use super::light::set_door_lights;
use super::neighbors::find_lowest_ceiling;
use super::plane::{CrushMode, Plane, PlaneMove, PlaneMoveResult, move_plane};
use super::{Activation, Progress, SectorThinkerKind, Selection, start_in_idle_sectors};
use crate::event::{Direction, DoorMoved};
use crate::map::SectorId;
use crate::math::{Fixed, Tics};
use crate::rules::Sound;
use crate::rules::special::{DoorKind, DoorSpecial};
use crate::world::context::TicContext;
use crate::world::sound;

/// The speed from which a door makes the sounds of a fast door.
const FAST_SPEED: Fixed = Fixed::from_int(8);
/// The distance of an open door below the lowest neighboring ceiling.
const LIP: Fixed = Fixed::from_int(4);

#[derive(Clone, Copy, Debug, Hash)]
pub struct Door {
    pub kind: DoorKind,
    pub speed: Fixed,
    /// `None` while the door waits.
    pub direction: Option<Direction>,
    pub top: Fixed,
    /// The tics for which the door waits before it returns. 0 means indefinitely.
    pub wait_tics: Tics,
    pub countdown: Tics,
    /// The tag of the sectors whose light level follows the door, or 0 for none.
    pub light_tag: i16,
}

impl Door {
    fn is_fast(&self) -> bool {
        self.speed >= FAST_SPEED
    }

    fn get_sound(&self, direction: Direction) -> Sound {
        match (direction, self.is_fast()) {
            (Direction::Up, false) => Sound::DoorOpen,
            (Direction::Up, true) => Sound::FastDoorOpen,
            (Direction::Down, false) => Sound::DoorClose,
            (Direction::Down, true) => Sound::FastDoorClose,
        }
    }

    fn start_waiting(&mut self, tics: Tics) {
        (self.direction, self.countdown) = (None, tics);
    }
}

#[doc(alias = "EV_DoDoor", alias = "EV_DoGenDoor", alias = "EV_DoGenLockedDoor")]
pub(super) fn start_doors(context: &mut TicContext, selection: Selection, special: DoorSpecial) -> bool {
    let manual_tag = if selection.is_manual { selection.tag } else { 0 };
    start_in_idle_sectors(context, selection, Plane::Ceiling, |context, sector| {
        start_door(context, sector, special, manual_tag)
    })
}

/// Opens the door in the back sector of the activated linedef, or reverses it if it is already active. Returns
/// whether a new door started.
#[doc(alias = "EV_VerticalDoor")]
pub(super) fn use_manual_door(
    context: &mut TicContext,
    activation: Activation,
    special: DoorSpecial,
) -> bool {
    let (linedef, has_boom_specials) =
        (&context.map.linedefs[activation.linedef], context.compatibility.has_boom_specials);
    let by_player = context.world.mobjs[activation.activator].player.is_some();
    let Some(sector) = linedef.back_sector else {
        if has_boom_specials && by_player {
            sound::play_mobj_sound(context, activation.activator, Sound::Oof);
        }
        return false;
    };
    let mover = context.world.sectors[sector].movers[Plane::Ceiling as usize];
    let Some(mover) = mover.filter(|_| special.kind == DoorKind::OpenWaitClose) else {
        start_door(context, sector, DoorSpecial { is_always_audible: true, ..special }, linedef.tag);
        return true;
    };
    // Vanilla treats any mover as a door, and modifies the field at the offset of a door's direction.
    let flip_direction = |field: i32| match field {
        -1 => 1,
        _ if by_player => -1,
        _ => field,
    };
    match context.world.specials.thinkers[mover].as_mut().map(|thinker| &mut thinker.kind) {
        Some(SectorThinkerKind::Door(door)) => {
            let direction = door.direction.map_or(Direction::Down, Direction::to_opposite);
            // Monsters never close doors.
            if direction == Direction::Up || by_player {
                door.direction = Some(direction);
                context.output.report_event(DoorMoved {
                    sector,
                    kind: door.kind,
                    fast: door.is_fast(),
                    direction,
                });
            }
        }
        _ if has_boom_specials => {}
        Some(SectorThinkerKind::Platform(platform)) => {
            platform.wait_tics = flip_direction(platform.wait_tics)
        }
        Some(SectorThinkerKind::Ceiling(ceiling)) => ceiling.speed.0 = flip_direction(ceiling.speed.0),
        Some(SectorThinkerKind::Floor(floor)) => {
            if let Some(sector_type) = floor.change.as_mut().and_then(|change| change.sector_type.as_mut()) {
                sector_type.special = flip_direction(sector_type.special.into()) as i16;
            }
        }
        _ => {}
    }
    false
}

/// Starts the door of a sector special, which first moves after `delay` tics.
pub(super) fn start_timed_door(context: &mut TicContext, sector: SectorId, kind: DoorKind, delay: Tics) {
    let (top, wait_tics) = match kind {
        // Vanilla leaves these fields 0, so this door gets stuck if a mobj blocks it while it closes.
        DoorKind::OpenWaitClose => (Fixed::ZERO, 0),
        _ => (find_lowest_ceiling(context, sector) - LIP, 150),
    };
    let speed = Fixed::from_int(2);
    let door = Door { kind, speed, direction: None, top, wait_tics, countdown: delay, light_tag: 0 };
    context.world.add_mover(sector, SectorThinkerKind::Door(door));
}

/// `manual_tag` is the tag of a manual linedef, and otherwise 0.
fn start_door(context: &mut TicContext, sector: SectorId, special: DoorSpecial, manual_tag: i16) {
    let DoorSpecial { kind, speed, wait_tics, is_always_audible } = special;
    let start = context.world.sectors[sector].ceiling_height;
    let (direction, top) = match kind {
        DoorKind::CloseWaitOpen => (Direction::Down, start),
        DoorKind::Close => (Direction::Down, find_lowest_ceiling(context, sector) - LIP),
        _ => (Direction::Up, find_lowest_ceiling(context, sector) - LIP),
    };
    let light_tag = if context.compatibility.ignores_door_light_tag { 0 } else { manual_tag };
    let mut door = Door { kind, speed, direction: Some(direction), top, wait_tics, countdown: 0, light_tag };
    if is_always_audible || direction == Direction::Down || top != start {
        let sound = door.get_sound(direction);
        set_door_direction(context, sector, &mut door, direction, sound);
    }
    context.world.add_mover(sector, SectorThinkerKind::Door(door));
}

fn set_door_direction(
    context: &mut TicContext,
    sector: SectorId,
    door: &mut Door,
    direction: Direction,
    sound: Sound,
) {
    door.direction = Some(direction);
    sound::play_sector_sound(context, sector, sound);
    context.output.report_event(DoorMoved { sector, kind: door.kind, fast: door.is_fast(), direction });
}

#[doc(alias = "T_VerticalDoor")]
pub(super) fn move_door(context: &mut TicContext, sector: SectorId, door: &mut Door) -> Progress {
    use Direction::{Down, Up};
    use DoorKind::*;
    let Some(direction) = door.direction else {
        door.countdown = door.countdown.wrapping_sub(1);
        if door.countdown == 0 {
            let direction = if door.kind == OpenWaitClose { Down } else { Up };
            if door.kind == OpenLater {
                door.kind = OpenWaitClose;
            }
            set_door_direction(context, sector, door, direction, door.get_sound(direction));
        }
        return Progress::Moving;
    };
    let floor = context.world.sectors[sector].floor_height;
    let destination = if direction == Up { door.top } else { floor };
    let plane_move = PlaneMove { direction, speed: door.speed, destination, crush_mode: CrushMode::Stop };
    let outcome = move_plane(context, sector, Plane::Ceiling, plane_move);
    if outcome == PlaneMoveResult::Arrived && door.light_tag != 0 && door.top != floor {
        set_door_lights(context, door.light_tag, direction == Up);
    }
    let has_vanilla_sounds = context.compatibility.repeats_fast_door_sound;
    match (outcome, direction, door.kind) {
        (PlaneMoveResult::Arrived, Up, OpenWaitClose) | (PlaneMoveResult::Arrived, Down, CloseWaitOpen) => {
            door.start_waiting(door.wait_tics)
        }
        (PlaneMoveResult::Arrived, Up, Open | CloseWaitOpen) => return Progress::Done,
        (PlaneMoveResult::Arrived, Down, OpenWaitClose | Close) => {
            if door.is_fast() && has_vanilla_sounds {
                sound::play_sector_sound(context, sector, Sound::FastDoorClose);
            }
            return Progress::Done;
        }
        (PlaneMoveResult::Blocked, Down, kind) if kind != Close => {
            let sound = if kind == OpenWaitClose && !has_vanilla_sounds {
                door.get_sound(Up)
            } else {
                Sound::DoorOpen
            };
            set_door_direction(context, sector, door, Up, sound)
        }
        _ => {}
    }
    Progress::Moving
}
