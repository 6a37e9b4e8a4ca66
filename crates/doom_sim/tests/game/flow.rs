//! From the title to levels, intermissions and endings.

use doom_sim::*;

use super::driver::*;
use crate::support::{E1M1, MAP01, TestMapBuilder};

/// Presses the use key until another level starts, and returns the screens on the way.
fn play_through(doom: &mut Doom) -> Vec<Screen> {
    doom.run_tics(1);
    let mut screens = Vec::new();
    for _ in 0..200 {
        screens
            .extend(collect_events!(doom.press_keys("space"), ScreenChanged).iter().map(|change| change.to));
        if screens.last() == Some(&Screen::Level) {
            break;
        }
    }
    screens
}

#[test]
fn each_exit_leads_where_it_should() {
    use Screen::{Finale, Intermission, Level};
    for (from, exit, to, screens) in [
        ("MAP01", EXIT_SWITCH, "MAP02", &[Intermission, Level][..]),
        ("MAP06", EXIT_SWITCH, "MAP07", &[Intermission, Finale, Level]),
        ("MAP15", SECRET_EXIT_SWITCH, "MAP31", &[Intermission, Finale, Level]),
        ("MAP31", EXIT_SWITCH, "MAP16", &[Intermission, Level]),
        ("E2M5", SECRET_EXIT_SWITCH, "E2M9", &[Intermission, Level]),
        ("E2M9", EXIT_SWITCH, "E2M6", &[Intermission, Level]),
        ("E3M8", EXIT_SWITCH, "E3M8", &[Finale]),
    ] {
        let content = build_switch_level(from, exit)
            .build_content_on(if from.starts_with('E') { 1 } else { 2 })
            .unwrap();
        let mut doom = Doom::new(content, build_level_options(from.parse().unwrap())).unwrap();
        assert_eq!(play_through(&mut doom), screens, "{from}");
        assert_eq!(doom.status().level, to.parse().ok());
    }
}

#[test]
fn a_completed_level_reports_its_scores() {
    let mut doom =
        Doom::new(build_switch_level("MAP01", EXIT_SWITCH).build_content(), build_level_options(MAP01))
            .unwrap();
    doom.run_tics(34);
    let [done] = &collect_events!(doom.press_keys("space"), LevelCompleted)[..] else {
        panic!("one level was completed")
    };
    assert_eq!((done.next, done.time, done.tainted), (Some(LevelId::new(0, 2)), 35, false));
    assert_eq!(done.players.len(), 1);
}

#[test]
fn level_load_failure_shows_an_error_screen_that_the_menu_can_leave() {
    let broken = TestMapBuilder::with_plain_sectors(2).build_level("MAP02").edit_lump("SECTORS", Vec::clear);
    let mut doom = Doom::new(
        build_switch_level("MAP01", EXIT_SWITCH).with_lumps(broken).build_content(),
        build_level_options(MAP01),
    )
    .unwrap();
    let events: Vec<_> = (0..30).flat_map(|_| doom.press_keys("space")).collect();
    assert!(collect_events!(events, Faulted)[0].text.contains("MAP02"));
    assert_eq!(doom.status().screen, Screen::Fault);
    assert!(doom.draw(View::default()).to_rows().iter().any(|&pixel| pixel != 0));
    doom.press_keys("enter enter");
    assert_eq!(doom.status().screen, Screen::Level);
}

#[test]
fn the_title_loop_plays_a_demo_and_any_key_opens_the_menu() {
    let mut doom = Doom::new(load_phase(1), Options::default()).unwrap();
    let events = doom.run_tics(300);
    assert_eq!(collect_events!(events, DemoStarted).len(), 1);
    assert!(events.iter().any(|event| event.demo && matches!(event.kind, EventKind::LevelLoaded(_))));
    doom.press_keys("x");
    assert!(doom.status().menu_open && !doom.status().wants_mouse);
}

#[test]
fn screen_wipe_pauses_the_game_unless_disabled() {
    let time_after = |melt| {
        let mut doom = Doom::new(load_phase(1), Options { melt, ..build_level_options(E1M1) }).unwrap();
        doom.run_tics(20);
        (doom.status().level_time, doom.status().melting)
    };
    assert_eq!([time_after(true), time_after(false)], [(1, true), (20, false)]);
}

#[test]
fn undrained_event_queue_is_bounded() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    for round in 0..100_000 {
        doom.set_settings(Settings { gamma: (round % 2) as u8, ..Settings::default() });
    }
    assert!((1 << 15..=(1 << 16) + 1).contains(&doom.events().count()));
}
