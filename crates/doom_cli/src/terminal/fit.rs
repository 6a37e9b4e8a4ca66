//! Selects the two colors and the pixel pattern that minimize each cell's error.
//!
//! The searches are exhaustive, and process one SIMD vector of cells at a time.

mod quantize;
mod search;

use fearless_simd::{f32x16, prelude::*};
use quantize::{IndexedQuantizer, TrueColorQuantizer};
use search::OklabVector;

use super::charset::MAX_CELL_PIXELS;
use super::color::{ANSI_COLORS, Oklab, srgb_to_oklab};
use super::sample::PixelLanes;
use super::screen::Cell;
use super::{Charset, ColorMode, LANES, Layout, RenderOptions, noise};

const BLACK: Oklab = [0.0; 3];
const WHITE: Oklab = [1.0, 0.0, 0.0];
/// ASCII characters in order of increasing coverage. They represent lightness when neither colors nor block
/// characters are available.
const ASCII_RAMP: &[u8] = b" .:-=+*#%@";
/// Noise scale for the charsets with large pixels, where full dithering would hide outlines.
const COARSE_NOISE_SCALE: f32 = 0.6;
/// Offset in the noise tile between successive Oklab axes, which decorrelates their noise.
const NOISE_AXIS_OFFSET: (usize, usize) = (23, 37);

enum Quantizer {
    TrueColor(TrueColorQuantizer),
    Indexed(IndexedQuantizer),
    /// A palette small enough to search all pairs. In monochrome modes it holds the terminal's background
    /// color, then its text color.
    SmallPalette(Vec<Oklab>),
    AsciiRamp,
}

pub(super) struct CellFitter {
    options: RenderOptions,
    quantizer: Quantizer,
    glyphs: [char; 1 << MAX_CELL_PIXELS],
    /// Dither thresholds, in the same layout as the samples.
    noise: Vec<PixelLanes>,
    /// Dither amplitude for each Oklab axis.
    amplitude: [f32; 3],
}

impl CellFitter {
    pub fn new(options: RenderOptions, layout: Layout) -> Self {
        let build_small_palette = |count| {
            Quantizer::SmallPalette(ANSI_COLORS[..count].iter().copied().map(srgb_to_oklab).collect())
        };
        let quantizer = match options.color_mode {
            ColorMode::True => Quantizer::TrueColor(TrueColorQuantizer::new()),
            ColorMode::Indexed => Quantizer::Indexed(IndexedQuantizer::new()),
            ColorMode::Sixteen => build_small_palette(16),
            ColorMode::Eight => build_small_palette(8),
            _ if options.charset == Charset::Space => Quantizer::AsciiRamp,
            ColorMode::Light => Quantizer::SmallPalette(vec![WHITE, BLACK]),
            ColorMode::Dark => Quantizer::SmallPalette(vec![BLACK, WHITE]),
        };
        let (lightness, chroma) = options.color_mode.tone_mapping().noise;
        let lightness = match (&quantizer, options.charset) {
            (Quantizer::AsciiRamp, _) => 1.0 / ASCII_RAMP.len() as f32,
            (Quantizer::SmallPalette(_), Charset::Half | Charset::Space) => lightness * COARSE_NOISE_SCALE,
            _ => lightness,
        };
        let amplitude = [lightness, chroma, chroma].map(|amplitude| amplitude * options.noise_strength);
        let noise = if amplitude == [0.0; 3] { Vec::new() } else { build_noise_table(options, layout) };
        Self { options, quantizer, glyphs: options.charset.build_glyph_table(), noise, amplitude }
    }

    #[inline(always)]
    pub fn fit_frame<S: Simd>(
        &mut self,
        simd: S,
        samples: &[PixelLanes],
        noise_step: u32,
        cells: &mut [Cell],
    ) {
        match self.options.charset {
            Charset::Sextant => self.fit_cells::<S, 6>(simd, samples, noise_step, cells),
            Charset::Quadrant => self.fit_cells::<S, 4>(simd, samples, noise_step, cells),
            Charset::Half => self.fit_cells::<S, 2>(simd, samples, noise_step, cells),
            Charset::Space => self.fit_cells::<S, 1>(simd, samples, noise_step, cells),
        }
    }

    #[inline(always)]
    fn fit_cells<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        samples: &[PixelLanes],
        noise_step: u32,
        cells: &mut [Cell],
    ) {
        let phase = noise::compute_phase(noise_step);
        let groups = samples.as_chunks::<N>().0.iter().zip(cells.as_chunks_mut::<LANES>().0);
        for (index, (group, cells)) in groups.enumerate() {
            let mut pixels: [OklabVector<S>; N] = [[f32x16::splat(simd, 0.0); 3]; N];
            for pixel in 0..N {
                for axis in 0..3 {
                    pixels[pixel][axis] = f32x16::from_slice(simd, &group[pixel][axis]);
                    if let Some(noise) = self.noise.get(index * N + pixel) {
                        let noise = (f32x16::from_slice(simd, &noise[axis]) + phase).fract() - 0.5;
                        pixels[pixel][axis] += noise * self.amplitude[axis];
                    }
                }
            }
            let (patterns, background, foreground): ([u32; LANES], _, _) = match &mut self.quantizer {
                Quantizer::TrueColor(quantizer) => {
                    let (patterns, background, foreground) = search::find_best_split(simd, &pixels);
                    (
                        patterns.into(),
                        quantizer.quantize_colors(background),
                        quantizer.quantize_colors(foreground),
                    )
                }
                Quantizer::Indexed(quantizer) => {
                    let (patterns, background, foreground) = search::find_best_split(simd, &pixels);
                    (
                        patterns.into(),
                        quantizer.quantize_colors(background),
                        quantizer.quantize_colors(foreground),
                    )
                }
                Quantizer::SmallPalette(colors) => {
                    let (patterns, background, foreground) = search::find_best_pair(simd, &pixels, colors);
                    (patterns.into(), background.into(), foreground.into())
                }
                Quantizer::AsciiRamp => {
                    *cells =
                        <[f32; LANES]>::from(pixels[0][0]).map(|lightness| self.select_ascii_cell(lightness));
                    continue;
                }
            };
            let has_color = self.options.color_mode.has_color();
            for (lane, cell) in cells.iter_mut().enumerate() {
                let (pattern, background, foreground) =
                    (patterns[lane] as usize, background[lane], foreground[lane]);
                let glyph = self.glyphs[pattern % self.glyphs.len()];
                // A single-color cell is always a space, so that cells that look the same compare equal.
                let is_all_foreground = pattern == (1 << N) - 1;
                *cell = match has_color {
                    false => Cell::from_glyph(glyph),
                    true if is_all_foreground => Cell::from_background(foreground),
                    true if pattern == 0 || background == foreground => Cell::from_background(background),
                    true => Cell { glyph, background, foreground },
                };
            }
        }
    }

    fn select_ascii_cell(&self, lightness: f32) -> Cell {
        let coverage = if self.options.color_mode == ColorMode::Light { 1.0 - lightness } else { lightness };
        Cell::from_glyph(
            ASCII_RAMP[((coverage * ASCII_RAMP.len() as f32) as usize).min(ASCII_RAMP.len() - 1)].into(),
        )
    }
}

/// Builds the dither thresholds. Lightness is dithered per pixel, because a pattern can mix the cell's two
/// colors. Chroma, and lightness in 256-color mode, are dithered per cell.
fn build_noise_table(options: RenderOptions, layout: Layout) -> Vec<PixelLanes> {
    let (width, height) = options.charset.cell_size();
    let get_threshold = |cell: usize, pixel: usize, axis: usize| {
        let (column, row) = (cell % layout.stride(), cell / layout.stride());
        if axis == 0 && options.color_mode != ColorMode::Indexed {
            noise::get_threshold(column * width + pixel % width, row * height + pixel / width)
        } else {
            noise::get_threshold(column + axis * NOISE_AXIS_OFFSET.0, row + axis * NOISE_AXIS_OFFSET.1)
        }
    };
    let groups = (0..layout.padded_cell_count()).step_by(LANES);
    groups
        .flat_map(|first_cell| (0..width * height).map(move |pixel| (first_cell, pixel)))
        .map(|(first_cell, pixel)| {
            [0, 1, 2].map(|axis| std::array::from_fn(|lane| get_threshold(first_cell + lane, pixel, axis)))
        })
        .collect()
}
