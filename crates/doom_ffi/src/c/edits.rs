//! Changes the level in play. Each edit applies at once, and one that fails changes nothing.

use doom_sim::math::{Angle, Fixed, Vec2};
use doom_sim::{Edit, HostCommand, LinedefId, MobjId, Plane, SectorId};

use super::arguments::{
    encode_optional_id, parse_optional_id, parse_player_id, parse_thing_kind, to_position,
};
use super::boundary::{CallResult, write_output};
use super::game::Game;

unsafe fn apply_edit(game: *mut Game, build_edit: impl FnOnce() -> CallResult<Edit>) -> bool {
    unsafe { Game::call_for_success(game, |game| Ok(game.doom.edit(&build_edit()?).map(drop)?)) }
}

/// Spawns an object of type `kind`, and writes its id to `id`, unless that is NULL.
///
/// The position and `angle` are as in `DoomObject`, and `z` is clamped between the floor and the ceiling. Fails if
/// the object would overlap a wall or a solid object, unless `force` is true.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_spawn_object(
    game: *mut Game,
    kind: u32,
    x: i32,
    y: i32,
    z: i32,
    angle: u32,
    force: bool,
    id: *mut u64,
) -> bool {
    let spawn_object = |game: &mut Game| {
        let (kind, position, angle) = (parse_thing_kind(kind)?, to_position(x, y, z), Angle(angle));
        let edit = if force {
            Edit::ForceSpawn { kind, position, angle }
        } else {
            Edit::Spawn { kind, position, angle }
        };
        let spawned_id = encode_optional_id(game.doom.edit(&edit)?);
        if id.is_null() { Ok(()) } else { unsafe { write_output(id, spawned_id, "id") } }
    };
    unsafe { Game::call_for_success(game, spawn_object) }
}

/// Removes the object `id`, and corrects the level's totals. Fails if it is a player's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_remove_object(game: *mut Game, id: u64) -> bool {
    unsafe { apply_edit(game, || Ok(Edit::Remove { id: MobjId(id) })) }
}

/// Damages the object `id` by `amount` health points. Fails if it is not shootable.
///
/// `attacker` is the id of the object that the victim may turn on, or `UINT64_MAX` for none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_damage_object(game: *mut Game, id: u64, amount: i32, attacker: u64) -> bool {
    let edit = match parse_optional_id(attacker) {
        Some(attacker) => Edit::Attack { id: MobjId(id), amount, attacker },
        None => Edit::Damage { id: MobjId(id), amount },
    };
    unsafe { apply_edit(game, || Ok(edit)) }
}

/// Activates the special of the linedef with index `linedef` as if `player` had, from any distance and without a
/// key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_activate_linedef(game: *mut Game, linedef: u32, player: u32) -> bool {
    unsafe {
        apply_edit(game, || {
            Ok(Edit::ActivateLinedef { linedef: LinedefId(linedef), player: parse_player_id(player)? })
        })
    }
}

/// Applies a linedef special to every sector that has `tag`. For example, `special` 2 opens a door.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_activate_tag(game: *mut Game, tag: i16, special: i16) -> bool {
    unsafe { apply_edit(game, || Ok(Edit::ActivateTag { tag, special })) }
}

/// Starts to move the floor, or the ceiling if `is_ceiling`, of the sector with index `sector` to `height`.
///
/// `height` and `speed`, which is per tic, are in 16.16 fixed-point map units. Fails if the sector is moving.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_move_sector(
    game: *mut Game,
    sector: u32,
    is_ceiling: bool,
    height: i32,
    speed: i32,
) -> bool {
    let plane = if is_ceiling { Plane::Ceiling } else { Plane::Floor };
    let edit =
        Edit::MoveSector { sector: SectorId(sector), plane, height: Fixed(height), speed: Fixed(speed) };
    unsafe { apply_edit(game, || Ok(edit)) }
}

/// Sets the light level of the sector with index `sector`, from 0 to 255, and stops it from flickering.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_set_light(game: *mut Game, sector: u32, level: i16) -> bool {
    unsafe { apply_edit(game, || Ok(Edit::SetLight { sector: SectorId(sector), level })) }
}

/// Ends the level by its normal or its `secret` exit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_exit_level(game: *mut Game, secret: bool) -> bool {
    unsafe { apply_edit(game, || Ok(Edit::ExitLevel { secret })) }
}

/// Teleports a living player, as a teleporter does. Fails if they do not fit at the destination.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_teleport_player(
    game: *mut Game,
    player: u32,
    x: i32,
    y: i32,
    angle: u32,
) -> bool {
    let (position, angle) = (Vec2 { x: Fixed(x), y: Fixed(y) }, Angle(angle));
    unsafe {
        apply_edit(game, || Ok(Edit::TeleportPlayer { player: parse_player_id(player)?, position, angle }))
    }
}

/// Gives a living player the item of object type `kind`, with the sound, message and events of a pickup.
///
/// Fails if the player would leave the item lying, such as a medikit at full health.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_give_item(game: *mut Game, player: u32, kind: u32) -> bool {
    unsafe {
        apply_edit(game, || {
            Ok(Edit::GiveItem { player: parse_player_id(player)?, kind: parse_thing_kind(kind)? })
        })
    }
}

/// Marks the game as cheated on the next tic. The other edits mark it only as edited.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_mark_cheated(game: *mut Game) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            game.doom.queue_host_command(game.doom.status().console_player, HostCommand::MarkCheated);
            Ok(())
        })
    }
}
