//! Controls the menus, the heads-up display and the choice of game.

use std::ffi::c_char;

use doom_sim::{HudVisibility, Permissions, Skill};

use super::boundary::{CallResult, borrow_str, format_null_error};
use super::game::Game;

/// A feature that the player's input can reach. The values are bits.
#[repr(u32)]
pub enum Permission {
    /// The main menu. Without it, a key in the title loop sends `DOOM_TAG_TITLE_INPUT_RECEIVED`.
    Menu = 1,
    /// Saving and loading.
    SaveAndLoad = 2,
    /// Quitting.
    Quit = 4,
    /// Typed cheat codes.
    Cheats = 8,
    /// The pause key.
    Pause = 16,
    /// The automap.
    Automap = 32,
}

/// A part of the heads-up display. The values are bits.
#[repr(u32)]
pub enum HudPart {
    /// The status bar. Without it, the 3D view fills the frame.
    StatusBar = 1,
    /// The player's weapon.
    Weapon = 2,
    /// The message at the top of the frame.
    Messages = 4,
}

unsafe fn borrow_required_str<'a>(pointer: *const c_char, parameter: &str) -> CallResult<&'a str> {
    Ok(unsafe { borrow_str(pointer, parameter) }?.ok_or_else(|| format_null_error(parameter))?)
}

/// Allows only the features whose `DoomPermission` bits are set in `bits`. A new game allows all of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_set_permissions(game: *mut Game, bits: u32) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            let has_bit = |permission: Permission| bits & permission as u32 != 0;
            game.doom.set_permissions(Permissions {
                menu: has_bit(Permission::Menu),
                save_and_load: has_bit(Permission::SaveAndLoad),
                quit: has_bit(Permission::Quit),
                cheats: has_bit(Permission::Cheats),
                pause: has_bit(Permission::Pause),
                automap: has_bit(Permission::Automap),
            });
            Ok(())
        })
    }
}

/// Draws only the parts whose `DoomHudPart` bits are set in `bits`. A new game draws all of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_set_hud_visibility(game: *mut Game, bits: u32) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            let has_bit = |part: HudPart| bits & part as u32 != 0;
            game.doom.set_hud_visibility(HudVisibility {
                status_bar: has_bit(HudPart::StatusBar),
                weapon: has_bit(HudPart::Weapon),
                messages: has_bit(HudPart::Messages),
            });
            Ok(())
        })
    }
}

/// Shows `text` at the top of the frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_show_message(game: *mut Game, text: *const c_char) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            game.doom.show_message(borrow_required_str(text, "text")?);
            Ok(())
        })
    }
}

/// Closes the menu and any prompt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_close_menu(game: *mut Game) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            game.doom.close_menu();
            Ok(())
        })
    }
}

/// Abandons the current game or demo, and starts the title loop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_return_to_title(game: *mut Game) -> bool {
    unsafe {
        Game::call_for_success(game, |game| {
            game.doom.return_to_title();
            Ok(())
        })
    }
}

/// Abandons the current game or demo, and starts a new one on `level`, such as "E1M1" or "MAP01".
///
/// `skill` is from 0 to 4, as in `DoomStatus`. If the level cannot be loaded, the running game is unchanged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_start_game(game: *mut Game, level: *const c_char, skill: u32) -> bool {
    let start_game = |game: &mut Game| {
        let level = unsafe { borrow_required_str(level, "level") }?.parse()?;
        let skill =
            Skill::from_repr(skill as usize).ok_or_else(|| format!("`skill` is {skill}; expected 0 to 4"))?;
        Ok(game.doom.new_game(level, skill)?)
    };
    unsafe { Game::call_for_success(game, start_game) }
}
