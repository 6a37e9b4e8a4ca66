//! The original's key codes, and their names.

use core::fmt::{self, Write};
use core::str::FromStr;

use serde::{Deserialize, Serialize};

/// A key, identified by the original's key code. The code of a printable key is its lowercase ASCII value.
///
/// It is formatted and parsed as that character, or as a name such as `escape` or `f1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct Key(pub u8);

macro_rules! named_keys {
    ($($key:ident $name:literal $code:literal),* $(,)?) => {
        impl Key {$(
            #[doc = concat!("`", $name, "`")]
            pub const $key: Self = Self($code);
        )*}

        const NAMES: &[(Key, &str)] = &[$((Key::$key, $name)),*];
    };
}

named_keys! {
    LEFT "left" 0xac, UP "up" 0xad, RIGHT "right" 0xae, DOWN "down" 0xaf,
    TAB "tab" 9, ENTER "enter" 13, ESCAPE "escape" 27, SPACE "space" 32, BACKSPACE "backspace" 127,
    CTRL "ctrl" 0x9d, SHIFT "shift" 0xb6, ALT "alt" 0xb8, CAPS_LOCK "capslock" 0xba,
    F1 "f1" 0xbb, F2 "f2" 0xbc, F3 "f3" 0xbd, F4 "f4" 0xbe, F5 "f5" 0xbf, F6 "f6" 0xc0,
    F7 "f7" 0xc1, F8 "f8" 0xc2, F9 "f9" 0xc3, F10 "f10" 0xc4, F11 "f11" 0xd7, F12 "f12" 0xd8,
    HOME "home" 0xc7, END "end" 0xcf, PAGE_UP "pageup" 0xc9, PAGE_DOWN "pagedown" 0xd1,
    INSERT "insert" 0xd2, DELETE "delete" 0xd3, PRINT_SCREEN "printscreen" 0xd9, PAUSE "pause" 0xff,
}

impl Key {
    /// Returns the key that types `character` in either case, or `None` if it is not printable ASCII.
    pub fn from_char(character: char) -> Option<Self> {
        (' '..='~').contains(&character).then(|| Self(character.to_ascii_lowercase() as u8))
    }
}

/// The error for text that is neither a printable ASCII character nor the name of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a key is one character, or a name such as up, escape, enter, space, ctrl or f1")]
pub struct ParseKeyError;

impl FromStr for Key {
    type Err = ParseKeyError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let named =
            NAMES.iter().find(|(_, key_name)| key_name.eq_ignore_ascii_case(name)).map(|&(key, _)| key);
        named.or_else(|| Self::from_char(name.parse().ok()?)).ok_or(ParseKeyError)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMES.iter().find(|(key, _)| key == self) {
            Some((_, name)) => f.write_str(name),
            None if self.0.is_ascii_graphic() => f.write_char(self.0.into()),
            None => write!(f, "{:#04x}", self.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn key_name_round_trips_through_display_and_from_str() {
        for key in NAMES.iter().map(|&(key, _)| key).chain([Key(b'w'), Key(b',')]) {
            assert_eq!(key.to_string().to_uppercase().parse(), Ok(key));
        }
        assert_eq!("f13".parse::<Key>(), Err(ParseKeyError));
    }
}
