//! Gives each screen on a mesh its own copy of the mesh's material, with the screen's image as its texture.

use std::ops::DerefMut;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use crate::DoomImage;

/// A component that holds a mesh's material handle.
pub(super) trait MaterialSlot:
    Component<Mutability = Mutable> + DerefMut<Target = Handle<Self::Material>>
{
    type Material: Asset + Clone;

    /// Returns the material for a mesh whose handle is the default.
    fn create_default_material() -> Self::Material;
    fn get_texture(material: &Self::Material) -> Option<&Handle<Image>>;
    fn set_texture(material: &mut Self::Material, image: &Handle<Image>);
}

#[cfg(feature = "pbr")]
impl MaterialSlot for MeshMaterial3d<StandardMaterial> {
    type Material = StandardMaterial;

    fn create_default_material() -> StandardMaterial {
        StandardMaterial { unlit: true, ..default() }
    }

    fn get_texture(material: &StandardMaterial) -> Option<&Handle<Image>> {
        material.base_color_texture.as_ref()
    }

    fn set_texture(material: &mut StandardMaterial, image: &Handle<Image>) {
        material.base_color_texture = Some(image.clone());
        material.emissive_texture = Some(image.clone());
    }
}

#[cfg(feature = "sprite")]
impl MaterialSlot for MeshMaterial2d<ColorMaterial> {
    type Material = ColorMaterial;

    fn create_default_material() -> ColorMaterial {
        default()
    }

    fn get_texture(material: &ColorMaterial) -> Option<&Handle<Image>> {
        material.texture.as_ref()
    }

    fn set_texture(material: &mut ColorMaterial, image: &Handle<Image>) {
        material.texture = Some(image.clone());
    }
}

pub(super) fn attach_to_materials<S: MaterialSlot>(
    mut screens: Query<(&mut S, &DoomImage)>,
    mut materials: ResMut<Assets<S::Material>>,
    mut image_events: MessageReader<AssetEvent<Image>>,
) {
    let image_events: Vec<_> = image_events.read().collect();
    for (mut slot, image) in &mut screens {
        let current = materials.get(slot.id());
        let is_attached = current.and_then(S::get_texture) == Some(image);
        // A material keeps the old texture of a resized image until the material is replaced.
        if is_attached && !image_events.iter().any(|event| event.is_modified(image.id())) {
            continue;
        }
        let copy = if slot.id() == AssetId::default() {
            Some(S::create_default_material())
        } else {
            current.cloned()
        };
        if let Some(mut material) = copy {
            S::set_texture(&mut material, image);
            **slot = materials.add(material);
        }
    }
}
