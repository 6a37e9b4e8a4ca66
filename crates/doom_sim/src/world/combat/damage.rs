//! Applies damage: knockback, armor, pain states and retaliation.

use super::death::kill_mobj;
use crate::event::{EnemyAwakened, EnemyDamaged, PlayerDamaged};
use crate::id::PlayerId;
use crate::inventory::Power;
use crate::math::{Angle, Fixed, RandomClass};
use crate::rules::{StateId, ThingFlags, ThingKind, Weapon};
use crate::setup::Skill;
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::MobjIndex;
use crate::world::player::Player;
use crate::world::{mobjs, upcall};

/// Damage of at least this amount ignores invulnerability, and in vanilla god mode.
const MIN_UNBLOCKABLE_DAMAGE: i32 = 1000;
/// The number of chase steps for which a monster keeps its attacker as its target.
const RETALIATION_THRESHOLD: i32 = 100;

impl Player {
    /// Subtracts the absorbed part of `damage` from the armor, and returns the remaining damage.
    fn absorb_damage(&mut self, damage: i32) -> i32 {
        let absorbable = match self.armor_class {
            0 => return damage,
            1 => damage / 3,
            _ => damage / 2,
        };
        if self.armor <= absorbable {
            self.armor_class = 0;
        }
        let absorbed = absorbable.min(self.armor);
        self.armor = self.armor.wrapping_sub(absorbed);
        damage.wrapping_sub(absorbed)
    }
}

/// Applies `damage` to `victim`, if it is alive and shootable. This can kill it, or make it retaliate.
#[doc(alias = "P_DamageMobj")]
pub fn damage_mobj(context: &mut TicContext, victim: MobjIndex, source: DamageSource, mut damage: i32) {
    let mobj = &mut context.world.mobjs[victim];
    if !mobj.has_any_flag(ThingFlags::SHOOTABLE) || mobj.health <= 0 {
        return;
    }
    if mobj.has_any_flag(ThingFlags::SKULL_FLY) {
        mobj.clear_momentum();
    }
    let player = mobj.player;
    context.world.wake_mobj(victim);
    if player.is_some() && context.world.setup.skill == Skill::Baby {
        damage >>= 1;
    }
    apply_knockback(context, victim, &source, damage);
    if let Some(player) = player {
        let Some(taken) = damage_player(context, player, victim, &source, damage) else { return };
        damage = taken;
    }

    let attacker = context.world.get_actor(source.attacker);
    let mobj = &mut context.world.mobjs[victim];
    mobj.health = mobj.health.wrapping_sub(damage);
    let health = mobj.health;
    if mobj.is_enemy() {
        let (weapon, shot) = (source.weapon(), source.shot.map(|shot| shot.number));
        let (victim, position) = (mobj.to_actor(), mobj.position_3d());
        context.output.report_event(EnemyDamaged {
            victim,
            attacker,
            weapon,
            shot,
            damage,
            health,
            position,
        });
    }
    if health <= 0 {
        kill_mobj(context, victim, &source)
    } else {
        react_to_damage(context, victim, source.attacker)
    }
}

fn apply_knockback(context: &mut TicContext, victim: MobjIndex, source: &DamageSource, damage: i32) {
    // A chainsaw causes no knockback, so that the victim stays in range.
    let attacking_player = source.attacker.and_then(|attacker| context.world.mobjs[attacker].player);
    let is_chainsaw_attack =
        attacking_player.is_some_and(|player| context.world.players[player].ready_weapon == Weapon::Chainsaw);
    let mobj = &context.world.mobjs[victim];
    let Some(inflictor) =
        source.inflictor.filter(|_| !is_chainsaw_attack && !mobj.has_any_flag(ThingFlags::NO_CLIP))
    else {
        return;
    };
    let inflictor = &context.world.mobjs[inflictor];
    let mut direction = (mobj.position - inflictor.position).to_angle();
    let mut thrust = Fixed::ONE / 8 * damage * 100 / context.get_thing_info(victim).mass;
    // A victim that is killed from more than 64 units below may fall forward, off its ledge.
    if damage < 40
        && damage > mobj.health
        && mobj.z - inflictor.z > Fixed::from_int(64)
        && context.world.random.next_byte(RandomClass::FallForward) & 1 != 0
    {
        direction += Angle::DEG_180;
        thrust = thrust * 4;
    }
    context.world.mobjs[victim].momentum += direction.to_vector(thrust);
}

/// Applies `damage` to the player `id`. Returns the damage after armor, or `None` if the player is
/// invulnerable.
fn damage_player(
    context: &mut TicContext,
    id: PlayerId,
    player_mobj: MobjIndex,
    source: &DamageSource,
    mut damage: i32,
) -> Option<i32> {
    let mobj = &context.world.mobjs[player_mobj];
    let position = mobj.position_3d();
    // Damage in an exit sector (special 11, at the end of E1M8) leaves at least 1 health before armor
    // applies.
    if upcall::is_exit_sector(context.world, mobj.sector) {
        damage = damage.min(mobj.health - 1);
    }
    let player = &mut context.world.players[id];
    if damage < MIN_UNBLOCKABLE_DAMAGE && (player.cheats.god || player.has_power(Power::Invulnerability))
        || player.cheats.god && !context.compatibility.has_limited_god_mode
    {
        return None;
    }
    let damage = player.absorb_damage(damage);
    player.health = player.health.wrapping_sub(damage).max(0);
    player.attacker = source.attacker;
    player.damage_flash = player.damage_flash.wrapping_add(damage).min(100);
    let Player { health, armor: armour, .. } = *player;
    let (attacker, weapon) = (context.world.get_actor(source.attacker), source.weapon());
    context.output.report_event(PlayerDamaged {
        player: id,
        damage,
        health,
        armour,
        attacker,
        weapon,
        position,
    });
    Some(damage)
}

fn react_to_damage(context: &mut TicContext, victim: MobjIndex, attacker: Option<MobjIndex>) {
    let info = context.get_thing_info(victim);
    let was_dormant = context.world.mobjs[victim].target.is_none();
    if context.world.random.next_byte(RandomClass::PainChance) < info.pain_chance
        && !context.world.mobjs[victim].has_any_flag(ThingFlags::SKULL_FLY)
    {
        context.world.mobjs[victim].flags |= ThingFlags::JUST_HIT;
        mobjs::set_mobj_state(context, victim, info.pain_state);
    }
    context.world.mobjs[victim].reaction_time = 0;

    // No monster retaliates against an arch-vile, and an arch-vile ignores its threshold.
    let attacker = attacker
        .filter(|&attacker| attacker != victim && context.world.mobjs[attacker].kind != ThingKind::ArchVile);
    let mobj = &context.world.mobjs[victim];
    if attacker.is_some() && (mobj.threshold == 0 || mobj.kind == ThingKind::ArchVile) {
        if context.compatibility.options.monsters_remember {
            remember_target(context, victim);
        }
        let mobj = &mut context.world.mobjs[victim];
        (mobj.target, mobj.threshold) = (attacker, RETALIATION_THRESHOLD);
        let is_idle = mobj.state == info.spawn_state && info.see_state != StateId::NULL;
        if was_dormant {
            report_awakening(context, victim);
        }
        if is_idle {
            mobjs::set_mobj_state(context, victim, info.see_state);
        }
    }
}

/// Makes the target of `victim` its last enemy, unless that is a living player.
fn remember_target(context: &mut TicContext, victim: MobjIndex) {
    if context.world.find_remembered_player(victim).is_none() {
        let mobj = &mut context.world.mobjs[victim];
        mobj.last_enemy = mobj.target;
    }
}

/// Reports [`EnemyAwakened`] if `actor` is a monster.
pub fn report_awakening(context: &mut TicContext, actor: MobjIndex) {
    let mobj = &context.world.mobjs[actor];
    if mobj.is_enemy() {
        context.output.report_event(EnemyAwakened {
            enemy: mobj.to_actor(),
            target: context.world.get_actor(mobj.target),
            position: mobj.position_3d(),
        });
    }
}
