//! DOOM as a Bevy plugin.
//!
//! A game is an entity. Spawn a [`DoomGame`] with a component that displays an image. The plugin finds an
//! installed IWAD, runs the game at 35 Hz, sends it keyboard, mouse and gamepad input, and publishes its
//! events:
//!
//! ```no_run
//! use bevy::prelude::*;
//! use bevy_doom::prelude::*;
//!
//! App::new()
//!     .add_plugins((DefaultPlugins, DoomPlugin::default()))
//!     .add_systems(Startup, |mut commands: Commands| {
//!         commands.spawn(Camera2d);
//!         commands
//!             .spawn((DoomGame::default(), Sprite::default())) // or an ImageNode, or a mesh's material
//!             .observe(|kill: On<EnemyKilled>| info!("{:?} fell to {:?}", kill.victim, kill.weapon));
//!     })
//!     .run();
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | choose files, level and skill | [`DoomGame`], [`DoomFile`] |
//! | know whether it loaded | [`DoomState`], [`GameReady`], [`GameFailed`] |
//! | read or change a running game | [`DoomEngine`] |
//! | restrict the player, or hide the HUD | [`DoomPermissions`], [`DoomHud`] |
//! | react to what happens | [`DoomEvent`] and the rest of [`event`] |
//! | pause it, step it or change its speed | [`DoomClock`] |
//! | rewind it | [`DoomRewind`] |
//! | set the resolution and display filter | [`DoomScreen`], [`DoomImage`], [`ScreenColour`] |
//! | split the screen | [`ScreenOf`], [`DoomControls`] |
//! | show DOOM's graphics outside its frame | [`DoomAssets`] |
//! | convert positions and angles | [`ToBevy`], [`ToDoom`] |
//! | decide who gets input | [`DoomFocus`], [`InputBlock`], [`CaptureMouse`] |
//! | order your systems | [`DoomSystems`], [`DoomTick`], [`DoomTickSystems`] |
//! | choose the schedule that runs games | [`DoomTickDriver`] |
#![expect(
    clippy::type_complexity,
    clippy::too_many_arguments,
    reason = "Bevy systems declare all their parameters"
)]

#[cfg(feature = "achievements")]
pub mod achievements;
mod assets;
#[cfg(feature = "audio")]
pub mod audio;
mod clock;
mod coordinates;
#[cfg(feature = "desktop")]
pub mod desktop;
mod engine;
pub mod event;
mod file;
mod game;
mod input;
#[cfg(feature = "egui")]
pub mod inspector;
mod interface;
mod load;
mod parallel;
mod rewind;
mod schedule;
mod screen;
mod state;
mod tick;

pub use assets::{DoomAssets, DoomGraphic};
use bevy::prelude::*;
pub use clock::DoomClock;
pub use coordinates::{ToBevy, ToDoom};
pub use doom_host as host;
pub use doom_sim as sim;
pub use engine::{DoomEngine, DoomTimings};
pub use event::DoomEvent;
pub use file::DoomFile;
pub use game::{DoomGame, RestartGame};
pub use input::{CaptureMouse, DoomControls, DoomFocus, Gamepads, InputBlock, Keys, Seat, ShortcutPressed};
pub use interface::{DoomHud, DoomPermissions};
pub use rewind::DoomRewind;
pub use schedule::{DoomSystems, DoomTick, DoomTickSystems};
#[cfg(feature = "ui")]
pub use screen::FitScreen;
pub use screen::{DoomImage, DoomScreen, Look, ScreenColour, ScreenOf, Screens};
pub use state::{DoomState, GameFailed, GameReady};
pub use tick::DoomTickDriver;

/// The plugin's components, resources and events, and the engine types that they use.
pub mod prelude {
    pub use doom_sim::{
        Action, Edit, EventKind, GameMode, Graphic, HostCommand, HudVisibility, Input, LevelId, Options,
        Permissions, PlayerId, Resolution, Skill, Start, StartingInventory, ThingKind, TicCommand, Weapon,
    };

    #[cfg(feature = "ui")]
    pub use crate::FitScreen;
    #[cfg(feature = "audio")]
    pub use crate::audio::{DoomListener, DoomSounds, DoomVolume, GlobalDoomVolume, SpatialSound};
    pub use crate::event::*;
    pub use crate::{
        CaptureMouse, DoomAssets, DoomClock, DoomControls, DoomEngine, DoomFile, DoomFocus, DoomGame,
        DoomGraphic, DoomHud, DoomImage, DoomPermissions, DoomPlugin, DoomRewind, DoomScreen, DoomState,
        DoomSystems, DoomTick, DoomTickDriver, DoomTickSystems, DoomTimings, GameFailed, GameReady, Gamepads,
        InputBlock, Keys, Look, RestartGame, ScreenColour, ScreenOf, Seat, ToBevy, ToDoom,
    };
}

/// Runs every entity that has a [`DoomGame`].
///
/// It requires only `MinimalPlugins`. It reads input, loads assets and displays frames if the app has the
/// corresponding plugins. It does not change the app's windows, cameras or fixed timestep.
#[derive(Clone, Debug, Default)]
pub struct DoomPlugin {
    /// The initial value of the [`DoomFocus`] resource.
    pub focus: DoomFocus,
}

impl Plugin for DoomPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.focus).add_plugins((
            schedule::plugin,
            file::DoomFilePlugin,
            assets::plugin,
            state::plugin,
            load::plugin,
            tick::TickPlugin,
            event::plugin,
            input::plugin,
            interface::plugin,
            screen::plugin,
        ));
        #[cfg(feature = "audio")]
        app.add_plugins(audio::DoomAudioPlugin);
        // Registered explicitly for apps without Bevy's `reflect_auto_register`. A tuple registers its members.
        app.register_type::<(DoomGame, DoomState, DoomClock, DoomTimings, DoomRewind, DoomControls, CaptureMouse)>()
            .register_type::<(DoomScreen, DoomImage, ScreenColour, ScreenOf, Screens, DoomFocus, InputBlock)>()
            .register_type::<(GameReady, GameFailed, RestartGame, ShortcutPressed, DoomPermissions, DoomHud)>();
    }
}

/// Compiles the manual's examples as doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../../README.md")]
    struct Readme;
    #[doc = include_str!("../../../docs/bevy.md")]
    struct Bevy;
    #[doc = include_str!("../../../docs/control.md")]
    struct Control;
    #[doc = include_str!("../../../docs/events.md")]
    struct Events;
    #[cfg(feature = "audio")]
    #[doc = include_str!("../../../docs/sound.md")]
    struct Sound;
    #[cfg(feature = "egui")]
    #[doc = include_str!("../../../docs/inspector.md")]
    struct Inspector;
    #[cfg(feature = "achievements")]
    #[doc = include_str!("../../../docs/achievements.md")]
    struct Achievements;
}
