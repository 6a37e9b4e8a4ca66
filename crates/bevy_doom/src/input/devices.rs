//! Reads the frame's input messages. Unlike `ButtonInput`, messages preserve event order and presses shorter
//! than a frame.

use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseMotion, MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use doom_host::{Control, MouseControl, Shortcut};
use doom_sim::{Input, Key};

use super::router::{Button, HeldInput, InputRouter};
use super::{DoomControls, DoomFocus, InputBlock, ShortcutPressed, gamepad, keyboard};
use crate::state::trigger_and_write;
use crate::{DoomClock, DoomEngine, DoomGame, DoomRewind};

/// Touchpad scroll distance that counts as one notch of a mouse wheel.
const PIXELS_PER_NOTCH: f32 = 60.0;
/// The keys that repeat in a menu when held.
const REPEATING_KEYS: [Key; 5] = [Key::UP, Key::DOWN, Key::LEFT, Key::RIGHT, Key::BACKSPACE];

#[derive(SystemParam)]
pub(super) struct Devices<'w, 's> {
    keys: MessageReader<'w, 's, KeyboardInput>,
    focus_lost: MessageReader<'w, 's, KeyboardFocusLost>,
    clicks: MessageReader<'w, 's, MouseButtonInput>,
    motion: MessageReader<'w, 's, MouseMotion>,
    wheel: MessageReader<'w, 's, MouseWheel>,
    pad_buttons: MessageReader<'w, 's, GamepadButtonStateChangedEvent>,
    pads: Query<'w, 's, (Entity, &'static Gamepad)>,
    windows: Query<'w, 's, &'static Window>,
    scroll_remainder: Local<'s, f32>,
}

/// The input state of the game that had focus on the previous frame.
#[derive(Default)]
pub(super) struct FocusState {
    /// The game's entity and its engine's id.
    game: Option<(Entity, u64)>,
    held: HeldInput,
    rewinding: bool,
}

pub(super) fn read_devices(
    mut devices: Devices,
    focus: Res<DoomFocus>,
    block: Res<InputBlock>,
    all_games: Query<Entity, With<DoomGame>>,
    mut games: Query<(&mut DoomEngine, &DoomClock, Option<Ref<DoomControls>>, Option<&mut DoomRewind>)>,
    default_controls: Local<DoomControls>,
    mut pads: Local<Vec<Entity>>,
    mut focused: Local<FocusState>,
    mut commands: Commands,
) {
    for (pad, _) in &devices.pads {
        if !pads.contains(&pad) {
            pads.push(pad);
        }
    }
    let game = focus.resolve_game(&all_games).filter(|_| devices.app_has_focus());
    let game = game.and_then(|entity| Some((entity, games.get(entity).ok()?)));
    let controls_changed =
        game.as_ref().and_then(|(_, (_, _, controls, _))| controls.as_ref()).is_some_and(Ref::is_changed);
    let game = game.map(|(entity, (engine, ..))| (entity, engine.id()));
    if focused.game != game || controls_changed {
        let old = std::mem::replace(&mut *focused, FocusState { game, ..default() });
        if let Some((mut engine, _, _, rewind)) = old.game.and_then(|(entity, _)| games.get_mut(entity).ok())
        {
            if old.game.is_some_and(|(_, id)| id == engine.id()) {
                engine.input(Input::ReleaseAll);
            }
            rewind.filter(|_| old.rewinding).into_iter().for_each(|mut rewind| rewind.rewinding = false);
        }
    }

    let game = game.and_then(|(entity, _)| Some((entity, games.get_mut(entity).ok()?)));
    let Some((entity, (mut engine, clock, controls, rewind))) = game else {
        return devices.discard_messages();
    };
    let seats = &controls.as_deref().unwrap_or(&default_controls).0;
    let FocusState { held, rewinding, .. } = &mut *focused;
    // Input needs no redraw: it takes effect on the next tic, and a smooth screen is drawn every frame anyway.
    let mut router = InputRouter::new(engine.bypass_change_detection(), seats, &pads, held);
    if block.keyboard {
        router.release_matching(|button| matches!(button, Button::Key(_)));
    } else {
        devices.read_keyboard(&mut router);
    }
    if block.mouse || clock.paused {
        router.release_matching(|button| matches!(button, Button::Mouse(_)));
    } else {
        devices.read_mouse(&mut router);
    }
    devices.read_gamepads(&mut router);
    devices.discard_messages();

    let should_rewind = router.is_rewind_held() && !router.doom.status().menu_open;
    if let Some(mut rewind) = rewind.filter(|_| std::mem::replace(rewinding, should_rewind) != should_rewind)
    {
        rewind.rewinding = should_rewind;
    }
    for shortcut in router.shortcuts {
        commands
            .queue(move |world: &mut World| trigger_and_write(world, ShortcutPressed { entity, shortcut }));
    }
}

impl Devices<'_, '_> {
    /// Returns whether a window has focus. The mouse and gamepads send messages even while none has.
    fn app_has_focus(&self) -> bool {
        self.focus_lost.is_empty()
            && (self.windows.is_empty() || self.windows.iter().any(|window| window.focused))
    }

    fn discard_messages(&mut self) {
        self.keys.clear();
        self.focus_lost.clear();
        self.clicks.clear();
        self.motion.clear();
        self.wheel.clear();
        self.pad_buttons.clear();
    }

    fn read_keyboard(&mut self, router: &mut InputRouter) {
        for input in self.keys.read() {
            let (button, ui_key) = (Button::Key(input.key_code), keyboard::map_ui_key(input));
            if !input.state.is_pressed() {
                router.release_button(button);
                continue;
            }
            if input.repeat {
                let repeats = |key: &Key| REPEATING_KEYS.contains(key) && router.doom.status().menu_open;
                ui_key.filter(repeats).into_iter().for_each(|key| router.doom.input(Input::UiKeyDown(key)));
            } else if ui_key == Some(Key::ENTER) && router.is_held(Key::ALT) {
                router.shortcuts.push(Shortcut::FullScreen);
            } else {
                router.press_button(
                    button,
                    keyboard::map_physical_key(input.key_code).map(Control::Key),
                    ui_key,
                );
            }
            let typed = input.text.iter().flat_map(|text| text.chars()).filter(|typed| !typed.is_control());
            typed.for_each(|typed| router.doom.input(Input::Char(typed)));
        }
    }

    fn read_mouse(&mut self, router: &mut InputRouter) {
        let mut set_button = |button, pressed| match pressed {
            true => router.press_button(Button::Mouse(button), Some(Control::Mouse(button)), None),
            false => router.release_button(Button::Mouse(button)),
        };
        for click in self.clicks.read() {
            let button = match click.button {
                MouseButton::Left => MouseControl::Left,
                MouseButton::Right => MouseControl::Right,
                MouseButton::Middle => MouseControl::Middle,
                MouseButton::Back => MouseControl::Back,
                MouseButton::Forward => MouseControl::Forward,
                MouseButton::Other(_) => continue,
            };
            set_button(button, click.state.is_pressed());
        }
        for wheel in self.wheel.read() {
            *self.scroll_remainder +=
                if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_PER_NOTCH };
            if self.scroll_remainder.abs() >= 1.0 {
                let notch = if std::mem::take(&mut *self.scroll_remainder) > 0.0 {
                    MouseControl::WheelUp
                } else {
                    MouseControl::WheelDown
                };
                set_button(notch, true);
                set_button(notch, false);
            }
        }
        let dx: f32 = self.motion.read().map(|motion| motion.delta.x).sum();
        if dx != 0.0 {
            router.send_mouse_turn(dx);
        }
    }

    fn read_gamepads(&mut self, router: &mut InputRouter) {
        for change in self.pad_buttons.read() {
            let Some(control) = gamepad::map_button(change.button) else { continue };
            let button = Button::Pad(change.entity, change.button);
            if change.state.is_pressed() {
                router.press_button(
                    button,
                    Some(Control::Pad(control)),
                    gamepad::map_menu_key(control, &router.doom.status()),
                );
            } else {
                router.release_button(button);
            }
        }
        router.release_matching(|button| matches!(button, Button::Pad(pad, _) if !self.pads.contains(pad)));
        router.send_stick_input(|pad| {
            self.pads.get(pad).map_or(Vec3::ZERO, |(_, pad)| gamepad::read_sticks(pad))
        });
    }
}
