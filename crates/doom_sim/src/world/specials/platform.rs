//! Platforms: lifts, and floors that rise and change their flat.

use super::change::PlaneChange;
use super::neighbors::find_target_height;
use super::plane::{CrushMode, Plane, PlaneMove, PlaneMoveResult, move_plane, play_plane_sound};
use super::{Progress, SectorThinkerKind, Selection, start_in_idle_sectors};
use crate::event::{Direction, PlatformStarted};
use crate::map::SectorId;
use crate::math::{Fixed, RandomClass, Tics};
use crate::rules::Sound;
use crate::rules::special::{HeightTarget, PlatformKind, PlatformSpecial, TypeChange};
use crate::world::context::TicContext;
use crate::world::sector::{Sector, SectorType};
use crate::world::sound;

impl PlatformKind {
    fn only_rises(self) -> bool {
        matches!(self, Self::RiseBy(_) | Self::RiseToNext)
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Platform {
    pub kind: PlatformKind,
    pub speed: Fixed,
    /// `None` while the platform waits.
    pub direction: Option<Direction>,
    pub is_paused: bool,
    pub low: Fixed,
    pub high: Fixed,
    /// The tics for which the platform waits at each end. 0 or less means indefinitely.
    pub wait_tics: Tics,
    pub countdown: Tics,
    /// The tag of the manual linedef that started the platform, if it differs from the sector's tag. It replaces
    /// that tag for stopping and resuming.
    pub manual_tag: Option<i16>,
}

#[doc(alias = "EV_DoPlat", alias = "EV_DoGenLift")]
pub(super) fn start_platforms(
    context: &mut TicContext,
    selection: Selection,
    special: PlatformSpecial,
) -> bool {
    let kind = special.kind;
    if matches!(kind, PlatformKind::Perpetual | PlatformKind::Toggle) {
        update_platforms(context, selection.tag, |platform| {
            if core::mem::take(&mut platform.is_paused) && platform.kind == PlatformKind::Toggle {
                platform.direction = platform.direction.map(Direction::to_opposite);
            }
        });
    }
    let has_started = start_in_idle_sectors(context, selection, Plane::Floor, |context, sector| {
        let platform = build_platform(context, selection, sector, special);
        context.world.add_mover(sector, SectorThinkerKind::Platform(platform));
        if kind.only_rises() {
            let sectors = &mut context.world.sectors;
            let model = selection.get_front_sector(context.map).unwrap_or(sector);
            let change = PlaneChange::from_model(&sectors[model], Plane::Floor, TypeChange::Keep);
            let sector_type = (kind == PlatformKind::RiseToNext).then(SectorType::default);
            sectors[sector].apply_change(Plane::Floor, Some(PlaneChange { sector_type, ..change }));
            sound::play_sector_sound(context, sector, Sound::StoneMove);
        } else if kind != PlatformKind::Toggle {
            sound::play_sector_sound(context, sector, Sound::LiftStart);
        }
        context.output.report_event(PlatformStarted { sector, kind });
    });
    has_started || kind == PlatformKind::Toggle
}

fn build_platform(
    context: &mut TicContext,
    selection: Selection,
    sector: SectorId,
    special: PlatformSpecial,
) -> Platform {
    use Direction::{Down, Up};
    let PlatformSpecial { kind, speed, wait_tics, low, is_generalized } = special;
    let Sector { floor_height: floor, ceiling_height: ceiling, .. } = context.world.sectors[sector];
    let find_height =
        |direction, target| find_target_height(context, selection, sector, (Plane::Floor, direction), target);
    let low = find_height(Down, low).min(floor);
    let (low, high, direction) = match kind {
        PlatformKind::Lift | PlatformKind::FastLift => (low, floor, Down),
        PlatformKind::Perpetual => {
            let high = find_height(Up, HeightTarget::HighestNeighborFloor).max(floor);
            let class = if is_generalized { RandomClass::GeneralizedLift } else { RandomClass::Platform };
            (low, high, if context.world.random.next_byte(class) & 1 == 0 { Up } else { Down })
        }
        PlatformKind::RiseBy(units) => (low, find_height(Up, HeightTarget::By(units.into())), Up),
        PlatformKind::RiseToNext => (low, find_height(Up, HeightTarget::NextNeighborFloor), Up),
        // Each destination is on the wrong side for its direction, so the floor arrives in one tic.
        PlatformKind::Toggle => (ceiling, floor, Down),
    };
    let manual_tag = Some(selection.tag).filter(|&tag| tag != context.map.sectors[sector].tag);
    let direction = Some(direction);
    Platform { kind, speed, direction, is_paused: false, low, high, wait_tics, countdown: 0, manual_tag }
}

#[doc(alias = "EV_StopPlat")]
pub(super) fn stop_platforms(context: &mut TicContext, tag: i16) {
    update_platforms(context, tag, |platform| platform.is_paused = true);
}

fn update_platforms(context: &mut TicContext, tag: i16, update: impl Fn(&mut Platform)) {
    context.world.specials.update_tagged_movers(context.map, tag, |kind| match kind {
        SectorThinkerKind::Platform(platform) if platform.manual_tag.unwrap_or(tag) == tag => {
            update(platform)
        }
        _ => {}
    });
}

#[doc(alias = "T_PlatRaise")]
pub(super) fn move_platform(context: &mut TicContext, sector: SectorId, platform: &mut Platform) -> Progress {
    let Platform { kind, speed, is_paused: false, .. } = *platform else { return Progress::Moving };
    let Some(direction) = platform.direction else {
        platform.countdown = platform.countdown.wrapping_sub(1);
        if platform.countdown == 0 {
            let is_down = context.world.sectors[sector].floor_height == platform.low;
            platform.direction = Some(if is_down { Direction::Up } else { Direction::Down });
            sound::play_sector_sound(context, sector, Sound::LiftStart);
        }
        return Progress::Moving;
    };
    let is_rising = direction == Direction::Up;
    let destination = if is_rising { platform.high } else { platform.low };
    let crushes = is_rising && kind == PlatformKind::Toggle;
    let plane_move =
        PlaneMove { direction, speed, destination, crush_mode: CrushMode::from_crushes(crushes) };
    let outcome = move_plane(context, sector, Plane::Floor, plane_move);
    if is_rising && kind.only_rises() {
        play_plane_sound(context, sector);
    }
    match outcome {
        PlaneMoveResult::Blocked if is_rising && !crushes => {
            platform.direction = Some(Direction::Down);
            sound::play_sector_sound(context, sector, Sound::LiftStart);
        }
        PlaneMoveResult::Arrived if kind == PlatformKind::Toggle => platform.is_paused = true,
        PlaneMoveResult::Arrived => {
            (platform.direction, platform.countdown) = (None, platform.wait_tics);
            sound::play_sector_sound(context, sector, Sound::LiftStop);
            // In vanilla, a rising platform that an obstruction has sent back occupies its sector forever.
            let has_returned = kind.only_rises() && !context.compatibility.has_vanilla_plane_movement;
            if is_rising && kind != PlatformKind::Perpetual || has_returned {
                return Progress::Done;
            }
        }
        _ => {}
    }
    Progress::Moving
}
