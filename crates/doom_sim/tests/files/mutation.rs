//! Tests that randomly mutated valid files are either rejected or played, and never cause a panic or a hang.

use std::panic::catch_unwind;

use crate::support::fuzz_targets::{self, FuzzTarget};
use crate::support::{Random, TestLinedef, TestMapBuilder, TestSector, TestThing};

/// The number of files per test. Set `MUTANTS` for a longer run.
fn read_mutant_count() -> u64 {
    std::env::var("MUTANTS").map_or(60, |count| count.parse().unwrap())
}

/// Runs `target` on one file per seed, and asserts that none panics and that at least `min_loaded_percent` of
/// them load. A rejected file exercises only the parser, so a low percentage means that little was tested. Each
/// minimum is about four fifths of the percentage measured with the default seeds.
fn assert_no_panic(target: FuzzTarget, min_loaded_percent: u64, build_file: impl Fn(Random) -> Vec<u8>) {
    let mutant_count = read_mutant_count();
    let is_loaded = |&seed: &u64| {
        let file = build_file(Random(seed));
        catch_unwind(|| (target.run)(&file)).unwrap_or_else(|_| panic!("the file from seed {seed} panicked"))
    };
    let loaded_count = (0..mutant_count).filter(is_loaded).count() as u64;
    println!("{loaded_count} of {mutant_count} files loaded");
    assert!(
        100 * loaded_count >= min_loaded_percent * mutant_count,
        "expected at least {min_loaded_percent}% to load"
    );
}

fn assert_mutants_do_not_panic(target: FuzzTarget, min_loaded_percent: u64) {
    let seeds = (target.seeds)();
    assert!(seeds.iter().all(|seed| (target.run)(seed)), "an unmodified file was rejected");
    assert_no_panic(target, min_loaded_percent, |mut random| {
        let seed = &seeds[random.next_below(seeds.len())];
        random.mutate_bytes(seed)
    });
}

#[test]
fn mutated_wads_do_not_panic() {
    assert_mutants_do_not_panic(fuzz_targets::WAD, 48);
}

#[test]
fn mutated_maps_do_not_panic() {
    assert_mutants_do_not_panic(fuzz_targets::MAP, 46);
}

#[test]
fn mutated_images_do_not_panic() {
    assert_mutants_do_not_panic(fuzz_targets::PICTURE, 80);
}

#[test]
fn mutated_boom_graphics_and_transfers_do_not_panic() {
    assert_mutants_do_not_panic(fuzz_targets::BOOM_PICTURE, 40);
}

#[test]
fn mutated_dehacked_patches_do_not_panic() {
    assert_mutants_do_not_panic(fuzz_targets::PATCH, 80);
}

#[test]
fn mutated_umapinfo_lumps_do_not_panic() {
    assert_mutants_do_not_panic(fuzz_targets::UMAPINFO, 4);
}

/// Most mutations of the text are syntax errors, so this combines valid properties instead.
#[test]
fn random_umapinfo_entries_do_not_panic() {
    let properties = Vec::from_iter(
        "next=MAP01 next=MAP100 next=MAP255 next=MAP00 nextsecret=MAP100 endgame=true endgame=false endcast=true \
        endbunny=true endpic=NONE endpic=PLAYPAL nointermission=true intertext=clear intertext=\"\" intertext=\"é\" \
        interbackdrop=GENMIDI exitpic=THINGS enterpic=F_START levelpic=COLORMAP levelname=\"\" music=MAP01 \
        partime=2147483647 partime=-1 episode=clear episode=NONE episode=ENDOOM bossaction=DoomPlayer,-1,-1"
            .split(' '),
    );
    assert_no_panic(fuzz_targets::UMAPINFO, 100, |mut random| {
        let mut build_entry = |name| {
            format!(
                "map {name} {{ {} }}",
                Vec::from_iter((0..6).map(|_| random.choose_from(&properties))).join(" ")
            )
        };
        ["MAP01", "MAP100"].map(&mut build_entry).concat().into()
    });
}

#[test]
fn mutated_demos_do_not_panic() {
    assert_mutants_do_not_panic(fuzz_targets::DEMO, 80);
}

#[test]
fn mutated_saves_do_not_panic() {
    assert_mutants_do_not_panic(fuzz_targets::SAVE, 6);
}

#[test]
fn mutated_replays_do_not_panic() {
    assert_mutants_do_not_panic(fuzz_targets::REPLAY, 6);
}

#[test]
fn random_well_formed_dehacked_patches_do_not_panic() {
    const STATE_COUNT: usize = 967;
    const FRAME_FIELDS: &str = "Initial,First moving,Injury,Close attack,Far attack,Death,Exploding,Respawn";
    const NUMBER_FIELDS: &str =
        "Hit points,Speed,Width,Height,Mass,Missile damage,Reaction time,Pain chance,Bits";
    const MISC_FIELDS: &str = "Initial Health,Initial Bullets,Green Armor Class,BFG Cells/Shot";
    /// The DeHackEd numbers of the player, the test map's things, and their projectiles.
    const THINGS: [usize; 14] = [1, 3, 4, 5, 12, 15, 31, 32, 33, 38, 39, 40, 42, 78];
    assert_no_panic(fuzz_targets::PATCH, 80, |mut random| {
        let block = |_| {
            let mut field = |fields: &'static str| random.choose_from(&Vec::from_iter(fields.split(',')));
            let [frame, size, misc, stage] =
                [FRAME_FIELDS, NUMBER_FIELDS, MISC_FIELDS, "Select,Deselect,Bobbing,Shooting,Firing"]
                    .map(&mut field);
            let [state, other] = [STATE_COUNT; 2].map(|count| random.next_below(count));
            let (thing, number, slot) =
                (random.choose_from(&THINGS), random.next_edge_value(), random.next_below(4));
            let (weapon_state, imp_state) = (10 + random.next_below(22), 442 + random.next_below(33));
            let modified_state = random.choose_from(&[state, weapon_state, imp_state]);
            match random.next_below(10) {
                0 => format!("Thing {thing}\n{frame} frame = {state}\n"),
                1 => format!("Thing {thing}\n{size} = {number}\n"),
                2 => format!("Weapon {slot}\n{stage} frame = {}\nAmmo type = {slot}\n", state % 90),
                3 => format!(
                    "Misc 0\n{misc} = {number}\nAmmo {slot}\nMax ammo = {number}\nPer ammo = {number}\n"
                ),
                4 => format!("Frame {modified_state}\nNext frame = {other}\nDuration = {}\n", number % 3),
                5 => format!(
                    "Frame {modified_state}\nUnknown 1 = {number}\nUnknown 2 = {number}\nSprite subnumber = {number}\n"
                ),
                _ => format!("Pointer 0 (Frame {modified_state})\nCodep Frame = {other}\n"),
            }
        };
        String::from_iter((0..40).map(block)).into()
    });
}

#[test]
fn random_well_formed_maps_do_not_panic() {
    const EDITOR_NUMBERS: [i32; 12] = [1, 14, 16, 64, 66, 71, 72, 87, 88, 89, 2035, 3006];
    assert_no_panic(fuzz_targets::WAD, 80, |mut random| {
        let mut room = || {
            let [special, tag, line_special, line_tag, flags] =
                [18, 3, 142, 3, 512].map(|count| random.next_below(count) as i32);
            let mut height = |default| if random.is_one_in(8) { random.next_edge_value() } else { default };
            let (floor, ceiling, light) = (height(0), height(128), height(160));
            let east = TestLinedef { flags: flags & !1, ..TestLinedef::with_special(line_special, line_tag) };
            TestSector {
                width: random.choose_from(&[1, 8, 48, 128]),
                floor,
                ceiling,
                light,
                special,
                tag,
                east,
                ..TestSector::default()
            }
        };
        let mut rooms = TestMapBuilder::new((0..24).map(|_| room()));
        let mut thing = || {
            TestThing::new(
                random.choose_from(&EDITOR_NUMBERS),
                random.next_below(900) as i32,
                random.next_below(300) as i32 - 150,
            )
        };
        rooms.things.splice(..0, (0..12).map(|_| thing()));
        rooms.lumps().encode_file("PWAD")
    });
}
