//! Converts the terminal's key and mouse events to game input.

use std::time::Duration;

use doom_host::{Bindings, Control, HeldControls, MouseControl, Shortcut};
use doom_sim::{Action, Doom, Input, Key};

use super::event::{KeyEvent, KeyEventKind};
use super::keymap::{Keymap, MappedKey};
use super::release_inference::{KeyRole, ReleaseInference};

/// Mouse counts for moving the pointer across the whole terminal: 270 degrees at the default sensitivity.
/// The pointer cannot be captured, so this is the largest possible turn.
const MOUSE_COUNTS_PER_WIDTH: f32 = 6144.0;

/// A response to input that the program carries out, instead of the game.
pub enum ProgramAction {
    Quit,
    Redraw,
    Screenshot,
}

pub struct Controls {
    bindings: Bindings,
    keymap: Keymap,
    held_controls: HeldControls,
    held_keys: Vec<MappedKey>,
    /// `None` if the terminal reports key releases.
    release_inference: Option<ReleaseInference>,
    pointer_column: Option<u16>,
}

impl Controls {
    pub fn new(bindings: Bindings, reports_releases: bool) -> Self {
        Self {
            bindings,
            keymap: Keymap::from_environment(),
            held_controls: HeldControls::default(),
            held_keys: Vec::new(),
            release_inference: (!reports_releases).then(ReleaseInference::new),
            pointer_column: None,
        }
    }

    /// Enables or disables release inference. Call [`Self::release_all`] first.
    #[cfg(unix)]
    pub fn set_reports_releases(&mut self, reports_releases: bool) {
        self.release_inference = (!reports_releases).then(ReleaseInference::new);
    }

    /// `time` is when the event was read, relative to the same origin as in [`Self::infer_releases`].
    pub fn handle_key(&mut self, event: &KeyEvent, time: Duration, doom: &mut Doom) -> Option<ProgramAction> {
        let key = self.keymap.map_key(event, &self.bindings, doom.status().typing)?;
        if event.has_ctrl && event.kind == KeyEventKind::Press {
            match key.ui_key {
                Key(b'c') => return Some(ProgramAction::Quit),
                Key(b'l') => return Some(ProgramAction::Redraw),
                _ => {}
            }
        }
        // The Windows console reports repeats as presses.
        let is_repeat = self.release_inference.is_none()
            && self.held_keys.iter().any(|held_key| held_key.binding_key == key.binding_key);
        match event.kind {
            KeyEventKind::Release => self.release_key(key.binding_key, doom),
            KeyEventKind::Press if !is_repeat => {
                self.press_key(key, event.has_shift, time, doom);
                let shortcut = self.bindings.find_shortcut(Control::Key(key.binding_key));
                return (shortcut == Some(Shortcut::Screenshot)).then_some(ProgramAction::Screenshot);
            }
            _ if doom.status().menu_open => doom.input(Input::UiKeyDown(key.ui_key)),
            _ => {}
        }
        None
    }

    pub fn handle_mouse_motion(&mut self, column: u16, column_count: usize, doom: &mut Doom) {
        let status = doom.status();
        if let Some(previous_column) = self.pointer_column.replace(column).filter(|_| status.wants_mouse) {
            let distance = f32::from(column) - f32::from(previous_column);
            let dx = distance * MOUSE_COUNTS_PER_WIDTH / column_count as f32;
            doom.input(Input::Turn { player: status.console_player, dx });
        }
    }

    pub fn handle_mouse_button(&mut self, button: MouseControl, is_down: bool, doom: &mut Doom) {
        self.set_control(Control::Mouse(button), is_down, doom);
    }

    /// Releases the keys whose inferred release time is at or before `now`.
    pub fn infer_releases(&mut self, now: Duration, doom: &mut Doom) {
        let Some(inference) = &mut self.release_inference else { return };
        for key in inference.drain_released_keys(now) {
            self.release_key(key, doom);
        }
    }

    pub fn release_all(&mut self, doom: &mut Doom) {
        self.held_controls.clear();
        self.held_keys.clear();
        self.pointer_column = None;
        doom.input(Input::ReleaseAll);
    }

    fn press_key(&mut self, key: MappedKey, has_shift: bool, time: Duration, doom: &mut Doom) {
        let role = self.classify_key(key.binding_key, doom);
        if let Some(inference) = &mut self.release_inference {
            inference.record_press(key.binding_key, role, time);
            // Such terminals report Shift only as a modifier, so it is held until a key arrives without it.
            self.set_control(Control::Key(Key::SHIFT), has_shift, doom);
        }
        if !self.held_keys.contains(&key) {
            self.held_keys.push(key);
        }
        doom.input(Input::UiKeyDown(key.ui_key));
        self.set_control(Control::Key(key.binding_key), true, doom);
    }

    fn release_key(&mut self, binding_key: Key, doom: &mut Doom) {
        for key in self.held_keys.extract_if(.., |key| key.binding_key == binding_key) {
            doom.input(Input::UiKeyUp(key.ui_key));
        }
        self.set_control(Control::Key(binding_key), false, doom);
    }

    fn classify_key(&self, key: Key, doom: &Doom) -> KeyRole {
        let movement = self.bindings.get_actions(Control::Key(key)).find_map(|action| match action {
            Action::Forward | Action::Backward => Some(KeyRole::Movement(0)),
            Action::StrafeLeft | Action::StrafeRight => Some(KeyRole::Movement(1)),
            _ => None,
        });
        movement.filter(|_| !doom.status().menu_open).unwrap_or(KeyRole::Other)
    }

    fn set_control(&mut self, control: Control, is_down: bool, doom: &mut Doom) {
        let status = doom.status();
        let send_action =
            |action, held| doom.input(Input::Action { player: status.console_player, action, held });
        if is_down {
            self.held_controls.press_control(control, &self.bindings, &status, send_action);
        } else {
            self.held_controls.release_control(control, send_action);
        }
    }
}
