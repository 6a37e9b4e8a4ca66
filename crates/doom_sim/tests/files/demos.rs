//! Tests demo files written by other ports and tools.

use doom_sim::*;

use crate::support::{MAP01, TestMapBuilder, WadBuilder};

const TIC_COUNT: u32 = 30;
const END_MARKER: u8 = 0x80;

/// Builds a demo that moves forward in MAP01 and has no end marker.
fn build_demo(version: u8) -> Vec<u8> {
    [vec![version, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0], [25, 0, 0, 0].repeat(TIC_COUNT as usize)].concat()
}

/// Plays `demo`, and returns the game's checksum after its last tic.
fn play_demo(demo: Vec<u8>) -> Result<u32, StartError> {
    let options = Options { start: Start::Demo(demo.into()), melt: false, ..Options::default() };
    let mut doom = Doom::new(TestMapBuilder::with_plain_sectors(2).lumps().build_content(), options)?;
    assert_eq!(doom.status().demo.unwrap().length, TIC_COUNT);
    crate::hold_actions(&mut doom, &[], TIC_COUNT);
    let checksum = doom.checksum();
    crate::hold_actions(&mut doom, &[], 2);
    assert!(doom.status().demo.is_none());
    Ok(checksum)
}

#[test]
fn demo_may_have_footer_or_no_end_marker() {
    let expected = play_demo([build_demo(109), vec![END_MARKER]].concat()).unwrap();
    for ending in [&b""[..], b"\x19\0", b"\x80PWAD\x04\0\0\0-iwad doom2.wad"] {
        assert_eq!(play_demo([&build_demo(109), ending].concat()).unwrap(), expected, "{ending:?}");
    }
}

#[test]
fn unsupported_demo_errors_name_the_format() {
    for (start, port) in [
        (&b"\xc9"[..], "Boom 2.00"),
        (b"\xca\x1dBoom\xe6\x01", "complevel 7"),
        (b"\xcb\x1dMBF", "MBF ("),
        (b"\xdd", "MBF21"),
        (b"\xff\x1dDSDA", "dsda-doom"),
    ] {
        let message = play_demo([start, &[0; 200]].concat()).unwrap_err().to_string();
        assert!(message.contains(port), "{message}");
    }
}

fn start_demo(demo: Vec<u8>) -> Result<Doom, StartError> {
    let options = Options { start: Start::Demo(demo.into()), melt: false, ..Options::default() };
    Doom::new(TestMapBuilder::with_plain_sectors(2).lumps().build_content(), options)
}

#[test]
fn footer_options_change_the_setup_or_are_refused() {
    let start_with_footer = |command_line: &str| {
        let footer = WadBuilder::default().with_lump("CMDLINE", command_line).encode_file("PWAD");
        start_demo([build_demo(109), vec![END_MARKER], footer].concat()).map(|doom| doom.status())
    };
    assert_eq!(start_with_footer("-file \"a -solo-net b.wad\"").unwrap().mode, GameMode::Single);
    let status = start_with_footer("-iwad \"doom2.wad\" -complevel 4 -solo-net").unwrap();
    assert_eq!(
        (status.mode, status.compatibility),
        (GameMode::Cooperative, CompatibilityLevel::Vanilla(GameVersion::Final))
    );
    assert!(start_with_footer("-emulate 2.2.6").unwrap_err().to_string().contains("-emulate"));
}

#[test]
fn recorded_boom_demo_plays_back_with_or_without_a_prefix() {
    let options = Options {
        start: Start::Level(MAP01),
        compatibility: CompatibilityLevel::Boom.into(),
        mode: GameMode::Cooperative,
        random_seed: 7,
        record: true,
        melt: false,
        ..Options::default()
    };
    let content = TestMapBuilder::with_plain_sectors(2).lumps().build_content();
    assert!(Doom::new(content.clone(), Options { long_tics: true, ..options.clone() }).is_err());
    let mut doom = Doom::new(content, options).unwrap();
    crate::hold_actions(&mut doom, &[Action::Forward, Action::Fire], TIC_COUNT);
    let demo = doom.recording().unwrap();
    assert_eq!(demo[..27], *b"\xca\x1dBoom\xe6\0\x02\x01\x01\0\0\x01\x01\0\x01\0\x01\0\0\0\0\0\0\0\x07");
    assert_eq!(demo[109 + 4 * TIC_COUNT as usize], END_MARKER);
    for prefix in [&b""[..], b"\xffPR+UM\0\x01\x01\0\x08UMAPINFOMAP01\0\0\0"] {
        assert_eq!(play_demo([prefix, &demo].concat()), Ok(doom.checksum()));
    }
    assert_eq!(start_demo(demo[..100].to_vec()).unwrap_err(), StartError::Demo(DemoError::Truncated));
}

#[test]
fn solo_net_is_recorded_in_the_footer_or_given_as_an_option() {
    let content = TestMapBuilder::with_plain_sectors(2).lumps().build_content();
    let start_game = |start, record| {
        let options =
            Options { start, record, mode: GameMode::Cooperative, melt: false, ..Options::default() };
        Doom::new(content.clone(), options).unwrap()
    };
    let demo = start_game(Start::Level(MAP01), true).recording().unwrap();
    assert_eq!((demo[0], start_demo(demo).unwrap().status().mode), (109, GameMode::Cooperative));
    assert_eq!(start_game(Start::Demo(build_demo(109).into()), false).status().mode, GameMode::Cooperative);

    let mut title_loop = start_game(Start::Title, false);
    while title_loop.status().demo.is_none() {
        title_loop.tick();
    }
    assert_eq!(title_loop.status().mode, GameMode::Single);
}
