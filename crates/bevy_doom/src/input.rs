//! Routes keyboard, mouse and gamepad input to the game that has focus.

mod capture;
mod controls;
mod devices;
mod gamepad;
mod keyboard;
mod router;

use bevy::prelude::*;
pub use capture::CaptureMouse;
pub use controls::{DoomControls, Gamepads, Keys, Seat};
use doom_host::Shortcut;

use crate::{DoomGame, DoomSystems};

/// Selects the game that receives device input. When a game loses focus, all its controls are released.
///
/// Regardless of focus, an app can send input to any game through its [`DoomEngine`](crate::DoomEngine).
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Resource, Default)]
pub enum DoomFocus {
    /// The only game. If there are several, none has focus.
    #[default]
    OnlyGame,
    /// No game.
    Nobody,
    /// The game on this entity.
    Game(Entity),
}

impl DoomFocus {
    fn resolve_game(self, games: &Query<Entity, With<DoomGame>>) -> Option<Entity> {
        match self {
            Self::OnlyGame => games.single().ok(),
            Self::Nobody => None,
            Self::Game(game) => Some(game),
        }
    }
}

/// Withholds a device from all games, for example while an overlay uses it. Set it before
/// [`DoomSystems::Input`].
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Resource, Default)]
pub struct InputBlock {
    /// Ignores the keyboard, and releases the keys that were held.
    pub keyboard: bool,
    /// Ignores the mouse, releases its buttons, and suspends [`CaptureMouse`].
    pub mouse: bool,
}

/// Sent when a player presses a control that the app should handle, such as the screenshot key.
#[derive(EntityEvent, Message, Clone, Debug, PartialEq, Eq, Reflect)]
#[reflect(opaque)]
#[non_exhaustive]
pub struct ShortcutPressed {
    /// The game that has focus.
    pub entity: Entity,
    /// The shortcut that the control is bound to.
    pub shortcut: Shortcut,
}

pub(crate) fn plugin(app: &mut App) {
    let has_input = resource_exists::<ButtonInput<KeyCode>>;
    let capture = capture::update_cursor_grab.run_if(any_with_component::<Window>);
    app.init_resource::<InputBlock>().add_message::<ShortcutPressed>().add_systems(
        PreUpdate,
        (devices::read_devices.run_if(has_input), capture).in_set(DoomSystems::Input),
    );
}
