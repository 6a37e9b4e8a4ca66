//! Playing and recording demos.

use doom_sim::*;

use super::driver::*;
use crate::support::{MAP01, Random, load_freedoom};

/// Checksums of a demo's play, and of its frames.
type Checksums = (u32, u32);

/// For an IWAD's CRC-32, the checksums of its four demos.
const EXPECTED_CHECKSUMS: &[(u32, [Checksums; 4])] = &[
    // Debian's 0.12.1: phase 1, then phase 2.
    (
        0x6f2106f4,
        [
            (0x3cb180ef, 0x27263f39),
            (0xf4b5cb7b, 0x5b27affd),
            (0xa73e6b21, 0x41b989eb),
            (0x4589a685, 0xd95178c7),
        ],
    ),
    (
        0x8a85658c,
        [
            (0xcc870968, 0xafebb721),
            (0xd4b6fda5, 0x7fe7ee75),
            (0x3aa6b573, 0x20ff8934),
            (0x5e7c2df8, 0x9569e7fe),
        ],
    ),
    // The release of 0.13.0.
    (
        0x5b55e156,
        [
            (0x9144fad6, 0xcb2851d9),
            (0xa2974942, 0x3ab9ad8c),
            (0x7581927f, 0x90ecbd23),
            (0x4f9059f0, 0x5f441ba3),
        ],
    ),
    (
        0x68a76eb5,
        [
            (0xa415c982, 0xcc3a81ce),
            (0x7696641a, 0xc5a9e995),
            (0x939d4c8e, 0xb67e7e97),
            (0x2353e658, 0x6406852e),
        ],
    ),
];

/// The interval between hashed tics, to keep the test quick.
const STRIDE: usize = 7;

fn compute_checksums(doom: &mut Doom) -> Checksums {
    let (mut play, mut frames) = (crc32fast::Hasher::new(), crc32fast::Hasher::new());
    for _ in 0..doom.status().demo.unwrap().length as usize / STRIDE {
        doom.run_tics(STRIDE);
        let status = doom.status();
        play.update(&[status.game_random, status.ui_random]);
        for object in doom.level().into_iter().flat_map(Level::objects) {
            let index = object.position;
            play.update(
                [index.x.0, index.y.0, index.z.0, object.health].map(i32::to_le_bytes).as_flattened(),
            );
        }
        frames.update(&doom.hash_frame().to_le_bytes());
    }
    (play.finalize(), frames.finalize())
}

#[test]
fn freedoom_demos_match_expected_checksums() {
    let mut changed = Vec::new();
    for number in [1, 2] {
        let (iwad, content) = (crc32fast::hash(load_freedoom(number).bytes()), load_phase(number));
        let actual = [1, 2, 3, 4].map(|number| compute_checksums(&mut start_demo(&content, number)));

        let row = format!("({iwad:#010x}, {actual:#010x?}),").replace([' ', '\n'], "");
        let Some((_, expected)) = EXPECTED_CHECKSUMS.iter().find(|&&(known, _)| known == iwad) else {
            panic!(
                "unsupported build of Freedoom: install Debian's 0.12.1 or the release of 0.13.0. Its row is {row}"
            );
        };
        changed.extend((actual != *expected).then_some(row));
    }
    assert!(
        changed.is_empty(),
        "a demo plays or looks differently. Compare `doom-cli trace --demo DEMO1` and the others before and \
         after your change to find the first tic. Only if the new behavior is the original's, put these rows \
         in EXPECTED_CHECKSUMS: {changed:?}"
    );
}

#[test]
fn a_recording_plays_back_the_same_through_menus_pauses_and_rewinds() {
    for (players, long_tics) in [(1, false), (2, true)] {
        let content = load_phase(2);
        let mut doom = Doom::new(
            content.clone(),
            Options { record: true, players, long_tics, ..build_level_options(MAP01) },
        )
        .unwrap();
        let (mut random, mut checkpoint) = (Random(players.into()), doom.checkpoint());
        for _ in 0..2500 {
            random.send_random_input(&mut doom);
            doom.input(Input::Turn { player: PlayerId::One, dx: random.next_below(21) as f32 - 10.0 });
            match random.next_below(400) {
                0..4 => drop(doom.press_keys("escape down escape")),
                4..8 => drop(doom.press_keys("pause x pause")),
                8..24 => checkpoint = doom.checkpoint(),
                24 => doom.restore(&checkpoint),
                _ => doom.tick(),
            }
        }
        let start = Start::Demo(doom.recording().unwrap().into());
        let mut replay = Doom::new(content, Options { start, ..build_level_options(MAP01) }).unwrap();
        replay.run_tics(replay.status().demo.unwrap().length as usize);
        assert_eq!(replay.checksum(), doom.checksum());
        assert_eq!(collect_events!(replay.run_tics(2), DemoFinished).len(), 1);
        assert_eq!(replay.status().screen, Screen::Title);
    }
}

#[test]
fn cheat_ends_the_recording_before_a_desync() {
    let mut doom = Doom::new(load_phase(2), Options { record: true, ..build_level_options(MAP01) }).unwrap();
    assert_eq!(collect_events!(doom.type_text("iddqd"), RecordingFinished)[0].tics, 8);
    doom.run_tics(10);
    assert_eq!(doom.recording().unwrap().len(), 13 + 8 * 4 + 1);
}
