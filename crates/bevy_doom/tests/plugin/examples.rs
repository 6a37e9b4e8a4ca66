//! Tests of the examples' behavior. Each example's source is a module here, and runs without a window.
#![expect(dead_code, reason = "the examples' `main` functions are not called")]
#![expect(clippy::duplicate_mod, reason = "two examples include the visitor")]

mod arcade;
mod coin_op;
mod crossover;
mod custom_hud;

use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy_doom::prelude::*;

use crate::input::{press_key, release_key, tap_key};
use crate::support::*;

/// Runs an example's `plugin` with the repository's assets, until its games have loaded.
fn start_example<M>(plugin: impl bevy::app::Plugins<M>) -> App {
    add_example(App::new(), plugin)
}

/// Like [`start_example`], in an `app` that has the resources that the example's `main` inserts.
fn add_example<M>(mut app: App, plugin: impl bevy::app::Plugins<M>) -> App {
    let assets = AssetPlugin { file_path: "../../assets".into(), ..default() };
    let init_assets =
        |app: &mut App| _ = app.init_asset::<Image>().init_asset::<Mesh>().init_asset::<StandardMaterial>();
    app.add_plugins((MinimalPlugins, assets, InputPlugin, TransformPlugin, StatesPlugin, init_assets))
        .add_plugins((DoomPlugin::default(), plugin));
    let mut app = finish_app(app);
    wait_until_loaded(&mut app);
    app
}

fn find_entity<C: Component>(app: &mut App) -> Entity {
    app.world_mut().query_filtered::<Entity, With<C>>().single(app.world()).unwrap()
}

fn get_text<C: Component>(app: &mut App) -> String {
    let entity = find_entity::<C>(app);
    app.world().get::<Text>(entity).unwrap().0.clone()
}

fn get_translation(app: &App, entity: Entity) -> Vec3 {
    app.world().get::<GlobalTransform>(entity).unwrap().translation()
}

fn get_focus(app: &App) -> DoomFocus {
    *app.world().resource()
}
