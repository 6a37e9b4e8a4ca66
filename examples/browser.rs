//! Plays a WAD that is loaded as an asset, as a browser requires. Run it with `scripts/example browser`.

use bevy::asset::AssetMetaCheck;
use bevy::prelude::*;
use bevy_doom::prelude::*;

fn main() {
    let window = Window { fit_canvas_to_parent: true, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // Some servers answer a request for a missing `.meta` file with a page.
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() });
    App::new().add_plugins((plugins, DoomPlugin::default())).add_systems(Startup, spawn_game).run();
}

fn spawn_game(assets: Res<AssetServer>, mut commands: Commands) {
    commands.spawn(Camera2d);
    // The script serves this file beside the page. A native build finds an installed IWAD instead.
    let iwad = cfg!(target_family = "wasm").then(|| assets.load("freedoom2.wad"));
    commands.spawn((DoomGame::new(iwad), ImageNode::default(), FitScreen::Scale));
}
