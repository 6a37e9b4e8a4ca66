//! The input that a host sends to a game.

mod key;

pub use key::{Key, ParseKeyError};
use serde::{Deserialize, Serialize};

use crate::command::TicCommand;
use crate::id::PlayerId;

/// One input event. It takes effect on the next tick, even if a key is pressed and released between two ticks.
///
/// A simple host sends [`KeyDown`](Self::KeyDown), [`KeyUp`](Self::KeyUp) and [`Mouse`](Self::Mouse), and gets
/// the original's controls. A host with bindings of its own sends every key as
/// [`UiKeyDown`](Self::UiKeyDown) and [`UiKeyUp`](Self::UiKeyUp), followed by the [`Action`] that it is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum Input {
    /// A key was pressed. It goes to the menus, the cheat codes and the automap, and if they do not consume it,
    /// to the original's key bindings.
    KeyDown(Key),
    /// The key of a [`KeyDown`](Self::KeyDown) was released.
    KeyUp(Key),
    /// A key was pressed. It goes only to the menus, the cheat codes and the automap.
    UiKeyDown(Key),
    /// The key of a [`UiKeyDown`](Self::UiKeyDown) was released.
    UiKeyUp(Key),
    /// The character that a key typed, after the keyboard layout and Shift. Once a host has sent one, key presses
    /// no longer add characters to the name of a save.
    Char(char),
    /// The console player's mouse, with the original's bindings. Movement accumulates until the next tick.
    Mouse {
        /// A bit mask of the held buttons: 1 fires, 2 strafes and 4 moves forward.
        buttons: u8,
        /// The horizontal movement in mouse counts. Positive values turn right.
        dx: i32,
        /// The vertical movement in mouse counts. Positive values move forward.
        dy: i32,
    },
    /// An action is pressed or released. A press is ignored while a menu is open, and opens the menu in the title
    /// loop.
    Action {
        /// The player who acts.
        player: PlayerId,
        /// The action.
        action: Action,
        /// True for a press, and false for a release.
        held: bool,
    },
    /// The analog axes of a gamepad, each from -1 to 1, where 1 is running speed. They keep their values until
    /// the player's next `Analog`.
    Analog {
        /// The player who acts.
        player: PlayerId,
        /// The forward axis.
        forward: f32,
        /// The strafe axis. Positive values move right.
        side: f32,
        /// The turn axis. Positive values turn right.
        turn: f32,
    },
    /// A mouse turn, which the next frame shows without waiting for a tick. Fractional counts accumulate.
    Turn {
        /// The player who turns.
        player: PlayerId,
        /// The mouse counts to the right, before [`Settings::mouse_sensitivity`](crate::Settings) is applied.
        dx: f32,
    },
    /// A ticcmd that replaces a player's other input on the next tic of the simulation.
    Command {
        /// The player who acts.
        player: PlayerId,
        /// The ticcmd.
        command: TicCommand,
    },
    /// Releases every key, button and action, and centers every analog axis.
    ReleaseAll,
}

/// A player action, independent of the input device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub enum Action {
    /// Moves forward.
    Forward,
    /// Moves backward.
    Backward,
    /// Turns left.
    TurnLeft,
    /// Turns right.
    TurnRight,
    /// Moves left without turning.
    StrafeLeft,
    /// Moves right without turning.
    StrafeRight,
    /// While held, the turn actions and the mouse strafe instead of turning.
    Strafe,
    /// Moves and turns faster.
    Run,
    /// Fires.
    Fire,
    /// Opens a door or presses a switch.
    Use,
    /// Selects the weapon of a number key, from 1 to 7. 8 is the chainsaw, and other numbers are ignored.
    Weapon(u8),
    /// Selects the next weapon owned.
    NextWeapon,
    /// Selects the previous weapon owned.
    PreviousWeapon,
    /// Opens or closes the player's automap.
    Automap,
}

impl Action {
    /// Returns the action that the original binds to `key`, if any.
    pub(crate) fn from_default_binding(key: Key) -> Option<Self> {
        Some(match key {
            Key::UP => Self::Forward,
            Key::DOWN => Self::Backward,
            Key::LEFT => Self::TurnLeft,
            Key::RIGHT => Self::TurnRight,
            Key(b',') => Self::StrafeLeft,
            Key(b'.') => Self::StrafeRight,
            Key::ALT => Self::Strafe,
            Key::SHIFT => Self::Run,
            Key::CTRL => Self::Fire,
            Key::SPACE => Self::Use,
            Key(digit @ b'1'..=b'8') => Self::Weapon(digit - b'0'),
            _ => return None,
        })
    }
}
