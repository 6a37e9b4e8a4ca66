//! Tests the episode menu, and the pictures that `UMAPINFO` selects.

use doom_sim::*;

use super::test_content::*;
use crate::driver::{GameDriver, collect_events};
use crate::support::{encode_i16s, encode_patch};

/// Presses `keys` in the title loop, and returns the level of the game that they start.
fn start_from_menu(names: &str, umapinfo: &str, keys: &str) -> String {
    let mut doom =
        Doom::new(load_umapinfo(names, umapinfo), Options { melt: false, ..Options::default() }).unwrap();
    collect_events!(doom.press_keys(keys), GameStarted)[0].level.to_string()
}

#[test]
fn episodes_extend_or_replace_menu() {
    let added = r#"map E7M3 { episode = "M_EPI7", "Seventh", "S" }"#;
    assert_eq!(start_from_menu("E7M3", added, "escape enter s enter enter"), "E7M3");
    assert_eq!(start_from_menu("E7M3", added, "escape enter up up enter enter"), "E4M1");
    let only = r#"map E7M3 { episode = clear episode = "M_EPI7" }"#;
    assert_eq!(start_from_menu("E7M3", only, "escape enter enter"), "E7M3");
    let doom_2 = r#"map MAP01 { episode = "A" } map MAP40 { episode = "B" }"#;
    assert_eq!(start_from_menu("MAP40", doom_2, "escape enter down enter enter"), "MAP40");
}

#[test]
fn long_episode_menu_scrolls() {
    let umapinfo = String::from_iter((1..=20).map(|map| format!("map MAP{map:02} {{ episode = \"NONE\" }}")));
    let mut doom = Doom::new(load_umapinfo("MAP01", &umapinfo), Options::default()).unwrap();
    doom.press_keys("escape enter");
    let mut hash_next_frame = |_| {
        // 16 tics are one blink of the cursor.
        doom.press_keys("down");
        doom.run_tics(14);
        doom.hash_frame()
    };
    let hashes = std::collections::BTreeSet::from_iter((0..8).map(&mut hash_next_frame));
    assert_eq!(hashes.len(), 8);
}

#[test]
fn pictures_appear_on_their_screens() {
    let umapinfo = r#"map E1M1 { exitpic = "PAGE1" intertext = "Text" interbackdrop = "PAGE3" }
        map E1M2 { enterpic = "PAGE2" endpic = "PAGE4" }"#;
    let mut lumps = build_exit_levels("E1M1 E1M2").with_lump("UMAPINFO", umapinfo);
    for color in 1..=4 {
        let mut page = encode_patch(320, 200, color);
        page[4..8].copy_from_slice(&encode_i16s(&[0, 0]));
        lumps = lumps.with_lump(&format!("PAGE{color}"), page);
    }
    let mut doom = start_level(&lumps.build_content_on(1).unwrap(), "E1M1");
    let mut corner_colors = Vec::new();
    for _ in 0..40 {
        press_use(&mut doom);
        if doom.status().screen != Screen::Level {
            corner_colors.push(doom.draw(View::default()).to_rows()[0]);
        }
    }
    corner_colors.dedup();
    // E1M2's scores and story have the IWAD's backgrounds.
    assert_eq!((&corner_colors[..3], corner_colors.last()), (&[1, 2, 3][..], Some(&4)));
}
