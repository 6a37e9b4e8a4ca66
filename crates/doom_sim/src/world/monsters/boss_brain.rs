//! The boss brain (DOOM II's final boss) and its spawn cubes.

use alloc::vec::Vec;

use super::look::{FieldOfView, look_for_players};
use crate::math::{Fixed, RandomClass, Vec2};
use crate::output::SoundSource;
use crate::rules::{Sound, StateId, ThingKind};
use crate::setup::Skill;
use crate::world::context::TicContext;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::{World, combat, mobjs, movement, sound};

/// A cube spawns the first kind whose limit exceeds a random byte, or else a baron of hell.
const CUBE_SPAWN_TABLE: [(i32, ThingKind); 10] = [
    (50, ThingKind::Imp),
    (90, ThingKind::Demon),
    (120, ThingKind::Spectre),
    (130, ThingKind::PainElemental),
    (160, ThingKind::Cacodemon),
    (162, ThingKind::ArchVile),
    (172, ThingKind::Revenant),
    (192, ThingKind::Arachnotron),
    (222, ThingKind::Mancubus),
    (246, ThingKind::HellKnight),
];

#[derive(Clone, Debug, Default)]
pub struct BossBrain {
    /// The spawn spots, which cubes target in rotation.
    pub targets: Vec<MobjIndex>,
    pub next_target_index: u32,
    /// Toggles on each attack. On the two easiest skills, a cube is launched only when it is true.
    pub skips_cube: bool,
}

impl World {
    /// Lists the spawn spots in thinker order, and restarts their rotation.
    pub(in crate::world) fn collect_brain_targets(&mut self) {
        let is_spot = |index: &MobjIndex| self.mobjs[*index].kind == ThingKind::BossTarget;
        self.brain.targets = self.schedule.iter_mobjs().filter(is_spot).collect();
        self.brain.next_target_index = 0;
    }
}

pub(super) fn wake_brain(context: &mut TicContext) {
    if !context.compatibility.collects_brain_targets_early {
        context.world.collect_brain_targets();
    }
    sound::play_sound(context, Sound::BossSight, SoundSource::Global);
}

pub(super) fn launch_spawn_cube(context: &mut TicContext, actor: MobjIndex) {
    let is_easy_skill = context.world.setup.skill <= Skill::Easy;
    let brain = &mut context.world.brain;
    brain.skips_cube = !brain.skips_cube;
    let Some(&spot) =
        brain.targets.get(brain.next_target_index as usize).filter(|_| brain.skips_cube || !is_easy_skill)
    else {
        return;
    };
    brain.next_target_index = (brain.next_target_index + 1) % brain.targets.len() as u32;

    let cube = combat::launch_missile_at(context, actor, spot, ThingKind::SpawnCube);
    let Mobj { momentum, state, .. } = context.world.mobjs[cube];
    // The cube detects arrival by counting states, so compute how many states the flight takes.
    let states = (context.world.mobjs[spot].position.y - context.world.mobjs[actor].position.y)
        / momentum.y.0
        / context.rules[state].tics;
    let countdown =
        if context.compatibility.has_short_cube_timer { i32::from(states.0 as i16) } else { states.0 };
    let mobj = &mut context.world.mobjs[cube];
    (mobj.target, mobj.reaction_time) = (Some(spot), countdown);
    sound::play_sound(context, Sound::BossSpit, SoundSource::Global);
}

#[doc(alias = "A_SpawnFly")]
pub(super) fn advance_spawn_cube(context: &mut TicContext, cube: MobjIndex) {
    let mobj = &mut context.world.mobjs[cube];
    mobj.reaction_time = mobj.reaction_time.wrapping_sub(1);
    if mobj.reaction_time != 0 {
        return;
    }
    let spot = mobj.target.unwrap_or(MobjIndex::BLANK);
    let spawn_position = context.world.mobjs[spot].position_3d();
    let fire = mobjs::spawn_mobj(context, ThingKind::SpawnFire, spawn_position);
    sound::play_mobj_sound(context, fire, Sound::Teleport);

    let roll = context.world.random.next_byte(RandomClass::CubeSpawn);
    let kind = CUBE_SPAWN_TABLE
        .iter()
        .find(|&&(limit, _)| roll < limit)
        .map_or(ThingKind::BaronOfHell, |&(_, kind)| kind);
    let monster = mobjs::spawn_mobj(context, kind, spawn_position);
    if look_for_players(context, monster, FieldOfView::AllAround) {
        mobjs::set_mobj_state(context, monster, context.rules[kind].see_state);
    }
    movement::try_teleport_move(context, monster, context.world.mobjs[monster].position);
    mobjs::remove_mobj(context, cube);
}

/// Spawns a row of explosions in front of the boss brain.
pub(super) fn start_brain_explosions(context: &mut TicContext, actor: MobjIndex) {
    let center = context.world.mobjs[actor].position;
    for x in (-196..320).step_by(8) {
        spawn_brain_explosion(context, center + Vec2::from_ints(x, -320), RandomClass::BrainScream);
    }
    sound::play_sound(context, Sound::BossDeath, SoundSource::Global);
}

/// Spawns another explosion at a random x offset from `actor`.
pub(super) fn continue_brain_explosion(context: &mut TicContext, actor: MobjIndex) {
    let drift = Vec2::new(
        Fixed(context.world.random.next_difference(RandomClass::BrainExplosion) * 2048),
        Fixed::ZERO,
    );
    spawn_brain_explosion(context, context.world.mobjs[actor].position + drift, RandomClass::BrainExplosion);
}

fn spawn_brain_explosion(context: &mut TicContext, position: Vec2, class: RandomClass) {
    let z = Fixed(128) + Fixed::from_int(context.world.random.next_byte(class) * 2);
    let explosion = mobjs::spawn_mobj(context, ThingKind::Rocket, position.with_z(z));
    context.world.mobjs[explosion].momentum_z = Fixed(context.world.random.next_byte(class) * 512);
    mobjs::set_mobj_state(context, explosion, StateId::BRAIN_EXPLODE);
    mobjs::randomize_state_tics(context, explosion, class, 7);
}
