//! Drawing the messages of the game and of the host.

use doom_sim::*;

use crate::driver::*;
use crate::support::{MAP01, TestMapBuilder};

fn start_game() -> Doom {
    start_test_map(&TestMapBuilder::with_plain_sectors(1))
}

fn draw_message(doom: &mut Doom, text: &str) -> Vec<u8> {
    doom.show_message(text);
    doom.draw(View::default()).to_rows()
}

#[test]
fn game_message_is_drawn_at_every_screen_size() {
    for screen_size in 3..=11 {
        let mut doom = start_game();
        doom.set_settings(Settings { screen_size, ..Settings::default() });
        let draw_top_rows = |doom: &mut Doom| doom.draw(View::default()).to_rows()[..320 * 10].to_vec();
        let without_message = draw_top_rows(&mut doom);
        doom.type_text("iddqd");
        assert!(draw_top_rows(&mut doom) != without_message, "screen size {screen_size}");
        doom.set_hud_visibility(HudVisibility { messages: false, ..HudVisibility::ALL });
        assert!(draw_top_rows(&mut doom) == without_message, "screen size {screen_size}");
    }
}

#[test]
fn host_message_is_drawn_without_a_tick_on_any_screen() {
    let start_with = |options| Doom::new(load_phase(2), options).unwrap();
    let mut paused = start_game();
    paused.press_keys("pause");
    for mut doom in
        [start_game(), paused, start_with(Options::default()), start_with(build_level_options(MAP01))]
    {
        let without_message = doom.draw(View::default()).to_rows();
        assert!(draw_message(&mut doom, "insert coin") != without_message);
        assert_eq!(doom.message(PlayerId::One), Some("insert coin"));
        assert_eq!(collect_events!(doom.run_tics(0), MessageShown).len(), 1);
        assert!(draw_message(&mut doom, "") == without_message);
    }
}

#[test]
fn host_message_expires_after_four_seconds() {
    let mut doom = Doom::new(load_phase(2), Options::default()).unwrap();
    let title = doom.draw(View::default()).to_rows();
    draw_message(&mut doom, "insert coin");
    doom.run_tics(140);
    assert!(doom.message(PlayerId::One).is_some());
    doom.run_tics(1);
    assert!(doom.draw(View::default()).to_rows() == title);
}

#[test]
fn host_message_is_transliterated() {
    let mut doom = start_game();
    for (text, ascii) in
        [("Größe à Łódź", "Grosse a Lodz"), ("Привет…", "Privet..."), ("“5 €” – 中", "\"5 EUR\" - ?")]
    {
        assert!(draw_message(&mut doom, text) == draw_message(&mut doom, ascii), "{text}");
    }
}

#[test]
fn long_host_message_is_wrapped_and_loses_no_character() {
    let mut doom = start_game();
    let word = "w".repeat(20);
    assert!(
        draw_message(&mut doom, &format!("{word} {word}"))
            == draw_message(&mut doom, &format!("{word}\n{word}"))
    );
    let mut previous_frame = draw_message(&mut doom, "");
    for length in 1..150 {
        let frame = draw_message(&mut doom, &"w".repeat(length));
        assert!(frame != previous_frame, "character {length} is not drawn");
        previous_frame = frame;
    }
}
