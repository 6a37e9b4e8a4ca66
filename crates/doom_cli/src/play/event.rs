//! The events that the platform's input thread sends to the game loop.

use std::time::Instant;

use doom_host::MouseControl;
use doom_sim::Key;

/// An event and the time at which it was read.
pub type TimedEvent = (Instant, TerminalEvent);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TerminalEvent {
    Key(KeyEvent),
    MouseMoved {
        column: u16,
    },
    MouseButton {
        button: MouseControl,
        is_down: bool,
    },
    Resized,
    FocusLost,
    /// The process received `SIGTSTP`.
    #[cfg(unix)]
    Suspended,
    /// The process received `SIGCONT`.
    #[cfg(unix)]
    Resumed,
    /// The reply to a query for the active flags of the kitty keyboard protocol.
    #[cfg(unix)]
    KeyboardFlags(u8),
    /// The reply to a query for the primary device attributes.
    #[cfg(unix)]
    DeviceAttributes,
    /// Reading the input failed, or reached the end of the file.
    InputClosed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyEvent {
    pub kind: KeyEventKind,
    pub symbol: KeySymbol,
    /// The key at the same position on a US keyboard, if the terminal reports it.
    pub physical_key: Option<Key>,
    pub has_shift: bool,
    pub has_ctrl: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyEventKind {
    Press,
    #[cfg_attr(windows, expect(dead_code, reason = "the console reports repeats as presses"))]
    Repeat,
    Release,
}

/// What a key means in the user's keyboard layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeySymbol {
    Character(char),
    /// A key that types no character, such as an arrow or a modifier.
    Named(Key),
}
