//! Maps Bevy's gamepad buttons and sticks to DOOM's controls.

use bevy::prelude::*;
use doom_host::PadButton;
use doom_sim::{Key, Status};

/// Stick deflection, from 0 to 1, below which an axis reads as 0.
const DEAD_ZONE: f32 = 0.15;

pub(super) fn map_button(button: GamepadButton) -> Option<PadButton> {
    Some(match button {
        GamepadButton::South => PadButton::South,
        GamepadButton::East => PadButton::East,
        GamepadButton::West => PadButton::West,
        GamepadButton::North => PadButton::North,
        GamepadButton::LeftTrigger => PadButton::LeftBumper,
        GamepadButton::RightTrigger => PadButton::RightBumper,
        GamepadButton::LeftTrigger2 => PadButton::LeftTrigger,
        GamepadButton::RightTrigger2 => PadButton::RightTrigger,
        GamepadButton::Select => PadButton::Select,
        GamepadButton::Start => PadButton::Start,
        GamepadButton::LeftThumb => PadButton::LeftStick,
        GamepadButton::RightThumb => PadButton::RightStick,
        GamepadButton::DPadUp => PadButton::Up,
        GamepadButton::DPadDown => PadButton::Down,
        GamepadButton::DPadLeft => PadButton::Left,
        GamepadButton::DPadRight => PadButton::Right,
        _ => return None,
    })
}

/// Returns the key that `button` emulates in the menus.
pub(super) fn map_menu_key(button: PadButton, status: &Status) -> Option<Key> {
    Some(match button {
        PadButton::Start => Key::ESCAPE,
        _ if !status.menu_open => return None,
        PadButton::South if status.prompt_open => Key(b'y'),
        PadButton::East if status.prompt_open => Key(b'n'),
        PadButton::South => Key::ENTER,
        PadButton::East => Key::BACKSPACE,
        PadButton::Up => Key::UP,
        PadButton::Down => Key::DOWN,
        PadButton::Left => Key::LEFT,
        PadButton::Right => Key::RIGHT,
        _ => return None,
    })
}

/// Returns the forward, strafe and turn axes, each from -1 to 1.
pub(super) fn read_sticks(pad: &Gamepad) -> Vec3 {
    let apply_dead_zone = |axis: f32| axis.signum() * (axis.abs() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE);
    let (walk, turn) = (pad.left_stick().map(apply_dead_zone), apply_dead_zone(pad.right_stick().x));
    // Squaring the turn axis gives finer aim near the center.
    Vec3::new(walk.y, walk.x, turn * turn.abs())
}
