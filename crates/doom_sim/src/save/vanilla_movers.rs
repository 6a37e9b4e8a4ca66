//! Vanilla's doors, platforms, floors and ceilings, which format 1 and `.dsg` saves store by kind, and their
//! conversion to records, which store parameters.
//!
//! Format 1 is positional postcard over these types, so they must never change.

use serde::Deserialize;

use super::records::{
    self, CeilingBehavior, CeilingSound, Direction, DoorKind, PlaneChange, PlatformKind, SectorThinkerKind,
    SectorType,
};
use crate::math::{Fixed, TICS_PER_SECOND};
use crate::wad::LumpName;

const UNIT: i32 = Fixed::ONE.0;

#[derive(Deserialize)]
pub struct Door {
    pub kind: DoorKind,
    pub is_fast: bool,
    pub direction: Option<Direction>,
    pub top: i32,
    pub wait_tics: i32,
    pub countdown: i32,
}

impl From<Door> for SectorThinkerKind {
    fn from(Door { kind, is_fast, direction, top, wait_tics, countdown }: Door) -> Self {
        let speed = if is_fast { 8 * UNIT } else { 2 * UNIT };
        let wait_tics =
            if matches!(kind, DoorKind::CloseWaitOpen) { 30 * TICS_PER_SECOND } else { wait_tics };
        Self::Door(records::Door { kind, speed, direction, top, wait_tics, countdown, light_tag: 0 })
    }
}

#[derive(Deserialize)]
pub struct Platform {
    pub kind: PlatformKind,
    pub direction: Option<Direction>,
    pub is_paused: bool,
    pub low: i32,
    pub high: i32,
    pub wait_tics: i32,
    pub countdown: i32,
}

impl From<Platform> for SectorThinkerKind {
    fn from(Platform { kind, direction, is_paused, low, high, wait_tics, countdown }: Platform) -> Self {
        let speed = match kind {
            PlatformKind::Lift => 4 * UNIT,
            PlatformKind::FastLift => 8 * UNIT,
            PlatformKind::Perpetual | PlatformKind::Toggle => UNIT,
            PlatformKind::RiseBy(_) | PlatformKind::RiseToNext => UNIT / 2,
        };
        let manual_tag = None;
        Self::Platform(records::Platform {
            kind,
            speed,
            direction,
            is_paused,
            low,
            high,
            wait_tics,
            countdown,
            manual_tag,
        })
    }
}

/// Returns the change of a floor that gets `new_flat`, if there is one, and then also `new_special`.
pub fn convert_floor_change(new_flat: Option<LumpName>, new_special: i32) -> Option<PlaneChange> {
    let sector_type = Some(SectorType { special: new_special as i16, flags: 0 });
    new_flat.map(|flat| PlaneChange { flat, sector_type })
}

#[derive(Deserialize)]
pub enum CeilingKind {
    DownToFloor,
    DownNearFloor,
    UpToHighest,
    Crusher,
    FastCrusher,
    SilentCrusher,
}

#[derive(Deserialize)]
pub struct Ceiling {
    pub kind: CeilingKind,
    pub direction: Direction,
    pub speed: i32,
    pub bottom: i32,
    pub top: i32,
    pub is_paused: bool,
    pub is_tracked: bool,
}

impl From<Ceiling> for SectorThinkerKind {
    fn from(Ceiling { kind, direction, speed, bottom, top, is_paused, is_tracked }: Ceiling) -> Self {
        use CeilingKind::*;
        let is_crusher = matches!(kind, Crusher | FastCrusher | SilentCrusher);
        let behavior = CeilingBehavior {
            speed: if matches!(kind, FastCrusher) { 2 * UNIT } else { UNIT },
            crushes: is_crusher,
            is_perpetual: is_crusher,
            slows_when_blocked: matches!(kind, Crusher | SilentCrusher | DownNearFloor),
            sound: if matches!(kind, SilentCrusher) {
                CeilingSound::AtEnds
            } else {
                CeilingSound::WhileMoving
            },
        };
        Self::Ceiling(records::Ceiling {
            behavior,
            direction,
            speed,
            bottom,
            top,
            change: None,
            is_paused,
            is_tracked,
        })
    }
}
