//! Loads the committed save of each scenario in each format, and compares what follows with a recorded hash.

use std::fs;
use std::path::PathBuf;

use doom_sim::*;

use super::scenarios::{SCENARIOS, Scenario};

const FORMAT_VERSIONS: [u32; 2] = [1, 2];
const CONTINUATION_TICS: usize = 400;

/// For each scenario, the hash of the tics after the save, as the release that wrote format 1 played them.
const EXPECTED_HASHES: [u32; SCENARIOS.len()] = [
    0x8621eaf4, 0x54ebe7de, 0x0c4bab8a, 0x67e09095, 0x0e23f3bf, 0x44a98a6f, 0x5effda21, 0xfbfb30ac,
    0x3eb78467, 0xd3ed094c, 0xa5e6080c, 0x84652b4f, 0xdfabc355, 0x6f22156e,
];

fn get_fixture_path(format_version: u32, scenario: &Scenario) -> PathBuf {
    format!("tests/fixtures/format-{format_version}/{}.save", scenario.name).into()
}

fn load_save(scenario: &Scenario, bytes: &[u8]) -> Doom {
    let options = Options { melt: scenario.name == "wipe", ..Options::default() };
    let mut doom = Doom::new(scenario.iwad.build_content(), options).unwrap();
    doom.load(bytes).unwrap_or_else(|error| panic!("the save of {} does not load: {error}", scenario.name));
    doom
}

/// Plays on with a fixed input, and hashes the status, sounds, messages and level after every tic.
fn hash_continuation(mut doom: Doom) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    doom.events().for_each(drop);
    for tic in 0..CONTINUATION_TICS {
        let buttons = if tic > 200 && tic % 30 == 0 { Buttons::ATTACK } else { Buttons::empty() };
        let command = TicCommand { forward: 10, side: 0, turn: 300, buttons };
        doom.input(Input::Command { player: PlayerId::One, command });
        doom.tick();
        let mut numbers = collect_numbers(&doom);
        for event in doom.events() {
            match event.kind {
                EventKind::SoundHeard(heard) => {
                    numbers.extend([heard.sound as u8, heard.volume, heard.separation].map(i32::from));
                }
                EventKind::FaceChanged(changed) => numbers.push(changed.face.into()),
                _ => {}
            }
        }
        if doom.status().automap {
            hasher.update(&doom.draw(View::default()).to_rows()[..320 * 168]);
        }
        hasher.update(doom.message(PlayerId::One).unwrap_or_default().as_bytes());
        numbers.iter().for_each(|number| hasher.update(&number.to_le_bytes()));
    }
    hasher.finalize()
}

fn collect_numbers(doom: &Doom) -> Vec<i32> {
    let status = doom.status();
    let mut numbers = vec![status.screen as i32, status.level_time, status.console_player as i32];
    numbers.extend([status.game_random, status.ui_random, status.melting.into()].map(i32::from));
    numbers.extend([status.paused, status.cheated, status.edited].map(i32::from));
    numbers.extend(status.demo.map(|demo| demo.tic as i32));
    numbers.extend(doom.music().map(|music| music.tics as i32));
    let Some(level) = doom.level() else { return numbers };
    for mobj in level.objects() {
        numbers.extend([mobj.position.x.0, mobj.position.y.0, mobj.position.z.0, mobj.angle.0 as i32]);
        numbers.extend([mobj.id.0 as i32, mobj.state.number().into(), mobj.tics, mobj.health]);
        numbers.extend(mobj.target.map(|id| id.0 as i32));
    }
    for player in PlayerId::ALL.into_iter().filter_map(|id| level.player(id)) {
        numbers.extend([player.view_z.0, player.kills, player.items].into_iter().chain(player.ammo));
    }
    for sector in level.sectors() {
        numbers.extend([sector.floor.0, sector.ceiling.0, sector.light.into(), sector.special.into()]);
    }
    numbers.extend(level.lines().map(|linedef| i32::from(linedef.special)));
    numbers
}

#[test]
fn fixtures_of_every_format_continue_as_recorded() {
    for format_version in FORMAT_VERSIONS {
        let hashes = SCENARIOS.map(|scenario| {
            let bytes = fs::read(get_fixture_path(format_version, &scenario)).unwrap();
            hash_continuation(load_save(&scenario, &bytes))
        });
        assert!(
            hashes == EXPECTED_HASHES,
            "stored saves of format {format_version} would continue differently: {hashes:#010x?}"
        );
    }
}

#[test]
fn new_saves_continue_as_the_fixtures_do() {
    for (scenario, expected) in SCENARIOS.iter().zip(EXPECTED_HASHES) {
        let doom = (scenario.play)(scenario.iwad.build_content());
        let loaded = load_save(scenario, &doom.save(scenario.name).unwrap());
        assert_eq!(hash_continuation(loaded), expected, "{} after loading", scenario.name);
        assert_eq!(hash_continuation(doom), expected, "{} without loading", scenario.name);
    }
}

#[test]
#[ignore = "writes the fixtures of a new format"]
fn write_fixtures() {
    for scenario in &SCENARIOS {
        let bytes = (scenario.play)(scenario.iwad.build_content()).save(scenario.name).unwrap();
        let path = get_fixture_path(bytes[12].into(), scenario);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}
