//! Spawns and respawns players at the map's starts.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use strum::VariantArray;

use crate::event::PlayerSpawned;
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::inventory::Life;
use crate::map::MapThing;
use crate::math::{Angle, Fixed, RandomClass, Tics, Vec2, fine_sine, fine_tangent};
use crate::output::{ClientRequest, TicOutput};
use crate::rules::{Rules, Sound, ThingFlags, ThingKind, Weapon};
use crate::world::context::TicContext;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::mobjs::SpawnHeight;
use crate::world::movement::PositionHint;
use crate::world::player::{Player, VIEW_HEIGHT};
use crate::world::{World, mobjs, movement, sound, weapons};

const DEATHMATCH_START: i16 = 11;
const MAX_DEATHMATCH_STARTS: usize = 10;
/// The maximum number of player corpses. The oldest is removed to make room for another.
const MAX_CORPSES: usize = 32;
/// The distances from a corpse, in map units, at which respawning in place looks for room.
const RESPAWN_DISTANCES: [i32; 3] = [0, 48, 96];

/// The state that respawning players and items need.
#[derive(Clone, Debug, Default)]
pub struct SpawnState {
    pub player_starts: [Option<MapThing>; MAX_PLAYERS],
    pub deathmatch_starts: Vec<MapThing>,
    pub corpses: VecDeque<MobjIndex>,
    /// The items that were picked up, each with the level time of the pickup.
    pub item_respawn_queue: VecDeque<(MapThing, Tics)>,
}

impl World {
    /// Spawns a new mobj for the dead player `id`, without restarting the level. The corpse stays in the level.
    #[doc(alias = "G_DoReborn")]
    pub fn respawn_player(&mut self, id: PlayerId, output: &mut TicOutput) {
        self.with_context(output, |context| {
            let corpse = context.world.players[id].mobj;
            context.world.mobjs[corpse].player = None;
            if context.world.setup.respawn_in_place && try_respawn_in_place(context, id) {
                return;
            }
            let starts = context.world.spawns.player_starts;
            let free_start = match context.world.setup.mode.is_deathmatch() {
                true => find_free_deathmatch_start(context, id),
                false => [starts[id]]
                    .into_iter()
                    .chain(starts)
                    .flatten()
                    .find(|start| try_claim_start(context, id, start)),
            };
            if let Some(start) = free_start.or(find_fallback_start(context, id)) {
                spawn_player(context, id, &start);
            }
        });
    }

    /// Gives the player `id` the inventory of a new life: a pistol start, or the setup's starting inventory.
    fn reset_inventory(&mut self, id: PlayerId, rules: &Rules) {
        // In single player, a key that was picked up is gone from a level that continues.
        let is_same_level = self.players[id].mobj != MobjIndex::BLANK;
        let kept_keys =
            self.players[id].keys.map(|has_key| has_key && is_same_level && self.setup.respawn_in_place);
        let cheats = self.players[id].cheats;
        self.players[id].reset_player(rules);
        if self.setup.compatibility.keeps_cheats_on_respawn {
            self.players[id].cheats = cheats;
        }
        self.players[id].keys = kept_keys;
        let Some(inventory) = self.setup.starting_inventory else { return };
        let ready_weapon =
            Some(inventory.ready_weapon).filter(|&weapon| self.has_weapon(weapon)).unwrap_or(Weapon::Fist);
        let weapons = core::array::from_fn(|index| {
            let weapon = Weapon::VARIANTS[index];
            weapon == Weapon::Fist
                || weapon == ready_weapon
                || inventory.weapons[index] && self.has_weapon(weapon)
        });
        let player = &mut self.players[id];
        (player.weapons, player.ready_weapon, player.backpack) = (weapons, ready_weapon, inventory.backpack);
        (player.health, player.armor) = (inventory.health.max(1), inventory.armor.max(0));
        player.armor_class = if player.armor == 0 { 0 } else { inventory.armor_class.clamp(1, 2) };
        player.max_ammo =
            player.max_ammo.map(|max| max.saturating_mul(if inventory.backpack { 2 } else { 1 }));
        player.ammo = core::array::from_fn(|index| inventory.ammo[index].min(player.max_ammo[index]).max(0));
        player.keys = core::array::from_fn(|index| inventory.keys[index] || kept_keys[index]);
    }

    /// Takes a player out of the game, and removes their mobj and voodoo dolls.
    pub fn remove_player(&mut self, id: PlayerId, output: &mut TicOutput) {
        let mobjs: Vec<_> =
            self.schedule.iter_mobjs().filter(|&index| self.mobjs[index].player == Some(id)).collect();
        self.with_context(output, |context| {
            mobjs.into_iter().for_each(|index| mobjs::remove_target(context, index))
        });
        (self.players[id], self.setup.players[id]) = (Player::default(), false);
    }
}

/// Records `thing` if it is a player or deathmatch start. Returns false if it is an ordinary thing, which the
/// caller spawns. A second start for one player creates a voodoo doll.
pub fn register_start(context: &mut TicContext, thing: &MapThing) -> bool {
    match thing.editor_number {
        ..=0 => {}
        number @ 1..=4 => {
            let id = PlayerId::ALL[number as usize - 1];
            context.world.spawns.player_starts[id] = Some(*thing);
            if context.world.players[id].in_game && !context.world.setup.mode.is_deathmatch() {
                spawn_player(context, id, thing);
            }
        }
        DEATHMATCH_START
            if !context.compatibility.limits_deathmatch_starts
                || context.world.spawns.deathmatch_starts.len() < MAX_DEATHMATCH_STARTS =>
        {
            context.world.spawns.deathmatch_starts.push(*thing);
        }
        number => return number == DEATHMATCH_START,
    }
    true
}

/// Spawns the players that have no mobj yet, which in deathmatch is all of them. Returns false if the map has
/// no start.
pub fn spawn_remaining_players(context: &mut TicContext) -> bool {
    for id in PlayerId::ALL {
        if context.world.players[id].in_game && context.world.players[id].mobj == MobjIndex::BLANK {
            let free_start = if context.world.setup.mode.is_deathmatch() {
                find_free_deathmatch_start(context, id)
            } else {
                None
            };
            let Some(start) = free_start.or(find_fallback_start(context, id)) else { return false };
            spawn_player(context, id, &start);
        }
    }
    true
}

/// Returns the start of the player `id`, even if it is occupied, or else any start in the map.
fn find_fallback_start(context: &TicContext, id: PlayerId) -> Option<MapThing> {
    let SpawnState { player_starts: starts, deathmatch_starts, .. } = &context.world.spawns;
    starts[id].or(deathmatch_starts.get(id.index()).copied()).or(starts
        .iter()
        .flatten()
        .chain(deathmatch_starts)
        .next()
        .copied())
}

#[doc(alias = "G_DeathMatchSpawnPlayer")]
fn find_free_deathmatch_start(context: &mut TicContext, id: PlayerId) -> Option<MapThing> {
    (0..20).find_map(|_| {
        let choice = (context.world.random.next_byte(RandomClass::DeathmatchStart) as usize)
            .checked_rem(context.world.spawns.deathmatch_starts.len())?;
        Some(context.world.spawns.deathmatch_starts[choice])
            .filter(|start| try_claim_start(context, id, start))
    })
}

/// Returns whether `start` is unoccupied. If it is and the player is respawning, also queues the corpse and
/// spawns teleport fog.
#[doc(alias = "G_CheckSpot")]
fn try_claim_start(context: &mut TicContext, id: PlayerId, start: &MapThing) -> bool {
    let (corpse, position) = (context.world.players[id].mobj, start.position());
    if corpse == MobjIndex::BLANK {
        let earlier = &context.world.players[..id.index()];
        return earlier
            .iter()
            .all(|other| !other.in_game || context.world.mobjs[other.mobj].position != position);
    }
    let is_boom_spot = context.compatibility.has_boom_respawn_spots;
    let temporary_flags = if is_boom_spot { ThingFlags::SOLID } else { ThingFlags::empty() };
    context.world.mobjs[corpse].flags |= temporary_flags;
    let is_free = movement::check_position(context, corpse, position, PositionHint::None);
    context.world.mobjs[corpse].flags -= temporary_flags;
    if !is_free {
        return false;
    }
    queue_corpse(context, corpse);

    let floor = context.world.sectors[context.find_sector(position)].floor_height;
    let direction =
        if is_boom_spot { start.angle().to_vector(Fixed::ONE) } else { compute_fog_direction(start) };
    let fog = mobjs::spawn_mobj(
        context,
        ThingKind::TeleportFog,
        (position + Vec2::new(direction.x * 20, direction.y * 20)).with_z(floor),
    );
    sound::play_mobj_sound(context, fog, Sound::Teleport);
    true
}

fn queue_corpse(context: &mut TicContext, corpse: MobjIndex) {
    if context.world.spawns.corpses.len() >= MAX_CORPSES
        && let Some(oldest) = context.world.spawns.corpses.pop_front()
    {
        mobjs::remove_mobj(context, oldest);
    }
    context.world.spawns.corpses.push_back(corpse);
}

/// Respawns the player `id` at their corpse, or nearby in the same sector if that is blocked. Returns false if
/// there is no room.
fn try_respawn_in_place(context: &mut TicContext, id: PlayerId) -> bool {
    let corpse = context.world.players[id].mobj;
    let Mobj { position, angle, sector, .. } = context.world.mobjs[corpse];
    let mut candidates = RESPAWN_DISTANCES.into_iter().flat_map(|distance| {
        (0..8)
            .map(move |eighths| position + Angle::from_eighths(eighths).to_vector(Fixed::from_int(distance)))
    });
    let is_free = |&candidate: &Vec2| {
        context.map.find_sector(candidate) == sector && context.world.can_place(ThingKind::Player, candidate)
    };
    let Some(position) = candidates.find(is_free) else { return false };
    queue_corpse(context, corpse);
    spawn_player_at(context, id, position, angle);
    // The position may overlap a step, whose floor is then the one to stand on.
    let index = context.world.players[id].mobj;
    let (floor, ceiling) = movement::find_floor_and_ceiling(context, index);
    let mobj = &mut context.world.mobjs[index];
    (mobj.z, mobj.floor, mobj.ceiling) = (floor, floor, ceiling);
    mobj.reset_interpolation(context.world.time);
    mobjs::spawn_teleport_fog(context, position, SpawnHeight::At(floor));
    true
}

fn spawn_player(context: &mut TicContext, id: PlayerId, start: &MapThing) {
    spawn_player_at(context, id, start.position(), start.angle());
}

#[doc(alias = "P_SpawnPlayer")]
fn spawn_player_at(context: &mut TicContext, id: PlayerId, position: Vec2, angle: Angle) {
    let index = mobjs::spawn_mobj_at_height(context, ThingKind::Player, position, SpawnHeight::OnFloor);
    let world = &mut *context.world;
    if world.players[id].life == Life::Reborn {
        world.reset_inventory(id, context.rules);
    }
    let player = &mut world.players[id];
    let player_mobj = &mut world.mobjs[index];
    player_mobj.flags |= ThingFlags::from_translation(id.index() as u32);
    (player_mobj.angle, player_mobj.player, player_mobj.health) = (angle, Some(id), player.health);
    player_mobj.reset_interpolation(world.time);

    (player.mobj, player.life, player.view_height, player.just_spawned) =
        (index, Life::Alive, VIEW_HEIGHT, true);
    player.refire = 0;
    player.clear_screen_effects();
    if world.setup.mode.is_deathmatch() {
        player.keys.fill(true);
    }
    let position = player_mobj.position_3d();
    weapons::reset_psprites(context, id);
    let weapons = context.world.players[id].weapons;
    context.output.requests.push(ClientRequest::ResetHud { player: id, weapons });
    context.output.report_event(PlayerSpawned { player: id, position });
}

/// Returns the direction from `start` to its respawn fog. For angles of 180° and more, vanilla reads before
/// the start of its sine table, in the tangent table.
fn compute_fog_direction(start: &MapThing) -> Vec2 {
    match start.degrees / 45 {
        4 | -4 => Vec2::new(fine_tangent(2048), fine_tangent(0)),
        5 | -3 => Vec2::new(fine_tangent(3072), fine_tangent(1024)),
        6 | -2 => Vec2::new(fine_sine(0), fine_tangent(2048)),
        7 | -1 => Vec2::new(fine_sine(1024), fine_tangent(3072)),
        8 => Vec2::new(Fixed::ZERO, fine_sine(0)),
        _ => Vec2::new(start.angle().cos(), start.angle().sin()),
    }
}
