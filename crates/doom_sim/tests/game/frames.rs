//! Frames: their sizes, their owners and their forms.

use doom_sim::*;

use super::driver::*;
use crate::support::{MAP01, TestMapBuilder};

#[test]
fn drawing_at_any_size_changes_nothing_in_play() {
    let content = load_phase(1);
    let (mut drawn, mut undrawn) = (start_demo(&content, 1), start_demo(&content, 1));
    for tic in 0..300 {
        assert_eq!(drawn.run_tics(1), undrawn.run_tics(1));
        drawn.draw(View { fraction: 0.5, ..View::sized(320 + tic, 200 + tic % 50) });
    }
    assert_eq!(drawn.checksum(), undrawn.checksum());
}

#[test]
fn a_frame_does_not_depend_on_what_was_drawn_before() {
    for view in [View::default(), View::sized(854, 480)] {
        let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(2));
        for key in "ctrl escape escape = tab tab - - = f1 escape escape f7 y x escape".split(' ') {
            doom.press_keys(key);
            let kept = doom.draw(view).to_rows();
            doom.draw(View::sized(400, 300));
            assert!(doom.draw(view).to_rows() == kept, "after {key}");
        }
    }
}

#[test]
fn menu_scales_exactly_and_is_centered_in_a_wide_frame() {
    let mut doom = Doom::new(load_phase(2), Options::default()).unwrap();
    doom.press_keys("escape down enter");
    let classic = doom.draw(View::default()).to_rows();
    let double = doom.draw(View::sized(640, 400)).to_rows();
    assert!((0..640 * 400).all(|index| double[index] == classic[index / 1280 * 320 + index % 640 / 2]));
    let narrow = doom.draw(View::sized(640, 480)).to_rows();
    let wide = doom.draw(View::sized(1000, 480)).to_rows();
    assert!(wide.chunks(1000).zip(narrow.chunks(640)).all(|(wide, narrow)| &wide[180..820] == narrow));
}

#[test]
fn row_column_and_rgba_outputs_agree() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(2));
    let frame = doom.draw(View::sized(333, 217));
    let (rows, rgba) = (frame.to_rows(), frame.to_rgba());
    for (index, &color) in rows.iter().enumerate() {
        assert_eq!(frame.columns()[index % 333 * frame.column_stride() + index / 333], color);
        assert_eq!(rgba[4 * index..][..3], frame.palette()[usize::from(color)]);
    }
}

#[test]
fn a_still_title_page_keeps_its_version() {
    let mut doom = Doom::new(load_phase(2), Options::default()).unwrap();
    let version = doom.draw(View::default()).version();
    doom.run_tics(5);
    assert_eq!(doom.draw(View::default()).version(), version);
    doom.press_keys("escape");
    assert_ne!(doom.draw(View::default()).version(), version);
}

#[test]
fn each_player_has_their_own_automap_and_messages() {
    const CLIP: i32 = 2007;
    let lumps = TestMapBuilder::with_plain_sectors(2)
        .with_thing(2, 300, 0)
        .with_thing(CLIP, 340, 0)
        .build_level("MAP01");
    let mut doom =
        Doom::new(lumps.build_content(), Options { players: 2, ..build_level_options(MAP01) }).unwrap();
    for action in [Action::Forward, Action::Automap] {
        doom.input(Input::Action { player: PlayerId::Two, action, held: true });
    }
    doom.run_tics(20);
    assert!(doom.message(PlayerId::One).is_none() && doom.message(PlayerId::Two).is_some());
    let mostly_black = [PlayerId::One, PlayerId::Two].map(|player| {
        let rows = doom.draw(View { player: Some(player), ..View::default() }).to_rows();
        rows.iter().filter(|&&pixel| pixel == 0).count() > rows.len() / 2
    });
    assert_eq!(mostly_black, [false, true]);
}
