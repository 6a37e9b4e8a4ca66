//! The input exports: keys, the mouse, and actions for hosts that have their own bindings.

use alloc::vec::Vec;

use doom_sim::{Doom, Input, Key, PlayerId};

use super::{MODULE, Module};
use crate::shared::Action;
use crate::shared::constants::TYPED_CHARACTER_BIT;
use crate::wasm::exports;

/// The input for the next tic. It is buffered to detect typed characters that have no matching key press.
pub struct InputQueue {
    pending: Vec<Input>,
    /// The keys that are down, or were down at any time since the last tic.
    pressed_keys: Vec<Key>,
}

impl InputQueue {
    pub const fn new() -> Self {
        Self { pending: Vec::new(), pressed_keys: Vec::new() }
    }

    /// Sends the buffered input to `doom`.
    ///
    /// A typed character whose key is not down also presses and releases that key, so that a host that sends
    /// only characters can operate the menus and enter cheats.
    pub fn flush_to(&mut self, doom: &mut Doom) {
        for &input in &self.pending {
            doom.input(input);
            if let Input::Char(character) = input
                && let Some(key) = Key::from_char(character).filter(|key| !self.pressed_keys.contains(key))
            {
                doom.input(Input::UiKeyDown(key));
                doom.input(Input::UiKeyUp(key));
            }
        }
        for input in self.pending.drain(..) {
            match input {
                Input::KeyDown(key) | Input::UiKeyDown(key) if !self.pressed_keys.contains(&key) => {
                    self.pressed_keys.push(key)
                }
                Input::KeyUp(key) | Input::UiKeyUp(key) => self.pressed_keys.retain(|&other| other != key),
                Input::ReleaseAll => self.pressed_keys.clear(),
                _ => {}
            }
        }
    }
}

impl Module {
    fn queue_input(&mut self, input: Input) {
        if self.doom.is_some() {
            if let Input::KeyDown(key) | Input::UiKeyDown(key) = input
                && !self.input_queue.pressed_keys.contains(&key)
            {
                self.input_queue.pressed_keys.push(key);
            }
            self.input_queue.pending.push(input);
        }
    }

    fn queue_key(&mut self, code: u32, to_input: fn(Key) -> Input) {
        if let Ok(code) = u8::try_from(code) {
            self.queue_input(to_input(Key(code)));
        }
    }

    /// Sends `input` without buffering, so that it affects a frame drawn before the next tic.
    fn send_immediately(&mut self, input: Input) {
        self.doom.iter_mut().for_each(|doom| doom.input(input));
    }

    pub(super) fn console_player(&self) -> PlayerId {
        self.doom.as_ref().map_or(PlayerId::One, |doom| doom.status().console_player)
    }
}

exports! {
    "wasmdoom_", MODULE: Module;

    fn keydown(module, code: u32) {
        match u8::try_from(code ^ TYPED_CHARACTER_BIT) {
            Ok(character) => module.queue_input(Input::Char(character.into())),
            Err(_) => module.queue_key(code, Input::KeyDown),
        }
    }

    fn keyup(module, code: u32) {
        module.queue_key(code, Input::KeyUp);
    }

    fn send_mouse(module, buttons: u32, dx: i32, dy: i32) {
        if module.has_mouse {
            module.queue_input(Input::Mouse { buttons: buttons as u8, dx, dy });
        }
    }

    /// Presses or releases a key for the menus, cheats and automap only.
    fn send_ui_key(module, code: u32, down: u32) {
        module.queue_key(code, if down == 0 { Input::UiKeyUp } else { Input::UiKeyDown });
    }

    fn send_action(module, action: u32, held: u32) {
        if let Some(action) = Action::from_repr(action) {
            let player = module.console_player();
            module.queue_input(Input::Action { player, action: action.into(), held: held != 0 });
        }
    }

    fn send_analog(module, forward: f32, side: f32, turn: f32) {
        module.send_immediately(Input::Analog { player: module.console_player(), forward, side, turn });
    }

    /// Turns right by `dx` mouse counts. The turn is visible in the next `draw`.
    fn send_turn(module, dx: f32) {
        module.send_immediately(Input::Turn { player: module.console_player(), dx });
    }

    fn release_all(module) {
        module.queue_input(Input::ReleaseAll);
    }
}
