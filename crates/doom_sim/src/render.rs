//! The software renderer, which draws a world from a viewpoint into a framebuffer.
//!
//! A frame takes two passes. [`scene`] traverses the BSP and computes the rows that each wall, visplane and
//! vissprite covers in each column. [`raster`] then fills those pixels, in vertical strips that write to
//! disjoint memory. At 320×200 the [`camera`] rounds as the original does; at other resolutions it projects
//! precisely.

mod aligned_buffer;
mod camera;
mod framebuffer;
mod layout;
mod light;
mod projection;
mod raster;
mod resolution;
mod scene;
mod transpose;
mod vectors;
mod view;
mod view_projection;
mod visibility;

use self::camera::Camera;
pub use self::framebuffer::Framebuffer;
pub use self::layout::{Rect, ScreenLayout};
use self::projection::Projection;
pub use self::raster::{Strip, Workers};
pub use self::resolution::{ParseResolutionError, Resolution};
use self::scene::select_image_variant;
pub use self::vectors::Vectors;
pub use self::view::{SeenLinedefs, View, ViewSize};
pub use self::view_projection::{ScreenPoint, ScreenRect, ViewProjection};
pub use self::visibility::{VisibleMobj, find_visible_mobjs};
use crate::art::{ImageSource, OverflowCache};
use crate::world::World;

/// Renders the 3D view of one game. It holds only scratch buffers and caches, which are reused between
/// frames.
#[derive(Default)]
pub struct Renderer {
    projection: Option<Projection>,
    scene: scene::Scene,
    traversal_scratch: scene::TraversalScratch,
    rasterizer: raster::Rasterizer,
    overflow_cache: OverflowCache,
}

impl Renderer {
    /// Draws `view` inside [`ViewSize::compute_viewport`], and adds the visible linedefs to `seen`.
    #[doc(alias = "R_RenderPlayerView")]
    pub fn draw_view(
        &mut self,
        world: &World,
        view: &View,
        framebuffer: &mut Framebuffer,
        seen: &mut SeenLinedefs,
        workers: Option<&dyn Workers>,
    ) {
        let resolution = framebuffer.resolution();
        self.projection.take_if(|projection| !projection.is_valid_for(resolution, view.size));
        let projection = self.projection.get_or_insert_with(|| Projection::new(resolution, view.size));
        let camera = Camera::new(projection, world, view, framebuffer.vectors.detect_level());
        let images = ImageSource::new(
            &world.content.art,
            select_image_variant(world, view, &camera),
            &mut self.overflow_cache,
        );
        self.scene.rebuild(world, images, view, &camera, &mut self.traversal_scratch, seen);
        self.rasterizer.draw_scene(images, &self.scene, &camera, framebuffer, workers);
    }
}

/// A clone draws the same next frame, but has its own scratch buffers.
impl Clone for Renderer {
    fn clone(&self) -> Self {
        Self { rasterizer: self.rasterizer.clone(), ..Self::default() }
    }
}
