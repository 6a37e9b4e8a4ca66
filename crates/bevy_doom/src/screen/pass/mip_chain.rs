//! Renders each mip level of a screen's image.

use bevy::image::ImageSamplerDescriptor;
use bevy::prelude::*;
use bevy::render::render_resource::{
    BindGroup, BindGroupEntries, PipelineCache, RenderPassColorAttachment, RenderPassDescriptor,
    RenderPipeline, TextureId, TextureView, TextureViewDescriptor,
};
use bevy::render::renderer::{RenderContext, RenderDevice};
use bevy::render::texture::GpuImage;

use super::pipelines::{PipelinePair, create_mip_layout};

pub(super) struct MipChain {
    texture: TextureId,
    base_level: TextureView,
    /// The view of each further mip level, with a bind group that samples the previous level.
    mips: Vec<(TextureView, BindGroup)>,
}

impl MipChain {
    pub fn new(image: &GpuImage, device: &RenderDevice, cache: &PipelineCache) -> Self {
        let level = |base_mip_level| {
            image.texture.create_view(&TextureViewDescriptor {
                base_mip_level,
                mip_level_count: Some(1),
                ..default()
            })
        };
        let layout = cache.get_bind_group_layout(&create_mip_layout());
        let bilinear = device.create_sampler(&ImageSamplerDescriptor::linear().as_wgpu());
        let mips = (1..image.texture.mip_level_count()).map(|mip| {
            let previous_level = level(mip - 1);
            let entries = BindGroupEntries::sequential((&previous_level, &bilinear));
            (level(mip), device.create_bind_group("doom_mip", &layout, &entries))
        });
        Self { texture: image.texture.id(), base_level: level(0), mips: mips.collect() }
    }

    pub fn is_for_image(&self, image: &GpuImage) -> bool {
        self.texture == image.texture.id()
    }

    pub fn render_levels(&self, context: &mut RenderContext, frame: &BindGroup, passes: PipelinePair) {
        draw_fullscreen_pass(context, &self.base_level, passes.resolve, frame);
        self.mips.iter().for_each(|(level, previous_level)| {
            draw_fullscreen_pass(context, level, passes.shrink, previous_level)
        });
    }
}

fn draw_fullscreen_pass(
    context: &mut RenderContext,
    view: &TextureView,
    pipeline: &RenderPipeline,
    input: &BindGroup,
) {
    let attachment =
        RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops: default() };
    let mut pass = context.command_encoder().begin_render_pass(&RenderPassDescriptor {
        label: Some("doom_screen"),
        color_attachments: &[Some(attachment)],
        ..default()
    });
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, input, &[]);
    pass.draw(0..3, 0..1);
}
