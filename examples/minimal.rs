//! The smallest app that plays DOOM.

use bevy::prelude::*;
use bevy_doom::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, DoomPlugin::default()))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(Camera2d);
            commands
                .spawn((DoomGame::default(), Sprite::default())) // or an ImageNode, or a mesh's material
                .observe(|kill: On<EnemyKilled>| info!("{:?} fell to {:?}", kill.victim, kill.weapon));
        })
        .run();
}
