//! Tests the order and timing of levels, intermissions, stories and endings.

use doom_sim::*;

use super::test_content::*;
use crate::driver::{
    GameDriver, SECRET_EXIT_SWITCH, build_level_options, build_switch_level, collect_events,
};

fn start_boom_level(content: &std::sync::Arc<Content>, name: &str) -> Doom {
    let options =
        Options { compatibility: CompatibilityLevel::Boom.into(), ..build_level_options(parse_level(name)) };
    Doom::new(content.clone(), options).unwrap()
}

#[test]
fn exits_cross_episodes_and_reach_high_numbers() {
    let umapinfo =
        r#"map E1M8 { next = "E6M9" }  map E6M9 { }  map E6M10 { endbunny = true nointermission = true }"#;
    let doom = start_level(&load_umapinfo("E1M8 E6M9 E6M10", umapinfo), "E1M8");
    assert_eq!(list_route(doom), "Intermission Finale E6M9 Intermission E6M10 Finale");
}

#[test]
fn cleared_text_removes_story_and_ending() {
    let umapinfo = r#"map MAP30 { next = "MAP200" intertext = clear }  map MAP200 { endcast = true }"#;
    let mut doom = start_level(&load_umapinfo("MAP30 MAP200", umapinfo), "MAP30");
    let events = advance_to_screen(&mut doom, Screen::Finale);
    let next_levels = collect_events!(events, LevelCompleted).into_iter().map(|completed| completed.next);
    assert_eq!(Vec::from_iter(next_levels), [Some(parse_level("MAP200")), None]);
    assert_eq!(doom.music().unwrap().lump, "D_READ_M".into());
    press_use(&mut doom);
    press_use(&mut doom);
    assert_eq!(doom.music().unwrap().lump, "D_EVIL".into());
}

#[test]
fn secret_exit_falls_back_to_next_level() {
    for (umapinfo, expected) in [
        (r#"map MAP15 { nextsecret = "MAP40" intertextsecret = clear }"#, "Intermission MAP40"),
        ("map MAP15 { }", "Intermission Finale MAP16"),
    ] {
        let lumps = build_switch_level("MAP15", SECRET_EXIT_SWITCH).with_lump("UMAPINFO", umapinfo);
        let content = lumps.with_lumps(build_switch_level("MAP40", 0)).build_content();
        assert_eq!(list_route(start_level(&content, "MAP15")), expected);
    }
}

#[test]
fn last_level_of_episode_has_intermission_only_in_boom() {
    let content = build_exit_levels("E1M8").build_content_on(1).unwrap();
    assert_eq!(list_route(start_level(&content, "E1M8")), "Finale");
    assert_eq!(list_route(start_boom_level(&content, "E1M8")), "Intermission Finale");
}

/// Returns the number of tics until `doom` leaves its finale without input, up to 2,000.
fn count_finale_tics(doom: &mut Doom) -> Option<usize> {
    (1..2000).find(|_| {
        doom.tick();
        doom.status().screen != Screen::Finale
    })
}

#[test]
fn story_of_entry_times_out_and_survives_saving() {
    let content = load_umapinfo("MAP01", r#"map MAP01 { intertext = "0123456789" next = "MAP05" }"#);
    let mut doom = start_level(&content, "MAP01");
    advance_to_screen(&mut doom, Screen::Intermission);
    while doom.status().screen == Screen::Intermission {
        press_use(&mut doom);
    }
    let checkpoint = doom.checkpoint();
    // The story may have begun on either tic of the last press.
    let tic_count = count_finale_tics(&mut doom).unwrap();
    assert!((281..=282).contains(&tic_count), "{tic_count}");

    doom.restore(&checkpoint);
    press_use(&mut doom);
    let (save, mut loaded) = (doom.save("story").unwrap(), start_level(&content, "MAP02"));
    loaded.load(&save).unwrap();
    assert_eq!(count_finale_tics(&mut loaded), Some(tic_count - 280 + 1000 - 2));
    assert_eq!(loaded.status().level, Some(parse_level("MAP05")));
}

#[test]
fn built_in_story_of_doom_2_waits_for_two_presses_in_boom() {
    let mut doom = start_boom_level(&build_exit_levels("MAP06").build_content(), "MAP06");
    advance_to_screen(&mut doom, Screen::Finale);
    let checkpoint = doom.checkpoint();
    assert_eq!(count_finale_tics(&mut doom), None);
    doom.restore(&checkpoint);
    press_use(&mut doom);
    press_use(&mut doom);
    assert_eq!(count_finale_tics(&mut doom), Some(1));
}

#[test]
fn custom_music_survives_saving() {
    let lumps = build_exit_levels("MAP100").with_lump("SONG", "MUS");
    let content = lumps.with_lump("UMAPINFO", r#"map MAP100 { music = "SONG" }"#).build_content();
    let (mut doom, mut loaded) = (start_level(&content, "MAP100"), start_level(&content, "MAP01"));
    doom.run_tics(5);
    loaded.load(&doom.save("music").unwrap()).unwrap();
    assert_eq!((loaded.music(), doom.music().unwrap().lump), (doom.music(), "SONG".into()));
}

#[test]
fn ending_without_text_starts_one_tic_later() {
    let count_tics_to_finale = |umapinfo| {
        let mut doom = start_level(&load_umapinfo("E2M2", umapinfo), "E2M2");
        let events = advance_to_screen(&mut doom, Screen::Finale);
        events.iter().rfind(|event| matches!(event.kind, EventKind::ScreenChanged(_))).unwrap().tic
    };
    let with_text = count_tics_to_finale(r#"map E2M2 { endgame = true intertext = "Text" }"#);
    assert_eq!(count_tics_to_finale("map E2M2 { endgame = true }"), with_text + 1);
}
