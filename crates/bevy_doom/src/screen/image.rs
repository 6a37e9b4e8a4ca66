//! Creates and resizes the image that a screen's frame is rendered into.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::world::DeferredWorld;
use bevy::image::{ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages};
use bevy::render::renderer::RenderAdapterInfo;

use super::{DoomScreen, Look};

pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
/// Three texels per pixel of a 320×200 frame keep its edges sharp under a linear filter.
const SHARP_ROWS: u32 = 720;
/// Four texels per scan line.
const CRT_ROWS: u32 = 800;
/// Keeps a very wide upscaled frame within the GPU's texture size limit.
const MAX_COLUMNS: f32 = 4096.0;
/// Each mipmap costs a render pass, so they stop at about this many rows.
const MIN_MIP_ROWS: u32 = 16;
const ANISOTROPY: u16 = 8;

/// The handle of the image that holds a screen's frame. It is valid as soon as the entity is spawned, and never
/// changes.
///
/// The texels exist only on the GPU. If the entity has no component that displays the image, frames are drawn
/// while a clone of this handle exists.
#[derive(Component, Debug, Default, Deref, Reflect)]
#[reflect(Component)]
#[component(on_insert = reserve_image_handle)]
pub struct DoomImage(Handle<Image>);

impl DoomImage {
    /// Returns whether a clone of the handle exists.
    pub(super) fn is_shared(&self) -> bool {
        matches!(&self.0, Handle::Strong(handle) if Arc::strong_count(handle) > 1)
    }
}

fn reserve_image_handle(mut world: DeferredWorld, context: HookContext) {
    let handle = world.get_resource::<Assets<Image>>().map(Assets::reserve_handle);
    if let (Some(handle), Some(mut image)) = (handle, world.get_mut::<DoomImage>(context.entity)) {
        image.0 = handle;
    }
}

impl DoomScreen {
    /// Returns the default display size, in pixels.
    pub(super) fn display_size(&self) -> UVec2 {
        let min_rows = if self.look == Look::Crt { CRT_ROWS } else { SHARP_ROWS };
        let size =
            Vec2::new(self.resolution.aspect(), 1.0) * min_rows.max(self.resolution.height() as u32) as f32;
        (size * (MAX_COLUMNS / size.x).min(1.0)).round().as_uvec2()
    }

    fn create_image(&self, anisotropy_clamp: u16) -> Image {
        let (size, mip_levels, sampler) = match self.look {
            Look::Raw => {
                let size = UVec2::new(self.resolution.width() as u32, self.resolution.height() as u32);
                (size, 1, ImageSamplerDescriptor::nearest())
            }
            Look::Sharp | Look::Crt => {
                let size = self.display_size();
                let sampler = ImageSamplerDescriptor { anisotropy_clamp, ..ImageSamplerDescriptor::linear() };
                (size, (size.y / MIN_MIP_ROWS).ilog2() + 1, sampler)
            }
        };
        let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        let mut image = Image::new_uninit(size, TextureDimension::D2, FORMAT, RenderAssetUsages::all());
        image.texture_descriptor.mip_level_count = mip_levels;
        image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        image.sampler = ImageSampler::Descriptor(sampler);
        image
    }
}

/// Replaces an image only when its descriptor changes, because that rebuilds every bind group that uses it.
pub(super) fn resize_images(
    screens: Query<(&DoomScreen, &DoomImage), Or<(Changed<DoomScreen>, Changed<DoomImage>)>>,
    mut images: ResMut<Assets<Image>>,
    adapter: Option<Res<RenderAdapterInfo>>,
) -> Result {
    // The anisotropic filter of Mesa's software renderer reads the wrong texels where the mip level changes,
    // which draws a dotted line across an angled mesh.
    let is_software = adapter.is_some_and(|adapter| adapter.name.starts_with("llvmpipe"));
    for (screen, handle) in &screens {
        let image = screen.create_image(if is_software { 1 } else { ANISOTROPY });
        if images.get(&handle.0).is_none_or(|old| old.texture_descriptor != image.texture_descriptor) {
            images.insert(&handle.0, image)?;
        }
    }
    Ok(())
}
