//! Applies the `name = value` lines of DeHackEd blocks. Each `name` is normalized to lower-case letters and
//! digits.

use super::LineError;
use super::cursor::{normalize_key, parse_number, strip_comment};
use crate::math::Fixed;
use crate::rules::{
    Ammo, AmmoInfo, Misc, Rules, Sound, SoundInfo, SpriteId, State, StateId, ThingFlags, ThingInfo,
    ThingKind, WeaponInfo, cheat,
};

const UNKNOWN_FIELD: LineError = LineError::Unknown("field");
const FULLBRIGHT_FLAG: i32 = 0x8000;
const NO_AMMO: i32 = 5;
/// DeHackEd toggles infighting by writing one of these two opcode bytes into the executable.
const INFIGHTING_OFF: i32 = 202;
const INFIGHTING_ON: i32 = 221;
/// Terminates a cheat sequence that is shorter than the sequence it replaces.
const END_OF_CHEAT: char = '\u{ff}';
/// The BEX names of the thing flags, starting at bit 0. A `/` separates synonyms.
const FLAG_NAMES: &str = "SPECIAL SOLID SHOOTABLE NOSECTOR NOBLOCKMAP AMBUSH JUSTHIT JUSTATTACKED SPAWNCEILING \
    NOGRAVITY DROPOFF PICKUP NOCLIP SLIDE FLOAT TELEPORT MISSILE DROPPED SHADOW NOBLOOD CORPSE INFLOAT \
    COUNTKILL COUNTITEM SKULLFLY NOTDMATCH TRANSLATION/TRANSLATION1 TRANSLATION2/UNUSED1 TOUCHY/UNUSED2 \
    BOUNCES/UNUSED3 FRIEND/UNUSED4 TRANSLUCENT";

pub fn set_thing_field(thing: &mut ThingInfo, name: &str, value: &str) -> Result<(), LineError> {
    match name {
        "id" => thing.editor_number = parse_number(value)?.try_into().unwrap_or(-1),
        "hitpoints" => thing.health = parse_number(value)?,
        "speed" => thing.speed = parse_number(value)?,
        "width" => thing.radius = Fixed(parse_number(value)?),
        "height" => thing.height = Fixed(parse_number(value)?),
        "mass" => thing.mass = parse_number(value)?,
        "missiledamage" => thing.damage = parse_number(value)?,
        "reactiontime" => thing.reaction_time = parse_number(value)?,
        "painchance" => thing.pain_chance = parse_number(value)?,
        "bits" => (thing.flags, thing.is_translucent_by_default) = (parse_flags(value)?, false),
        "initialframe" => thing.spawn_state = parse_state_id(value)?,
        "firstmovingframe" => thing.see_state = parse_state_id(value)?,
        "closeattackframe" => thing.melee_state = parse_state_id(value)?,
        "farattackframe" => thing.missile_state = parse_state_id(value)?,
        "injuryframe" => thing.pain_state = parse_state_id(value)?,
        "deathframe" => thing.death_state = parse_state_id(value)?,
        "explodingframe" => thing.gib_state = parse_state_id(value)?,
        "respawnframe" => thing.raise_state = parse_state_id(value)?,
        "alertsound" => thing.see_sound = parse_sound_id(value)?,
        "attacksound" => thing.attack_sound = parse_sound_id(value)?,
        "painsound" => thing.pain_sound = parse_sound_id(value)?,
        "deathsound" => thing.death_sound = parse_sound_id(value)?,
        "actionsound" => thing.active_sound = parse_sound_id(value)?,
        "droppeditem" => thing.dropped_item = parse_optional_index(value, ThingKind::from_repr, "thing")?,
        _ => return Err(UNKNOWN_FIELD),
    }
    Ok(())
}

pub fn set_state_field(state: &mut State, name: &str, value: &str) -> Result<(), LineError> {
    match name {
        "spritenumber" => state.sprite = find_by_index(parse_number(value)?, SpriteId::from_repr, "sprite")?,
        "spritesubnumber" => {
            let number = parse_number(value)?;
            state.frame = (number & (FULLBRIGHT_FLAG - 1)).try_into().unwrap_or(u8::MAX);
            state.is_full_bright = number & FULLBRIGHT_FLAG != 0;
        }
        "duration" => state.tics = parse_number(value)?,
        "nextframe" => state.next = parse_state_id(value)?,
        "unknown1" => state.misc1 = parse_number(value)?,
        "unknown2" => state.misc2 = parse_number(value)?,
        "codepframe" => state.action = State::build_vanilla(parse_state_id(value)?).action,
        "actionpointer" => return Err(LineError::Address),
        _ => return Err(UNKNOWN_FIELD),
    }
    Ok(())
}

pub fn set_sound_field(sound: &mut SoundInfo, name: &str, value: &str) -> Result<(), LineError> {
    match name {
        "value" => sound.priority = parse_number(value)?,
        "zero2" => sound.link_pitch = parse_number(value)?,
        "zero3" => sound.link_volume = parse_number(value)?,
        // The original never reads these.
        "zeroone" | "zero4" | "negone1" | "negone2" => {}
        "offset" | "zero1" => return Err(LineError::Address),
        _ => return Err(UNKNOWN_FIELD),
    }
    Ok(())
}

pub fn set_ammo_field(ammo: &mut AmmoInfo, name: &str, value: &str) -> Result<(), LineError> {
    match name {
        "maxammo" => ammo.max = parse_number(value)?,
        "perammo" => ammo.clip = parse_number(value)?,
        _ => return Err(UNKNOWN_FIELD),
    }
    Ok(())
}

pub fn set_weapon_field(weapon: &mut WeaponInfo, name: &str, value: &str) -> Result<(), LineError> {
    match name {
        "ammotype" if parse_number(value)? == NO_AMMO => weapon.ammo = None,
        "ammotype" => weapon.ammo = Some(find_by_index(parse_number(value)?, Ammo::from_repr, "ammunition")?),
        // DeHackEd's names for these two fields are swapped.
        "deselectframe" => weapon.raise_state = parse_state_id(value)?,
        "selectframe" => weapon.lower_state = parse_state_id(value)?,
        "bobbingframe" => weapon.ready_state = parse_state_id(value)?,
        "shootingframe" => weapon.attack_state = parse_state_id(value)?,
        "firingframe" => weapon.flash_state = parse_state_id(value)?,
        _ => return Err(UNKNOWN_FIELD),
    }
    Ok(())
}

pub fn set_misc_field(misc: &mut Misc, name: &str, value: &str) -> Result<(), LineError> {
    let number = parse_number(value)?;
    match name {
        "initialhealth" => misc.initial_health = number,
        "initialbullets" => misc.initial_bullets = number,
        "maxhealth" => misc.max_health = Some(number),
        "maxarmor" => misc.max_armor = number,
        "greenarmorclass" => misc.green_armor_class = number,
        "bluearmorclass" => misc.blue_armor_class = number,
        "maxsoulsphere" => misc.max_soulsphere = number,
        "soulspherehealth" => misc.soulsphere_health = number,
        "megaspherehealth" => misc.megasphere_health = number,
        "godmodehealth" => misc.god_mode_health = number,
        "idfaarmor" => misc.idfa_armor = number,
        "idfaarmorclass" => misc.idfa_armor_class = number,
        "idkfaarmor" => misc.idkfa_armor = number,
        "idkfaarmorclass" => misc.idkfa_armor_class = number,
        "bfgcellsshot" => misc.bfg_cells_per_shot = number,
        "monstersinfight" if matches!(number, INFIGHTING_OFF | INFIGHTING_ON) => {
            misc.species_infighting = number == INFIGHTING_ON;
        }
        "monstersinfight" => return Err(LineError::Unknown("setting; 202 is off and 221 is on")),
        _ => return Err(UNKNOWN_FIELD),
    }
    Ok(())
}

pub fn set_cheat_sequence(rules: &mut Rules, name: &str, value: &str) -> Result<(), LineError> {
    let index = cheat::DEHACKED_FIELD_NAMES.iter().position(|key| normalize_key(key, &mut [0; 24]) == name);
    // An empty sequence is stored as the terminator, which cannot be typed, so the cheat is disabled.
    let sequence =
        value.split(END_OF_CHEAT).next().filter(|sequence| !sequence.is_empty()).unwrap_or("\u{ff}");
    rules.cheats[index.ok_or(LineError::Unknown("cheat"))?] = sequence.to_ascii_lowercase().into();
    Ok(())
}

pub fn parse_state_id(value: &str) -> Result<StateId, LineError> {
    parse_number(value)?.try_into().ok().and_then(StateId::new).ok_or(LineError::Unknown("frame"))
}

fn parse_sound_id(value: &str) -> Result<Option<Sound>, LineError> {
    parse_optional_index(value, Sound::from_repr, "sound")
}

/// Parses an index that counts from 1, where 0 is `None`.
fn parse_optional_index<T>(
    value: &str,
    find: fn(u8) -> Option<T>,
    table_name: &'static str,
) -> Result<Option<T>, LineError> {
    match parse_number(value)? {
        0 => Ok(None),
        number => find_by_index(number.wrapping_sub(1), find, table_name).map(Some),
    }
}

fn find_by_index<T>(
    number: i32,
    find: fn(u8) -> Option<T>,
    table_name: &'static str,
) -> Result<T, LineError> {
    number.try_into().ok().and_then(find).ok_or(LineError::Unknown(table_name))
}

/// Parses a list of numbers and flag names, separated by `+`, `|`, commas or whitespace.
fn parse_flags(value: &str) -> Result<ThingFlags, LineError> {
    let words = strip_comment(value).split(['+', '|', ',', ' ', '\t']).filter(|word| !word.is_empty());
    let bits = words.map(|word| {
        let matches_word = |names: &str| names.split('/').any(|name| name.eq_ignore_ascii_case(word));
        let bit = || FLAG_NAMES.split(' ').position(matches_word).ok_or(LineError::Unknown("flag"));
        Ok(ThingFlags::from_bits_retain(parse_number(word).or_else(|_| bit().map(|bit| 1 << bit))? as u32))
    });
    bits.collect()
}
