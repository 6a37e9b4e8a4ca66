//! Tests lump names, the merging of files, and IWAD identification.

use std::sync::Arc;

use doom_sim::{
    Content, Doom, Edition, GameVersion, Input, Key, LevelId, Options, Patch, Screen, View, WadFile,
};

use crate::support::{MAP01, TestMapBuilder, WadBuilder, encode_patch, load_freedoom};
use crate::{hold_actions, start_level, walk_forward};

#[test]
fn every_freedoom_map_loads_without_repairs() {
    for (phase, edition, levels) in [(1, Edition::Freedoom1, 36), (2, Edition::Freedoom2, 32)] {
        let content = Content::new(load_freedoom(phase), [], [], None).unwrap();
        assert_eq!((content.edition(), content.levels().count()), (edition, levels));
        assert_eq!(content.warnings(), []);
        for warning in content.levels().flat_map(|level| content.check_level(level).unwrap()) {
            // Freedoom 0.12 still has a few of Boom's specials.
            assert!(warning.message.contains("Boom"), "{warning}");
        }
    }
}

#[test]
fn iwad_is_identified_by_lumps_not_file_name() {
    let cases: [(&[&str], _, _); 7] = [
        (&["E1M1"], Edition::Shareware, GameVersion::V1_9),
        (&["E1M1", "E3M1"], Edition::Registered, GameVersion::V1_9),
        (&["E1M1", "E3M1", "E4M1"], Edition::Ultimate, GameVersion::Ultimate),
        (&["MAP01", "DMENUPIC"], Edition::Doom2, GameVersion::V1_9),
        (&["MAP01", "REDTNT2"], Edition::Tnt, GameVersion::Final),
        (&["MAP01", "CAMO1"], Edition::Plutonia, GameVersion::Final),
        (&["MAP01", "FREEDOOM", "FREEDM"], Edition::FreeDm, GameVersion::V1_9),
    ];
    for (names, edition, version) in cases {
        let lumps = names.iter().fold(WadBuilder::default(), |lumps, name| lumps.with_lump(name, []));
        let detected =
            Edition::detect_edition(&WadFile::new("мой дум (2).bin", lumps.encode_file("IWAD")).unwrap())
                .unwrap();
        assert_eq!((detected, detected.default_version()), (edition, version));
    }
}

#[test]
fn names_ignore_case_and_bytes_after_nul() {
    let clean = TestMapBuilder::with_plain_sectors(2).lumps();
    let mut modified =
        clean.clone().edit_lump("SECTORS", |bytes| bytes[12..20].copy_from_slice(b"ceil3_5\0"));
    modified = modified.edit_lump("SIDEDEFS", |bytes| bytes[4..12].copy_from_slice(b"Brown1\0!"));
    modified.0.iter_mut().for_each(|(name, _)| *name = name.to_lowercase() + "\0junk");
    crate::assert_warns(&modified, &[]);
    assert_eq!(walk_forward(&modified), walk_forward(&clean));
}

#[test]
fn later_files_override_earlier_and_dehacked_files_override_lumps() {
    let format_patch = |text: &str| format!("[STRINGS]\nGOTARMOR = {text}\nGOT{text} = {text}");
    let pwad = |text| {
        WadBuilder::default().with_lump("CREDIT", text).with_lump("DEHACKED", format_patch(text)).build_pwad()
    };
    let content = Content::new(
        load_freedoom(2),
        [pwad("CLIP"), pwad("MAP")],
        [Patch::new("", format_patch("SUIT"))],
        None,
    );
    let content = content.unwrap();
    assert_eq!(content.find_lump("credit"), Some(&b"MAP"[..]));
    let texts =
        [doom_sim::StringId::GotArmor, doom_sim::StringId::GotClip, doom_sim::StringId::GotComputerMap];
    assert_eq!(texts.map(|text| content.get_string(text)), ["SUIT", "CLIP", "MAP"]);
}

#[test]
fn fingerprint_depends_on_contents_not_file_names() {
    let fingerprint = |name, x, patch: &str| {
        let pwad = WadFile::new(
            name,
            TestMapBuilder::with_plain_sectors(1).with_thing(3001, x, 0).lumps().encode_file("PWAD"),
        )
        .unwrap();
        Content::new(load_freedoom(2), [pwad], [Patch::new(name, patch)], None).unwrap().fingerprint()
    };
    assert_eq!(fingerprint("a", 100, ""), fingerprint("b", 100, ""));
    assert_ne!(fingerprint("a", 100, ""), fingerprint("a", 101, ""));
    assert_ne!(fingerprint("a", 100, ""), fingerprint("a", 100, "Misc 0"));
}

#[test]
fn level_hash_covers_every_lump_of_one_map() {
    let lumps = TestMapBuilder::with_plain_sectors(2).lumps();
    let compute_hash = |lumps: &WadBuilder| lumps.build_content().compute_level_hash(MAP01).unwrap();
    let expected = compute_hash(&lumps);
    for (name, _) in &lumps.0[1..] {
        assert_ne!(compute_hash(&lumps.clone().edit_lump(name, |bytes| bytes[0] ^= 1)), expected, "{name}");
    }
    assert_eq!(
        compute_hash(&lumps.clone().with_lumps(TestMapBuilder::with_plain_sectors(3).build_level("MAP02"))),
        expected
    );
    assert!(lumps.build_content().compute_level_hash(LevelId::new(0, 99)).is_err());
}

#[test]
fn file_without_wad_header_is_loaded_as_one_lump() {
    let image = encode_patch(320, 32, 112);
    let load = |name| Content::new(load_freedoom(2), [WadFile::new(name, image.clone())?], [], None);
    for name in ["stbar.lmp", "mods.old/StBar.LMP", r"C:\doom\stbar.v2.dat", "STBAR"] {
        assert!(load(name).unwrap().find_lump("STBAR") == Some(&image[..]), "{name}");
    }
    assert!(load("titlepicture.lmp").unwrap().find_lump("TITLEPIC") == Some(&image[..]));
    assert_ne!(load("stbar.lmp").unwrap().fingerprint(), load("help.lmp").unwrap().fingerprint());
    for name in ["stbar.wad", "stbar.pk3", "photo.jpg", ".lmp", ""] {
        assert!(load(name).is_err(), "{name}");
    }
}

#[test]
fn add_on_with_iwad_header_is_not_a_complete_game() {
    let lumps = TestMapBuilder::with_plain_sectors(2).lumps();
    let add_on = WadFile::new("maps.wad", lumps.encode_file("IWAD")).unwrap();
    assert!(
        !add_on.is_complete_game()
            && load_freedoom(1).is_complete_game()
            && load_freedoom(2).is_complete_game()
    );
    let content = Content::new(load_freedoom(2), [add_on], [], None).unwrap();
    assert_eq!(content.compute_level_hash(MAP01), lumps.build_content().compute_level_hash(MAP01));
}

#[test]
fn high_resolution_and_voxel_sections_are_ignored() {
    let lumps = TestMapBuilder::with_plain_sectors(2).with_thing(2035, 200, 0).lumps();
    let expected = crate::render_view(&lumps);
    for prefix in ["HI", "VX"] {
        let section = WadBuilder::default()
            .with_lump(&format!("{prefix}_START"), [])
            .with_lump("SW19_1", encode_patch(64, 128, crate::PINK))
            .with_lump("BAR1A0", b"\x89PNG\r\n\x1a\n")
            .with_lump("FLOOR4_8", [crate::PINK; 4096])
            .with_lump(&format!("{prefix}_END"), []);
        let nested = WadBuilder::default()
            .with_lump("SS_START", [])
            .with_lumps(section.clone())
            .with_lump("SS_END", []);
        for extra_lumps in [section, nested] {
            let lumps = lumps.clone().with_lumps(extra_lumps);
            crate::assert_warns(&lumps, &[]);
            assert!(
                lumps.build_content().find_lump("SW19_1")
                    == WadBuilder::default().build_content().find_lump("SW19_1")
            );
            assert!(crate::render_view(&lumps) == expected, "{prefix}");
        }
    }
}

#[test]
fn wall_patches_inside_flat_section_replace_wall_patches() {
    let image = encode_patch(8, 72, crate::PINK);
    let patch = WadBuilder::default().with_lump("SW19_1", image.clone());
    let wrap = |prefix: &str, lumps: &WadBuilder| {
        WadBuilder::default()
            .with_lump(&format!("{prefix}_START"), [])
            .with_lumps(lumps.clone())
            .with_lump(&format!("{prefix}_END"), [])
    };
    // Only its markers distinguish this patch from a flat.
    let flat_sized_patch = patch.clone().edit_lump("SW19_1", |bytes| bytes.resize(4096, 0));
    for section in [wrap("P1", &patch), wrap("PP", &patch), wrap("P2", &flat_sized_patch), patch] {
        let lumps = TestMapBuilder::with_plain_sectors(1)
            .lumps()
            .with_lumps(wrap("FF", &section.with_lump("FLOOR4_8", [crate::PURPLE; 4096])));
        crate::assert_warns(&lumps, &[]);
        assert!(lumps.build_content().find_lump("SW19_1").unwrap().starts_with(&image));
        assert!(crate::render_middle_columns(&lumps, 1)[0].contains(&crate::PURPLE));
    }
}

#[test]
fn add_on_title_music_overrides_iwad_opl_variant() {
    let song = load_freedoom(1).lumps().find(|(name, _)| *name == "D_E1M1".into()).unwrap().1.to_vec();
    let content = WadBuilder::default().with_lump("D_INTRO", song.clone()).build_content_on(1).unwrap();
    assert!(content.find_lump("D_INTROA").is_some());
    let mut doom = Doom::new(content, Options::default()).unwrap();
    hold_actions(&mut doom, &[], 2);
    assert!(doom.lump(doom.music().unwrap().lump) == Some(&song[..]));
}

#[test]
fn rerelease_displays_title_menus_and_map33() {
    const COLOR: u8 = 200;
    let iwad = WadBuilder::from_file(&load_freedoom(2))
        .without_lump("TITLEPIC")
        .with_lump("DMENUPIC", encode_patch(426, 200, COLOR));
    let iwad = ["M_GDHIGH", "M_GDLOW", "M_SCRNSZ"]
        .iter()
        .fold(iwad, |iwad, name| iwad.with_lump(name, encode_patch(400, 30, 1)));
    let iwad = iwad
        .with_lump("STBAR", encode_patch(426, 32, COLOR))
        .with_lumps(TestMapBuilder::with_plain_sectors(1).build_level("MAP33"));
    let iwad =
        ["DMENUPIC", "STBAR"].iter().fold(iwad, |iwad, name| iwad.with_i16(name, 4, 0).with_i16(name, 6, 0));
    let content = Content::new(WadFile::new("doom2.wad", iwad.encode_file("IWAD")).unwrap(), [], [], None);
    let content = Arc::new(content.unwrap());
    assert!(content.is_rerelease() && content.has_level(MAP01));

    let mut doom = Doom::new(content.clone(), Options { melt: false, ..Options::default() }).unwrap();
    hold_actions(&mut doom, &[], 2);
    assert!(doom.draw(View::default()).to_rows().iter().all(|&color| color == COLOR));
    for key in [Key::ESCAPE, Key::DOWN, Key::ENTER] {
        doom.input(Input::KeyDown(key));
        hold_actions(&mut doom, &[], 2);
    }
    assert!(doom.status().menu_open);

    let mut doom = start_level(&content, LevelId::new(0, 33));
    hold_actions(&mut doom, &[], 2);
    assert_eq!(doom.status().screen, Screen::Level);
    let frame = doom.draw(View::default()).to_rows();
    assert_eq!([frame[320 * 199], frame[320 * 200 - 1]], [COLOR; 2]);
}
