//! Converts Oklab colors to 24-bit values or to indices of the 256-color palette.

use fearless_simd::{f32x16, i32x16, prelude::*};

use super::search::OklabVector;
use crate::terminal::LANES;
use crate::terminal::color::{
    Oklab, list_indexed_colors, oklab_to_linear_rgb, srgb_to_linear, srgb_to_oklab,
};

/// Size of the sRGB lookup table. It is indexed by the square root of linear intensity, which gives dark
/// values more precision.
const SRGB_TABLE_SIZE: usize = 2048;
/// Bits per Oklab axis in the index of the 256-color cache.
const AXIS_BITS: [u32; 3] = [7, 6, 6];
/// The minimum and the extent of each axis in that cache.
const AXIS_RANGES: [(f32, f32); 3] = [(0.0, 1.0), (-0.32, 0.63), (-0.32, 0.63)];

/// Quantizes to `0xRRGGBB`.
pub(super) struct TrueColorQuantizer(Box<[u8; SRGB_TABLE_SIZE]>);

impl TrueColorQuantizer {
    pub fn new() -> Self {
        let roots: Vec<f32> = (0..=u8::MAX).map(|value| srgb_to_linear(value).sqrt()).collect();
        let midpoints: Vec<f32> = roots.windows(2).map(|pair| pair[0].midpoint(pair[1])).collect();
        let value = |step| {
            midpoints.partition_point(|&root| root * ((SRGB_TABLE_SIZE - 1) as f32) < step as f32) as u8
        };
        Self(Box::new(std::array::from_fn(value)))
    }

    #[inline(always)]
    pub fn quantize_colors<S: Simd>(&self, colors: OklabVector<S>) -> [u32; LANES] {
        let mut codes = [0; LANES];
        for intensity in oklab_to_linear_rgb(colors) {
            let steps: [i32; LANES] = round_to_index(intensity.max(0.0).sqrt(), SRGB_TABLE_SIZE).into();
            for (code, step) in codes.iter_mut().zip(steps) {
                *code = *code << u8::BITS | u32::from(self.0[step as usize % SRGB_TABLE_SIZE]);
            }
        }
        codes
    }
}

/// Quantizes to an index of the 256-color palette.
pub(super) struct IndexedQuantizer {
    colors: Vec<(u8, Oklab)>,
    /// The nearest palette index for each Oklab bin, or 0 if it has not been computed yet.
    cache: Vec<u8>,
}

impl IndexedQuantizer {
    pub fn new() -> Self {
        let colors = list_indexed_colors()
            .map(|(palette_index, color)| (palette_index, srgb_to_oklab(color)))
            .collect();
        Self { colors, cache: vec![0; 1 << AXIS_BITS.iter().sum::<u32>()] }
    }

    #[inline(always)]
    pub fn quantize_colors<S: Simd>(&mut self, colors: OklabVector<S>) -> [u32; LANES] {
        let mut bin_indices = i32x16::splat(colors[0].simd, 0);
        for ((values, bits), (min, extent)) in colors.into_iter().zip(AXIS_BITS).zip(AXIS_RANGES) {
            bin_indices = bin_indices << bits | round_to_index((values - min) * extent.recip(), 1 << bits);
        }
        let mut codes = [0; LANES];
        for (code, index) in codes.iter_mut().zip(<[i32; LANES]>::from(bin_indices)) {
            *code = match self.cache[index as usize] {
                0 => self.compute_cache_entry(index as usize).into(),
                cached => cached.into(),
            };
        }
        codes
    }

    #[cold]
    fn compute_cache_entry(&mut self, index: usize) -> u8 {
        let (mut center, mut remaining_bits) = ([0.0; 3], index);
        for axis in (0..3).rev() {
            let (max_step, (min, extent)) = ((1 << AXIS_BITS[axis]) - 1, AXIS_RANGES[axis]);
            center[axis] = min + extent * (remaining_bits & max_step) as f32 / max_step as f32;
            remaining_bits >>= AXIS_BITS[axis];
        }
        let error = |color: &Oklab| (0..3).map(|axis| (color[axis] - center[axis]).powi(2)).sum::<f32>();
        let best = self.colors.iter().min_by_key(|(_, color)| error(color).to_bits());
        self.cache[index] = best.map_or(0, |&(palette_index, _)| palette_index);
        self.cache[index]
    }
}

/// Rounds values in `0.0..=1.0` to an index in `0..count`.
#[inline(always)]
fn round_to_index<S: Simd>(values: f32x16<S>, count: usize) -> i32x16<S> {
    values.max(0.0).min(1.0).mul_add((count - 1) as f32, 0.5).to_int()
}
