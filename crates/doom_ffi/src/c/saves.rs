//! Exchanges saves and demo recordings with the host, which stores them.

use std::ffi::c_char;
use std::ptr::null;

use doom_sim::Doom;

use super::boundary::{CallResult, borrow_slice, borrow_str, write_output};
use super::game::Game;

/// Stores the result of `encode_file` in `game`, and returns its address and `length` to the host.
unsafe fn return_file(
    game: *mut Game,
    length: *mut usize,
    encode_file: impl FnOnce(&Doom) -> CallResult<Vec<u8>>,
) -> *const u8 {
    let body = |game: &mut Game| {
        game.file_bytes = encode_file(&game.doom)?;
        unsafe { write_output(length, game.file_bytes.len(), "length") }.map(|()| game.file_bytes.as_ptr())
    };
    unsafe { Game::call_with(game, body) }.unwrap_or(null())
}

/// Returns a save of the game, and writes its size to `length`. `name` is its menu label, or NULL.
///
/// The bytes are valid until the next `doom_save`, `doom_recording` or `doom_replay` on this game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_save(game: *mut Game, name: *const c_char, length: *mut usize) -> *const u8 {
    unsafe { return_file(game, length, |doom| Ok(doom.save(borrow_str(name, "name")?.unwrap_or_default())?)) }
}

/// Loads the save in `bytes`. If the save is rejected, the running game is unchanged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_load(game: *mut Game, bytes: *const u8, length: usize) -> bool {
    unsafe { Game::call_for_success(game, |game| Ok(game.doom.load(borrow_slice(bytes, length, "bytes")?)?)) }
}

/// Puts the save in `bytes` in menu slot `slot`, from 0 to 5. A `length` of 0 empties the slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_set_slot(
    game: *mut Game,
    slot: usize,
    bytes: *const u8,
    length: usize,
) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            Ok(game.doom.set_slot(slot, borrow_slice(bytes, length, "bytes")?.into())?)
        })
    }
}

/// Returns the demo recorded so far as an .lmp file, and writes its size to `length`.
///
/// Fails unless the game was started with -record. The bytes are valid until the next `doom_save`,
/// `doom_recording` or `doom_replay` on this game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_recording(game: *mut Game, length: *mut usize) -> *const u8 {
    unsafe {
        return_file(game, length, |doom| {
            Ok(doom.recording().ok_or("the game was not started with -record")?)
        })
    }
}

/// Returns the replay recorded so far, and writes its size to `length`. `doom_new_demo` plays it.
///
/// Unlike a demo, a replay also holds cheats, edits, loads and new games. Fails unless the game was started with
/// -record-replay. The bytes are valid until the next `doom_save`, `doom_recording` or `doom_replay` on this
/// game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_replay(game: *mut Game, length: *mut usize) -> *const u8 {
    unsafe {
        return_file(game, length, |doom| {
            Ok(doom.replay().ok_or("the game was not started with -record-replay")?)
        })
    }
}
