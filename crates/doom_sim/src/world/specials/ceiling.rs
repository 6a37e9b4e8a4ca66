//! Moving ceilings and crushers.

use super::change::{PlaneChange, start_change};
use super::neighbors::find_target_height;
use super::plane::{CrushMode, Plane, PlaneMove, PlaneMoveResult, move_plane, play_plane_sound};
use super::{Progress, SectorThinkerKind, Selection, Specials, start_in_idle_sectors};
use crate::event::{Direction, PlaneStarted};
use crate::map::SectorId;
use crate::math::Fixed;
use crate::rules::Sound;
use crate::rules::special::{CeilingBehavior, CeilingSound, CeilingSpecial};
use crate::world::context::TicContext;
use crate::world::sound;

const BLOCKED_SPEED: Fixed = Fixed(Fixed::ONE.0 / 8);
/// The size of vanilla's array of active ceilings.
const MAX_TRACKED_CEILINGS: usize = 30;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Ceiling {
    pub behavior: CeilingBehavior,
    pub direction: Direction,
    /// The current speed, which an obstruction can reduce below that of `behavior`.
    pub speed: Fixed,
    pub bottom: Fixed,
    pub top: Fixed,
    /// The change that applies on arrival.
    pub change: Option<PlaneChange>,
    pub is_paused: bool,
    /// Whether the ceiling fit in vanilla's array. An untracked ceiling moves, but never pauses or finishes.
    pub is_tracked: bool,
}

impl Ceiling {
    /// Returns a ceiling that moves in `direction` from the height `start` to `destination`.
    pub fn new(behavior: CeilingBehavior, direction: Direction, start: Fixed, destination: Fixed) -> Self {
        let (bottom, top) =
            if direction == Direction::Up { (start, destination) } else { (destination, start) };
        let speed = behavior.speed;
        Self { behavior, direction, speed, bottom, top, change: None, is_paused: false, is_tracked: true }
    }
}

impl Specials {
    /// Marks every active ceiling as tracked, for when the ceiling limit is turned off.
    pub fn track_all_ceilings(&mut self) {
        for thinker in self.thinkers.iter_mut().flatten() {
            if let SectorThinkerKind::Ceiling(ceiling) = &mut thinker.kind {
                self.tracked_ceiling_count += usize::from(!ceiling.is_tracked);
                ceiling.is_tracked = true;
            }
        }
    }
}

impl SectorThinkerKind {
    pub(super) fn is_tracked_ceiling(&self) -> bool {
        matches!(self, Self::Ceiling(Ceiling { is_tracked: true, .. }))
    }
}

#[doc(alias = "EV_DoCeiling", alias = "EV_DoGenCeiling", alias = "EV_DoGenCrusher")]
pub(super) fn start_ceilings(
    context: &mut TicContext,
    selection: Selection,
    special: CeilingSpecial,
) -> bool {
    let CeilingSpecial { direction, target, behavior, change } = special;
    let has_resumed = behavior.is_perpetual && set_ceilings_paused(context, selection.tag, false);
    let has_started = start_in_idle_sectors(context, selection, Plane::Ceiling, |context, sector| {
        let (plane, start) = (Plane::Ceiling, context.world.sectors[sector].ceiling_height);
        let destination = find_target_height(context, selection, sector, (plane, direction), target);
        let change = change.and_then(|change| {
            start_change(context, selection, (sector, plane), (target, destination), change)
        });
        let is_tracked = !context.compatibility.emulates_ceiling_limit
            || context.world.specials.tracked_ceiling_count < MAX_TRACKED_CEILINGS;
        let ceiling = Ceiling { change, is_tracked, ..Ceiling::new(behavior, direction, start, destination) };
        context.world.add_mover(sector, SectorThinkerKind::Ceiling(ceiling));
        context.output.report_event(PlaneStarted { sector, plane, direction, destination });
    });
    has_started || has_resumed && context.compatibility.has_boom_specials
}

/// Stops or resumes the ceilings of the sectors with `tag`. Returns whether that changed any.
#[doc(alias = "EV_CeilingCrushStop", alias = "P_ActivateInStasisCeiling")]
pub(super) fn set_ceilings_paused(context: &mut TicContext, tag: i16, is_paused: bool) -> bool {
    let mut has_changed = false;
    context.world.specials.update_tagged_movers(context.map, tag, |kind| {
        if let SectorThinkerKind::Ceiling(ceiling @ Ceiling { is_tracked: true, .. }) = kind {
            has_changed |= ceiling.is_paused != is_paused;
            ceiling.is_paused = is_paused;
        }
    });
    has_changed
}

#[doc(alias = "T_MoveCeiling")]
pub(super) fn move_ceiling(context: &mut TicContext, sector: SectorId, ceiling: &mut Ceiling) -> Progress {
    let Ceiling { behavior, direction, speed, is_paused: false, .. } = *ceiling else {
        return Progress::Moving;
    };
    let (destination, crush_mode) = match direction {
        Direction::Up => (ceiling.top, CrushMode::Stop),
        Direction::Down => (ceiling.bottom, CrushMode::from_crushes(behavior.crushes)),
    };
    let outcome =
        move_plane(context, sector, Plane::Ceiling, PlaneMove { direction, speed, destination, crush_mode });
    if behavior.sound == CeilingSound::WhileMoving {
        play_plane_sound(context, sector);
    }
    match outcome {
        PlaneMoveResult::Arrived if behavior.is_perpetual => {
            ceiling.direction = direction.to_opposite();
            if direction == Direction::Down && behavior.slows_when_blocked {
                ceiling.speed = behavior.speed;
            }
            if behavior.sound == CeilingSound::AtEnds {
                sound::play_sector_sound(context, sector, Sound::LiftStop);
            }
        }
        PlaneMoveResult::Arrived if ceiling.is_tracked => {
            context.world.sectors[sector].apply_change(Plane::Ceiling, ceiling.change);
            return Progress::Done;
        }
        PlaneMoveResult::Blocked if behavior.slows_when_blocked => ceiling.speed = BLOCKED_SPEED,
        _ => {}
    }
    Progress::Moving
}
