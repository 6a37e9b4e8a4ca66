//! Maps Bevy's keys to DOOM's.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use doom_sim::Key;

/// Returns the key at the physical position `code` on a US keyboard, so that WASD is the same four keys in
/// every layout.
pub(super) fn map_physical_key(code: KeyCode) -> Option<Key> {
    use KeyCode::*;
    const CHARACTER_KEYS: [KeyCode; 47] = [
        Backquote,
        Digit1,
        Digit2,
        Digit3,
        Digit4,
        Digit5,
        Digit6,
        Digit7,
        Digit8,
        Digit9,
        Digit0,
        Minus,
        Equal,
        KeyQ,
        KeyW,
        KeyE,
        KeyR,
        KeyT,
        KeyY,
        KeyU,
        KeyI,
        KeyO,
        KeyP,
        BracketLeft,
        BracketRight,
        Backslash,
        KeyA,
        KeyS,
        KeyD,
        KeyF,
        KeyG,
        KeyH,
        KeyJ,
        KeyK,
        KeyL,
        Semicolon,
        Quote,
        KeyZ,
        KeyX,
        KeyC,
        KeyV,
        KeyB,
        KeyN,
        KeyM,
        Comma,
        Period,
        Slash,
    ];
    const US_LAYOUT: &[u8; 47] = br"`1234567890-=qwertyuiop[]\asdfghjkl;'zxcvbnm,./";

    Some(match code {
        ArrowUp | Numpad8 => Key::UP,
        ArrowDown | Numpad2 => Key::DOWN,
        ArrowLeft | Numpad4 => Key::LEFT,
        ArrowRight | Numpad6 => Key::RIGHT,
        Escape => Key::ESCAPE,
        Enter | NumpadEnter => Key::ENTER,
        Tab => Key::TAB,
        Space => Key::SPACE,
        Backspace => Key::BACKSPACE,
        Pause => Key::PAUSE,
        ShiftLeft | ShiftRight => Key::SHIFT,
        ControlLeft | ControlRight => Key::CTRL,
        AltLeft | AltRight => Key::ALT,
        Home => Key::HOME,
        End => Key::END,
        PageUp => Key::PAGE_UP,
        PageDown => Key::PAGE_DOWN,
        Insert => Key::INSERT,
        Delete => Key::DELETE,
        CapsLock => Key::CAPS_LOCK,
        PrintScreen => Key::PRINT_SCREEN,
        NumpadAdd => Key(b'='),
        NumpadSubtract => Key(b'-'),
        F1 => Key::F1,
        F2 => Key::F2,
        F3 => Key::F3,
        F4 => Key::F4,
        F5 => Key::F5,
        F6 => Key::F6,
        F7 => Key::F7,
        F8 => Key::F8,
        F9 => Key::F9,
        F10 => Key::F10,
        F11 => Key::F11,
        F12 => Key::F12,
        _ => Key(US_LAYOUT[CHARACTER_KEYS.iter().position(|&other| other == code)?]),
    })
}

/// Returns the key that menus, cheats and the automap receive.
///
/// ASCII letters and digits follow the layout, so that cheats, `y` and `n` are typed as they are spelled. Every
/// other key is mapped by position, as bindings are. That makes cheats typable in non-Latin layouts, and keeps
/// the screen size keys off the weapon keys, where many layouts put `-` and `+`.
pub(super) fn map_ui_key(input: &KeyboardInput) -> Option<Key> {
    let label = match &input.logical_key {
        LogicalKey::Character(text) => text.parse::<char>().ok(),
        _ => None,
    };
    match label {
        Some(label) if label.is_ascii_alphanumeric() => Key::from_char(label),
        _ => map_physical_key(input.key_code),
    }
}
