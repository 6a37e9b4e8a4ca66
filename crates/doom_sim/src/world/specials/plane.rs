//! Moves a floor or a ceiling by one tic.

pub(super) use crate::command::Plane;
use crate::event::Direction;
use crate::map::SectorId;
use crate::math::Fixed;
use crate::rules::Sound;
use crate::world::context::TicContext;
use crate::world::sector::Sector;
use crate::world::{movement, sound};

/// What a moving plane does to a mobj that blocks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CrushMode {
    Stop,
    Crush,
    /// Damages the mobj but does not move. Stairs do this, because vanilla leaves their crush flag
    /// uninitialized.
    DamageAndStop,
}

impl CrushMode {
    pub(super) fn from_crushes(crushes: bool) -> Self {
        if crushes { Self::Crush } else { Self::Stop }
    }
}

/// The parameters of one tic of plane movement.
#[derive(Clone, Copy)]
pub struct PlaneMove {
    pub direction: Direction,
    pub speed: Fixed,
    pub destination: Fixed,
    pub crush_mode: CrushMode,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlaneMoveResult {
    Moved,
    Blocked,
    Arrived,
}

impl Sector {
    fn height_mut(&mut self, plane: Plane) -> &mut Fixed {
        match plane {
            Plane::Floor => &mut self.floor_height,
            Plane::Ceiling => &mut self.ceiling_height,
        }
    }
}

/// Moves `plane` of the sector `id` by one tic, and undoes the move if a mobj stops it.
#[doc(alias = "T_MovePlane")]
pub(super) fn move_plane(
    context: &mut TicContext,
    id: SectorId,
    plane: Plane,
    plane_move: PlaneMove,
) -> PlaneMoveResult {
    let PlaneMove { direction, speed, destination, crush_mode } = plane_move;
    let (now, is_vanilla) = (context.world.time, context.compatibility.has_vanilla_plane_movement);
    let Sector { floor_height, ceiling_height, .. } = context.world.sectors[id];
    // Boom does not let a floor and its ceiling pass each other.
    let destination = match (plane, direction) {
        (Plane::Floor, Direction::Up) if !is_vanilla => destination.min(ceiling_height),
        (Plane::Ceiling, Direction::Down) if !is_vanilla => destination.max(floor_height),
        _ => destination,
    };
    context.world.sectors[id].save_previous_heights(now);
    let start = *context.world.sectors[id].height_mut(plane);
    // A plane that lands exactly on `destination` reports arrival only on the next tic.
    let (next, has_arrived) = match direction {
        Direction::Up => ((start + speed).min(destination), start + speed > destination),
        Direction::Down => ((start - speed).max(destination), start - speed < destination),
    };
    let mut set_height = |height| {
        *context.world.sectors[id].height_mut(plane) = height;
        movement::apply_sector_change(context, id, crush_mode != CrushMode::Stop)
    };
    let blocked = set_height(next);
    let (outcome, is_reverted) = match (plane, direction) {
        _ if has_arrived => (PlaneMoveResult::Arrived, blocked),
        _ if !blocked => (PlaneMoveResult::Moved, false),
        (Plane::Ceiling, Direction::Up) => (PlaneMoveResult::Moved, false),
        (Plane::Floor, Direction::Down) if !is_vanilla => (PlaneMoveResult::Moved, false),
        (Plane::Floor, _) if direction == Direction::Down || !is_vanilla => (PlaneMoveResult::Blocked, true),
        _ => (PlaneMoveResult::Blocked, crush_mode != CrushMode::Crush),
    };
    if is_reverted {
        set_height(start);
    }
    outcome
}

/// Plays the sound of a moving plane on every eighth tic.
pub(super) fn play_plane_sound(context: &mut TicContext, sector: SectorId) {
    if context.world.time % 8 == 0 {
        sound::play_sector_sound(context, sector, Sound::StoneMove);
    }
}
