//! Rasterizes a scene in vertical strips: visplanes, then opaque walls and sky, then sprites and masked
//! textures.

mod fuzz;
mod irregular_texture;
mod kernel;
mod masked;
mod shuffle;
mod spans;
mod visplanes;
mod walls;

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::dispatch;

use self::fuzz::Fuzz;
pub(super) use self::masked::visit_drawn_pixels;
use super::scene::Scene;
use super::{Camera, Framebuffer};
use crate::art::ImageSource;

/// Number of columns in a strip, chosen so that a strip stays in the cache. A 320×200 frame is one strip.
const STRIP_WIDTH: i32 = 192;
/// Number of strips at the maximum resolution.
const MAX_STRIPS: usize = 3840 / STRIP_WIDTH as usize;

/// A thread pool supplied by the host. The engine creates no threads.
pub trait Workers {
    /// Calls [`Strip::draw`] on each strip, on any threads and in any order, and returns when all are done.
    fn run(&self, strips: &mut [Strip<'_>]);
}

/// A render job: one vertical strip of a frame, which any thread can draw. The pixels do not depend on the
/// order in which strips are drawn.
#[derive(Default)]
pub struct Strip<'a>(Option<StripRasterizer<'a>>);

impl Strip<'_> {
    /// Draws the strip. A second call does nothing.
    pub fn draw(&mut self) {
        if let Some(mut rasterizer) = self.0.take() {
            rasterizer.draw_layers();
        }
    }
}

/// The scratch buffers of one strip.
#[derive(Default)]
struct Scratch {
    visplanes: visplanes::Scratch,
    masked: masked::Scratch,
}

/// The inputs and output needed to rasterize one strip.
struct StripRasterizer<'a> {
    images: ImageSource<'a>,
    scene: &'a Scene,
    camera: &'a Camera<'a>,
    target: StripTarget<'a>,
    fuzz: Fuzz,
    scratch: &'a mut Scratch,
}

/// The framebuffer columns of one strip.
struct StripTarget<'a> {
    columns: Range<i32>,
    pixels: &'a mut [u8],
    stride: usize,
    /// The offset in bytes between view columns, which is twice `stride` in low detail.
    pitch: usize,
}

impl StripTarget<'_> {
    /// Iterates over the columns from `first` onward. Each slice starts at row 0 and includes the padding.
    #[inline]
    fn columns_from(&mut self, first: i32) -> impl Iterator<Item = (i32, &mut [u8])> {
        let pixels = &mut self.pixels[(first - self.columns.start) as usize * self.pitch..];
        (first..).zip(pixels.chunks_mut(self.pitch))
    }
}

impl StripRasterizer<'_> {
    fn draw_layers(&mut self) {
        dispatch!(self.camera.vectors, simd => self.draw_visplanes(simd));
        dispatch!(self.camera.vectors, simd => self.draw_walls(simd));
        self.draw_masked();
        let (stride, pitch, rows) = (self.target.stride, self.target.pitch, &self.camera.projection.rows);
        if pitch > stride {
            for pair in self.target.pixels.chunks_exact_mut(pitch) {
                pair.copy_within(rows.start as usize..rows.end as usize, stride + rows.start as usize);
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Rasterizer {
    /// The fuzz position at the end of the previous 320×200 frame.
    fuzz: Fuzz,
    /// One entry for each strip that is drawn concurrently.
    scratch: Vec<Scratch>,
}

impl Clone for Rasterizer {
    fn clone(&self) -> Self {
        Self { fuzz: self.fuzz, scratch: Vec::new() }
    }
}

impl Rasterizer {
    pub fn draw_scene(
        &mut self,
        images: ImageSource,
        scene: &Scene,
        camera: &Camera,
        framebuffer: &mut Framebuffer,
        workers: Option<&dyn Workers>,
    ) {
        let (projection, stride) = (camera.projection, framebuffer.stride());
        let (width, pitch) = (
            if projection.is_classic { projection.width } else { STRIP_WIDTH },
            stride * projection.pixel_width,
        );
        let viewport = &mut framebuffer.pixels
            [projection.viewport_columns.start * stride..projection.viewport_columns.end * stride];
        let targets = viewport.chunks_mut(width as usize * pitch).enumerate().map(|(index, pixels)| {
            let left = index as i32 * width;
            StripTarget { columns: left..projection.width.min(left + width), pixels, stride, pitch }
        });
        let strip_count = targets.len();
        let workers = workers.filter(|_| strip_count > 1);
        self.scratch
            .resize_with(self.scratch.len().max(workers.map_or(1, |_| strip_count)), Scratch::default);
        let fuzz = if projection.is_classic { self.fuzz } else { Fuzz::from_time(scene.time) };
        if let Some(workers) = workers {
            let mut strips: [Strip; MAX_STRIPS] = Default::default();
            for ((target, scratch), strip) in targets.zip(&mut self.scratch).zip(&mut strips) {
                strip.0 = Some(StripRasterizer { images, scene, camera, target, fuzz, scratch });
            }
            workers.run(&mut strips[..strip_count]);
            // Draw any strips that the host skipped.
            strips.iter_mut().for_each(Strip::draw);
        } else {
            for target in targets {
                let mut rasterizer =
                    StripRasterizer { images, scene, camera, target, fuzz, scratch: &mut self.scratch[0] };
                rasterizer.draw_layers();
                if projection.is_classic {
                    self.fuzz = rasterizer.fuzz;
                }
            }
        }
    }
}
