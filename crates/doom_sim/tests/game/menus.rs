//! The menus and prompts.

use doom_sim::*;

use super::driver::*;
use crate::support::TestMapBuilder;

#[test]
fn a_new_game_starts_on_the_chosen_episode_and_skill() {
    let mut doom = Doom::new(load_phase(1), Options::default()).unwrap();
    doom.press_keys("escape enter down enter down");
    assert_eq!(doom.menu_item(), Some("Ultra-Violence."));
    let started = collect_events!(doom.press_keys("enter"), GameStarted);
    assert_eq!((started[0].level, started[0].skill), (LevelId::new(2, 1), Skill::Hard));
}

#[test]
fn quitting_is_an_event_and_needs_a_yes() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    assert_eq!(collect_events!(doom.press_keys("f10 enter n"), QuitRequested).len(), 0);
    assert_eq!(collect_events!(doom.press_keys("f10 y"), QuitRequested).len(), 1);
}

#[test]
fn menu_pauses_the_level_and_reports_settings_changes() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    let changes = collect_events!(doom.press_keys("f4 left"), SettingsChanged);
    assert_eq!((changes[0].old.sound_volume, changes[0].new.sound_volume), (8, 7));
    assert_eq!(doom.status().level_time, 20);
}

#[test]
fn a_quicksave_asks_for_a_slot_once_and_loads_again() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    let saves = collect_events!(doom.press_keys("f6 down enter h i x backspace enter"), SaveWritten);
    assert_eq!((saves[0].slot, saves[0].name.as_str()), (1, "HI"));
    assert_eq!(collect_events!(doom.press_keys("f6 y"), SaveWritten)[0].name, "HI");
    doom.press_keys("ctrl");
    doom.run_tics(30);
    assert_eq!(doom.get_player().ammo[0], 49);
    assert_eq!(collect_events!(doom.press_keys("f9 y"), SaveLoaded).len(), 1);
    assert_eq!(doom.get_player().ammo[0], 50);
}

#[test]
fn char_input_replaces_key_input_in_save_names() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    doom.press_keys("f2 enter");
    doom.input(Input::UiKeyDown(Key(b'1')));
    doom.input(Input::Char('!'));
    assert_eq!(collect_events!(doom.press_keys("enter"), SaveWritten)[0].name, "!");
}

#[test]
fn damaged_slot_shows_a_prompt_and_the_game_continues() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    let mut bytes = doom.save("mine").unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    assert_eq!(doom.set_slot(0, bytes), Err(SaveError::Damaged));
    assert_eq!(doom.set_slot(SAVE_SLOTS, Vec::new()), Err(SaveError::NoSuchSlot));
    assert_eq!(collect_events!(doom.press_keys("f3 enter"), SaveFailed).len(), 1);
    assert!(doom.prompt().unwrap().contains("damaged"));
    doom.press_keys("space");
    assert!(doom.status().wants_mouse);
}

#[test]
fn random_keys_cause_no_panic_or_failed_save() {
    let keys: Vec<_> =
        "up down left right enter enter escape backspace tab pause space y n m f g 0 - = f1 f2 f3 \
        f4 f5 f6 f7 f8 f9 f10 f11 f12"
            .split(' ')
            .collect();
    for number in [1, 2] {
        let mut random = crate::support::Random(number as u64);
        let mut doom =
            Doom::new(load_phase(number), Options { melt: number == 1, ..Options::default() }).unwrap();
        let mut events = Vec::new();
        for round in 0..4000 {
            events.extend(doom.press_keys(random.choose_from(&keys)));
            if round % 8 == 0 {
                doom.draw(View::sized(
                    320 + random.next_below(300) as u32,
                    200 + random.next_below(100) as u32,
                ));
            }
        }
        assert_eq!(collect_events!(events, SaveFailed), []);
        assert!(!collect_events!(events, GameStarted).is_empty());
    }
}
