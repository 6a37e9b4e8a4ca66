//! Tests of the `coin_op` example.

#[path = "../../../../../examples/coin_op.rs"]
mod example;

use std::path::Path;

use bevy_doom::host::Store;
use bevy_doom::sim::{Life, Screen, ThingFlags};
use example::{CabinetState, GAME_OVER_SECONDS, HighScores, LIFE_COUNT, PLAY_SECONDS, Round, SidePanel};

use super::*;
use crate::input::type_god_mode_cheat;

/// More tics than a screen wipe lasts.
const WIPE_TICS: usize = 60;

fn start_cabinet(directory: &Path) -> (App, Entity) {
    let high_scores = HighScores::load_from(Store::new(directory.join("scores.ron"))).unwrap();
    let mut app = App::new();
    app.insert_resource(high_scores);
    let mut app = add_example(app, example::plugin);
    let game = find_entity::<DoomGame>(&mut app);
    run_tics(&mut app, WIPE_TICS);
    (app, game)
}

fn insert_coin(app: &mut App) {
    tap_key(app, KeyCode::KeyC);
    run_tics(app, WIPE_TICS);
    assert_eq!(get_state(app), CabinetState::Playing);
}

fn get_state(app: &App) -> CabinetState {
    **app.world().resource::<State<CabinetState>>()
}

#[test]
fn no_key_reaches_the_menu_or_a_cheat() {
    use KeyCode::*;
    let directory = tempfile::tempdir().unwrap();
    let (mut app, game) = start_cabinet(directory.path());
    for _ in [CabinetState::Attract, CabinetState::Playing] {
        type_god_mode_cheat(&mut app);
        for key in [Escape, Enter, Space, Tab, Pause, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11] {
            tap_key(&mut app, key);
            let status = get_engine(&app, game).status();
            assert!(
                !(status.menu_open || status.cheated || status.paused || status.automap),
                "after {key:?}"
            );
        }
        insert_coin(&mut app);
    }
    assert_eq!(get_player(&app, game, PlayerId::One).ready_weapon, Weapon::Shotgun);
}

#[test]
fn third_death_ends_the_round_and_stores_its_score() {
    let directory = tempfile::tempdir().unwrap();
    let (mut app, game) = start_cabinet(directory.path());
    insert_coin(&mut app);
    let level = get_engine(&app, game).level().unwrap();
    let id = level.objects().find(|mobj| mobj.flags.contains(ThingFlags::COUNT_KILL)).unwrap().id;
    get_engine_mut(&mut app, game).queue_edit(Edit::Damage { id, amount: 1000 });

    for lives in (1..=LIFE_COUNT).rev() {
        tap_key(&mut app, KeyCode::Space);
        run_tics(&mut app, 2);
        let player = get_player(&app, game, PlayerId::One);
        assert_eq!(
            (app.world().resource::<Round>().lives, player.life, player.kills),
            (lives, Life::Alive, 1)
        );
        get_engine_mut(&mut app, game).queue_edit(Edit::Damage { id: player.body.id, amount: 1000 });
        run_tics(&mut app, 10);
    }
    assert!(get_text::<SidePanel>(&mut app).starts_with("GAME OVER"));
    run_tics(&mut app, 35 * GAME_OVER_SECONDS as usize);
    assert_eq!(
        (get_state(&app), get_engine(&app, game).status().screen),
        (CabinetState::Attract, Screen::Title)
    );

    let (mut restarted, _) = start_cabinet(directory.path());
    assert!(get_text::<SidePanel>(&mut restarted).contains("1.        100\n"));
}

#[test]
fn timer_ends_the_round() {
    let directory = tempfile::tempdir().unwrap();
    let (mut app, _) = start_cabinet(directory.path());
    insert_coin(&mut app);
    run_tics(&mut app, 35 * PLAY_SECONDS as usize - WIPE_TICS - 5);
    assert_eq!(get_state(&app), CabinetState::Playing);
    run_tics(&mut app, 10);
    assert_eq!(get_state(&app), CabinetState::GameOver);
    assert_eq!(app.world().resource::<HighScores>().scores, [0]);
}
