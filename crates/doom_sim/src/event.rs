//! The events that a game reports to its host.

mod flow;
mod play;
mod sound;

pub use flow::*;
pub use play::*;
use serde::{Deserialize, Serialize};
pub use sound::*;

/// An event, with the tick on which it happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub struct GameEvent {
    /// The number of ticks that the game had run, including the one that caused the event.
    pub tic: u64,
    /// Whether a demo was playing.
    pub demo: bool,
    /// The type of the event, with its fields.
    pub kind: EventKind,
}

/// Calls a macro with the name of every event type, so that a host can make one item for each.
#[macro_export]
macro_rules! for_each_event {
    ($callback:ident) => {
        $callback! {
            ExitTriggered, PlayerSpawned, PlayerRespawned, PlayerDamaged, PlayerDied, WeaponFired,
            WeaponChanged, EnemyAwakened, EnemyDamaged, EnemyKilled, Explosion, ItemPickedUp, KeyObtained,
            SecretFound, DoorLocked, DoorMoved, PlatformStarted, PlaneStarted, ElevatorStarted, SwitchPressed,
            Teleported,
            ScreenChanged, GameStarted, LevelLoaded, LevelCompleted, MessageShown, FaceChanged, CheatEntered,
            SettingsChanged, TitleInputReceived, QuitRequested,
            DemoStarted, DemoFinished, RecordingFinished, Rewound, SaveWritten, SaveLoaded,  SaveFailed, Warned,
            Faulted, HostCommandApplied, HostCommandRejected,
            SoundHeard, SoundStarted, SoundUpdated, SoundStopped, MusicStarted, MusicStopped, MusicPaused,
            MusicResumed, MusicVolumeChanged,
        }
    };
}

macro_rules! declare_kinds {
    ($($name:ident,)*) => {
        /// One variant for each event type.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
        #[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
        #[non_exhaustive]
        pub enum EventKind {$(
            #[doc = concat!("See [`", stringify!($name), "`].")]
            $name($name),
        )*}

        $(impl From<$name> for EventKind {
            fn from(event: $name) -> Self {
                Self::$name(event)
            }
        })*
    };
}
for_each_event!(declare_kinds);

/// Declares plain-data event types with the derives that every one needs.
macro_rules! events {
    ($($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }
    )*};
}
use events;
