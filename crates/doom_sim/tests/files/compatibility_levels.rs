//! Tests how the compatibility level is chosen.

use doom_sim::*;

use crate::support::{MAP01, TestLinedef, TestMapBuilder, TestSector, WadBuilder, load_freedoom};

const VANILLA: CompatibilityLevel = CompatibilityLevel::Vanilla(GameVersion::V1_9);
const BOOM: CompatibilityLevel = CompatibilityLevel::Boom;

fn build_map(linedef_special: i32, tag: i32, sector_special: i32) -> WadBuilder {
    let east = TestLinedef::with_special(linedef_special, tag);
    TestMapBuilder::new([TestSector { east, special: sector_special, ..TestSector::default() }; 2]).lumps()
}

fn start_game(lumps: &WadBuilder, compatibility: CompatibilityChoice) -> Doom {
    let options = Options { start: Start::Level(MAP01), compatibility, ..Options::default() };
    Doom::new(lumps.build_content(), options).unwrap()
}

#[test]
fn level_follows_the_specials_of_the_add_ons() {
    for (linedef_special, tag, sector_special, expected) in [
        (1, 0, 9, VANILLA),
        (141, 1, 17, VANILLA),
        (0xffff, 1, 0, VANILLA),
        (181, 0, 0, VANILLA),
        (181, 1, 0, BOOM),
        (255, 0, 0, BOOM),
        (0x3c07, 0, 0, BOOM),
        (0, 0, 256, BOOM),
    ] {
        let doom =
            start_game(&build_map(linedef_special, tag, sector_special), CompatibilityChoice::Automatic);
        assert_eq!(doom.status().compatibility, expected, "{linedef_special}, {tag}, {sector_special}");
    }
    assert_eq!(Content::new(load_freedoom(2), [], [], None).unwrap().compatibility_level(), VANILLA);
}

#[test]
fn option_overrides_lump_and_lump_overrides_specials() {
    let get_level =
        |lumps: &WadBuilder, choice: &str| start_game(lumps, choice.parse().unwrap()).status().compatibility;
    assert_eq!(get_level(&build_map(181, 1, 0).with_lump("COMPLVL", "vanilla"), "-1"), VANILLA);
    let lumps = build_map(0, 0, 0).with_lump("COMPLVL", "boom");
    assert_eq!(
        ["-1", "vanilla", "2", "9"].map(|choice| get_level(&lumps, choice)),
        [BOOM, VANILLA, VANILLA, BOOM]
    );
    assert_eq!(get_level(&lumps, "Plutonia"), CompatibilityLevel::Vanilla(GameVersion::Final));

    let content = Content::new(load_freedoom(2), [lumps.build_pwad()], [], Some(GameVersion::V1_9)).unwrap();
    assert_eq!(content.compatibility_level(), VANILLA);
}

#[test]
fn unsupported_level_is_refused_by_name() {
    for (value, expected) in [("11", "MBF "), ("mbf21", "MBF21"), ("17", "PrBoom"), ("bloom", "9 (boom)")] {
        let message = LaunchFlags::parse_compatibility(value).unwrap_err().to_string();
        assert!(message.contains(expected) && message.contains(value), "{message}");
    }
}

#[test]
fn save_keeps_its_level() {
    let lumps = build_map(0, 0, 0);
    for (saved, other) in [(BOOM, VANILLA), (VANILLA, BOOM)] {
        let (source, mut doom) = (start_game(&lumps, saved.into()), start_game(&lumps, other.into()));
        doom.load(&source.save("").unwrap()).unwrap();
        assert_eq!((doom.status().compatibility, doom.checksum()), (saved, source.checksum()));
    }
}

#[test]
fn boom_specials_cause_a_warning_only_at_a_vanilla_level() {
    let has_warning = |level: CompatibilityLevel| {
        let mut doom = start_game(&build_map(181, 1, 256), level.into());
        doom.events().any(|event| matches!(event.kind, EventKind::Warned(_)))
    };
    assert_eq!([VANILLA, BOOM].map(has_warning), [true, false]);
}
