//! Assigns devices and bindings to players.

use bevy::prelude::*;
use doom_host::{Bindings, Control};
use doom_sim::{Key, PlayerId};

/// A game's players and their devices. A game without this component has one [`Seat::default`].
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
pub struct DoomControls(pub Vec<Seat>);

impl DoomControls {
    /// Divides the devices among `players` players, at most four. Player one has the mouse and [`Keys::Left`].
    /// Player two has [`Keys::Right`], with `/` as the use key. Gamepads are assigned from the last player
    /// backward.
    pub fn for_players(players: usize) -> Self {
        let players = &PlayerId::ALL[..players.min(PlayerId::ALL.len())];
        let seat = |&player: &PlayerId| {
            let mut seat = Seat::gamepad(player, players.len() - 1 - player.index());
            match player {
                PlayerId::One if players.len() == 1 => seat = Seat::default(),
                PlayerId::One => (seat.keys, seat.mouse) = (Keys::Left, true),
                PlayerId::Two => {
                    seat.keys = Keys::Right;
                    seat.bindings.activate.push(Control::Key(Key(b'/')));
                }
                PlayerId::Three | PlayerId::Four => {}
            }
            seat
        };
        Self(players.iter().map(seat).collect())
    }
}

impl Default for DoomControls {
    fn default() -> Self {
        Self(vec![Seat::default()])
    }
}

/// One player's devices and bindings.
#[derive(Clone, Debug, PartialEq, Reflect)]
#[reflect(Default)]
pub struct Seat {
    /// The player that these devices control.
    pub player: PlayerId,
    /// The keys that control the player. Menus, cheats and save names receive all keys regardless.
    pub keys: Keys,
    /// Whether the mouse controls the player.
    pub mouse: bool,
    /// The gamepads that control the player. The left stick moves and the right stick turns.
    pub gamepads: Gamepads,
    /// The action of each key and button. Keys are named by their physical position on a US keyboard.
    #[reflect(ignore)]
    pub bindings: Bindings,
}

impl Seat {
    /// Creates a seat that has only the gamepad [`Gamepads::Nth`]`(nth)`.
    pub fn gamepad(player: PlayerId, nth: usize) -> Self {
        Self { player, keys: Keys::None, mouse: false, gamepads: Gamepads::Nth(nth), ..default() }
    }
}

/// Player one, with every device and the default bindings: WASD and the original keys.
impl Default for Seat {
    fn default() -> Self {
        Self {
            player: PlayerId::One,
            keys: Keys::All,
            mouse: true,
            gamepads: Gamepads::All,
            bindings: default(),
        }
    }
}

/// Which part of the keyboard belongs to a [`Seat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[non_exhaustive]
pub enum Keys {
    /// No keys.
    None,
    /// All keys.
    All,
    /// All keys that are not in [`Right`](Self::Right).
    Left,
    /// The arrows, the keypad, and the punctuation, shift, ctrl and alt on the right.
    Right,
}

impl Keys {
    pub(super) fn contains(self, key: KeyCode) -> bool {
        use KeyCode::*;
        const RIGHT_KEYS: [KeyCode; 19] = [
            ArrowUp,
            ArrowDown,
            ArrowLeft,
            ArrowRight,
            Numpad8,
            Numpad2,
            Numpad4,
            Numpad6,
            Comma,
            Period,
            Slash,
            Semicolon,
            Quote,
            BracketLeft,
            BracketRight,
            Backslash,
            ShiftRight,
            ControlRight,
            AltRight,
        ];
        match self {
            Self::None => false,
            Self::All => true,
            Self::Left => !RIGHT_KEYS.contains(&key),
            Self::Right => RIGHT_KEYS.contains(&key),
        }
    }
}

/// Which gamepads belong to a [`Seat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[non_exhaustive]
pub enum Gamepads {
    /// No gamepad.
    None,
    /// All gamepads.
    All,
    /// The gamepad with this zero-based index, in order of first connection.
    Nth(usize),
    /// The gamepad on this entity.
    Only(Entity),
}

impl Gamepads {
    pub(super) fn contains(self, pad: Entity, connection_order: &[Entity]) -> bool {
        match self {
            Self::None => false,
            Self::All => true,
            Self::Nth(nth) => connection_order.get(nth) == Some(&pad),
            Self::Only(only) => only == pad,
        }
    }
}
