//! The body of a save of format 1: positional postcard, with no sections. These types must never change.
//!
//! Where a type's layout is the same in version 1 of its section, that record is used. A field whose name starts
//! with an underscore is decoded and dropped.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;

use crate::save::{records, vanilla_movers};

#[derive(Deserialize)]
pub struct Body {
    pub name: String,
    pub progression: Progression,
    pub world: World,
    pub client_random: u8,
    pub song: Option<Song>,
    pub huds: [records::Hud; 4],
    pub wipe: Option<records::ScreenWipe>,
}

#[derive(Deserialize)]
pub struct Song {
    /// The index in the original's table of songs.
    pub music_index: u8,
    pub is_looping: bool,
    pub is_paused: bool,
    pub tics: u32,
}

#[derive(Deserialize)]
pub struct Progression {
    pub game_state: GameState,
    pub tic: u64,
    pub is_paused: bool,
    pub has_cheated: bool,
    pub has_edited: bool,
    pub _notice: Option<Notice>,
    pub action: Option<GameAction>,
    pub playback: Option<DemoPlayback>,
    pub title_step: Option<u8>,
    pub next_map: u8,
    pub is_speeding: [bool; 4],
    pub has_demo_saved: bool,
    pub intermission_carryover: records::IntermissionCarryover,
}

#[derive(Deserialize)]
pub enum GameState {
    Title { page: records::TitlePage, tics_left: i32 },
    Level,
    Intermission(Intermission),
    Finale { finished_level: records::LevelId, scene: FinaleScene, elapsed_tics: i32 },
    Fault(String),
}

#[derive(Deserialize)]
pub enum Notice {
    Turbo { _player: u8 },
    DemoSaved,
}

#[derive(Deserialize)]
pub enum GameAction {
    /// Never pending between tics, so no save holds it.
    NewGame {
        _level: records::LevelId,
        _skill: records::Skill,
    },
    NextLevel,
    Title(u8),
}

#[derive(Deserialize)]
pub struct DemoPlayback {
    pub bytes: Vec<u8>,
    pub format: records::DemoFormat,
    pub players: [bool; 4],
    pub offset: u32,
    pub progress: records::DemoProgress,
}

#[derive(Deserialize)]
pub struct Intermission {
    pub finished_level: records::LevelId,
    pub next_level: records::LevelId,
    pub phase: records::IntermissionPhase,
    pub scoreboard: records::Scoreboard,
    pub animations: records::IntermissionAnimations,
    pub is_pointer_visible: bool,
    pub elapsed_tics: i32,
}

#[derive(Deserialize)]
pub enum FinaleScene {
    /// Both strings follow from the finished level.
    Story {
        _text: u32,
        _flat: u32,
    },
    EndPicture,
    Bunny,
    Cast(records::CastCall),
}

#[derive(Deserialize)]
pub struct World {
    pub setup: Setup,
    pub time: i32,
    pub totals: records::Totals,
    pub exit: Option<records::Exit>,
    pub players: [Player; 4],
    pub random: u8,
    pub last_mobj_id: u64,
    pub last_shot: u32,
    /// A copy of the value in `brain`.
    pub _brain_skips_cube: bool,
    pub thinkers: Vec<Thinker>,
    pub removed: Vec<records::Mobj>,
    pub sectors: Vec<Sector>,
    pub cell_order: Vec<(u32, u32)>,
    pub spent_linedefs: Vec<u32>,
    pub switched_sidedefs: Vec<(u32, [bool; 3])>,
    pub buttons: Vec<records::Button>,
    pub spawns: records::SpawnState,
    pub brain: records::BossBrain,
    pub globals: records::VanillaGlobals,
}

#[derive(Deserialize)]
pub struct Setup {
    pub level: records::LevelId,
    pub skill: records::Skill,
    pub mode: records::GameMode,
    pub fast: bool,
    pub respawn: bool,
    pub no_monsters: bool,
    pub console_player: u8,
    /// Whether a demo was playing or being recorded.
    pub is_demo: bool,
}

/// Declares `Player`, and its conversion to the record that has the same fields apart from `_message`.
macro_rules! declare_player {
    ($($field:ident: $type:ty),* ; $($later_field:ident: $later_type:ty),*) => {
        #[derive(Deserialize)]
        pub struct Player {
            $(pub $field: $type,)*
            /// The HUD took it within the tic, so no save of a player in the game holds one.
            _message: Option<u32>,
            $($later_field: $later_type,)*
        }

        impl From<Player> for records::Player {
            fn from(player: Player) -> Self {
                Self { $($field: player.$field,)* $($later_field: player.$later_field,)* }
            }
        }
    };
}

declare_player! {
    in_game: bool, mobj: u32, life: records::Life, ticcmd: records::TicCommand, attack_held: bool, use_held: bool,
    view_z: i32, view_height: i32, delta_view_height: i32, bob: i32,
    health: i32, armor: i32, armor_class: i32, powers: [i32; 6], keys: [bool; 6], backpack: bool,
    cheats: records::Cheats, ready_weapon: u8, pending_weapon: Option<u8>, weapons: [bool; 9], ammo: [i32; 4],
    max_ammo: [i32; 4], refire: i32, psprites: [records::Psprite; 2],
    kills: i32, items: i32, secrets: i32, frags: [i32; 4], visited_secret_level: bool;
    damage_flash: i32, bonus_flash: i32, attacker: Option<u32>, extra_light: i32, fixed_colormap: u8
}

#[derive(Deserialize)]
pub enum Thinker {
    Mobj(records::Mobj),
    Sector { sector: u32, kind: SectorThinkerKind, delay: u8, claims_sector: bool },
}

#[derive(Deserialize)]
pub enum SectorThinkerKind {
    Door(vanilla_movers::Door),
    Platform(vanilla_movers::Platform),
    Floor(Floor),
    Ceiling(vanilla_movers::Ceiling),
    Light(records::Light),
}

#[derive(Deserialize)]
pub struct Floor {
    pub direction: records::Direction,
    pub speed: i32,
    pub destination: i32,
    pub crush_mode: records::CrushMode,
    pub new_flat_index: Option<u32>,
    pub new_special: i32,
}

#[derive(Deserialize)]
pub struct Sector {
    pub floor: i32,
    pub ceiling: i32,
    pub floor_flat_index: u32,
    pub light: i16,
    pub special: i16,
    pub sound_target: Option<u32>,
    pub mobjs: Vec<u32>,
}
