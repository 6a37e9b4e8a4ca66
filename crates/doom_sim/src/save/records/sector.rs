//! The records of sectors, their thinkers, and switches.

use alloc::vec::Vec;

use super::{Mobj, Vec2};
use crate::rules::special;
use crate::save::record::{record_enum, record_struct};
use crate::wad::LumpName;
use crate::world::state;

record_enum! { Direction for crate::Direction { Up, Down } }
record_enum! { CrushMode for state::CrushMode { Stop, Crush, DamageAndStop } }
record_enum! { DoorKind for special::DoorKind { OpenWaitClose, Open, Close, CloseWaitOpen, OpenLater } }
record_enum! {
    PlatformKind for special::PlatformKind { Lift, FastLift, Perpetual, RiseBy(units: u8), RiseToNext, Toggle }
}

record_enum! { CeilingSound for special::CeilingSound { WhileMoving, AtEnds, Silent } }
record_enum! { ScrollControl for special::ScrollControl { Constant, Displacement, Acceleration } }
record_enum! { ScrollTarget for state::ScrollTarget { Wall(sidedef: u32), Floor, Ceiling, Mobjs } }
record_struct! { SectorType for state::SectorType { special: i16, flags: u16 } }
record_struct! { PlaneChange for state::PlaneChange { flat: LumpName, sector_type: Option<SectorType> } }
record_struct! { LockedStep for state::LockedStep { first_step: u32, is_moving: bool } }

record_enum! {
    LightPattern for state::LightPattern {
        Flicker, Fire, Strobe { dark_tics: u8, is_synchronized: bool }, Glow { is_rising: bool },
    }
}

record_struct! {
    Door for state::Door {
        kind: DoorKind, speed: i32, direction: Option<Direction>, top: i32, wait_tics: i32, countdown: i32,
        light_tag: i16,
    }
}

record_struct! {
    Platform for state::Platform {
        kind: PlatformKind, speed: i32, direction: Option<Direction>, is_paused: bool, low: i32, high: i32,
        wait_tics: i32, countdown: i32, manual_tag: Option<i16>,
    }
}

record_struct! {
    Floor for state::Floor {
        direction: Direction, speed: i32, destination: i32, crush_mode: CrushMode, change: Option<PlaneChange>,
    }
}

record_struct! {
    CeilingBehavior for special::CeilingBehavior {
        speed: i32, crushes: bool, is_perpetual: bool, slows_when_blocked: bool, sound: CeilingSound,
    }
}

record_struct! {
    Ceiling for state::Ceiling {
        behavior: CeilingBehavior, direction: Direction, speed: i32, bottom: i32, top: i32,
        change: Option<PlaneChange>, is_paused: bool, is_tracked: bool,
    }
}

record_struct! {
    Scroller for state::Scroller {
        target: ScrollTarget, amount: Vec2, control: ScrollControl, control_sector: u32, last_height: i32,
        velocity: Vec2, offset: Vec2,
    }
}

record_enum! {
    Pusher for state::Pusher {
        Wind { force: [i32; 2] }, Current { force: [i32; 2] }, Point { source: u64, position: Vec2, magnitude: i32 },
    }
}

record_struct! { Elevator for state::Elevator { direction: Direction, destinations: [i32; 2] } }
record_struct! { Friction for state::Friction { friction: i32, move_factor: i32 } }
record_struct! { Light for state::Light { pattern: LightPattern, min_level: i16, max_level: i16 } }

record_enum! {
    SectorThinkerKind for state::SectorThinkerKind {
        Door(door: Door), Platform(platform: Platform), Floor(floor: Floor), Ceiling(ceiling: Ceiling), Light(light: Light),
        Elevator(elevator: Elevator), Scroller(scroller: Scroller), Friction(friction: Friction), Pusher(pusher: Pusher),
    }
}

record_struct! { SectorThinker for state::SectorThinker { sector: u32, kind: SectorThinkerKind } }

record_enum! {
    Thinker for state::ThinkerState {
        Mobj(mobj: Mobj), Sector { thinker: SectorThinker, delay: u8, occupies_planes: [bool; 2] },
    }
}

record_struct! {
    Sector for state::SectorState {
        floor: i32, ceiling: i32, floor_flat: LumpName, ceiling_flat: LumpName, light: i16, special: i16, flags: u16,
        stair_lock: Option<LockedStep>, sound_target: Option<u32>, mobjs: Vec<u32>, touching_mobjs: Vec<u32>,
    }
}

record_enum! { TextureSlot for crate::map::TextureSlot { Upper, Middle, Lower } }
record_struct! { Button for state::Button { linedef: u32, texture_slot: TextureSlot, was_switched: bool, tics_left: i32 } }
