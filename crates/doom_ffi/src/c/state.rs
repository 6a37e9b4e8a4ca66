//! Reads and edits a game's state.

use std::ptr::null_mut;

use doom_sim::EditError;

use super::arguments::parse_player_id;
use super::boundary::{CallResult, format_null_error, write_output};
use super::game::Game;
use crate::shared::{Object, Player, Settings, Status};

/// Calls `apply_edits` with an error callback, and returns the first error that it reports.
fn capture_first_error(apply_edits: impl FnOnce(&mut dyn FnMut(EditError))) -> CallResult {
    let mut result = Ok(());
    apply_edits(&mut |error| result = result.and(Err(error)));
    Ok(result?)
}

/// Writes the game's current status to `status`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_status(game: *mut Game, status: *mut Status) -> bool {
    unsafe {
        Game::call_for_success(game, |game| write_output(status, Status::from_game(&game.doom), "status"))
    }
}

/// Writes a checksum of the simulation state to `checksum`. Compare checksums to detect a desync.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_checksum(game: *mut Game, checksum: *mut u32) -> bool {
    unsafe { Game::call_for_success(game, |game| write_output(checksum, game.doom.checksum(), "checksum")) }
}

/// Writes the record of the player with index `number` (0 to 3). Fails if that player is not in a level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_player(game: *mut Game, number: u32, player: *mut Player) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            let record = Player::from_game(&game.doom, parse_player_id(number)?);
            let record = record.ok_or_else(|| format!("player {number} is not in a level"))?;
            write_output(player, record, "player")
        })
    }
}

/// Applies the fields of `player` that its `bits` select to the player with index `number`.
///
/// If a field is rejected, the call fails but the other fields are still applied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_apply_player(game: *mut Game, number: u32, player: *const Player) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            let id = parse_player_id(number)?;
            let player = player.as_ref().ok_or_else(|| format_null_error("player"))?;
            capture_first_error(|on_error| player.apply_edits(&mut game.doom, id, on_error))
        })
    }
}

/// Returns a record of every map object in the level, and writes the number of records to `count`.
///
/// The records may be edited for `doom_apply_objects`. They are valid until the next `doom_objects` on this
/// game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_objects(game: *mut Game, count: *mut usize) -> *mut Object {
    let take_snapshot = |game: &mut Game| {
        game.objects.take_snapshot(&game.doom);
        unsafe { write_output(count, game.objects.records.len(), "count") }
            .map(|()| game.objects.records.as_mut_ptr())
    };
    unsafe { Game::call_with(game, take_snapshot) }.unwrap_or(null_mut())
}

/// Applies the fields that `bits` selects in each record from `doom_objects`, and clears `bits`.
///
/// If an edit is rejected, the call fails but the other edits are still applied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_apply_objects(game: *mut Game) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            capture_first_error(|on_error| game.objects.apply_edits(&mut game.doom, on_error))
        })
    }
}

/// Writes the current settings to `settings`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_settings(game: *mut Game, settings: *mut Settings) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            write_output(settings, Settings::from_game(&game.doom), "settings")
        })
    }
}

/// Applies the fields of `settings` that its `bits` select.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_apply_settings(game: *mut Game, settings: *const Settings) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            settings.as_ref().ok_or_else(|| format_null_error("settings"))?.apply_edits(&mut game.doom);
            Ok(())
        })
    }
}
