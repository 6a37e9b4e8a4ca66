//! Uploads a frame to the GPU. The data stays column-major, and the shader transposes it.

use bevy::prelude::*;
use bevy::render::render_resource::{
    BindGroup, BindGroupEntries, Extent3d, PipelineCache, TexelCopyBufferLayout, Texture, TextureDescriptor,
    TextureDimension, TextureFormat, TextureUsages,
};
use bevy::render::renderer::{RenderDevice, RenderQueue};

use super::pipelines::create_frame_layout;
use crate::screen::frame::{FrameVersion, IndexedFrame, Palette};

const PALETTE_SIZE: UVec2 = UVec2::new(256, 1);

#[derive(Default)]
pub(super) struct FrameUpload {
    size: UVec2,
    columns: Vec<u8>,
    stride: usize,
    palette: Option<Palette>,
    staged: Option<FrameVersion>,
    textures: Option<Textures>,
}

struct Textures {
    indices: Texture,
    palette: Texture,
    bind_group: BindGroup,
    uploaded: Option<FrameVersion>,
    uploaded_palette: Option<Palette>,
}

impl FrameUpload {
    /// Copies `frame` from the main world, if its version has changed.
    pub fn stage_frame(&mut self, frame: &IndexedFrame) {
        if self.staged.replace(frame.version) == Some(frame.version) {
            return;
        }
        if self.size != frame.size {
            (self.size, self.textures, self.columns) = (frame.size, None, Vec::new());
        }
        frame.columns.clone_into(&mut self.columns);
        (self.stride, self.palette) = (frame.stride, Some(*frame.palette));
    }

    pub fn needs_upload(&self) -> bool {
        self.textures.as_ref().is_none_or(|textures| textures.uploaded != self.staged)
    }

    /// Uploads the indices and the palette if they have changed, and returns their bind group.
    pub fn upload_frame(
        &mut self,
        device: &RenderDevice,
        queue: &RenderQueue,
        cache: &PipelineCache,
    ) -> &BindGroup {
        let textures = self.textures.get_or_insert_with(|| Textures::new(self.size, device, cache));
        if textures.uploaded != self.staged {
            textures.uploaded = self.staged;
            write_texture(queue, &textures.indices, &self.columns, self.stride);
        }
        if let Some(palette) = self.palette.filter(|_| textures.uploaded_palette != self.palette) {
            textures.uploaded_palette = self.palette;
            let texels = palette.map(|[red, green, blue]| [red, green, blue, u8::MAX]);
            write_texture(queue, &textures.palette, texels.as_flattened(), size_of_val(&texels));
        }
        &textures.bind_group
    }
}

impl Textures {
    fn new(size: UVec2, device: &RenderDevice, cache: &PipelineCache) -> Self {
        let indices = create_texture(device, "doom_indices", size.yx(), TextureFormat::R8Uint);
        let palette = create_texture(device, "doom_palette", PALETTE_SIZE, TextureFormat::Rgba8UnormSrgb);
        let bind_group = device.create_bind_group(
            "doom_picture",
            &cache.get_bind_group_layout(&create_frame_layout()),
            &BindGroupEntries::sequential((
                &indices.create_view(&default()),
                &palette.create_view(&default()),
            )),
        );
        Self { indices, palette, bind_group, uploaded: None, uploaded_palette: None }
    }
}

fn create_texture(device: &RenderDevice, label: &str, size: UVec2, format: TextureFormat) -> Texture {
    device.create_texture(&TextureDescriptor {
        label: Some(label),
        size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
        view_formats: &[],
    })
}

fn write_texture(queue: &RenderQueue, texture: &Texture, bytes: &[u8], stride: usize) {
    let layout = TexelCopyBufferLayout { bytes_per_row: Some(stride as u32), ..default() };
    queue.write_texture(texture.as_image_copy(), bytes, layout, texture.size());
}
