//! The original's overflows happen only while an `.lmp` plays or is recorded.

use std::sync::Arc;

use doom_sim::*;

use crate::support::{MAP01, TestLinedef, TestMapBuilder, TestSector};

const WEST_WALL_X: i32 = -256;

fn start_game(content: &Arc<Content>, record: bool) -> Doom {
    Doom::new(
        content.clone(),
        Options { start: Start::Level(MAP01), melt: false, record, ..Options::default() },
    )
    .unwrap()
}

fn run_ticcmd(doom: &mut Doom, forward: i8, buttons: Buttons, tic_count: usize) {
    for _ in 0..tic_count {
        doom.input(Input::Command {
            player: PlayerId::One,
            command: TicCommand { forward, side: 0, turn: 0, buttons },
        });
        doom.tick();
    }
}

/// Loads a save of `doom` into a game that is not recording.
fn reload_game(doom: &Doom) -> Doom {
    let mut loaded = start_game(doom.content(), false);
    loaded.load(&doom.save("").unwrap()).unwrap();
    loaded
}

/// Fires across the map's 200 linedefs.
fn fire_long_hitscan(mut doom: Doom) -> Doom {
    run_ticcmd(&mut doom, 0, Buttons::ATTACK, 50);
    doom
}

fn walks_through_west_wall(mut doom: Doom) -> bool {
    run_ticcmd(&mut doom, -50, Buttons::empty(), 50);
    doom.level().unwrap().player(PlayerId::One).unwrap().body.position.x.floor() < WEST_WALL_X
}

#[test]
fn intercepts_overflow_stays_out_of_ordinary_play() {
    let sectors = [
        vec![TestSector { width: 512, ..TestSector::default() }],
        vec![TestSector { width: 8, ..TestSector::default() }; 200],
    ];
    let content = TestMapBuilder { west: WEST_WALL_X, ..TestMapBuilder::new(sectors.concat()) }
        .build_level("MAP01")
        .build_content();
    let start_recording = || start_game(&content, true);
    assert!(walks_through_west_wall(fire_long_hitscan(start_recording())));
    assert!(!walks_through_west_wall(fire_long_hitscan(start_game(&content, false))));
    assert!(!walks_through_west_wall(fire_long_hitscan(reload_game(&start_recording()))));
    assert!(!walks_through_west_wall(reload_game(&fire_long_hitscan(start_recording()))));

    let mut cheated = fire_long_hitscan(start_recording());
    cheated.queue_host_command(PlayerId::One, HostCommand::Cheat(CheatCommand::GiveAmmo));
    assert!(!walks_through_west_wall(cheated));
}

#[test]
fn ceiling_limit_stays_out_of_ordinary_play() {
    const LOWER_CEILINGS: i32 = 44;
    const RAISE_CEILINGS: i32 = 40;
    let trigger = |width, special| TestSector {
        width,
        east: TestLinedef::with_special(special, 1),
        ..TestSector::default()
    };
    let untagged = TestSector { width: 16, ..TestSector::default() };
    let approach = [trigger(64, LOWER_CEILINGS), trigger(400, RAISE_CEILINGS), TestSector::default()];
    let sectors = approach.into_iter().chain([[TestSector { tag: 1, ..untagged }, untagged]; 40].concat());
    let content = TestMapBuilder::new(sectors).build_level("MAP01").build_content();
    let count_stuck_ceilings = |record, reloads| {
        let mut doom = start_game(&content, record);
        run_ticcmd(&mut doom, 25, Buttons::empty(), 15);
        let mut doom = if reloads { reload_game(&doom) } else { doom };
        let count_lowered = |doom: &Doom| {
            doom.level().unwrap().sectors().filter(|sector| sector.ceiling.floor() < 128).count()
        };
        run_ticcmd(&mut doom, 0, Buttons::empty(), 200);
        assert_eq!(count_lowered(&doom), 40);
        run_ticcmd(&mut doom, 25, Buttons::empty(), 250);
        count_lowered(&doom)
    };
    assert_eq!(count_stuck_ceilings(true, false), 10);
    assert_eq!(count_stuck_ceilings(false, false), 0);
    assert_eq!(count_stuck_ceilings(true, true), 0);
}
