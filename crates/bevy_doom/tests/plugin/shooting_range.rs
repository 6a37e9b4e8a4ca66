//! A shooting range: harmless targets in a row, a secret and a bonus one step ahead, and the exit just after.
//!
//! ```text
//!  +------+--------+------------------+
//!  | P -> | secret exit   Z Z Z Z ... |
//!  +------+--------+------------------+
//! ```

pub mod wad;

use bevy::prelude::*;
use bevy_doom::prelude::*;
use wad::map_builder::{TestLinedef, TestMapBuilder, TestSector};

use crate::support::*;

pub const TARGET_COUNT: u64 = 10;
const MAP01: LevelId = LevelId::new(0, 1);
const ZOMBIEMAN: i32 = 3004;
const HEALTH_BONUS: i32 = 2014;
const SECRET: i32 = 9;
const WALK_OVER_EXIT: i32 = 52;
/// A DeHackEd patch that gives the zombieman 1 health and the barrel's idle state.
const HARMLESS_ZOMBIE_PATCH: &str =
    "Patch File for DeHackEd v3.0\n\nThing 2\nHit points = 1\nInitial frame = 806\n";
/// The number of tics after which the pistol is raised, or ready to fire again.
const PISTOL_READY_TICS: usize = 20;

pub fn shooting_range_game() -> DoomGame {
    shooting_range_with_ledge(0)
}

/// The shooting range with a ledge of height `floor` in front of the targets.
pub fn shooting_range_with_ledge(floor: i32) -> DoomGame {
    let rooms = TestMapBuilder::new([
        TestSector { width: 96, ..default() },
        TestSector {
            width: 96,
            special: SECRET,
            east: TestLinedef::with_special(WALK_OVER_EXIT, 0),
            ..default()
        },
        TestSector { width: 32, floor, ..default() },
        TestSector { width: 640, ..default() },
    ]);
    let rooms =
        (0..TARGET_COUNT as i32).fold(rooms, |rooms, index| rooms.with_thing(ZOMBIEMAN, 288 + 48 * index, 0));
    let content = rooms
        .with_thing(HEALTH_BONUS, 144, 0)
        .lumps()
        .with_lump("DEHACKED", HARMLESS_ZOMBIE_PATCH)
        .build_content();
    DoomGame::from_content(content).with_options(Options { melt: false, ..default() }).starting_at(MAP01)
}

fn set_action_held(app: &mut App, game: Entity, action: Action, held: bool) {
    get_engine_mut(app, game).input(Input::Action { player: PlayerId::One, action, held });
}

pub fn start_game(app: &mut App, game: impl Bundle) -> Entity {
    let game = spawn_game(app, game);
    run_tics(app, PISTOL_READY_TICS);
    game
}

/// Each shot kills the nearest target.
pub fn fire_shots(app: &mut App, game: Entity, shots: u64) {
    for _ in 0..shots {
        set_action_held(app, game, Action::Fire, true);
        set_action_held(app, game, Action::Fire, false);
        run_tics(app, PISTOL_READY_TICS);
    }
}

pub fn walk_to_exit(app: &mut App, game: Entity) {
    set_action_held(app, game, Action::Forward, true);
    run_tics(app, 40);
    set_action_held(app, game, Action::Forward, false);
    assert_eq!(get_engine(app, game).status().screen, bevy_doom::sim::Screen::Intermission);
}
