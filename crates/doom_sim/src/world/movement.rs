//! Mobj movement and collision detection.

mod blocked_directions;
mod collision;
mod contact_cache;
mod momentum;
mod overflow;
mod placement;
mod sector_change;
mod silent_teleport;
mod slide;
mod step;
mod teleport;
mod trace;

use alloc::vec::Vec;

use self::collision::PositionCheck;
pub use self::collision::{PositionHint, begin_position_check, check_position, find_floor_and_ceiling};
use self::contact_cache::LinedefContactCache;
pub use self::momentum::{move_horizontally, move_vertically};
use self::sector_change::SectorChange;
pub use self::sector_change::apply_sector_change;
pub use self::silent_teleport::{teleport_silently, teleport_to_linedef};
pub use self::step::{MoveResult, try_move, try_move_with_hint};
pub use self::teleport::{teleport_mobj, teleport_to_position, try_teleport_move};
pub use self::trace::{Hit, Intercept, TraceTargets, traverse_path};
use crate::map::LinedefId;
use crate::math::Fixed;

/// The maximum height that a mobj can step up, and that a monster steps down.
pub const MAX_STEP_HEIGHT: Fixed = Fixed::from_int(24);

/// The distance that a mobj is assumed to extend beyond its blockmap cell. As in vanilla, a collision check
/// can miss a mobj with a larger radius.
pub const MAX_RADIUS: Fixed = Fixed::from_int(32);

/// The vertical distance that a flying monster moves per adjustment.
pub const FLOAT_SPEED: Fixed = Fixed::from_int(4);

/// The working memory and caches of this module.
#[derive(Default)]
pub struct MovementScratch {
    /// The most recent position check. A monster that is damaged during a check can wake up and move. That
    /// nested check then overwrites the outer one's results, as in vanilla.
    position_check: PositionCheck,
    /// The linedefs that the most recent position check touched.
    touched_linedefs: Vec<LinedefId>,
    /// The touched linedefs whose specials have not run yet. A teleport clears the list.
    touched_specials: Vec<LinedefId>,
    contact_cache: LinedefContactCache,
    sector_change: SectorChange,
    intercepts: Vec<Intercept>,
    /// For each linedef, whether the path that is being traced already has it as an intercept.
    is_intercepted: Vec<bool>,
}

impl MovementScratch {
    /// Removes and returns the last special linedef that the most recent position check touched.
    #[inline]
    pub fn pop_touched_special(&mut self) -> Option<LinedefId> {
        self.touched_specials.pop()
    }
}
