//! A game's lifecycle state, and the events that report its changes.

use bevy::prelude::*;

/// A game's lifecycle state, which the plugin updates.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component, Default)]
pub enum DoomState {
    /// The game's files are being located and read in the background.
    #[default]
    Loading,
    /// The game has a [`DoomEngine`](crate::DoomEngine).
    Running,
    /// The game stopped with this error message, which its screen also shows. If only a level failed to load,
    /// the engine remains, and the player can start another level from the menu.
    Failed(String),
}

/// Sent when a game has loaded and has its [`DoomEngine`](crate::DoomEngine), before its first tic.
#[derive(EntityEvent, Message, Clone, Debug, PartialEq, Eq, Reflect)]
#[non_exhaustive]
pub struct GameReady {
    /// The game's entity.
    pub entity: Entity,
}

/// Sent when a game's state becomes [`DoomState::Failed`].
#[derive(EntityEvent, Message, Clone, Debug, PartialEq, Eq, Reflect)]
#[non_exhaustive]
pub struct GameFailed {
    /// The game's entity.
    pub entity: Entity,
    /// The error message.
    pub reason: String,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<GameReady>().add_message::<GameFailed>();
}

/// Triggers `event` for observers, and writes it as a message for readers.
pub(crate) fn trigger_and_write<E>(world: &mut World, mut event: E)
where
    E: Message + for<'a> Event<Trigger<'a>: Default>,
{
    world.trigger_ref(&mut event);
    world.write_message(event);
    world.flush();
}

pub(crate) fn set_state(world: &mut World, entity: Entity, new_state: DoomState) {
    if let Some(mut state) = world.get_mut::<DoomState>(entity) {
        state.set_if_neq(new_state);
    }
}

pub(crate) fn fail_game(world: &mut World, entity: Entity, reason: &str) {
    let reason = doom_host::sanitize_lines(reason);
    error!("DOOM on {entity} has stopped: {reason}");
    set_state(world, entity, DoomState::Failed(reason.clone()));
    trigger_and_write(world, GameFailed { entity, reason });
}
