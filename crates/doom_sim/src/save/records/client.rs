//! The records of the client's state.

use alloc::string::String;
use alloc::vec::Vec;

use super::{LevelId, Vec2};
use crate::client::state;
use crate::save::record::{record_enum, record_struct};
use crate::wad::LumpName;

record_enum! { FaceKind for state::FaceKind { Glance(direction: u8), Right, Left, Ouch, Grin, Rampage, God, Dead } }
record_enum! { FacePriority for state::FacePriority { Calm, Invulnerable, Firing, Hurt, Attacked, Armed, Dead } }
record_struct! { Expression for state::Expression { kind: FaceKind, pain_level: u8 } }

record_struct! {
    Face for state::Face {
        expression: Expression, priority: FacePriority, tics_left: i32, firing_tics: i32, last_health: i32,
        last_weapons: [bool; 9], age_tics: u8,
    }
}

record_struct! {
    Messages for state::Messages {
        text: String, tics_left: i32, has_priority: bool, pending_text: Option<String>, pending_has_priority: bool,
    }
}

record_enum! { RevealMode for state::RevealMode { Nothing, Walls, Objects } }
record_struct! { Viewport for state::Viewport { corner: Vec2, size: Vec2, scale: i32 } }

record_struct! {
    Automap for state::Automap {
        is_open: bool, reveal_mode: RevealMode, level: Option<LevelId>, viewport: Viewport,
        saved_viewport: Option<Viewport>, is_detached: bool, followed_position: Option<Vec2>, shows_grid: bool,
        pan_step: Vec2, zoom_factor: Option<i32>, marks: Vec<Vec2>, next_mark_index: u64,
    }
}

record_struct! { Hud for state::Hud { face: Face, messages: Messages, automap: Automap, seen_linedefs: Vec<u32> } }
record_struct! { ScreenWipe for state::ScreenWipe { tic: u64, seed: u8, step_count: u8, max_delay: u8 } }
record_struct! { Song for state::Song { music: LumpName, is_looping: bool, is_paused: bool, tics: u32 } }
record_struct! { AnimationState for state::AnimationState { frame: Option<u8>, wait_tics: u8 } }
record_struct! { IntermissionAnimations for state::IntermissionAnimations { states: [AnimationState; 10] } }

record_struct! {
    ClientState for state::ClientState {
        huds: [Hud; 4], wipe: Option<ScreenWipe>, random: u8, song: Option<Song>,
        intermission_animations: Option<IntermissionAnimations>,
    }
    default { is_wipe_pending, music_changer }
}
