//! The render pipelines and bind group layouts of the palette pass.

use bevy::asset::load_embedded_asset;
use bevy::core_pipeline::FullscreenShader;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::{
    BindGroupLayoutDescriptor, BindGroupLayoutEntries, CachedRenderPipelineId, FragmentState, PipelineCache,
    RenderPipeline, RenderPipelineDescriptor, SamplerBindingType, ShaderStages, TextureSampleType,
};

use crate::Look;
use crate::screen::image::FORMAT;

const COLOR_SAMPLE_TYPE: TextureSampleType = TextureSampleType::Float { filterable: true };

/// Binds a frame's index texture and its palette.
pub(super) fn create_frame_layout() -> BindGroupLayoutDescriptor {
    let entries = (texture_2d(TextureSampleType::Uint), texture_2d(COLOR_SAMPLE_TYPE));
    BindGroupLayoutDescriptor::new(
        "doom_picture",
        &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries),
    )
}

/// Binds the previous mip level and a sampler.
pub(super) fn create_mip_layout() -> BindGroupLayoutDescriptor {
    let entries = (texture_2d(COLOR_SAMPLE_TYPE), sampler(SamplerBindingType::Filtering));
    BindGroupLayoutDescriptor::new(
        "doom_mip",
        &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries),
    )
}

#[derive(Resource)]
pub(super) struct Pipelines {
    sharp: CachedRenderPipelineId,
    crt: CachedRenderPipelineId,
    raw: CachedRenderPipelineId,
    shrink: CachedRenderPipelineId,
}

/// The pipelines that render an image: `resolve` for mip level 0, and `shrink` for the other levels.
#[derive(Clone, Copy)]
pub(super) struct PipelinePair<'a> {
    pub resolve: &'a RenderPipeline,
    pub shrink: &'a RenderPipeline,
}

impl Pipelines {
    /// Returns `None` until the shaders have been compiled.
    pub fn get_for_look<'a>(&self, look: Look, cache: &'a PipelineCache) -> Option<PipelinePair<'a>> {
        let resolve = match look {
            Look::Sharp => self.sharp,
            Look::Crt => self.crt,
            Look::Raw => self.raw,
        };
        Some(PipelinePair {
            resolve: cache.get_render_pipeline(resolve)?,
            shrink: cache.get_render_pipeline(self.shrink)?,
        })
    }
}

pub(super) fn queue_pipelines(
    fullscreen: Res<FullscreenShader>,
    assets: Res<AssetServer>,
    cache: Res<PipelineCache>,
    mut commands: Commands,
) {
    let pipeline = |shader, entry_point: &'static str, layout| {
        let targets = vec![Some(FORMAT.into())];
        cache.queue_render_pipeline(RenderPipelineDescriptor {
            label: Some(format!("doom_{entry_point}").into()),
            layout: vec![layout],
            vertex: fullscreen.to_vertex_state(),
            fragment: Some(FragmentState {
                shader,
                entry_point: Some(entry_point.into()),
                targets,
                ..default()
            }),
            ..default()
        })
    };
    let resolve =
        |look| pipeline(load_embedded_asset!(&*assets, "palette.wgsl"), look, create_frame_layout());
    commands.insert_resource(Pipelines {
        sharp: resolve("sharp"),
        crt: resolve("crt"),
        raw: resolve("raw"),
        shrink: pipeline(load_embedded_asset!(&*assets, "shrink.wgsl"), "shrink", create_mip_layout()),
    });
}
