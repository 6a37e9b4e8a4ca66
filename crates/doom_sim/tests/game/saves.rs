//! Saving and loading.

use doom_sim::*;

use super::driver::*;
use crate::support::{MAP01, Random, TestMapBuilder};

fn assert_loads_and_continues(doom: &mut Doom, tics: usize) {
    let mut loaded =
        Doom::new(doom.content().clone(), Options { melt: false, ..Options::default() }).unwrap();
    loaded.load(&doom.save("test").unwrap()).unwrap();
    for _ in 0..tics {
        assert_eq!(trace_tick(&mut loaded), trace_tick(doom), "at tick {}", doom.status().tic);
    }
}

#[test]
fn demos_saved_at_random_tics_continue_identically() {
    let mut random = Random(3);
    for content in [load_phase(1), load_phase(2)] {
        for number in 1..=4 {
            let mut doom = start_demo(&content, number);
            let length = doom.status().demo.unwrap().length as usize;
            for _ in 0..4 {
                doom.run_tics(random.next_below(length / 6));
                assert_loads_and_continues(&mut doom, (length / 12).min(60));
            }
        }
    }
}

#[test]
fn an_intermission_can_be_saved() {
    let mut doom =
        Doom::new(build_switch_level("MAP01", EXIT_SWITCH).build_content(), build_level_options(MAP01))
            .unwrap();
    doom.press_keys("x space");
    assert_eq!(doom.status().screen, Screen::Intermission);
    assert_loads_and_continues(&mut doom, 200);
}

#[test]
fn invalid_save_returns_its_error_and_changes_nothing() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    let good = doom.save("test").unwrap();
    let mut newer = good.clone();
    newer[12] = 3;
    let checksum = crc32fast::hash(&newer[12..]);
    newer[8..12].copy_from_slice(&checksum.to_le_bytes());
    let foreign = start_test_map(&TestMapBuilder::with_plain_sectors(2)).save("test").unwrap();
    doom.press_keys("ctrl");
    let before = doom.checksum();
    assert_eq!(doom.load(b"a shopping list"), Err(SaveError::NotASave));
    assert_eq!(doom.load(&newer), Err(SaveError::NewerVersion(3)));
    assert_eq!(doom.load(&foreign), Err(SaveError::OtherWads));
    for index in 0..good.len() {
        assert_eq!(doom.load(&good[..index]), Err(SaveError::Truncated));
        let mut damaged = good.clone();
        damaged[index] ^= 0x10;
        let is_magic_or_length = index < 8 || (20..24).contains(&index);
        assert!(doom.load(&damaged).is_err_and(|error| is_magic_or_length || error == SaveError::Damaged));
    }
    assert_eq!((doom.checksum(), doom.run_tics(0)), (before, Vec::new()));
}
