//! Tests the official add-ons that have no `UMAPINFO`, on stand-ins with their file and lump names.

use std::sync::Arc;

use doom_sim::*;

use super::test_content::*;
use crate::driver::{GameDriver, SECRET_EXIT_SWITCH, build_switch_level, collect_events};
use crate::support::{E1M1, TestMapBuilder, WadBuilder, encode_patch, load_freedoom};

/// Lists the levels from `name` on, taking the secret exit wherever it differs from the normal one.
fn list_levels(content: &Content, name: &str, secret_map: u8) -> (Vec<u8>, Ending) {
    let mut levels = vec![parse_level(name)];
    loop {
        let level = levels[levels.len() - 1];
        let info = content.map_info(level);
        let exit = if level.map == secret_map { &info.secret_exit } else { &info.normal_exit };
        if let Some(ending) = exit.ending {
            return (levels.iter().map(|level| level.map).collect(), ending);
        }
        assert!(exit.story.is_none() && levels.len() < 10, "{levels:?}");
        levels.push(exit.next_level.unwrap());
    }
}

#[test]
fn no_rest_for_the_living_is_recognized_by_file_name() {
    let lumps = build_exit_levels("MAP01 MAP02 MAP03 MAP05 MAP06 MAP07 MAP08 MAP09")
        .with_lumps(build_switch_level("MAP04", SECRET_EXIT_SWITCH));
    let file = WadFile::new("wads/NERVE.WAD", lumps.encode_file("PWAD")).unwrap();
    let content = Arc::new(Content::new(load_freedoom(2), [file], [], None).unwrap());
    assert_eq!(list_levels(&content, "MAP01", 4), (vec![1, 2, 3, 4, 9, 5, 6, 7, 8], Ending::Cast));
    let info = content.map_info(parse_level("MAP05"));
    assert_eq!((info.sky, info.music, info.par_time()), ("SKY3".into(), "D_IN_CIT".into(), Some(210)));
    let route = list_route(start_level(&content, "MAP04")).replace("Intermission ", "");
    assert_eq!(route, "MAP09 MAP05 MAP06 MAP07 MAP08 Finale");
    assert_eq!(lumps.build_content().map_info(parse_level("MAP08")).normal_exit.ending, None);
}

#[test]
fn sigil_episodes_follow_ultimate_doom() {
    let names = Vec::from_iter((0..18).map(|index| LevelId::new(5 + index / 9, 1 + index % 9).to_string()));
    let pictures = ["SIGILINT", "SIGILIN2"].into_iter();
    let lumps = pictures.fold(build_exit_levels(&names.join(" ")), |lumps, name| {
        lumps.with_lump(name, encode_patch(1, 1, 1))
    });
    let content = lumps.build_content_on(1).unwrap();
    assert_eq!(
        Vec::from_iter(content.episodes().iter().map(|episode| episode.first_level.episode)),
        [1, 2, 3, 4, 5, 6]
    );
    let expected = (vec![1, 2, 3, 4, 5, 6, 9, 7, 8], Ending::Picture("SIGILEND".into()));
    assert_eq!(list_levels(&content, "E5M1", 6), expected);
    let expected = (vec![1, 2, 3, 9, 4, 5, 6, 7, 8], Ending::Picture("CREDIT".into()));
    assert_eq!(list_levels(&content, "E6M1", 3), expected);
    let info = content.map_info(parse_level("E5M8"));
    assert_eq!((info.music, info.par_time()), ("D_E5M8".into(), Some(300)));

    let with_umapinfo = lumps.with_lump("UMAPINFO", r#"map E6M1 { episode = "M_EPI6" next = "E6M8" }"#);
    let content = with_umapinfo.build_content_on(1).unwrap();
    assert_eq!((content.episodes().len(), list_levels(&content, "E6M1", 0).0), (6, vec![1, 8]));
}

#[test]
fn chex_quest_has_five_levels_and_no_dropped_items() {
    const ZOMBIEMAN: i32 = 3004;
    let first_level = TestMapBuilder::with_plain_sectors(1).with_thing(ZOMBIEMAN, 200, 0).build_level("E1M1");
    let lumps = WadBuilder::from_file(&load_freedoom(1))
        .with_lumps(first_level)
        .with_lumps(build_exit_levels("E1M5"));
    let iwad = WadFile::new("chex.wad", lumps.encode_file("PWAD")).unwrap();
    let content = Arc::new(Content::new(iwad, [], [], None).unwrap());
    assert_eq!(list_levels(&content, "E1M1", 0), (vec![1, 2, 3, 4, 5], Ending::Picture("CREDIT".into())));
    assert_eq!(list_route(start_level(&content, "E1M5")), "Finale");

    let mut doom = Doom::new(content, Options { melt: false, ..Options::default() }).unwrap();
    assert_eq!(collect_events!(doom.press_keys("escape enter enter"), GameStarted)[0].level, E1M1);
    let id = doom.level().unwrap().objects().last().unwrap().id;
    doom.edit(&Edit::Object { id, change: ObjectEdit::Health(0) }).unwrap();
    assert_eq!(doom.level().unwrap().objects().count(), 2);
    assert_eq!(collect_events!(doom.type_text("idclev32"), GameStarted)[0].level, LevelId::new(1, 2));
}
