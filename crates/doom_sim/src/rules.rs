//! The game's tables: things, states, weapons, linedef specials, sounds and strings. DeHackEd patches modify
//! a copy.

/// Expands to `Some(argument)`, or to `None` if there is no argument.
macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

mod action;
mod cheat;
mod dehacked;
mod misc;
mod music;
mod par;
mod sound;
pub mod special;
mod sprite;
mod state;
mod string_table;
#[cfg(test)]
mod tests;
mod text;
mod thing;
mod thing_table;
mod weapon;

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::ops::Index;

use strum::{EnumCount, VariantArray, VariantNames};

pub use action::{ActorAction, StateAction, WeaponAction};
pub use cheat::Cheat;
pub use dehacked::MAX_DEHACKED_SIZE;
pub use misc::Misc;
pub use music::Music;
pub use sound::{Sound, SoundInfo};
pub use sprite::SpriteId;
pub use state::{State, StateId};
pub use string_table::StringId;
pub use thing::{ThingFlags, ThingInfo};
pub use thing_table::ThingKind;
pub use weapon::{Ammo, AmmoInfo, Weapon, WeaponInfo};

use crate::math::Fixed;
use crate::wad::LumpName;

/// The number of thing types in DOOM 1.9.
const VANILLA_THING_COUNT: usize = ThingKind::PushSource as usize;
/// The editor numbers that spawn a [`ThingKind::MusicChanger`] in Boom.
const MUSIC_CHANGERS: core::ops::RangeInclusive<i16> = 14100..=14164;
/// The speed of imp, cacodemon and baron fireballs under `-fast`, in map units per tic.
const FAST_PROJECTILE_SPEED: Fixed = Fixed::from_int(20);

/// Everything about the game that a DeHackEd patch can change. Index it with a [`StateId`], [`ThingKind`],
/// [`Weapon`], [`Ammo`] or [`Sound`].
#[derive(Clone, Debug)]
pub struct Rules {
    pub misc: Misc,
    /// Whether a DeHackEd patch changed a thing type or a state that DOOM 1.9 does not have.
    pub uses_extended_tables: bool,
    states: Vec<State>,
    things: [ThingInfo; ThingKind::COUNT],
    weapons: [WeaponInfo; Weapon::COUNT],
    ammo: [AmmoInfo; Ammo::COUNT],
    sounds: [SoundInfo; Sound::COUNT],
    /// A contiguous copy of each thing's editor number, for fast linear search.
    editor_numbers: [i16; ThingKind::COUNT],
    sprite_names: [[u8; 4]; SpriteId::COUNT],
    music_names: [LumpName; Music::COUNT],
    cheats: [Cow<'static, str>; Cheat::COUNT],
    strings: Vec<Cow<'static, str>>,
    par_times: par::ParTimes,
    lump_renames: Vec<LumpRename>,
}

/// A DeHackEd replacement for a lump name that the engine looks up.
#[derive(Clone, Debug)]
struct LumpRename {
    old: LumpName,
    new: LumpName,
    /// Whether `old` and `new` are prefixes of names that end in a number.
    is_numbered: bool,
}

impl Rules {
    /// Builds the tables without any DeHackEd changes.
    pub fn build_vanilla() -> Self {
        const SPRITE_NAMES: [[u8; 4]; SpriteId::COUNT] = {
            let mut names = [[0; 4]; SpriteId::COUNT];
            let mut index = 0;
            while index < names.len() {
                names[index].copy_from_slice(SpriteId::VARIANTS[index].as_bytes());
                index += 1;
            }
            names
        };
        let things =
            core::array::from_fn(|index| *thing_table::THINGS.get(index).unwrap_or(&ThingInfo::UNDEFINED));
        Self {
            misc: Misc::VANILLA,
            uses_extended_tables: false,
            states: (0..StateId::COUNT as u16).map(|index| State::build_vanilla(StateId(index))).collect(),
            things,
            weapons: weapon::WEAPONS,
            ammo: weapon::AMMO,
            sounds: sound::build_vanilla_sounds(),
            editor_numbers: things.map(|thing| thing.editor_number),
            sprite_names: SPRITE_NAMES,
            music_names: music::NAMES,
            cheats: cheat::KEY_SEQUENCES.map(Cow::Borrowed),
            strings: string_table::VANILLA_STRINGS.iter().map(|&text| text.into()).collect(),
            par_times: par::ParTimes::VANILLA,
            lump_renames: Vec::new(),
        }
    }

    /// Returns a copy with the changes that `-fast` and the Nightmare skill make.
    pub fn build_fast_rules(&self) -> Self {
        let mut rules = self.clone();
        for state in &mut rules.states[StateId::DEMON_SEE.into()..StateId::DEMON_DEATH.into()] {
            state.tics >>= 1;
        }
        for projectile in [ThingKind::ImpFireball, ThingKind::CacodemonFireball, ThingKind::BaronFireball] {
            rules.things[projectile as usize].speed = FAST_PROJECTILE_SPEED.0;
        }
        rules
    }

    /// The amount of ammo that `weapon` needs to fire once.
    pub fn get_ammo_per_shot(&self, weapon: Weapon) -> i32 {
        match weapon {
            Weapon::Bfg => self.misc.bfg_cells_per_shot,
            Weapon::SuperShotgun => 2,
            _ => 1,
        }
    }

    /// Returns the thing kind that has `editor_number`. Vanilla takes the first of its own types. With
    /// `has_boom_types`, the last of all types is taken.
    pub fn find_thing_kind(&self, editor_number: i16, has_boom_types: bool) -> Option<ThingKind> {
        let is_match = |&number: &i16| number == editor_number;
        let index = match has_boom_types {
            false => self.editor_numbers[..VANILLA_THING_COUNT].iter().position(is_match)?,
            true if MUSIC_CHANGERS.contains(&editor_number) => return Some(ThingKind::MusicChanger),
            true => self.editor_numbers.iter().rposition(is_match)?,
        };
        Some(ThingKind::VARIANTS[index])
    }

    /// The four-letter lump name prefix of each sprite, indexed by sprite id.
    pub fn sprite_names(&self) -> &[[u8; 4]] {
        &self.sprite_names
    }

    /// Returns the game string `id`.
    pub fn get_string(&self, id: StringId) -> &str {
        &self.strings[id as usize]
    }

    /// Returns the key sequence of `cheat`, without its numeric arguments.
    pub fn get_cheat_code(&self, cheat: Cheat) -> &str {
        &self.cheats[cheat as usize]
    }

    /// The name of the lump that contains the samples of `sound`.
    pub fn sound_lump(&self, sound: Sound) -> LumpName {
        LumpName::from_parts(b"DS", self[self[sound].link.unwrap_or(sound)].name.as_bytes())
    }

    /// The name of the lump that contains `music`.
    pub fn music_lump(&self, music: Music) -> LumpName {
        LumpName::from_parts(b"D_", self.music_names[music as usize].as_bytes())
    }

    /// Applies DeHackEd replacements to `name`, a lump, texture or flat name that the engine looks up.
    pub fn resolve_lump_name(&self, name: &str) -> LumpName {
        let name = LumpName::new(name);
        let renamed = self.lump_renames.iter().rev().find_map(|rename| {
            let suffix = name.as_bytes().strip_prefix(rename.old.as_bytes())?;
            let is_match = suffix
                .first()
                .map_or(!rename.is_numbered, |next| rename.is_numbered && next.is_ascii_digit());
            is_match.then(|| LumpName::from_parts(rename.new.as_bytes(), suffix))
        });
        renamed.unwrap_or(name)
    }
}

macro_rules! tables {
    ($($table:ident[$key:ty] -> $row:ty;)*) => {$(
        impl Index<$key> for Rules {
            type Output = $row;

            #[inline]
            fn index(&self, key: $key) -> &$row {
                &self.$table[key as usize]
            }
        }
    )*};
}

tables! {
    things[ThingKind] -> ThingInfo;
    weapons[Weapon] -> WeaponInfo;
    ammo[Ammo] -> AmmoInfo;
    sounds[Sound] -> SoundInfo;
}

impl Index<StateId> for Rules {
    type Output = State;

    #[inline]
    fn index(&self, state: StateId) -> &State {
        &self.states[usize::from(state)]
    }
}
