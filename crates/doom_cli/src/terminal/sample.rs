//! Resamples a frame to the pixel grid of the cells, in Oklab.

use fearless_simd::{f32x4, f32x16, prelude::*};

use super::color::{ToneMapping, srgb_to_oklab};
use super::{IndexedFrame, LANES, Layout, RenderOptions};

/// The filter used to resample a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Filter {
    /// Each pixel is the average of the area that it covers
    Box,
    /// Each pixel is the source pixel at its center
    Nearest,
}

/// The same pixel of [`LANES`] adjacent cells, as one array per Oklab axis.
pub(super) type PixelLanes = [[f32; LANES]; 3];

/// The resampling kernel for one dimension.
#[derive(Default)]
struct Kernel {
    /// Number of source pixels that each output pixel reads.
    tap_count: usize,
    /// Index of the first source pixel for each output pixel.
    starts: Vec<usize>,
    weights: Vec<f32>,
}

impl Kernel {
    fn new(filter: Filter, source_size: usize, output_size: usize) -> Self {
        // In these units, a source pixel is `output_size` wide and an output pixel is `source_size` wide.
        let span = |i: usize| match filter {
            Filter::Box => i * source_size..(i + 1) * source_size,
            Filter::Nearest => i * source_size + source_size / 2..i * source_size + source_size / 2 + 1,
        };
        let tap_count = (0..output_size)
            .map(span)
            .map(|span| span.end.div_ceil(output_size) - span.start / output_size)
            .max()
            .unwrap_or(1);
        let mut kernel = Self { tap_count, ..Self::default() };
        for span in (0..output_size).map(span) {
            let start = (span.start / output_size).min(source_size - tap_count);
            let overlap = |i: usize| {
                span.end.min((i + 1) * output_size).saturating_sub(span.start.max(i * output_size))
            };
            kernel.starts.push(start);
            kernel.weights.extend((start..start + tap_count).map(|i| overlap(i) as f32 / span.len() as f32));
        }
        kernel
    }

    #[inline(always)]
    fn get_taps(&self, pixel: usize) -> (usize, &[f32]) {
        (self.starts[pixel], &self.weights[pixel * self.tap_count..][..self.tap_count])
    }
}

pub(super) struct Sampler {
    filter: Filter,
    tone_mapping: ToneMapping,
    cell_size: (usize, usize),
    layout: Layout,
    source_size: (usize, usize),
    horizontal_kernel: Kernel,
    vertical_kernel: Kernel,
    palette: Option<[[u8; 3]; 256]>,
    /// The palette in Oklab, padded to a vector.
    colors: [[f32; 4]; 256],
    /// The result of the horizontal pass, indexed by source row, then column within the cell, then cell.
    scaled_rows: Vec<[f32; 4]>,
    /// The output, indexed by group of [`LANES`] cells, then pixel within the cell.
    samples: Vec<PixelLanes>,
}

impl Sampler {
    pub fn new(options: RenderOptions, layout: Layout) -> Self {
        Self {
            filter: options.filter,
            tone_mapping: options.color_mode.tone_mapping(),
            cell_size: options.charset.cell_size(),
            layout,
            source_size: (0, 0),
            horizontal_kernel: Kernel::default(),
            vertical_kernel: Kernel::default(),
            palette: None,
            colors: [[0.0; 4]; 256],
            scaled_rows: Vec::new(),
            samples: vec![
                PixelLanes::default();
                layout.padded_cell_count() / LANES * options.charset.pixels_per_cell()
            ],
        }
    }

    #[inline(always)]
    pub fn resample_frame<S: Simd>(&mut self, simd: S, frame: IndexedFrame<'_>) -> &mut [PixelLanes] {
        self.update_tables(frame);
        // A constant tap count lets the compiler unroll the inner loop.
        match self.horizontal_kernel.tap_count {
            1 => self.resample_horizontally(simd, frame, 1),
            2 => self.resample_horizontally(simd, frame, 2),
            3 => self.resample_horizontally(simd, frame, 3),
            tap_count => self.resample_horizontally(simd, frame, tap_count),
        }
        self.resample_vertically(simd);
        &mut self.samples
    }

    fn update_tables(&mut self, frame: IndexedFrame<'_>) {
        let (width, height) = (frame.width, frame.pixels.len() / frame.width);
        if self.source_size != (width, height) {
            self.source_size = (width, height);
            self.horizontal_kernel = Kernel::new(self.filter, width, self.layout.columns * self.cell_size.0);
            self.vertical_kernel = Kernel::new(self.filter, height, self.layout.rows * self.cell_size.1);
            self.scaled_rows = vec![[0.0; 4]; height * self.cell_size.0 * self.layout.stride()];
        }
        if self.palette.as_ref() != Some(frame.palette) {
            self.palette = Some(*frame.palette);
            self.colors = frame.palette.map(|color| {
                let [lightness, a, b] = self.tone_mapping.map_color(srgb_to_oklab(color));
                [lightness, a, b, 0.0]
            });
        }
    }

    #[inline(always)]
    fn resample_horizontally<S: Simd>(&mut self, simd: S, frame: IndexedFrame<'_>, tap_count: usize) {
        let cell_width = self.cell_size.0;
        let rows = frame.pixels.chunks_exact(frame.width);
        for (row, scaled_rows) in
            rows.zip(self.scaled_rows.chunks_exact_mut(cell_width * self.layout.stride()))
        {
            for (column, scaled_row) in scaled_rows.chunks_exact_mut(self.layout.stride()).enumerate() {
                let sources = self
                    .horizontal_kernel
                    .starts
                    .iter()
                    .zip(self.horizontal_kernel.weights.chunks_exact(tap_count));
                for (output, (&start, weights)) in
                    scaled_row.iter_mut().zip(sources.skip(column).step_by(cell_width))
                {
                    let mut sum = f32x4::splat(simd, 0.0);
                    for (&index, &weight) in row[start..start + tap_count].iter().zip(weights) {
                        sum = f32x4::from_slice(simd, &self.colors[usize::from(index)]).mul_add(weight, sum);
                    }
                    sum.store_slice(output);
                }
            }
        }
    }

    #[inline(always)]
    fn resample_vertically<S: Simd>(&mut self, simd: S) {
        let ((cell_width, cell_height), stride) = (self.cell_size, self.layout.stride());
        let pixels = cell_width * cell_height;
        for (row, groups) in self.samples.chunks_exact_mut(stride / LANES * pixels).enumerate() {
            for pixel in 0..pixels {
                let (start, weights) = self.vertical_kernel.get_taps(row * cell_height + pixel / cell_width);
                let scaled_rows = &self.scaled_rows[(start * cell_width + pixel % cell_width) * stride..];
                for (group, output) in groups.chunks_exact_mut(pixels).enumerate() {
                    let mut sums = [f32x16::splat(simd, 0.0); 4];
                    for (tap, &weight) in weights.iter().enumerate() {
                        let colors =
                            scaled_rows[tap * cell_width * stride + group * LANES..][..LANES].as_flattened();
                        for (sum, four_colors) in sums.iter_mut().zip(colors.chunks_exact(LANES)) {
                            *sum = f32x16::from_slice(simd, four_colors).mul_add(weight, *sum);
                        }
                    }
                    // Transpose from four colors per vector to one Oklab axis per vector.
                    let (first, second) = (sums[0].deinterleave(sums[1]), sums[2].deinterleave(sums[3]));
                    let (lightness, b) = first.0.deinterleave(second.0);
                    output[pixel] = [lightness.into(), first.1.unzip_low(second.1).into(), b.into()];
                }
            }
        }
    }
}
