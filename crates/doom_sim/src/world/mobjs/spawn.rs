//! Spawns and removes mobjs.

use super::links::set_mobj_position;
use crate::id::PlayerId;
use crate::map::{MapThing, SpawnFlags};
use crate::math::{Fixed, RandomClass, Vec2, Vec3};
use crate::output::SoundRequest;
use crate::rules::{Sound, ThingFlags, ThingKind};
use crate::setup::{GameMode, Skill};
use crate::world::context::TicContext;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::schedule::Thinker;
use crate::world::sector::Sector;
use crate::world::{World, sound};

/// The capacity of the item respawn queue. When it is full, the oldest item is dropped and never respawns.
const MAX_QUEUED_ITEMS: usize = 127;

/// MBF's `TOUCHY`, `BOUNCES` and `FRIEND`.
const MBF_FLAGS: ThingFlags = ThingFlags::from_bits_retain(0x7000_0000);

/// The z coordinate at which a mobj spawns.
#[derive(Clone, Copy)]
pub enum SpawnHeight {
    OnFloor,
    OnCeiling,
    At(Fixed),
}

impl World {
    /// Stores a live mobj, appends it to the thinker list, and returns its index.
    pub(in crate::world) fn insert_mobj(&mut self, mobj: Mobj) -> MobjIndex {
        let id = mobj.id;
        let index = self.mobjs.insert(mobj);
        let thinker_index = self.schedule.add_thinker(Thinker::Mobj(index), id, 0);
        let mobj = &mut self.mobjs[index];
        (mobj.thinker_index, mobj.tics_updated_at) =
            (thinker_index, self.schedule.get_next_tic(thinker_index));
        index
    }
}

pub fn spawn_mobj(context: &mut TicContext, kind: ThingKind, position: Vec3) -> MobjIndex {
    spawn_mobj_at_height(context, kind, position.xy(), SpawnHeight::At(position.z))
}

/// Spawns a mobj of `kind`, and returns its index. Returns [`MobjIndex::BLANK`] if the level has reached
/// [`MAX_MOBJS`](super::MAX_MOBJS).
#[doc(alias = "P_SpawnMobj")]
pub fn spawn_mobj_at_height(
    context: &mut TicContext,
    kind: ThingKind,
    position: Vec2,
    height: SpawnHeight,
) -> MobjIndex {
    if context.world.mobjs.is_full() {
        return MobjIndex::BLANK;
    }
    let info = &context.rules[kind];
    let sector = context.find_sector(position);
    let Sector { floor_height: floor, ceiling_height: ceiling, .. } = context.world.sectors[sector];
    context.world.mobjs.last_id.0 += 1;
    let mobj = Mobj {
        id: context.world.mobjs.last_id,
        kind,
        removed: false,
        z: match height {
            SpawnHeight::OnFloor => floor,
            SpawnHeight::OnCeiling => ceiling - info.height,
            SpawnHeight::At(z) => z,
        },
        floor,
        ceiling,
        radius: info.radius,
        height: info.height,
        flags: if context.compatibility.clears_mbf_thing_flags { info.flags - MBF_FLAGS } else { info.flags },
        health: info.health,
        // The action of the spawn state does not run.
        state: info.spawn_state,
        tics: context.rules[info.spawn_state].tics,
        reaction_time: if context.world.setup.skill == Skill::Nightmare { 0 } else { info.reaction_time },
        last_look: PlayerId::ALL
            [context.world.random.next_byte(RandomClass::LastLook) as usize % PlayerId::ALL.len()],
        ..Mobj::new_blank()
    };
    let index = context.world.insert_mobj(mobj);
    set_mobj_position(context, index, position, sector);
    let now = context.world.time;
    context.world.mobjs[index].reset_interpolation(now);
    index
}

/// Spawns a mobj of `kind` with the position, angle and ambush flag of the map's `thing`.
pub fn spawn_mobj_from_thing(context: &mut TicContext, kind: ThingKind, thing: &MapThing) -> MobjIndex {
    let is_on_ceiling = context.rules[kind].flags.contains(ThingFlags::SPAWN_CEILING);
    let index = spawn_mobj_at_height(
        context,
        kind,
        thing.position(),
        if is_on_ceiling { SpawnHeight::OnCeiling } else { SpawnHeight::OnFloor },
    );
    let now = context.world.time;
    let mobj = &mut context.world.mobjs[index];
    (mobj.spawn_point, mobj.angle) = (*thing, thing.angle());
    mobj.reset_interpolation(now);
    if thing.flags.contains(SpawnFlags::AMBUSH) {
        mobj.flags |= ThingFlags::AMBUSH;
    }
    index
}

pub fn spawn_teleport_fog(context: &mut TicContext, position: Vec2, height: SpawnHeight) {
    let fog = spawn_mobj_at_height(context, ThingKind::TeleportFog, position, height);
    sound::play_mobj_sound(context, fog, Sound::Teleport);
}

/// Shortens the mobj's current state by a random 0 to `mask` tics, so that mobjs that spawn together are not
/// synchronized. At least 1 tic remains.
pub fn randomize_state_tics(context: &mut TicContext, index: MobjIndex, class: RandomClass, mask: i32) {
    let reduction = context.world.random.next_byte(class) & mask;
    let mobj = &mut context.world.mobjs[index];
    mobj.tics = mobj.tics.wrapping_sub(reduction).max(1);
}

/// Unlinks the mobj at `index` and stops its thinker and its sound. Existing references to it stay readable.
#[doc(alias = "P_RemoveMobj")]
pub fn remove_mobj(context: &mut TicContext, index: MobjIndex) {
    if context.world.mobjs[index].removed {
        return;
    }
    queue_item_respawn(context, index);
    context.world.unlink_mobj(index);
    let Mobj { id, thinker_index, .. } = context.world.mobjs[index];
    context.world.touching.remove_mobj(index);
    context.world.frictions.remove_mobj(id);
    context.output.request_sound(SoundRequest::Stop(id));
    context.world.schedule.remove_thinker(thinker_index);
    context.world.mobjs.mark_removed(index);
}

fn queue_item_respawn(context: &mut TicContext, index: MobjIndex) {
    let item = &context.world.mobjs[index];
    if context.world.setup.mode == GameMode::AltDeath
        && item.has_any_flag(ThingFlags::SPECIAL)
        && !item.has_any_flag(ThingFlags::DROPPED)
        && !matches!(item.kind, ThingKind::Invulnerability | ThingKind::Invisibility)
    {
        let entry = (item.spawn_point, context.world.time);
        let queue = &mut context.world.spawns.item_respawn_queue;
        if queue.len() >= MAX_QUEUED_ITEMS {
            queue.pop_front();
        }
        queue.push_back(entry);
    }
}

/// Removes a mobj that monsters may be targeting. They keep reading a removed target, and drop it only when it
/// is dead and not shootable.
pub fn remove_target(context: &mut TicContext, index: MobjIndex) {
    let mobj = &mut context.world.mobjs[index];
    (mobj.player, mobj.health, mobj.flags) = (None, 0, mobj.flags - ThingFlags::SHOOTABLE);
    remove_mobj(context, index);
}
