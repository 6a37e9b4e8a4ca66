//! Kills a mobj: updates the scores, enters the death state and drops an item.

use crate::event::{EnemyKilled, PlayerDied};
use crate::id::PlayerId;
use crate::inventory::Life;
use crate::math::RandomClass;
use crate::rules::{StateId, ThingFlags, ThingKind};
use crate::setup::GameMode;
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::MobjIndex;
use crate::world::mobjs::SpawnHeight;
use crate::world::{mobjs, upcall};

/// Turns `victim` into a corpse, credits the kill, and spawns the item that it drops.
#[doc(alias = "P_KillMobj")]
pub fn kill_mobj(context: &mut TicContext, victim: MobjIndex, source: &DamageSource) {
    let mobj = &mut context.world.mobjs[victim];
    mobj.flags -= ThingFlags::SHOOTABLE | ThingFlags::FLOAT | ThingFlags::SKULL_FLY;
    if mobj.kind != ThingKind::LostSoul {
        mobj.flags -= ThingFlags::NO_GRAVITY;
    }
    mobj.flags |= ThingFlags::CORPSE | ThingFlags::DROP_OFF;
    mobj.height = mobj.height >> 2;
    mobj.shot = source.shot;
    match mobj.player {
        Some(player) => kill_player(context, player, victim, source),
        None => record_kill(context, victim, source),
    }

    let info = context.get_thing_info(victim);
    let is_gibbed =
        context.world.mobjs[victim].health < info.health.wrapping_neg() && info.gib_state != StateId::NULL;
    mobjs::set_mobj_state(context, victim, if is_gibbed { info.gib_state } else { info.death_state });
    mobjs::randomize_state_tics(context, victim, RandomClass::DeathTics, 3);

    let corpse = &context.world.mobjs[victim];
    if let Some(kind) = info.dropped_item.filter(|_| !context.world.content.is_chex_quest) {
        let item = mobjs::spawn_mobj_at_height(context, kind, corpse.position, SpawnHeight::OnFloor);
        context.world.mobjs[item].flags |= ThingFlags::DROPPED;
    }
}

/// Returns the player who is credited with the death of `victim` if no player caused it.
fn find_indirect_killer(context: &TicContext, victim: MobjIndex) -> Option<PlayerId> {
    let world = &*context.world;
    match world.setup.mode {
        GameMode::Single => Some(PlayerId::One),
        GameMode::Cooperative if context.compatibility.credits_indirect_kills => world
            .find_remembered_player(victim)
            .or_else(|| PlayerId::ALL.into_iter().find(|&id| world.players[id].in_game)),
        _ => None,
    }
}

fn record_kill(context: &mut TicContext, victim: MobjIndex, source: &DamageSource) {
    let killer = context.world.get_actor(source.attacker);
    let mobj = &context.world.mobjs[victim];
    let credited = killer
        .and_then(|killer| killer.player)
        .or_else(|| find_indirect_killer(context, victim))
        .filter(|_| mobj.has_any_flag(ThingFlags::COUNT_KILL));
    if mobj.is_enemy() {
        let (victim, position) = (mobj.to_actor(), mobj.position_3d());
        context.output.report_event(EnemyKilled {
            victim,
            killer,
            weapon: source.weapon(),
            credited,
            position,
        });
    }
    if let Some(player) = credited {
        context.world.players[player].kills = context.world.players[player].kills.wrapping_add(1);
    }
}

fn kill_player(context: &mut TicContext, player: PlayerId, player_mobj: MobjIndex, source: &DamageSource) {
    let killer = context.world.get_actor(source.attacker);
    // A death without an attacker counts as a suicide.
    if let Some(credited_player) = killer.map_or(Some(player), |killer| killer.player) {
        let frags = &mut context.world.players[credited_player].frags[player];
        *frags = frags.wrapping_add(1);
    }
    context.world.mobjs[player_mobj].flags -= ThingFlags::SOLID;
    context.world.players[player].life = Life::Dead;
    context.output.report_event(PlayerDied {
        player,
        killer,
        weapon: source.weapon(),
        position: context.world.mobjs[player_mobj].position_3d(),
    });
    upcall::start_lowering_weapon(context, player);
}
