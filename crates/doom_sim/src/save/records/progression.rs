//! The records of a simulation's state outside its world.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::LevelId;
use crate::save::record::{record_enum, record_struct};
use crate::simulation;

record_struct! { Totals for crate::Totals { kills: i32, items: i32, secrets: i32 } }
record_enum! { Exit for crate::rules::special::Exit { Normal, Secret } }
record_enum! { TitlePage for simulation::TitlePage { Title, Credits, Ordering } }
record_enum! { GameAction for simulation::GameAction { NextLevel, Title(step: u8), StartFinale } }

record_enum! { DemoFormat for simulation::DemoFormat { Classic, LongTics } }
record_struct! { DemoProgress for simulation::DemoProgress { tic: u32, length: u32 } }

record_struct! {
    DemoPlayback for simulation::DemoPlayback {
        bytes: Vec<u8>, format: DemoFormat, players: [bool; 4], recorded_player: u8, offset: u32,
        progress: DemoProgress,
    }
}

record_enum! { ScoreColumn for simulation::ScoreColumn { Kills, Items, Secrets, Times, Frags, FragTable } }
record_struct! { ScoreCounter for simulation::ScoreCounter { column: ScoreColumn, row: u8, value: i32, target: i32 } }

record_struct! {
    Scoreboard for simulation::Scoreboard {
        counters: Vec<ScoreCounter>, active_index: u64, pause_tics: i32, has_started: bool,
    }
}

record_enum! {
    IntermissionPhase for simulation::IntermissionPhase {
        Scores, NextLocation { tics_left: i32 }, Leaving { tics_left: i32 },
    }
}

record_struct! {
    Intermission for simulation::Intermission {
        finished_level: LevelId, next_level: LevelId, phase: IntermissionPhase, scoreboard: Scoreboard,
        is_pointer_visible: bool, elapsed_tics: i32,
    }
}

record_struct! {
    IntermissionCarryover for simulation::IntermissionCarryover { shows_frags: bool, is_pointer_visible: bool }
}

record_struct! {
    CastCall for simulation::CastCall {
        member_index: u8, state: u32, tics_left: i32, frame_count: u8, is_dying: bool, is_attacking: bool,
        is_melee_next: bool,
    }
}

record_enum! { FinaleScene for simulation::FinaleScene { Story, EndPicture, Bunny, Cast(cast: CastCall) } }

record_struct! {
    Finale for simulation::Finale {
        finished_level: LevelId, scene: FinaleScene, elapsed_tics: i32, is_accelerated: bool,
    }
}

record_enum! {
    GameState for simulation::GameState {
        Title { page: TitlePage, tics_left: i32 }, Level, Intermission(intermission: Box<Intermission>),
        Finale(finale: Finale), Fault(reason: String),
    }
}

record_struct! {
    Progression for simulation::Progression {
        game_state: GameState, tic: u64, is_paused: bool, has_cheated: bool, has_edited: bool,
        action: Option<GameAction>, playback: Option<DemoPlayback>, title_step: Option<u8>, next_level: LevelId,
        is_speeding: [bool; 4], has_demo_saved: bool, intermission_carryover: IntermissionCarryover,
    }
}
