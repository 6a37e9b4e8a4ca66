//! The palette pass: uploads each new frame as palette indices and renders it into its image, before any camera
//! runs.

mod mip_chain;
mod pipelines;
mod upload;

use bevy::asset::embedded_asset;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::render::{Extract, RenderApp, RenderStartup};
use mip_chain::MipChain;
use pipelines::Pipelines;
use upload::FrameUpload;

use super::frame_query::ScreenFrames;
use super::{DoomImage, DoomScreen, Look};

pub(super) struct PalettePassPlugin;

impl Plugin for PalettePassPlugin {
    fn build(&self, _: &mut App) {}

    // Runs in `finish` so that the render plugin may be added before or after this one.
    fn finish(&self, app: &mut App) {
        if app.get_sub_app(RenderApp).is_none() {
            return;
        }
        embedded_asset!(app, "pass/palette.wgsl");
        embedded_asset!(app, "pass/shrink.wgsl");
        app.sub_app_mut(RenderApp)
            .init_resource::<GpuScreens>()
            // This runs again after a device loss, which invalidates every texture.
            .add_systems(
                RenderStartup,
                (pipelines::queue_pipelines, |mut screens: ResMut<GpuScreens>| screens.0.clear()),
            )
            .add_systems(ExtractSchedule, extract_screens)
            .add_systems(
                RenderGraph,
                render_screens.in_set(RenderGraphSystems::Render).before(camera_driver),
            );
    }
}

/// The GPU state of each screen, keyed by its main-world entity.
#[derive(Resource, Default)]
struct GpuScreens(EntityHashMap<GpuScreen>);

#[derive(Default)]
struct GpuScreen {
    image: AssetId<Image>,
    look: Look,
    upload: FrameUpload,
    mip_chain: Option<MipChain>,
}

fn extract_screens(
    screens: Extract<Query<(Entity, &DoomScreen, &DoomImage)>>,
    frames: Extract<ScreenFrames>,
    mut gpu_screens: ResMut<GpuScreens>,
) {
    gpu_screens.0.retain(|&entity, _| screens.contains(entity));
    for (entity, screen, image) in &screens {
        let Some(frame) = frames.get_frame(entity) else { continue };
        let gpu = gpu_screens.0.entry(entity).or_default();
        gpu.upload.stage_frame(&frame);
        if (gpu.image, gpu.look) != (image.id(), screen.look) {
            (gpu.image, gpu.look, gpu.mip_chain) = (image.id(), screen.look, None);
        }
    }
}

fn render_screens(
    mut context: RenderContext,
    mut screens: ResMut<GpuScreens>,
    images: Res<RenderAssets<GpuImage>>,
    pipelines: Res<Pipelines>,
    cache: Res<PipelineCache>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    for GpuScreen { image, look, upload, mip_chain } in screens.0.values_mut() {
        let (Some(image), Some(passes)) = (images.get(*image), pipelines.get_for_look(*look, &cache)) else {
            continue;
        };
        mip_chain.take_if(|mip_chain| !mip_chain.is_for_image(image));
        if mip_chain.is_some() && !upload.needs_upload() {
            continue;
        }
        let frame = upload.upload_frame(&device, &queue, &cache);
        let mip_chain = mip_chain.get_or_insert_with(|| MipChain::new(image, &device, &cache));
        mip_chain.render_levels(&mut context, frame, passes);
    }
}
