//! Converts frames to terminal escape sequences.
//!
//! Each frame is resampled to the few pixels that a character cell can display. Each cell then gets the two
//! colors and the block character that best match its pixels, and only the changed cells are written.

mod charset;
mod color;
mod contrast;
mod fit;
mod layout;
mod noise;
mod sample;
mod screen;

use std::time::Duration;

pub use charset::Charset;
pub use color::ColorMode;
use fearless_simd::{Level, dispatch};
use fit::CellFitter;
pub use layout::{Layout, TerminalSize};
pub use sample::Filter;
use sample::Sampler;
use screen::CellScreen;

/// Number of cells in one SIMD vector. Rows of cells are padded to a multiple of this.
const LANES: usize = 16;

/// Settings for converting a frame to characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RenderOptions {
    /// The characters to use.
    pub charset: Charset,
    /// The colors to use.
    pub color_mode: ColorMode,
    /// The resampling filter.
    pub filter: Filter,
    /// Dither amplitude: 0.0 disables dithering, and 1.0 is the default amplitude for `color_mode`.
    pub noise_strength: f32,
    /// Time between changes of the dither pattern. Zero selects a static pattern.
    pub noise_period: Duration,
}

/// A borrowed frame of palette indices.
#[derive(Clone, Copy, Debug)]
pub struct IndexedFrame<'a> {
    /// Palette indices in row-major order.
    pub pixels: &'a [u8],
    /// Width in pixels.
    pub width: usize,
    /// The sRGB color of each palette index.
    pub palette: &'a [[u8; 3]; 256],
}

/// Lines of text above and below the frame. Characters other than printable ASCII are displayed as `?`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Captions<'a> {
    /// The line above.
    pub top: &'a str,
    /// The line below.
    pub bottom: &'a str,
}

/// Produces incremental updates for a terminal of a fixed size. Create a new one after a resize.
pub struct TerminalRenderer {
    options: RenderOptions,
    layout: Layout,
    simd_level: Level,
    sampler: Sampler,
    fitter: CellFitter,
    screen: CellScreen,
}

impl TerminalRenderer {
    /// Creates a renderer whose first update clears the terminal.
    pub fn new(options: RenderOptions, layout: Layout) -> Self {
        Self {
            options,
            layout,
            simd_level: Level::new(),
            sampler: Sampler::new(options, layout),
            fitter: CellFitter::new(options, layout),
            screen: CellScreen::new(options.color_mode, layout),
        }
    }

    /// Returns the bytes that update the terminal from the previous frame to `frame`, or an empty slice if no
    /// cell or caption changed. `elapsed` selects the dither pattern.
    ///
    /// # Panics
    ///
    /// If `frame` has no pixels or its width is zero.
    pub fn render_frame(
        &mut self,
        frame: IndexedFrame<'_>,
        captions: Captions<'_>,
        elapsed: Duration,
    ) -> &[u8] {
        let noise_step = elapsed.as_millis().checked_div(self.options.noise_period.as_millis()).unwrap_or(0);
        let samples = dispatch!(self.simd_level, simd => self.sampler.resample_frame(simd, frame));
        contrast::enhance_local_contrast(
            samples,
            self.layout,
            self.options.color_mode.tone_mapping().local_contrast,
        );
        dispatch!(self.simd_level, simd => self.fitter.fit_frame(simd, samples, noise_step as u32, self.screen.back_buffer_mut()));
        self.screen.encode_update(captions)
    }
}
