//! The actions that monsters and other mobjs run when they enter a state.

mod arch_vile;
mod attack;
mod boss_brain;
mod boss_death;
mod chase;
mod look;
mod lost_soul;
mod revenant;
mod sounds;
mod walk;

use self::arch_vile::{chase_or_resurrect, move_vile_fire, run_vile_attack, spawn_vile_fire};
use self::attack::{
    BARON_ATTACK, CACODEMON_ATTACK, DEMON_ATTACK, IMP_ATTACK, REVENANT_PUNCH, check_refire, face_target,
    fire_mancubus_volley, run_hitscan_attack, run_melee_attack, run_missile_attack,
};
pub use self::boss_brain::BossBrain;
use self::boss_brain::{
    advance_spawn_cube, continue_brain_explosion, launch_spawn_cube, start_brain_explosions, wake_brain,
};
use self::boss_death::{handle_boss_death, handle_keen_death};
use self::chase::chase_target;
use self::look::look_for_target;
use self::lost_soul::{handle_elemental_death, run_elemental_attack, start_charge};
use self::revenant::{fire_revenant_missile, start_revenant_punch, steer_homing_missile};
use self::sounds::{DEATH_SOUND_VARIANTS, play_monster_sound, play_player_death_sound};
use super::context::TicContext;
use super::mobj::MobjIndex;
use super::{combat, sound, specials, weapons};
use crate::math::RandomClass;
use crate::output::SoundSource;
use crate::rules::special::Exit;
use crate::rules::{ActorAction, Sound, ThingFlags, ThingKind};

/// The damage at the center of a rocket's or a barrel's explosion.
const BLAST_DAMAGE: i32 = 128;

/// Runs the state action `action` for `actor`.
pub fn run_mobj_action(context: &mut TicContext, actor: MobjIndex, action: ActorAction) {
    use ActorAction::*;
    match action {
        Look => look_for_target(context, actor),
        Chase => chase_target(context, actor),
        MetalStep => chase_with_footstep(context, actor, Sound::Metal),
        ArachnotronStep => chase_with_footstep(context, actor, Sound::ArachnotronWalk),
        HoofStep => chase_with_footstep(context, actor, Sound::Hoof),
        FaceTarget => _ = face_target(context, actor),

        Pain => sound::play_mobj_sound(context, actor, context.get_thing_info(actor).pain_sound),
        Scream => play_monster_sound(
            context,
            actor,
            context.get_thing_info(actor).death_sound,
            DEATH_SOUND_VARIANTS,
        ),
        GibScream => sound::play_mobj_sound(context, actor, Sound::Gib),
        PlayerScream => play_player_death_sound(context, actor),
        Fall => context.world.mobjs[actor].flags -= ThingFlags::SOLID,
        Explode => {
            combat::apply_radius_damage(context, actor, context.world.mobjs[actor].target, BLAST_DAMAGE)
        }
        BfgSpray => weapons::fire_bfg_tracers(context, actor),
        BossDeath => handle_boss_death(context, actor),
        KeenDeath => handle_keen_death(context, actor),

        PistolAttack => run_hitscan_attack(context, actor, Sound::Pistol, 1, RandomClass::PistolAttack),
        ShotgunAttack => run_hitscan_attack(context, actor, Sound::Shotgun, 3, RandomClass::ShotgunAttack),
        ChaingunAttack => run_hitscan_attack(context, actor, Sound::Shotgun, 1, RandomClass::ChaingunAttack),
        ChaingunRefire => check_refire(context, actor, 40, RandomClass::ChaingunRefire),
        SpiderRefire => check_refire(context, actor, 10, RandomClass::SpiderRefire),
        ImpAttack => run_melee_attack(context, actor, &IMP_ATTACK),
        DemonAttack => run_melee_attack(context, actor, &DEMON_ATTACK),
        CacodemonAttack => run_melee_attack(context, actor, &CACODEMON_ATTACK),
        BaronAttack => run_melee_attack(context, actor, &BARON_ATTACK),
        RevenantPunch => run_melee_attack(context, actor, &REVENANT_PUNCH),
        ArachnotronAttack => run_missile_attack(context, actor, ThingKind::ArachnotronPlasma),
        CyberdemonAttack => run_missile_attack(context, actor, ThingKind::Rocket),
        MancubusRaise => {
            face_target(context, actor);
            sound::play_mobj_sound(context, actor, Sound::MancubusAttack);
        }
        MancubusAttack1 => fire_mancubus_volley(context, actor, 2, [0, 2]),
        MancubusAttack2 => fire_mancubus_volley(context, actor, -2, [0, -4]),
        MancubusAttack3 => fire_mancubus_volley(context, actor, 0, [-1, 1]),

        RevenantSwing => start_revenant_punch(context, actor),
        RevenantMissile => fire_revenant_missile(context, actor),
        TrackTarget => steer_homing_missile(context, actor),

        SoulAttack => start_charge(context, actor),
        ElementalAttack => run_elemental_attack(context, actor),
        ElementalDeath => handle_elemental_death(context, actor),

        VileChase => chase_or_resurrect(context, actor),
        VileStart => sound::play_mobj_sound(context, actor, Sound::VileAttack),
        VileTarget => spawn_vile_fire(context, actor),
        VileAttack => run_vile_attack(context, actor),
        FireStart => move_vile_fire(context, actor, Some(Sound::FlameStart)),
        FireCrackle => move_vile_fire(context, actor, Some(Sound::Flame)),
        FireFollow => move_vile_fire(context, actor, None),

        BrainAwake => wake_brain(context),
        BrainPain => sound::play_sound(context, Sound::BossPain, SoundSource::Global),
        BrainScream => start_brain_explosions(context, actor),
        BrainExplode => continue_brain_explosion(context, actor),
        BrainDeath => specials::exit_level(context, Exit::Normal),
        BrainSpit => launch_spawn_cube(context, actor),
        CubeSound => {
            sound::play_mobj_sound(context, actor, Sound::BossCube);
            advance_spawn_cube(context, actor);
        }
        CubeFly => advance_spawn_cube(context, actor),
    }
}

fn chase_with_footstep(context: &mut TicContext, actor: MobjIndex, footstep_sound: Sound) {
    sound::play_mobj_sound(context, actor, footstep_sound);
    chase_target(context, actor);
}
