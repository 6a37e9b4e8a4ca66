//! The status bar and the weapon.

use std::sync::Arc;

use doom_sim::*;

use crate::driver::*;
use crate::support::{MAP01, TestMapBuilder, WadBuilder, encode_i16s, encode_patch, load_freedoom};

#[test]
fn hidden_status_bar_gives_the_full_screen_view() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    let default_hash = doom.hash_frame();
    doom.set_settings(Settings { screen_size: 11, ..Settings::default() });
    let full_screen_hash = doom.hash_frame();
    doom.set_hud_visibility(HudVisibility { status_bar: false, ..HudVisibility::ALL });
    for screen_size in [5, 10] {
        doom.set_settings(Settings { screen_size, ..Settings::default() });
        assert_eq!(doom.hash_frame(), full_screen_hash);
    }
    doom.press_keys("tab");
    assert!(doom.draw(View::default()).to_rows()[320 * 168..].iter().all(|&index| index == 0));
    doom.press_keys("tab");
    doom.set_hud_visibility(HudVisibility::ALL);
    assert_ne!(default_hash, full_screen_hash);
    assert_ne!(doom.hash_frame(), full_screen_hash);
}

#[test]
fn hidden_weapon_and_muzzle_flash_are_not_drawn() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    let weapon_hash = doom.hash_frame();
    doom.set_hud_visibility(HudVisibility { weapon: false, ..HudVisibility::ALL });
    assert_ne!(doom.hash_frame(), weapon_hash);
    // The shot's light has no effect at the sector's light level, and its puff is above these rows.
    let draw_weapon_rows =
        |doom: &mut Doom| doom.draw(View::default()).to_rows()[320 * 140..320 * 168].to_vec();
    let expected = draw_weapon_rows(&mut doom);
    doom.input(Input::KeyDown(Key::CTRL));
    for _ in 0..10 {
        doom.tick();
        assert!(draw_weapon_rows(&mut doom) == expected);
    }
    assert_eq!(doom.get_player().ammo[0], 49);
}

#[test]
fn face_lump_follows_the_player_while_the_status_bar_is_hidden() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    doom.set_hud_visibility(HudVisibility::NONE);
    assert!(doom.get_face_lump(PlayerId::One).as_bytes().starts_with(b"STFST0"));
    doom.type_text("iddqd");
    assert_eq!(doom.get_face_lump(PlayerId::One), LumpName::new("STFGOD0"));
}

#[test]
fn status_bar_of_two_halves_is_drawn() {
    let encode_half = |width, color| {
        let mut bytes = encode_patch(width, 32, color);
        bytes[4..8].copy_from_slice(&encode_i16s(&[0, 0]));
        bytes
    };
    let draw_status_bar = |lumps: WadBuilder| {
        let lumps = WadBuilder::from_file(&load_freedoom(2)).without_lump("STBAR").with_lumps(lumps);
        let iwad = WadFile::new("doom2.wad", lumps.encode_file("IWAD")).unwrap();
        let mut doom =
            Doom::new(Arc::new(Content::new(iwad, [], [], None).unwrap()), build_level_options(MAP01))
                .unwrap();
        doom.run_tics(5);
        doom.draw(View::default()).to_rows().split_off(320 * 168)
    };
    let draw_halves = |left_color| {
        draw_status_bar(
            WadBuilder::default()
                .with_lump("STMBARL", encode_half(104, left_color))
                .with_lump("STMBARR", encode_half(216, 112)),
        )
    };
    let rows = draw_halves(200);
    assert_eq!([rows[0], rows[103], rows[319]], [200, 200, 112]);
    assert!(
        draw_halves(112) == draw_status_bar(WadBuilder::default().with_lump("STBAR", encode_half(320, 112)))
    );
}
