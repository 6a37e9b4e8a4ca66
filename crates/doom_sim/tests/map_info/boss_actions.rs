//! Tests the specials that `bossaction` runs.

use doom_sim::*;

use super::test_content::start_level;
use crate::driver::GameDriver;
use crate::support::{TestMapBuilder, TestSector};

const MANCUBUS: i32 = 67;

/// Kills the two mancubi of a MAP07 in turn. Returns, after each death, the floor heights of the sectors with tags
/// 666 and 5, which start at 64.
fn kill_mancubi(umapinfo: &str) -> Vec<[i32; 2]> {
    let build_platform = |tag| TestSector { tag, floor: 64, ..TestSector::default() };
    let sectors = [TestSector::default(), build_platform(666), TestSector::default(), build_platform(5)];
    let map = TestMapBuilder::new(sectors).with_thing(MANCUBUS, 640, 64).with_thing(MANCUBUS, 640, -64);
    let mut doom =
        start_level(&map.build_level("MAP07").with_lump("UMAPINFO", umapinfo).build_content(), "MAP07");
    let change = InventoryEdit::Cheats(Cheats { god: true, no_clip: false });
    doom.edit(&Edit::Inventory { player: PlayerId::One, change }).unwrap();
    let bosses =
        Vec::from_iter(doom.level().unwrap().objects().filter(|mobj| mobj.kind == ThingKind::Mancubus));
    let kill_boss = |boss: ObjectSnapshot| {
        doom.edit(&Edit::Object { id: boss.id, change: ObjectEdit::Health(0) }).unwrap();
        doom.run_tics(200);
        [1, 3].map(|index| doom.level().unwrap().sectors().nth(index).unwrap().floor.floor())
    };
    bosses.into_iter().map(kill_boss).collect()
}

#[test]
fn entry_without_boss_action_keeps_built_in_one() {
    assert_eq!(kill_mancubi("map MAP07 { }"), [[64, 64], [0, 64]]);
}

#[test]
fn boss_actions_replace_built_in_ones() {
    assert_eq!(kill_mancubi("map MAP07 { bossaction = fatso, 38, 5 }"), [[64, 64], [64, 0]]);
    assert_eq!(
        kill_mancubi("map MAP07 { bossaction = Deh_Actor_8, 23, 5 bossaction = Fatso, 23, 666 }")[1],
        [0, 0]
    );
    assert_eq!(kill_mancubi("map MAP07 { bossaction = Fatso, 23, 5 bossaction = clear }")[1], [64, 64]);
}

#[test]
fn gun_special_and_other_boss_do_nothing() {
    assert_eq!(
        kill_mancubi("map MAP07 { bossaction = Fatso, 24, 5 bossaction = Cyberdemon, 23, 666 }")[1],
        [64, 64]
    );
}
