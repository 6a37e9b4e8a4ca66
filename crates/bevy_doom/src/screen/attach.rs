//! Attaches a screen's image to its entity's sprite, UI node or material.

use bevy::prelude::*;

use super::image;
use crate::DoomSystems;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        #[cfg(feature = "sprite")]
        attach_to_sprites,
        #[cfg(feature = "sprite")]
        materials::attach_to_materials::<MeshMaterial2d<ColorMaterial>>
            .run_if(resource_exists::<Assets<ColorMaterial>>),
        #[cfg(feature = "ui")]
        attach_to_nodes,
        #[cfg(feature = "pbr")]
        materials::attach_to_materials::<MeshMaterial3d<StandardMaterial>>
            .run_if(resource_exists::<Assets<StandardMaterial>>),
    );
    let systems = systems.after(image::resize_images).run_if(resource_exists::<Assets<Image>>);
    app.add_systems(PostUpdate, systems.in_set(DoomSystems::Wire));
}

/// The `custom_size` that the plugin set on a sprite, recorded to distinguish it from one set by the app.
#[cfg(feature = "sprite")]
#[derive(Component)]
struct DefaultSize(Vec2);

#[cfg(feature = "sprite")]
fn attach_to_sprites(
    mut sprites: Query<
        (Entity, &mut Sprite, &super::DoomScreen, &super::DoomImage, Option<&DefaultSize>),
        Or<(Changed<Sprite>, Changed<super::DoomScreen>)>,
    >,
    mut commands: Commands,
) {
    for (entity, mut sprite, screen, image, default_size) in &mut sprites {
        sprite.image = (**image).clone();
        let size = screen.display_size().as_vec2();
        let is_default_size = sprite.custom_size.is_none()
            || sprite.custom_size == default_size.map(|default_size| default_size.0);
        if is_default_size && sprite.custom_size != Some(size) {
            sprite.custom_size = Some(size);
            commands.entity(entity).try_insert(DefaultSize(size));
        }
    }
}

#[cfg(feature = "ui")]
fn attach_to_nodes(
    mut nodes: Query<
        (&mut ImageNode, &mut Node, &super::DoomScreen, &super::DoomImage),
        Or<(Changed<ImageNode>, Changed<super::DoomScreen>)>,
    >,
) {
    let classic = doom_sim::Resolution::CLASSIC.aspect();
    for (mut image_node, node, screen, image) in &mut nodes {
        image_node.image = (**image).clone();
        // Only a `Raw` image with non-square pixels needs an explicit aspect ratio.
        let size = screen.resolution;
        let has_tall_pixels = size.width() as f32 / size.height() as f32 > size.aspect() * 1.01;
        let ratio = (screen.look == super::Look::Raw && has_tall_pixels).then(|| size.aspect());
        if node.aspect_ratio.is_none_or(|ratio| ratio == classic) {
            node.map_unchanged(|node| &mut node.aspect_ratio).set_if_neq(ratio);
        }
    }
}

#[cfg(any(feature = "sprite", feature = "pbr"))]
mod materials;
