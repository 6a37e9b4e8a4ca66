//! Converts Windows virtual-key codes and scan codes to keys.

use doom_sim::Key;

use crate::play::event::KeySymbol;

/// Runs of consecutive scan codes (set 1): the first code, and the keys' characters in the US layout.
const SCAN_CODE_ROWS: [(u16, &[u8]); 5] = [
    (0x02, b"1234567890-="),
    (0x10, b"qwertyuiop[]"),
    (0x1e, b"asdfghjkl;'`"),
    (0x2b, b"\\zxcvbnm,./"),
    (0x39, b" "),
];
const VK_F1: u16 = 0x70;

/// Returns the symbol and the physical key for the fields of a `KEY_EVENT_RECORD`.
pub fn convert_key_codes(
    virtual_key: u16,
    scan_code: u16,
    code_unit: u16,
) -> Option<(KeySymbol, Option<Key>)> {
    if let Some(key) = find_named_key(virtual_key) {
        return Some((KeySymbol::Named(key), None));
    }
    let physical_key = SCAN_CODE_ROWS.iter().find_map(|&(first_code, characters)| {
        characters.get(usize::from(scan_code.checked_sub(first_code)?)).copied().map(Key)
    });
    // With Ctrl held, `code_unit` is a control character. A letter's virtual-key code is its ASCII code.
    let letter = char::from_u32(virtual_key.into()).filter(char::is_ascii_uppercase);
    let typed_character = char::from_u32(code_unit.into()).filter(|character| !character.is_control());
    let character = letter.or(typed_character).or(physical_key.map(|key| key.0.into()))?;
    Some((KeySymbol::Character(character.to_ascii_lowercase()), physical_key))
}

fn find_named_key(virtual_key: u16) -> Option<Key> {
    Some(match virtual_key {
        0x08 => Key::BACKSPACE,
        0x09 => Key::TAB,
        0x0d => Key::ENTER,
        0x10 => Key::SHIFT,
        0x11 => Key::CTRL,
        0x12 => Key::ALT,
        0x13 => Key::PAUSE,
        0x14 => Key::CAPS_LOCK,
        0x1b => Key::ESCAPE,
        0x21 => Key::PAGE_UP,
        0x22 => Key::PAGE_DOWN,
        0x23 => Key::END,
        0x24 => Key::HOME,
        0x25 => Key::LEFT,
        0x26 => Key::UP,
        0x27 => Key::RIGHT,
        0x28 => Key::DOWN,
        0x2c => Key::PRINT_SCREEN,
        0x2d => Key::INSERT,
        0x2e => Key::DELETE,
        VK_F1..=0x7b => format!("f{}", virtual_key - VK_F1 + 1).parse().ok()?,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modifier_and_function_keys_are_reported() {
        let cases = [
            (0x10, 0x2a, Key::SHIFT),
            (0x11, 0x1d, Key::CTRL),
            (0x12, 0x38, Key::ALT),
            (0x7b, 0x58, Key::F12),
        ];
        for (virtual_key, scan_code, key) in cases {
            assert_eq!(convert_key_codes(virtual_key, scan_code, 0), Some((KeySymbol::Named(key), None)));
        }
    }

    #[test]
    fn physical_key_is_independent_of_layout_and_modifiers() {
        for (virtual_key, scan_code, typed, symbol, physical_key) in [
            (b'W', 0x11, '\x17', 'w', b'w'), // Ctrl+W, US
            (b'W', 0x11, 'ц', 'w', b'w'),    // Russian
            (b'Z', 0x11, 'z', 'z', b'w'),    // French
            (b'6', 0x07, '-', '-', b'6'),    // French
            (b'1', 0x02, '\0', '1', b'1'),   // Ctrl+1, US
        ] {
            let expected = (KeySymbol::Character(symbol), Some(Key(physical_key)));
            assert_eq!(convert_key_codes(virtual_key.into(), scan_code, typed as u16), Some(expected));
        }
    }
}
