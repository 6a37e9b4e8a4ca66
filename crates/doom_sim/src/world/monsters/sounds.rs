//! The sight and death sounds of monsters and players.

use crate::math::RandomClass;
use crate::output::SoundSource;
use crate::rules::Sound::*;
use crate::rules::{Sound, ThingKind};
use crate::wad::Edition;
use crate::world::context::TicContext;
use crate::world::mobj::MobjIndex;
use crate::world::sound;

/// Sets of interchangeable sounds. A monster whose sound is in a set plays a random member of that set.
pub struct SoundVariants {
    sets: [&'static [Sound]; 2],
    class: RandomClass,
}

pub const SIGHT_SOUND_VARIANTS: SoundVariants = SoundVariants {
    sets: [&[ZombieSight1, ZombieSight2, ZombieSight3], &[ImpSight1, ImpSight2]],
    class: RandomClass::MonsterSound,
};
pub const DEATH_SOUND_VARIANTS: SoundVariants = SoundVariants {
    sets: [&[ZombieDeath1, ZombieDeath2, ZombieDeath3], &[ImpDeath1, ImpDeath2]],
    class: RandomClass::DeathSound,
};

pub(super) fn play_monster_sound(
    context: &mut TicContext,
    actor: MobjIndex,
    sound: Option<Sound>,
    variants: SoundVariants,
) {
    let Some(mut sound) = sound else { return };
    if let Some(set) = variants.sets.into_iter().find(|set| set.contains(&sound)) {
        sound = set[context.world.random.next_byte(variants.class) as usize % set.len()];
    }
    match context.world.mobjs[actor].kind {
        ThingKind::SpiderMastermind | ThingKind::Cyberdemon => {
            sound::play_sound(context, sound, SoundSource::Global)
        }
        _ => sound::play_mobj_sound(context, actor, sound),
    }
}

pub(super) fn play_player_death_sound(context: &mut TicContext, actor: MobjIndex) {
    let edition = context.world.content.edition;
    let has_high_scream = if context.compatibility.has_vanilla_sounds {
        !edition.has_episodes()
    } else {
        edition != Edition::Shareware
    };
    let is_high_pitched = has_high_scream && context.world.mobjs[actor].health < -50;
    sound::play_mobj_sound(context, actor, if is_high_pitched { PlayerDeathHigh } else { PlayerDeath });
}
