//! Loads a committed save of the Boom level, whose setup and extra sections no other fixture has.

use std::fs;

use doom_sim::*;

use super::scenarios::Iwad;

const FIXTURE_PATH: &str = "tests/fixtures/format-2/boom.save";

/// Plays until a monster has retaliated, so that it has a last enemy.
fn play_scenario() -> Doom {
    let start = Start::Level(LevelId::new(0, 3));
    let compatibility = CompatibilityLevel::Boom.into();
    let options = Options { start, compatibility, random_seed: 9, melt: false, ..Options::default() };
    let mut doom = Doom::new(Iwad::Doom2.build_content(), options).unwrap();
    let find_mobj =
        |doom: &Doom, flag| doom.level().unwrap().objects().find(|mobj| mobj.flags.contains(flag)).unwrap();
    let [imp, attacker] = [ThingFlags::COUNT_KILL, ThingFlags::SPECIAL].map(|flag| find_mobj(&doom, flag).id);
    (0..30).for_each(|_| doom.tick());
    doom.edit(&Edit::Attack { id: imp, amount: 1, attacker }).unwrap();
    doom
}

#[test]
fn boom_fixture_continues_as_its_scenario_does() {
    let (bytes, mut played) = (fs::read(FIXTURE_PATH).unwrap(), play_scenario());
    for tag in [b"RAND", b"ENMY"] {
        assert!(bytes.windows(4).any(|window| window == tag), "no section {}", tag.escape_ascii());
    }
    let mut loaded =
        Doom::new(played.content().clone(), Options { melt: false, ..Options::default() }).unwrap();
    loaded.load(&bytes).unwrap();
    for tic in 0..200 {
        assert_eq!(loaded.checksum(), played.checksum(), "on tic {tic}");
        played.tick();
        loaded.tick();
    }
}

#[test]
#[ignore = "writes the fixture of a new format"]
fn write_boom_fixture() {
    fs::write(FIXTURE_PATH, play_scenario().save("boom").unwrap()).unwrap();
}
