//! Checks the tables against DOOM 1.9 and MBF. Each expected checksum is of the original's table, printed as
//! tab-separated rows.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use super::*;
use crate::wad::{Edition, LevelId};

const VANILLA_SOUND_COUNT: i32 = 108;

fn compute_checksum(rows: impl Iterator<Item = String>) -> u32 {
    crc32fast::hash(rows.map(|row| row.replace(' ', "\t") + "\n").collect::<String>().as_bytes())
}

fn join_numbers(numbers: &[i32]) -> String {
    numbers.iter().map(|number| format!("{number}")).collect::<Vec<_>>().join(" ")
}

fn to_state_number(state: StateId) -> i32 {
    state.number().into()
}

fn to_sound_number(sound: Option<Sound>) -> i32 {
    sound.map_or(0, |sound| sound as i32 + 1)
}

fn compute_states_checksum(numbers: Range<usize>) -> u32 {
    let rows =
        numbers.map(|number| (number, State::build_vanilla(StateId(number as u16)))).map(|(number, row)| {
            let action = match row.action {
                Some(StateAction::Actor(action)) => action.into(),
                Some(StateAction::Weapon(action)) => action.into(),
                None => "",
            };
            let frame_fields = join_numbers(&[row.frame.into(), row.is_full_bright.into(), row.tics]);
            let row = format!(
                "{number} {} {frame_fields} {action} {}",
                SpriteId::VARIANTS[row.sprite as usize],
                to_state_number(row.next)
            );
            row.to_uppercase()
        });
    compute_checksum(rows)
}

#[test]
fn states_match_vanilla() {
    assert_eq!(compute_states_checksum(0..state::VANILLA_STATE_COUNT), 0xee20_3f15);
}

#[test]
fn added_states_match_mbf_without_its_actions() {
    assert_eq!(compute_states_checksum(state::VANILLA_STATE_COUNT..1076), 0xd21f_dedf);
}

#[rustfmt::skip]
fn compute_things_checksum(numbers: Range<usize>) -> u32 {
    let rows = numbers.map(|number| (number as i32, thing_table::THINGS[number])).map(|(number, row)| join_numbers(&[
        number, row.editor_number.into(), to_state_number(row.spawn_state), row.health, to_state_number(row.see_state),
        to_sound_number(row.see_sound), row.reaction_time, to_sound_number(row.attack_sound), to_state_number(row.pain_state),
        row.pain_chance, to_sound_number(row.pain_sound), to_state_number(row.melee_state), to_state_number(row.missile_state),
        to_state_number(row.death_state), to_state_number(row.gib_state), to_sound_number(row.death_sound), row.speed, row.radius.0,
        row.height.0, row.mass, row.damage, to_sound_number(row.active_sound), row.flags.bits() as i32,
        to_state_number(row.raise_state),
    ]));
    compute_checksum(rows)
}

#[test]
fn things_match_vanilla() {
    assert_eq!(compute_things_checksum(0..VANILLA_THING_COUNT), 0x7c75_9b15);
}

#[test]
fn added_things_match_mbf() {
    assert_eq!(compute_things_checksum(VANILLA_THING_COUNT..145), 0x2e57_fb73);
}

#[test]
fn weapons_match_vanilla() {
    let rows = Rules::build_vanilla().weapons.into_iter().enumerate().map(|(number, row)| {
        let states = [row.raise_state, row.lower_state, row.ready_state, row.attack_state, row.flash_state];
        format!(
            "{number} {} {}",
            row.ammo.map_or(5, |ammo| ammo as u8),
            join_numbers(&states.map(to_state_number))
        )
    });
    assert_eq!(compute_checksum(rows), 0xfe0b_36ac);
}

#[test]
fn sounds_match_vanilla() {
    let rows = (1..=VANILLA_SOUND_COUNT).zip(Rules::build_vanilla().sounds).map(|(number, row)| {
        format!("{number} {} {} {}", row.name, row.priority, to_sound_number(row.link)).to_lowercase()
    });
    assert_eq!(compute_checksum(rows), 0xdc13_3aac);
}

#[test]
fn fast_rules_halve_demon_see_attack_and_pain_tics() {
    let (normal, fast) = (Rules::build_vanilla(), Rules::build_vanilla().build_fast_rules());
    let changed =
        (0..StateId::COUNT).filter(|&number| normal.states[number].tics != fast.states[number].tics);
    assert!(changed.eq(477..=489));
    assert_eq!(fast[ThingKind::BaronFireball].speed, Fixed::from_int(20).0);
}

#[test]
fn levels_have_vanilla_names_music_and_par_times() {
    let rules = Rules::build_vanilla();
    let name = |edition, level| StringId::for_level_name(edition, level).map(|text| rules.get_string(text));
    let (e4m1, map32) = (LevelId::new(4, 1), LevelId::new(0, 32));
    assert_eq!(name(Edition::Ultimate, e4m1), Some("E4M1: Hell Beneath"));
    assert_eq!(name(Edition::Doom2, map32), Some("level 32: grosse"));
    assert_eq!(name(Edition::Tnt, map32), Some("level 32: caribbean"));
    assert_eq!(name(Edition::Tnt, LevelId::new(0, 33)), None);
    assert_eq!(rules.music_lump(Music::for_level(e4m1)), "D_E3M4".into());
    assert_eq!(rules.music_lump(Music::for_level(map32)), "D_ULTIMA".into());
    assert_eq!([e4m1, map32].map(|level| rules.par_seconds(level)), [90, 30]);
}
