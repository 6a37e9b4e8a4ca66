//! Closing the menu, starting a game and returning to the title loop.

use doom_sim::*;

use crate::driver::*;
use crate::support::{MAP01, TestMapBuilder};

fn start_with_wipes() -> Doom {
    Doom::new(load_phase(2), Options { melt: true, ..build_level_options(MAP01) }).unwrap()
}

fn draw_rows(doom: &mut Doom) -> Vec<u8> {
    doom.draw(View::default()).to_rows()
}

#[test]
fn close_menu_discards_prompts_and_save_names() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    for keys in ["escape", "f10", "f2 enter a"] {
        doom.press_keys(keys);
        let menu_hash = doom.hash_frame();
        doom.close_menu();
        let status = doom.status();
        assert!(!status.menu_open && !status.prompt_open && !status.typing, "{keys}");
        assert_ne!(doom.hash_frame(), menu_hash);
    }
}

#[test]
fn new_game_closes_the_menu() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    doom.press_keys("escape");
    doom.new_game(MAP01, Skill::Easy).unwrap();
    doom.run_tics(5);
    assert_eq!((doom.status().menu_open, doom.status().level_time), (false, 5));
    doom.press_keys("escape");
    doom.queue_host_command(PlayerId::One, HostCommand::StartGame { level: MAP01, skill: Skill::Easy });
    doom.run_tics(5);
    // The menu still pauses the tic that applies the command.
    assert_eq!((doom.status().menu_open, doom.status().level_time), (false, 4));
}

#[test]
fn new_game_wipes_from_the_previous_frame() {
    let mut doom = Doom::new(load_phase(2), Options::default()).unwrap();
    let title = draw_rows(&mut doom);
    doom.new_game(MAP01, Skill::Medium).unwrap();
    assert!(draw_rows(&mut doom) == title);
    doom.tick();
    assert!(doom.status().melting && draw_rows(&mut doom) == title);
    doom.run_tics(60);
    assert!(draw_rows(&mut doom) != title);
}

#[test]
fn level_is_drawn_before_its_first_tic() {
    let rooms = TestMapBuilder::with_plain_sectors(2).lumps();
    let mut expected = Doom::new(rooms.build_content(), build_level_options(MAP01)).unwrap();
    expected.tick();
    for melt in [false, true] {
        let mut doom =
            Doom::new(rooms.build_content(), Options { melt, ..build_level_options(MAP01) }).unwrap();
        // The weapon starts rising into the rows below these.
        assert!(draw_rows(&mut doom)[..320 * 150] == draw_rows(&mut expected)[..320 * 150]);
    }
}

#[test]
fn first_wipe_starts_from_color_0() {
    for draws_before_tick in [false, true] {
        let mut doom = start_with_wipes();
        if draws_before_tick {
            draw_rows(&mut doom);
        }
        doom.tick();
        assert!(draw_rows(&mut doom).iter().all(|&index| index == 0));
    }
}

#[test]
fn return_to_title_ends_the_game_and_keeps_a_confirmed_save() {
    let mut doom = start_with_wipes();
    doom.run_tics(60);
    doom.press_keys("f2 enter a");
    doom.input(Input::KeyDown(Key::ENTER));
    doom.input(Input::KeyDown(Key::ESCAPE));
    assert_eq!(collect_events!(doom.run_tics(1), SaveWritten), []);
    assert!(doom.status().menu_open);
    doom.return_to_title();
    assert_eq!(collect_events!(doom.run_tics(0), SaveWritten).len(), 1);
    assert_eq!((doom.status().screen, doom.status().menu_open), (Screen::Title, false));
    assert_eq!(collect_events!(doom.run_tics(500), DemoStarted).len(), 1);
}
