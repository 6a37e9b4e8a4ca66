//! Least-squares searches for a cell's pattern and colors. Each SIMD lane processes one cell.
//!
//! A candidate's index is packed into the low bits of its score, so one `min` or `max` tracks both. Each
//! search returns the patterns, the background colors (clear bits) and the foreground colors (set bits).

use fearless_simd::{f32x16, prelude::*, u32x16};

use crate::terminal::color::Oklab;

/// One Oklab color per lane.
pub(super) type OklabVector<S> = [f32x16<S>; 3];

const TAG_MASK: u32 = 0xFF;
const MAX_COLORS: usize = 16;

/// Finds the best pattern for unrestricted colors. Each color is the mean of its pixels, so the best pattern
/// maximizes the variance between the two groups.
#[inline(always)]
pub(super) fn find_best_split<S: Simd, const N: usize>(
    simd: S,
    pixels: &[OklabVector<S>; N],
) -> (u32x16<S>, OklabVector<S>, OklabVector<S>) {
    let zero = f32x16::splat(simd, 0.0);
    let (mut mean, mut offsets) = ([zero; 3], *pixels);
    for axis in 0..3 {
        for pixel in pixels {
            mean[axis] += pixel[axis];
        }
        mean[axis] *= 1.0 / N as f32;
        for offset in &mut offsets {
            offset[axis] -= mean[axis];
        }
    }

    // The last pixel is always clear, because a pattern and its complement are the same partition. Patterns
    // are visited in Gray code order, so each differs from the previous one by one pixel.
    let (mut best, mut sum) = (zero, [zero; 3]);
    for step in 1..1_u32 << (N - 1) {
        let (pattern, changed) = (step ^ step >> 1, step.trailing_zeros());
        let sign = if pattern >> changed & 1 == 1 { 1.0 } else { -1.0 };
        for axis in 0..3 {
            sum[axis] = offsets[changed as usize][axis].mul_add(sign, sum[axis]);
        }
        let set_count = pattern.count_ones();
        best = best.max(pack_tag(
            squared_length(sum) * (1.0 / (set_count * (N as u32 - set_count)) as f32),
            pattern,
        ));
    }

    let patterns = best.to_bits() & TAG_MASK;
    let (mut set_count, mut sum) = (zero, [zero; 3]);
    for (pixel, offset) in offsets.iter().enumerate() {
        let bit: f32x16<S> = (patterns >> pixel as u32 & 1).to_float();
        set_count += bit;
        for axis in 0..3 {
            sum[axis] = offset[axis].mul_add(bit, sum[axis]);
        }
    }
    let (set_weight, clear_weight) = (set_count.max(1.0).recip(), (set_count - N as f32).recip());
    let (mut background, mut foreground) = (mean, mean);
    for axis in 0..3 {
        background[axis] += sum[axis] * clear_weight;
        foreground[axis] += sum[axis] * set_weight;
    }
    (patterns, background, foreground)
}

/// Tries every pair in `colors` and assigns each pixel to the nearer color of the pair. The color with the
/// lower index is the background.
#[inline(always)]
pub(super) fn find_best_pair<S: Simd, const N: usize>(
    simd: S,
    pixels: &[OklabVector<S>; N],
    colors: &[Oklab],
) -> (u32x16<S>, u32x16<S>, u32x16<S>) {
    let zero = f32x16::splat(simd, 0.0);
    let mut errors = [[zero; N]; MAX_COLORS];
    let errors = &mut errors[..colors.len()];
    for (errors, color) in errors.iter_mut().zip(colors) {
        for (error, [lightness, a, b]) in errors.iter_mut().zip(pixels) {
            *error = squared_length([*lightness - color[0], *a - color[1], *b - color[2]]);
        }
    }

    let mut best = f32x16::splat(simd, f32::MAX);
    for (foreground, foreground_errors) in errors.iter().enumerate() {
        for (background, background_errors) in errors[..foreground].iter().enumerate() {
            let mut total = background_errors[0].min(foreground_errors[0]);
            for pixel in 1..N {
                total += background_errors[pixel].min(foreground_errors[pixel]);
            }
            best = best.min(pack_tag(total, (foreground * MAX_COLORS + background) as u32));
        }
    }
    let pair = best.to_bits() & TAG_MASK;
    let (background, foreground) = (pair & (MAX_COLORS as u32 - 1), pair >> MAX_COLORS.ilog2());

    let mut foreground_gains = [zero; N];
    for (color, errors) in errors.iter().enumerate() {
        let (is_background, is_foreground) =
            (background.simd_eq(color as u32), foreground.simd_eq(color as u32));
        let sign = is_background.select(zero + 1.0, is_foreground.select(zero - 1.0, zero));
        for (gain, error) in foreground_gains.iter_mut().zip(errors) {
            *gain = error.mul_add(sign, *gain);
        }
    }
    let mut patterns = u32x16::splat(simd, 0);
    for (pixel, gain) in foreground_gains.iter().enumerate() {
        patterns = gain.simd_gt(0.0).select(patterns | 1 << pixel, patterns);
    }
    (patterns, background, foreground)
}

#[inline(always)]
fn squared_length<S: Simd>([x, y, z]: OklabVector<S>) -> f32x16<S> {
    x.mul_add(x, y.mul_add(y, z * z))
}

#[inline(always)]
fn pack_tag<S: Simd>(score: f32x16<S>, tag: u32) -> f32x16<S> {
    // The addition prevents a zero score from becoming subnormal, which is slow on some processors.
    f32x16::from_bits((score + f32::MIN_POSITIVE).to_bits() & !TAG_MASK | tag)
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::terminal::color::{ANSI_COLORS, srgb_to_oklab};

    type Cell = [Oklab; 6];

    fn generate_cells() -> impl Iterator<Item = Cell> {
        let color = |seed: u32| {
            srgb_to_oklab(crc32fast::hash(&seed.to_le_bytes()).to_le_bytes()[..3].try_into().unwrap())
        };
        (0..200).map(move |cell| std::array::from_fn(|pixel| color(cell * 6 + pixel as u32)))
    }

    fn compute_error(cell: &Cell, pattern: u32, background: Oklab, foreground: Oklab) -> f32 {
        let displayed_color = |pixel: usize| if pattern >> pixel & 1 == 1 { foreground } else { background };
        (0..18).map(|i| (cell[i / 3][i % 3] - displayed_color(i / 3)[i % 3]).powi(2)).sum()
    }

    fn compute_mean(cell: &Cell, pattern: u32) -> Oklab {
        let selected_pixels = || (0..6).filter(|pixel| pattern >> pixel & 1 == 1);
        [0, 1, 2].map(|axis| {
            selected_pixels().map(|pixel| cell[pixel][axis]).sum::<f32>() / selected_pixels().count() as f32
        })
    }

    #[test]
    fn best_split_matches_brute_force_minimum() {
        for cell in generate_cells() {
            let actual_error = dispatch!(Level::new(), simd => {
                let (pattern, background, foreground) = find_best_split(simd, &cell.map(|c| c.map(|v| f32x16::splat(simd, v))));
                compute_error(&cell, pattern[0], background.map(|v| v[0]), foreground.map(|v| v[0]))
            });
            assert!((1..63).all(|p| actual_error
                <= compute_error(&cell, p, compute_mean(&cell, !p), compute_mean(&cell, p)) + 1e-4));
        }
    }

    #[test]
    fn best_pair_matches_brute_force_minimum() {
        let colors = ANSI_COLORS.map(srgb_to_oklab);
        for cell in generate_cells().take(40) {
            let actual_error = dispatch!(Level::new(), simd => {
                let pixels = cell.map(|c| c.map(|v| f32x16::splat(simd, v)));
                let (pattern, background, foreground) = find_best_pair(simd, &pixels, &colors);
                compute_error(&cell, pattern[0], colors[background[0] as usize], colors[foreground[0] as usize])
            });
            let candidate_error =
                |i: usize| compute_error(&cell, i as u32 / 256, colors[i % 16], colors[i / 16 % 16]);
            assert!((0..64 * 256).all(|i| actual_error <= candidate_error(i) + 1e-4));
        }
    }
}
