//! Tests of the C library through its exported functions.

#![allow(unsafe_code)]

mod control;

use std::ffi::{CStr, CString};
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

use doom_ffi::c::*;
use doom_ffi::shared::{Action, Player, Status, Tag};

fn get_last_error() -> String {
    unsafe { CStr::from_ptr(doom_last_error()) }.to_str().unwrap().into()
}

fn load_freedoom() -> *mut Content {
    let path = doom_host::WadSearchPath::build_default_search_path()
        .locate_file("freedoom1.wad".as_ref(), &[])
        .unwrap();
    let path = CString::new(path.to_str().unwrap()).unwrap();
    let content =
        unsafe { doom_content_new(&File { name: path.as_ptr(), bytes: null(), length: 0 }, 1, null()) };
    assert!(!content.is_null(), "{}", get_last_error());
    content
}

struct TestGame(*mut Game);

impl TestGame {
    fn try_new(flags: &str) -> Option<Self> {
        let (content, flags) = (load_freedoom(), CString::new(flags).unwrap());
        unsafe {
            let game = doom_new(content, flags.as_ptr());
            doom_content_free(content);
            (!game.is_null()).then(|| Self(game))
        }
    }

    fn new(flags: &str) -> Self {
        Self::try_new(flags).unwrap_or_else(|| panic!("{}", get_last_error()))
    }

    fn run_tics(&self, tic_count: usize) -> &Self {
        (0..tic_count).for_each(|_| assert!(unsafe { doom_tick(self.0) }));
        self
    }

    fn read_output<T>(&self, call: impl FnOnce(*mut T) -> bool) -> Option<T> {
        let mut value = MaybeUninit::uninit();
        call(value.as_mut_ptr()).then(|| unsafe { value.assume_init() })
    }

    fn get_player(&self, number: u32) -> Player {
        self.read_output(|player| unsafe { doom_player(self.0, number, player) }).unwrap()
    }

    fn get_status(&self) -> Status {
        self.read_output(|status| unsafe { doom_status(self.0, status) }).unwrap()
    }

    fn find_event(&self, tag: Tag) -> Event {
        let mut events =
            std::iter::from_fn(|| self.read_output(|event| unsafe { doom_next_event(self.0, event) }));
        events.find(|event| event.tag == tag).unwrap_or_else(|| panic!("no {tag:?}"))
    }
}

impl Drop for TestGame {
    fn drop(&mut self) {
        unsafe { doom_free(self.0) };
    }
}

#[test]
fn input_to_one_game_does_not_affect_another() {
    let [idle, moving] = [(); 2].map(|()| TestGame::new("-warp 1 1 -nomelt"));
    let start_x = idle.get_player(0).x;
    assert!(unsafe { doom_action(moving.0, 0, Action::Forward as u32, true) });
    for _ in 0..20 {
        idle.run_tics(1);
        moving.run_tics(1);
    }
    assert_eq!(idle.get_player(0).x, start_x);
    assert_ne!(moving.get_player(0).x, start_x);
}

#[test]
fn flags_select_level_and_skill() {
    for (flags, expected) in
        [("-warp 2 3", (2, 3, 2)), ("-WARP e4m1 --skill 5", (4, 1, 4)), ("-skill 1 -episode 3", (3, 1, 0))]
    {
        let Status { episode, map, skill, .. } = TestGame::new(flags).get_status();
        assert_eq!((episode, map, skill), expected, "{flags}");
    }
}

#[test]
fn invalid_flag_value_fails_and_unknown_flag_warns() {
    for (flags, expected_message) in [
        ("-skill 9", "1 to 5, but got \"9\""),
        ("-warp", "a level"),
        ("-warp 7 7", "E7M7"),
        ("-turbo x", "400"),
    ] {
        assert!(TestGame::try_new(flags).is_none(), "{flags}");
        assert!(get_last_error().contains(expected_message), "{}", get_last_error());
    }
    let game = TestGame::new("-wrap 1");
    assert!(
        unsafe { CStr::from_ptr(game.find_event(Tag::Warning).text) }.to_str().unwrap().contains("-wrap")
    );
}

#[test]
fn invalid_file_error_contains_file_name() {
    let file = File { name: c"junk.wad".as_ptr(), bytes: b"junk".as_ptr(), length: 4 };
    assert!(unsafe { doom_content_new(&file, 1, null()) }.is_null());
    assert!(get_last_error().starts_with("junk.wad: "), "{}", get_last_error());
}

#[test]
fn invalid_arguments_fail_without_stopping_game() {
    let game = TestGame::new("-warp 1 1");
    let mut pixels = [0; 100];
    let assert_fails = |succeeded: bool, expected_message| {
        assert!(!succeeded && get_last_error().contains(expected_message), "{}", get_last_error())
    };
    unsafe {
        assert_fails(doom_tick(null_mut()), "null");
        assert_fails(!doom_new(null(), null()).is_null(), "null");
        assert_fails(doom_status(game.0, null_mut()), "null");
        assert_fails(doom_next_event(game.0, null_mut()), "null");
        assert_fails(doom_draw_rgba(game.0, null(), pixels.as_mut_ptr(), pixels.len()), "256000 bytes");
        assert_fails(doom_draw_rgba(game.0, null(), null_mut(), 256_000), "null");
        let undersized_view = View { width: 1, height: 1, player: 0, fraction: 1.0 };
        assert_fails(doom_draw_rgba(game.0, &undersized_view, pixels.as_mut_ptr(), pixels.len()), "320x200");
        assert_fails(doom_action(game.0, 4, 0, true), "0 to 3");
        assert_fails(doom_action(game.0, 0, 99, true), "`action` is 99");
        assert_fails(doom_mix(game.0, null_mut(), 0), "doom_open_sound");
        assert_fails(doom_open_sound(game.0, 1), "rate");
        assert_fails(doom_load(game.0, pixels.as_ptr(), pixels.len()), "not a save");
        assert_fails(doom_set_slot(game.0, 6, null(), 0), "slot");
    }
    assert_eq!(game.run_tics(1).get_status().tic, 1);
}

#[test]
fn rgba_frame_matches_indices_and_palette() {
    let game = TestGame::new("-warp 1 1 -nomelt");
    let view = View { width: 854, height: 480, player: 0, fraction: 1.0 };
    let (mut indices, mut rgba, mut palette) = (vec![0; 854 * 480], vec![0; 854 * 480 * 4], [[0; 3]; 256]);
    unsafe {
        game.run_tics(5);
        assert!(doom_draw_indices(
            game.0,
            &view,
            indices.as_mut_ptr(),
            indices.len(),
            palette.as_mut_ptr().cast()
        ));
        assert!(doom_draw_rgba(game.0, &view, rgba.as_mut_ptr(), rgba.len()));
    }
    assert!(indices.iter().any(|&index| index != indices[0]));
    assert!(
        indices.iter().zip(rgba.chunks(4)).all(|(&index, pixel)| pixel[..3] == palette[usize::from(index)])
    );
}

#[test]
fn events_include_player_index_and_payload() {
    let game = TestGame::new("-warp 1 1 -players 2 -nomelt");
    assert!(unsafe { doom_action(game.0, 1, Action::Fire as u32, true) });
    let bank = game.run_tics(40).find_event(Tag::MusicBank);
    assert!(unsafe { std::slice::from_raw_parts(bank.data, bank.length) }.starts_with(b"#OPL_II#"));
    let shot = game.find_event(Tag::WeaponFired);
    assert_eq!((shot.player, &shot.values[..shot.count as usize]), (1, &[1, 0, 49][..]));
}

#[test]
fn rejected_edit_does_not_prevent_other_edits() {
    let game = TestGame::new("-warp 1 1");
    let edited = Player { health: 150, armour_class: 7, bits: 0b101, ..game.get_player(0) };
    assert!(!unsafe { doom_apply_player(game.0, 0, &edited) });
    assert!(get_last_error().contains("class"));
    assert_eq!((game.get_player(0).health, game.get_player(0).armour_class), (150, 0));
}

#[test]
fn recorded_demo_plays_back_to_same_position() {
    let game = TestGame::new("-warp 1 1 -record -nomelt");
    assert!(unsafe { doom_analog(game.0, 0, 1.0, 0.0, 0.2) });
    let mut length = 0;
    let playback = unsafe {
        let demo = doom_recording(game.run_tics(50).0, &mut length);
        let content = load_freedoom();
        let playback = TestGame(doom_new_demo(content, demo, length));
        doom_content_free(content);
        playback
    };
    let [played, replayed] = [game.get_player(0), playback.run_tics(50).get_player(0)];
    assert_eq!((played.x, played.y, played.angle), (replayed.x, replayed.y, replayed.angle));
}

#[test]
fn replay_with_an_edit_plays_back() {
    let game = TestGame::new("-warp 1 1 -record-replay -nomelt -turbo 500 -solo-net -timer 5");
    assert!(unsafe { doom_apply_player(game.0, 0, &Player { health: 150, bits: 1, ..game.get_player(0) }) });
    let (mut length, content) = (0, load_freedoom());
    let replay = unsafe { doom_replay(game.run_tics(5).0, &mut length) };
    let playback = TestGame(unsafe { doom_new_demo(content, replay, length) });
    unsafe { doom_content_free(content) };
    assert_eq!(playback.run_tics(5).get_player(0).health, 150);
}

#[test]
fn device_flags_disable_mouse_effects_and_music() {
    let observe_game = |flags: &str| {
        let game = TestGame::new(&format!("-warp 1 1 -nomelt -turbo -5 {flags}"));
        let (start_angle, mut samples) = (game.get_player(0).angle, vec![0.0; 16_000]);
        unsafe {
            assert!(doom_open_sound(game.0, 8000) && doom_mouse(game.0, 0, 100, 0));
            assert!(doom_action(game.0, 0, Action::Fire as u32, true));
            assert!(doom_mix(game.run_tics(40).0, samples.as_mut_ptr(), 8000));
        }
        let events =
            std::iter::from_fn(|| game.read_output(|event| unsafe { doom_next_event(game.0, event) }));
        let tags: Vec<_> = events.map(|event| event.tag).collect();
        let is_audible = samples.iter().any(|&sample| sample != 0.0);
        let has_turned = game.get_player(0).angle != start_angle;
        [has_turned, tags.contains(&Tag::SoundStart), tags.contains(&Tag::MusicRegister), is_audible]
    };
    assert_eq!(observe_game("-nomouse"), [false, true, true, true]);
    assert_eq!(observe_game("-nosfx"), [true, false, true, true]);
    assert_eq!(observe_game("-nomusic"), [true, true, false, true]);
    assert_eq!(observe_game("-nosound"), [true, false, false, false]);
}
