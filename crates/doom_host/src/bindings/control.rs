//! Keys and buttons, and their names in `bindings.ron`.

use std::fmt;
use std::str::FromStr;

use doom_sim::Key;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::{Display, EnumString};

/// A key or a button. It is parsed from and serialized as its name, such as `"w"`, `"ctrl"`, `"mouse-left"`
/// or `"pad-south"`. Parsing ignores letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    /// A keyboard key.
    Key(Key),
    /// A mouse button, or one notch of the wheel.
    Mouse(MouseControl),
    /// A gamepad button.
    Pad(PadButton),
}

/// A mouse button, or one notch of the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the variant names are self-explanatory")]
pub enum MouseControl {
    Left,
    Right,
    Middle,
    Back,
    Forward,
    WheelUp,
    WheelDown,
}

/// A gamepad button. The four face buttons are named by compass position, and the D-pad buttons by direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the variant names are self-explanatory")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl FromStr for Control {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let lowercase_name = name.to_ascii_lowercase();
        let control = match lowercase_name.split_once('-') {
            Some(("mouse", button)) => button.parse().ok().map(Self::Mouse),
            Some(("pad", button)) => button.parse().ok().map(Self::Pad),
            _ => lowercase_name.parse().ok().map(Self::Key),
        };
        control.ok_or_else(|| {
            format!("{name:?} is not a control; write a character or a name like \"ctrl\" or \"mouse-left\"")
        })
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(f),
            Self::Mouse(button) => write!(f, "mouse-{button}"),
            Self::Pad(button) => write!(f, "pad-{button}"),
        }
    }
}

impl Serialize for Control {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Control {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
