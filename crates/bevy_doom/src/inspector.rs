//! An egui overlay for viewing and editing a running game, and for stepping and seeking through it.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_doom::inspector::InspectorPlugin;
//! use bevy_doom::prelude::*;
//!
//! fn add_doom(app: &mut App) {
//!     app.add_plugins((DoomPlugin::default(), InspectorPlugin));
//! }
//! ```

mod category;
mod edit_queue;
mod editor;
mod game_view;
mod input_block;
mod inventory;
mod log;
mod map;
mod panels;
mod plot;
mod snapshot;
mod state;
mod table;
mod toolbar;
mod widgets;

use bevy::prelude::*;
/// The version of `bevy_egui` that the inspector uses, for panels of your own.
pub use bevy_egui;
use bevy_egui::{EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass};
use doom_sim::MobjId;
use state::InspectorState;

use crate::{DoomSystems, DoomTick, DoomTickSystems};

/// Adds the [`Inspector`] resource, initially closed. It also adds `EguiPlugin`, unless the app already has.
#[derive(Clone, Copy, Debug, Default)]
pub struct InspectorPlugin;

/// The overlay's state, which the app may read and modify.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Reflect)]
#[reflect(Resource, Default)]
pub struct Inspector {
    /// Whether the overlay is open. While it is closed, it stores no game data and only checks for `key`.
    pub open: bool,
    /// The key that opens and closes the overlay. The default is the key to the left of `1`.
    pub key: Option<KeyCode>,
    /// The inspected game. `None` selects the game that has focus or, failing that, any game.
    pub game: Option<Entity>,
    /// The selected mobj (map object).
    pub selected: Option<MobjId>,
}

impl Inspector {
    /// Creates an inspector that is initially open.
    pub fn opened() -> Self {
        Self { open: true, ..default() }
    }
}

impl Default for Inspector {
    fn default() -> Self {
        Self { open: false, key: Some(KeyCode::Backquote), game: None, selected: None }
    }
}

impl Plugin for InspectorPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<EguiPlugin>() {
            app.add_plugins(EguiPlugin::default());
        }
        let is_inspecting = resource_exists::<InspectorState>;
        let is_in_use = |inspector: Res<Inspector>, inspector_state: Option<Res<InspectorState>>| {
            inspector.open || inspector_state.is_some()
        };
        app.init_resource::<Inspector>()
            .register_type::<Inspector>()
            .add_systems(
                PreUpdate,
                (
                    input_block::update_input_block.after(EguiPreUpdateSet::ProcessInput),
                    state::sync_inspector_state.run_if(is_in_use),
                )
                    .chain()
                    .before(DoomSystems::Input),
            )
            .add_systems(DoomTick, state::send_edit.in_set(DoomTickSystems::Control).run_if(is_inspecting))
            .add_systems(DoomTick, state::record_timings.in_set(DoomTickSystems::React).run_if(is_inspecting))
            .add_systems(Update, state::record_events.run_if(is_inspecting))
            .add_systems(EguiPrimaryContextPass, state::show_inspector.run_if(is_inspecting));
    }
}
