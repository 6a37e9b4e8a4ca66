//! Components that restrict and hide parts of a game's user interface.

use bevy::prelude::*;
use doom_sim::{Doom, HudVisibility, Permissions};

use crate::{DoomEngine, DoomSystems};

/// Selects the parts of DOOM's interface that a game's players can reach, such as the menu and cheats. Without
/// this component, they can reach all of them. It also applies after a restart.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Deref, DerefMut, Reflect)]
#[reflect(Component, Default)]
pub struct DoomPermissions(pub Permissions);

/// Selects the parts of the heads-up display that a game's frames include. Without this component, they include
/// all of them. It also applies after a restart.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Deref, DerefMut, Reflect)]
#[reflect(Component, Default)]
pub struct DoomHud(pub HudVisibility);

/// A component whose value is copied to the game's engine.
trait EngineSetting: Component + Copy + Default {
    fn apply_to(self, doom: &mut Doom);
}

impl EngineSetting for DoomPermissions {
    fn apply_to(self, doom: &mut Doom) {
        doom.set_permissions(self.0);
    }
}

impl EngineSetting for DoomHud {
    fn apply_to(self, doom: &mut Doom) {
        doom.set_hud_visibility(self.0);
    }
}

pub(crate) fn plugin(app: &mut App) {
    // Permissions apply before the frame's input is routed, and the HUD before the frame is drawn.
    let apply_permissions =
        apply_changes::<DoomPermissions>.run_if(any_match_filter::<Changed<DoomPermissions>>);
    let apply_hud = apply_changes::<DoomHud>.run_if(any_match_filter::<Changed<DoomHud>>);
    app.add_systems(PreUpdate, apply_permissions.after(DoomSystems::Load).before(DoomSystems::Input))
        .add_systems(PostUpdate, apply_hud.before(DoomSystems::Draw))
        .add_plugins((observe_lifecycle::<DoomPermissions>, observe_lifecycle::<DoomHud>));
}

/// Applies `S` to each new engine, and applies its default when it is removed.
fn observe_lifecycle<S: EngineSetting>(app: &mut App) {
    app.add_observer(|insert: On<Insert, DoomEngine>, mut games: Query<(&S, &mut DoomEngine)>| {
        if let Ok((setting, mut engine)) = games.get_mut(insert.entity) {
            setting.apply_to(&mut engine);
        }
    })
    .add_observer(|remove: On<Remove, S>, mut engines: Query<&mut DoomEngine>| {
        if let Ok(mut engine) = engines.get_mut(remove.entity) {
            S::default().apply_to(&mut engine);
        }
    });
}

fn apply_changes<S: EngineSetting>(mut games: Query<(&S, &mut DoomEngine), Changed<S>>) {
    games.iter_mut().for_each(|(setting, mut engine)| setting.apply_to(&mut engine));
}
