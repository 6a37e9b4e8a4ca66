//! Converts button presses and releases to one game's input, and tracks which buttons are held.

use bevy::prelude::*;
use doom_host::{Control, HeldControls, Shortcut};
use doom_sim::{Doom, Input, Key};

use super::Seat;

/// A physical key or button. Several can be the same [`Control`], as the two shift keys are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Key(KeyCode),
    Mouse(doom_host::MouseControl),
    Pad(Entity, GamepadButton),
}

/// The buttons whose press has been sent to a game, and whose release has not.
#[derive(Default)]
pub(super) struct HeldInput {
    ui_keys: Vec<(Button, Key)>,
    seats: Vec<SeatInput>,
}

#[derive(Default)]
struct SeatInput {
    buttons: Vec<(Button, Control)>,
    actions: HeldControls,
    sticks: Vec3,
}

pub(super) struct InputRouter<'a> {
    pub doom: &'a mut Doom,
    pub seats: &'a [Seat],
    /// The gamepads, in the order in which they were first connected.
    pub pads: &'a [Entity],
    pub held: &'a mut HeldInput,
    pub shortcuts: Vec<Shortcut>,
}

impl<'a> InputRouter<'a> {
    pub fn new(doom: &'a mut Doom, seats: &'a [Seat], pads: &'a [Entity], held: &'a mut HeldInput) -> Self {
        held.seats.resize_with(seats.len(), default);
        Self { doom, seats, pads, held, shortcuts: Vec::new() }
    }

    /// Handles a press of `button`: `control` goes to the bindings, and `ui_key` to the menus, cheats and
    /// automap.
    pub fn press_button(&mut self, button: Button, control: Option<Control>, ui_key: Option<Key>) {
        let status = self.doom.status();
        let owns = |seat: &Seat| match button {
            Button::Key(key) => seat.keys.contains(key),
            Button::Mouse(_) => seat.mouse,
            Button::Pad(pad, _) => seat.gamepads.contains(pad, self.pads),
        };
        let owners = self.seats.iter().filter(|seat| owns(seat));
        let shortcut = owners.clone().find_map(|seat| seat.bindings.find_shortcut(control?));
        let shortcut =
            shortcut.filter(|&shortcut| !(status.typing || status.menu_open && shortcut == Shortcut::Rewind));
        self.shortcuts.extend(shortcut);

        // Any key opens the menu on the title screen, so shortcuts are withheld from the UI. Letters and digits
        // are still sent, because they may be part of a cheat.
        let reaches_ui = matches!(button, Button::Key(_)) || owners.count() > 0;
        if let Some(key) =
            ui_key.filter(|key| reaches_ui && (shortcut.is_none() || key.0.is_ascii_alphanumeric()))
        {
            self.held.ui_keys.push((button, key));
            self.doom.input(Input::UiKeyDown(key));
            // The button that closes a menu must not also act in the game.
            if status.menu_open && matches!(button, Button::Pad(..)) {
                return;
            }
        }
        let Some(control) = control else { return };
        for (seat, held) in self.seats.iter().zip(&mut self.held.seats).filter(|(seat, _)| owns(seat)) {
            held.buttons.push((button, control));
            held.actions.press_control(control, &seat.bindings, &status, |action, held| {
                self.doom.input(Input::Action { player: seat.player, action, held });
            });
        }
    }

    pub fn release_button(&mut self, button: Button) {
        self.release_matching(|held| held == button);
    }

    pub fn release_matching(&mut self, predicate: impl Fn(Button) -> bool) {
        remove_held_buttons(&mut self.held.ui_keys, &predicate, |key| self.doom.input(Input::UiKeyUp(key)));
        for (seat, SeatInput { buttons, actions, .. }) in self.seats.iter().zip(&mut self.held.seats) {
            remove_held_buttons(buttons, &predicate, |control| {
                actions.release_control(control, |action, held| {
                    self.doom.input(Input::Action { player: seat.player, action, held });
                });
            });
        }
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.held.ui_keys.iter().any(|&(_, held)| held == key)
    }

    pub fn is_rewind_held(&self) -> bool {
        self.seats.iter().zip(&self.held.seats).any(|(seat, held)| {
            held.buttons
                .iter()
                .any(|&(_, control)| seat.bindings.find_shortcut(control) == Some(Shortcut::Rewind))
        })
    }

    pub fn send_mouse_turn(&mut self, dx: f32) {
        for seat in self.seats.iter().filter(|seat| seat.mouse) {
            self.doom.input(Input::Turn { player: seat.player, dx });
        }
    }

    /// Sends each seat's stick axes if they have changed.
    pub fn send_stick_input(&mut self, read_sticks: impl Fn(Entity) -> Vec3) {
        for (seat, held) in self.seats.iter().zip(&mut self.held.seats) {
            let seat_pads = self.pads.iter().filter(|&&pad| seat.gamepads.contains(pad, self.pads));
            let sticks = seat_pads.map(|&pad| read_sticks(pad)).sum::<Vec3>().clamp(Vec3::NEG_ONE, Vec3::ONE);
            if std::mem::replace(&mut held.sticks, sticks) != sticks {
                let [forward, side, turn] = sticks.into();
                self.doom.input(Input::Analog { player: seat.player, forward, side, turn });
            }
        }
    }
}

/// Removes the buttons that match `predicate` from `held`, and calls `on_release` for each value that no
/// remaining button maps to.
fn remove_held_buttons<T: Copy + PartialEq>(
    held: &mut Vec<(Button, T)>,
    predicate: impl Fn(Button) -> bool,
    mut on_release: impl FnMut(T),
) {
    while let Some(index) = held.iter().position(|&(button, _)| predicate(button)) {
        let (_, value) = held.swap_remove(index);
        if held.iter().all(|&(_, other)| other != value) {
            on_release(value);
        }
    }
}
