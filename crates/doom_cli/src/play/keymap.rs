//! Maps key events from any keyboard layout to the game's keys.
//!
//! Bindings use a key's physical position, so that WASD is the same four keys in every layout. Menus and
//! cheats use its letter. If the terminal reports only characters, the position comes from [`LAYOUTS`].

use doom_host::{Bindings, Control};
use doom_sim::Key;

use super::event::{KeyEvent, KeySymbol};

/// Lowercase characters of a keyboard layout, and the US keys at the same positions.
struct KeyboardLayout {
    /// Locale prefixes that enable the entry. Entries with ASCII characters need them, because those
    /// characters do not identify a layout. If empty, the entry always applies.
    locales: &'static [&'static str],
    characters: &'static str,
    us_keys: &'static str,
}

/// The first entry that contains a character applies.
const LAYOUTS: [KeyboardLayout; 9] = [
    KeyboardLayout { locales: &["fr_FR"], characters: "&é\"'(-è_çà)zq", us_keys: "1234567890-wa" },
    KeyboardLayout {
        locales: &["fr_BE", "nl_BE"], characters: "&é\"'(§è!çàzq", us_keys: "1234567890wa"
    },
    KeyboardLayout { locales: &["cs_", "sk_"], characters: "+", us_keys: "1" },
    KeyboardLayout { locales: &["he_"], characters: "'", us_keys: "w" },
    // Czech and Slovak
    KeyboardLayout { locales: &[], characters: "ěľščřťžýáíé", us_keys: "22345567890" },
    // Russian, Ukrainian and Belarusian
    KeyboardLayout {
        locales: &[],
        characters: "йцукенгшщзхъфывапролджэячсмитьбюїієў",
        us_keys: "qwertyuiop[]asdfghjkl;'zxcvbnm,.]s'o",
    },
    // Greek
    KeyboardLayout {
        locales: &[],
        characters: "ςερτυθιοπασδφγηξκλζχψωβνμ",
        us_keys: "wertyuiopasdfghjklzxcvbnm",
    },
    // Hebrew
    KeyboardLayout {
        locales: &[],
        characters: "קראטוןםפשדגכעיחלךףזסבהנמצתץ",
        us_keys: "ertyuiopasdfghjkl;zxcvbnm,.",
    },
    // Arabic
    KeyboardLayout {
        locales: &[],
        characters: "ضصثقفغعهخحجدشسيبلاتنمكطئءؤرىةوز",
        us_keys: "qwertyuiop[]asdfghjkl;'zxcvnm,.",
    },
];

/// The two keys that one key event stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MappedKey {
    /// The key to look up in the bindings.
    pub binding_key: Key,
    /// The key for menus, cheats and the automap.
    pub ui_key: Key,
}

pub struct Keymap {
    /// A POSIX locale name, such as `fr_FR.UTF-8`.
    pub locale: String,
}

impl Keymap {
    pub fn from_environment() -> Self {
        let mut values = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(std::env::var);
        Self { locale: values.find(|value| !value.is_empty()).unwrap_or_default() }
    }

    /// Returns `None` for a character whose position is unknown. `is_typing` is true while the name of a save
    /// is being edited.
    pub fn map_key(&self, event: &KeyEvent, bindings: &Bindings, is_typing: bool) -> Option<MappedKey> {
        let character = match event.symbol {
            KeySymbol::Named(key) => return Some(MappedKey { binding_key: key, ui_key: key }),
            KeySymbol::Character(character) => character,
        };
        let label = convert_ascii_character(character);
        let binding_key = event.physical_key.or_else(|| self.find_position(character)).or(label)?;
        let is_unbound = bindings.get_actions(Control::Key(binding_key)).next().is_none();
        let uses_label = match character {
            'a'..='z' | 'A'..='Z' => true,
            _ if is_typing => true,
            // These resize the view, so they must not apply on a key that also has an action.
            '-' | '=' | '+' => is_unbound,
            _ => false,
        };
        Some(MappedKey { binding_key, ui_key: label.filter(|_| uses_label).unwrap_or(binding_key) })
    }

    fn find_position(&self, character: char) -> Option<Key> {
        let lowercase = character.to_lowercase().next()?;
        let is_enabled = |layout: &&KeyboardLayout| {
            layout.locales.is_empty() || layout.locales.iter().any(|prefix| self.locale.starts_with(prefix))
        };
        let layouts = LAYOUTS.iter().filter(is_enabled);
        let mut positions = layouts.flat_map(|layout| layout.characters.chars().zip(layout.us_keys.bytes()));
        positions.find(|&(candidate, _)| candidate == lowercase).map(|(_, us_key)| Key(us_key))
    }
}

fn convert_ascii_character(character: char) -> Option<Key> {
    // Shift is held to run, and changes the characters of the strafe keys and of the automap's zoom key.
    Key::from_char(match character {
        '<' => ',',
        '>' => '.',
        '+' => '=',
        _ => character,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::event::KeyEventKind;

    /// Returns the binding key and the UI key.
    fn map_character(locale: &str, character: char, physical_key: Option<u8>) -> [u8; 2] {
        let event = KeyEvent {
            kind: KeyEventKind::Press,
            symbol: KeySymbol::Character(character),
            physical_key: physical_key.map(Key),
            has_shift: false,
            has_ctrl: false,
        };
        let key = Keymap { locale: locale.into() }.map_key(&event, &Bindings::default(), false).unwrap();
        [key.binding_key.0, key.ui_key.0]
    }

    #[test]
    fn every_layout_character_has_a_us_key() {
        for layout in LAYOUTS {
            assert_eq!(layout.characters.chars().count(), layout.us_keys.len(), "{}", layout.characters);
        }
    }

    #[test]
    fn bindings_use_position_and_ui_uses_letter() {
        assert_eq!(&map_character("C", 'z', Some(b'w')), b"wz");
        assert_eq!(&map_character("C", 'н', Some(b'y')), b"yy");
        assert_eq!(&map_character("fr_FR", 'z', Some(b'z')), b"zz");
    }

    #[test]
    fn bound_keys_do_not_resize_view() {
        assert_eq!(&map_character("C", '-', Some(b'6')), b"66", "French");
        assert_eq!(&map_character("C", '+', Some(b'1')), b"11", "Czech");
        assert_eq!(&map_character("C", '+', Some(b']')), b"]]", "German and Italian");
        assert_eq!(&map_character("C", '-', Some(b'/')), b"/-", "German and Italian");
    }

    #[test]
    fn non_latin_characters_map_to_positions_in_any_locale() {
        for (characters, expected) in
            [("цфывнЦ", "wasdyw"), ("ςασδυ", "wasdy"), ("שדגט", "asdy"), ("صشسيغ", "wasdy"), ("ěž", "26")]
        {
            let keys: Vec<_> =
                characters.chars().map(|character| map_character("C", character, None)).collect();
            assert_eq!(keys, Vec::from_iter(expected.bytes().map(|key| [key; 2])), "{characters}");
        }
    }

    #[test]
    fn ascii_characters_map_to_positions_only_in_matching_locale() {
        assert_eq!(&map_character("fr_FR.UTF-8", '-', None), b"66");
        assert_eq!(&map_character("fr_FR.UTF-8", 'é', None), b"22");
        assert_eq!(&map_character("fr_FR.UTF-8", 'z', None), b"wz");
        assert_eq!(&map_character("en_US.UTF-8", '-', None), b"--");
        assert_eq!(&map_character("en_US.UTF-8", 'z', None), b"zz");
    }
}
