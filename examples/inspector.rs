//! Inspects a running game. The key to the left of `1` closes and reopens the inspector.

use bevy::prelude::*;
use bevy_doom::inspector::{Inspector, InspectorPlugin};
use bevy_doom::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, DoomPlugin::default(), InspectorPlugin))
        .insert_resource(Inspector::opened())
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(Camera2d);
            commands.spawn((DoomGame::default().playing_demo("DEMO1"), FitScreen::Scale, CaptureMouse));
        })
        .run();
}
