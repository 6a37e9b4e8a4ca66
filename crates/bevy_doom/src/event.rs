//! Publishes the engine's events as Bevy events and messages.
//!
//! Each event can be observed on one game's entity, observed globally, or read as a message:
//!
//! ```
//! # use bevy::prelude::*;
//! # use bevy_doom::prelude::*;
//! fn on_secret(secret: On<SecretFound>) {
//!     info!("secret number {} on tic {}", secret.count, secret.tic);
//! }
//!
//! fn count_kills(mut kills: MessageReader<EnemyKilled>, mut total: Local<usize>) {
//!     *total += kills.read().filter(|kill| !kill.demo).count();
//! }
//! ```
//!
//! [`DoomEvent`] without a type argument carries every kind of event. Use it when the order between kinds
//! matters.

use bevy::prelude::*;
use doom_sim::{EventKind, Screen};

use crate::state::{fail_game, set_state, trigger_and_write};
use crate::{DoomEngine, DoomState, DoomTick, DoomTickSystems};

/// An event of one game. It dereferences to its payload, [`what`](Self::what).
#[derive(EntityEvent, Message, Clone, Debug, PartialEq, Deref, Reflect)]
#[non_exhaustive]
pub struct DoomEvent<T: Send + Sync + 'static = EventKind> {
    /// The game's entity.
    pub entity: Entity,
    /// The number of tics that the game had run, including the one that caused this event.
    pub tic: u64,
    /// Whether a demo was playing.
    pub demo: bool,
    /// Whether the game had already run this tic before it was rewound.
    pub replayed: bool,
    /// The payload.
    #[deref]
    pub what: T,
}

macro_rules! declare_events {
    ($($name:ident,)*) => {
        $(
            #[doc = concat!("See [`doom_sim::event::", stringify!($name), "`].")]
            pub type $name = DoomEvent<doom_sim::event::$name>;
        )*

        fn register_event_types(app: &mut App) {
            $(app.add_message::<$name>().register_type::<$name>();)*
        }

        fn send_typed_event(world: &mut World, DoomEvent { entity, tic, demo, replayed, what }: DoomEvent) {
            match what {
                $(EventKind::$name(what) => trigger_and_write(world, DoomEvent { entity, tic, demo, replayed, what }),)*
                // `for_each_event!` lists every kind that the engine has.
                _ => {}
            }
        }
    };
}
doom_sim::for_each_event!(declare_events);

pub(crate) fn plugin(app: &mut App) {
    register_event_types(app);
    app.add_message::<DoomEvent>()
        .register_type::<DoomEvent>()
        .add_systems(DoomTick, publish_events.in_set(DoomTickSystems::Publish));
}

/// Drains and sends every game's events, then fails the games whose engines have panicked.
pub(crate) fn publish_events(
    world: &mut World,
    games: &mut QueryState<(Entity, &mut DoomEngine)>,
    mut events: Local<Vec<(u64, DoomEvent)>>,
) {
    let mut panics = Vec::new();
    for (entity, mut engine) in games.iter_mut(world) {
        let id = engine.id();
        let DoomEngine { doom, pending_events, rewound_from, panic_message, .. } =
            engine.bypass_change_detection();
        for doom_sim::GameEvent { tic, demo, kind, .. } in pending_events.drain(..).chain(doom.events()) {
            if let EventKind::Rewound(rewound) = &kind {
                *rewound_from = Some(rewound.from).max(*rewound_from);
            }
            let replayed = Some(tic) <= *rewound_from;
            events.push((id, DoomEvent { entity, tic, demo, replayed, what: kind }));
        }
        panics.extend(panic_message.clone().map(|reason| (entity, id, reason)));
    }

    // An observer may restart or despawn a game. Events from the old engine must then not change its state.
    let is_current =
        |world: &World, entity, id| world.get::<DoomEngine>(entity).is_some_and(|e| e.id() == id);
    for (id, event) in events.drain(..) {
        let is_current = || is_current(world, event.entity, id);
        match &event.what {
            EventKind::Faulted(fault) if is_current() => fail_game(world, event.entity, &fault.text),
            EventKind::ScreenChanged(change) if change.from == Screen::Fault && is_current() => {
                set_state(world, event.entity, DoomState::Running);
            }
            EventKind::LevelLoaded(loaded) => {
                info!("playing {} by the rules of {}", loaded.level, loaded.compatibility)
            }
            EventKind::Warned(warning) => warn!("{}", doom_host::sanitize_text(&warning.text)),
            _ => {}
        }
        trigger_and_write(world, event.clone());
        send_typed_event(world, event);
    }
    for (entity, id, reason) in panics {
        if is_current(world, entity, id) {
            world.entity_mut(entity).remove::<DoomEngine>();
            fail_game(world, entity, &reason);
        }
    }
}
