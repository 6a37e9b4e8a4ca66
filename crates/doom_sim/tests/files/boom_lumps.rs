//! Tests of the `ANIMATED`, `SWITCHES` and `MUSINFO` lumps.

use doom_sim::{Action, Doom, View};

use super::textures::{add_textures, build_map_with_wall};
use crate::support::{MAP01, TestMapBuilder, WadBuilder, encode_animation, encode_switch};
use crate::{PINK, PURPLE, assert_warns, hold_actions, render_middle_columns, start_level};

/// A map whose east wall has the pink texture `FIRST`, which the purple `SECOND` follows.
fn build_two_texture_map() -> WadBuilder {
    add_textures(
        build_map_with_wall("FIRST", 1, 128),
        &[("FIRST", 32, &[("PINK", 0, 0)]), ("SECOND", 32, &[("PURPLE", 0, 0)])],
    )
}

#[test]
fn animated_lump_sets_the_frames_and_the_speed() {
    let lumps = build_two_texture_map()
        .with_lump("ANIMATED", [encode_animation(1, "FIRST", "SECOND", 3), vec![0xff]].concat());
    assert_warns(&lumps, &[]);
    let colors = Vec::from_iter(render_middle_columns(&lumps, 12).iter().map(|column| column[60]));
    assert_eq!(Vec::from_iter(colors.chunk_by(u8::eq).map(<[u8]>::len)), [3; 4]);
    assert!(colors.contains(&PINK) && colors.contains(&PURPLE));
}

#[test]
fn invalid_animated_records_are_reported() {
    let records = [
        encode_animation(1, "FIRST", "SECOND", 0),
        encode_animation(0, "NUKAGE3", "NUKAGE1", 8),
        encode_animation(1, "ABSENT", "SECOND", 8),
    ];
    let lumps = build_two_texture_map().with_lump("ANIMATED", records.concat());
    assert_warns(&lumps, &["FIRST has 0 tics per frame", "NUKAGE1 does not follow it"]);
}

#[test]
fn switches_lump_defines_the_pairs_of_this_game() {
    const CHANGE_LIGHT: i32 = 138;
    for (game, expected) in [(3, PURPLE), (4, PINK)] {
        let lumps = build_two_texture_map()
            .with_i16("LINEDEFS", 3 * 14 + 6, CHANGE_LIGHT)
            .with_i16("THINGS", 0, 220)
            .with_lump("COLORMAP", Vec::from_iter((0..34 * 256).map(|index| index as u8)))
            .with_lump("SWITCHES", encode_switch("FIRST", "SECOND", game));
        let mut doom = start_level(&lumps.build_content(), MAP01);
        hold_actions(&mut doom, &[], 2);
        hold_actions(&mut doom, &[Action::Use], 2);
        assert_eq!(doom.draw(View::default()).to_rows()[60 * 320 + 160], expected);
    }
}

fn get_song_name(doom: &Doom) -> String {
    doom.music().unwrap().lump.to_string()
}

#[test]
fn music_changer_starts_its_song_30_tics_after_its_sector_is_entered() {
    let map = TestMapBuilder::with_plain_sectors(2).with_thing(14_107, 64, 0).with_thing(14_100, 300, 0);
    let lumps =
        map.lumps().with_lump("MUSINFO", "MAP02 7 D_DOOM\nmap01 // 7 D_DEAD\n7 d_evil\n65 D_DOOM 8 ABSENT");
    assert_warns(&lumps, &["D_DOOM is not from 0 to 64", "there is no lump ABSENT"]);
    let mut doom = start_level(&lumps.build_content(), MAP01);
    hold_actions(&mut doom, &[], 28);
    assert_eq!(get_song_name(&doom), "D_RUNNIN");
    let save = doom.save("countdown").unwrap();
    hold_actions(&mut doom, &[], 4);
    assert_eq!(get_song_name(&doom), "D_EVIL");
    hold_actions(&mut doom, &[Action::Forward], 90);
    assert_eq!(get_song_name(&doom), "D_RUNNIN");
    doom.load(&save).unwrap();
    assert_eq!(get_song_name(&doom), "D_EVIL");
}
