//! Tests the syntax of `UMAPINFO` and `COMPLVL`, and the messages about their faults.

use doom_sim::*;

use super::test_content::{load_umapinfo, parse_level};
use crate::support::{MAP01, WadBuilder};

fn load_lump(name: &str, bytes: impl Into<Vec<u8>>) -> Result<std::sync::Arc<Content>, LoadError> {
    WadBuilder::default().with_lump(name, bytes).build_content_on(2)
}

fn list_warnings(content: &Content) -> Vec<&str> {
    content.warnings().iter().map(|warning| warning.message.as_str()).collect()
}

#[test]
fn keys_override_built_in_values() {
    let content = load_umapinfo(
        "MAP100",
        r#"/* A comment. */ MAP map01 { // Another.
            LevelName = "Say \"\x41\102\"" author = "Someone" skytexture = "sky3" music = "d_dm2int"
            partime = 0x10 next = "MAP100" nextsecret = "map05" other_port = 1.5, -2, "three", four
            intertext = "One", "Two" interbackdrop = "FLAT1" intermusic = "D_RUNNIN"
        }
        map MAP02 { levelname = "Replaced" partime = 5 }
        map MAP02 { levelname = "Second" label = clear }
        map MAP03 { levelname = "Third" label = "Part 3" partime = 010 }"#,
    );
    assert!(content.warnings().is_empty(), "{:?}", content.warnings());
    let info = content.map_info(MAP01);
    assert_eq!((info.name.as_deref(), info.author.as_deref()), (Some("MAP01: Say \"AB\""), Some("Someone")));
    assert_eq!((info.sky, info.music, info.par_time()), ("SKY3".into(), "D_DM2INT".into(), Some(16)));
    assert_eq!(info.normal_exit.next_level, Some(LevelId::new(0, 100)));
    assert_eq!((info.secret_exit.next_level, &info.secret_exit.story), (Some(LevelId::new(0, 5)), &None));
    let story = info.normal_exit.story.as_ref().unwrap();
    assert_eq!((&*story.text, story.backdrop, story.music), ("One\nTwo", "FLAT1".into(), "D_RUNNIN".into()));
    let [second, third] = ["MAP02", "MAP03"].map(|name| content.map_info(parse_level(name)));
    assert_eq!((second.name.as_deref(), second.par_time()), (Some("Second"), None));
    assert_eq!((third.name.as_deref(), third.par_time()), (Some("Part 3: Third"), Some(8)));
}

#[test]
fn encodings_and_line_endings_give_same_result() {
    let text = "// Comment\nmap MAP01\n{\n\tlevelname = \"Café\"\n}\n";
    let files = [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{text}\x1a\0\0").into_bytes(),
        text.chars().map(|character| character as u8).collect(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for file in files {
        assert_eq!(load_lump("UMAPINFO", file).unwrap().map_info(MAP01).name.as_deref(), Some("MAP01: Café"));
    }
}

#[test]
fn syntax_errors_name_line_and_token() {
    for (text, expected) in [
        ("\r\n\r\nlevel MAP01 {}", "line 3: expected `map`, found `level`"),
        ("map MAP1 {}", "line 1: expected a map name such as MAP01, found `MAP1`"),
        ("map MAP01 {\n/*\n*/ partime 5 }", "line 3: expected `=`, found `5`"),
        ("map MAP01 {\nlevelname = \"Open\n}", "line 2: the string has no closing quote"),
        (
            "map MAP01 {\nmusic = \"D_TOOLONG\" }",
            "line 2: expected a name of at most 8 characters, found \"D_TOOLONG\"",
        ),
        (
            "map MAP01 { bossaction = Boss, 1, 1 }",
            "line 1: expected a thing name such as `Fatso`, found `Boss`",
        ),
        ("map MAP01 { endcast = 1 }", "line 1: expected `true` or `false`, found `1`"),
        ("map MAP01 {\n", "line 2: expected a key or `}`, found the end of the lump"),
        ("\n/* map", "line 2: the comment has no `*/`"),
    ] {
        let error = load_lump("UMAPINFO", text).unwrap_err();
        assert_eq!(error.to_string(), format!("test.wad: UMAPINFO: damaged: {expected}"));
    }
}

#[test]
fn unusable_values_are_ignored_with_warnings() {
    let text = "map MAP01 { music = \"NONE\"\nskytexture = \"NONE\"\nnext = \"MAP256\" }\nmap E1M1 {}";
    let content = load_lump("UMAPINFO", text).unwrap();
    let expected = [
        "line 1: there is no lump \"NONE\", so the default is used",
        "line 2: there is no texture \"NONE\", so the default is used",
        "line 3: MAP256 is ignored: 256 is over the limit of 255",
        "line 4: E1M1 is ignored: this game needs a map name such as MAP01",
    ];
    assert_eq!(list_warnings(&content), expected);
    let info = content.map_info(MAP01);
    assert_eq!((info.music, info.sky), ("D_RUNNIN".into(), "SKY1".into()));
    assert_eq!(info.normal_exit.next_level, Some(LevelId::new(0, 2)));
}

#[test]
fn oversized_input_is_refused() {
    let episodes = format!("map MAP01 {{ {} }}", "episode = \"M_EPI1\" ".repeat(256));
    for text in [" ".repeat((4 << 20) + 1), episodes] {
        assert!(matches!(load_lump("UMAPINFO", text).unwrap_err().kind, LoadErrorKind::OverLimit { .. }));
    }
}

#[test]
fn level_names_parse_only_in_canonical_form() {
    for name in ["MAP00", "MAP07", "MAP100", "MAP255", "E1M0", "E6M10", "E255M255"] {
        assert_eq!(parse_level(name).to_string(), name);
    }
    for name in ["MAP7", "MAP007", "MAP256", "E0M1", "E01M1", "E1M01", "E1M", "EM1", "E100M1000"] {
        assert!(name.parse::<LevelId>().is_err(), "{name}");
    }
}

#[test]
fn complvl_lump_declares_compatibility_level() {
    for (text, expected, warning_count) in [
        ("boom", CompatibilityLevel::Boom, 0),
        ("Vanilla\r\n", CompatibilityLevel::Vanilla(GameVersion::V1_9), 0),
        ("mbf21", CompatibilityLevel::Boom, 1),
        ("other", CompatibilityLevel::Vanilla(GameVersion::V1_9), 1),
    ] {
        let content = load_lump("COMPLVL", text).unwrap();
        assert_eq!((content.compatibility_level(), content.warnings().len()), (expected, warning_count));
    }
}
