//! Respawns monsters (on Nightmare or with `-respawn`) and items (in altdeath).

use super::context::TicContext;
use super::mobj::{Mobj, MobjIndex};
use super::mobjs::SpawnHeight;
use super::movement::PositionHint;
use super::{mobjs, movement, sound};
use crate::math::{RandomClass, TICS_PER_SECOND, Tics};
use crate::rules::{Sound, ThingKind};

const MONSTER_RESPAWN_DELAY: Tics = 12 * TICS_PER_SECOND;
const ITEM_RESPAWN_DELAY: Tics = 30 * TICS_PER_SECOND;

/// Counts one tic for `corpse`. After [`MONSTER_RESPAWN_DELAY`], may replace it with a new monster at its
/// spawn point.
#[doc(alias = "P_NightmareRespawn")]
pub fn try_respawn_monster(context: &mut TicContext, corpse: MobjIndex) {
    let mobj = &mut context.world.mobjs[corpse];
    mobj.move_count = mobj.move_count.wrapping_add(1);
    let Mobj { move_count: elapsed_tics, kind, spawn_point, position, .. } = *mobj;
    if elapsed_tics < MONSTER_RESPAWN_DELAY
        || context.world.time % 32 != 0
        || context.world.random.next_byte(RandomClass::Respawn) > 4
    {
        return;
    }
    if !movement::check_position(context, corpse, spawn_point.position(), PositionHint::None) {
        return;
    }
    let floor = context.world.sectors[context.world.mobjs[corpse].sector].floor_height;
    mobjs::spawn_teleport_fog(context, position, SpawnHeight::At(floor));
    mobjs::spawn_teleport_fog(context, spawn_point.position(), SpawnHeight::OnFloor);
    let monster = mobjs::spawn_mobj_from_thing(context, kind, &spawn_point);
    context.world.mobjs[monster].reaction_time = 18;
    mobjs::remove_mobj(context, corpse);
}

/// Respawns the oldest queued item, if it has waited for [`ITEM_RESPAWN_DELAY`].
#[doc(alias = "P_RespawnSpecials")]
pub fn respawn_item(context: &mut TicContext) {
    let now = context.world.time;
    let due = context
        .world
        .spawns
        .item_respawn_queue
        .pop_front_if(|(_, taken)| now.wrapping_sub(*taken) >= ITEM_RESPAWN_DELAY);
    let Some((thing, _)) = due else { return };
    let Some(kind) =
        context.rules.find_thing_kind(thing.editor_number, context.compatibility.has_boom_thing_types)
    else {
        return;
    };
    let fog =
        mobjs::spawn_mobj_at_height(context, ThingKind::ItemFog, thing.position(), SpawnHeight::OnFloor);
    sound::play_mobj_sound(context, fog, Sound::ItemRespawn);
    let item = mobjs::spawn_mobj_from_thing(context, kind, &thing);
    context.world.mobjs[item].flags = context.rules[kind].flags;
}
