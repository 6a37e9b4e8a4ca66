//! Sends input to a game. Input takes effect on the next tic.

use std::ffi::c_char;

use doom_sim::{Buttons, Input, Key, TicCommand};

use super::arguments::parse_player_id;
use super::boundary::{CallResult, borrow_str, catch_failure, format_null_error};
use super::game::Game;
use crate::shared::Action;

unsafe fn send_input(game: *mut Game, build_input: impl FnOnce() -> CallResult<Input>) -> bool {
    unsafe { Game::call_for_success(game, |game| build_input().map(|input| game.doom.input(input))) }
}

/// Returns DOOM's code for a key name such as "w", "up", "escape", "ctrl" or "f1", or 0 for an unknown name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_key_code(name: *const c_char) -> u8 {
    catch_failure(|| {
        Ok(unsafe { borrow_str(name, "name") }?.ok_or_else(|| format_null_error("name"))?.parse::<Key>()?.0)
    })
    .unwrap_or(0)
}

/// Presses or releases a key. The menus, cheats and automap receive it first, then the original's key
/// bindings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_key(game: *mut Game, code: u8, down: bool) -> bool {
    unsafe { send_input(game, || Ok(if down { Input::KeyDown(Key(code)) } else { Input::KeyUp(Key(code)) })) }
}

/// Presses or releases a key for the menus, cheats and automap only.
///
/// Use this with `doom_action` if the host has its own key bindings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_ui_key(game: *mut Game, code: u8, down: bool) -> bool {
    unsafe {
        send_input(game, || Ok(if down { Input::UiKeyDown(Key(code)) } else { Input::UiKeyUp(Key(code)) }))
    }
}

/// Sends the Unicode code point that a key typed.
///
/// After the first call, save names are entered only through this function, not through key presses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_char(game: *mut Game, character: u32) -> bool {
    unsafe { send_input(game, || Ok(Input::Char(character.try_into()?))) }
}

/// Sends mouse state, with the original's bindings. It has no effect if the game was started with -nomouse.
///
/// In `buttons`, 1 fires, 2 strafes and 4 moves forward. Positive `dx` turns right; positive `dy` moves
/// forward.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_mouse(game: *mut Game, buttons: u8, dx: i32, dy: i32) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            if game.has_mouse {
                game.doom.input(Input::Mouse { buttons, dx, dy });
            }
            Ok(())
        })
    }
}

/// Starts or stops `action`, which is a `DoomAction`, for the player with index `player` (0 to 3).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_action(game: *mut Game, player: u32, action: u32, held: bool) -> bool {
    let build_input = || {
        let action = Action::from_repr(action)
            .ok_or_else(|| format!("`action` is {action}, which is not a DoomAction"))?
            .into();
        Ok(Input::Action { player: parse_player_id(player)?, action, held })
    };
    unsafe { send_input(game, build_input) }
}

/// Sets a player's analog axes, each from -1 to 1, until the next call.
///
/// Positive values move forward, strafe right and turn right.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_analog(
    game: *mut Game,
    player: u32,
    forward: f32,
    side: f32,
    turn: f32,
) -> bool {
    unsafe {
        send_input(game, || Ok(Input::Analog { player: parse_player_id(player)?, forward, side, turn }))
    }
}

/// Replaces a player's other input on the next tic with a ticcmd, the original's input for one tic.
///
/// Running speed is 50 for `forward` and 40 for `side` (to the right). `turn` is in 1/65,536 of a full turn
/// to the left. In `buttons`, 1 fires and 2 uses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_command(
    game: *mut Game,
    player: u32,
    forward: i8,
    side: i8,
    turn: i16,
    buttons: u8,
) -> bool {
    let command = TicCommand { forward, side, turn, buttons: Buttons(buttons) };
    unsafe { send_input(game, || Ok(Input::Command { player: parse_player_id(player)?, command })) }
}

/// Releases every key, button and action, and centers every analog axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_release_all(game: *mut Game) -> bool {
    unsafe { send_input(game, || Ok(Input::ReleaseAll)) }
}

/// A player's input for one tic. The fields are the parameters of `doom_command`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Command {
    /// The forward thrust.
    pub forward: i8,
    /// The thrust to the right.
    pub side: i8,
    /// The turn to the left.
    pub turn: i16,
    /// The button bits.
    pub buttons: u8,
}

/// Consumes the pending input of `player` as a ticcmd, without running a tic. Pass it to `doom_command` to apply it.
///
/// Every field of `command` is 0 if the player is not playing a level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_sample_command(game: *mut Game, player: u32, command: *mut Command) -> bool {
    unsafe {
        Game::call_for_output(game, command, "command", |doom| {
            let TicCommand { forward, side, turn, buttons } =
                doom.sample_ticcmd(parse_player_id(player)?).unwrap_or_default();
            Ok(Command { forward, side, turn, buttons: buttons.0 })
        })
    }
}
