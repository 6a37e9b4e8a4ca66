//! A tile of blue noise: dither thresholds without low frequencies, which minimizes visible grain.

use std::sync::LazyLock;

const TILE_SIZE: usize = 64;
const TILE_AREA: usize = TILE_SIZE * TILE_SIZE;
/// Standard deviation of the Gaussian energy kernel, in pixels.
const KERNEL_SIGMA: f32 = 1.7;
const KERNEL_RADIUS: usize = 7;

static TILE: LazyLock<Vec<f32>> = LazyLock::new(rank_by_largest_void);

/// Returns a threshold in `0.0..1.0`. The tile repeats every [`TILE_SIZE`] pixels in both directions.
pub(super) fn get_threshold(x: usize, y: usize) -> f32 {
    TILE[y % TILE_SIZE * TILE_SIZE + x % TILE_SIZE]
}

/// Returns the offset to add to every threshold, modulo 1, at animation step `step`. Multiples of the golden
/// ratio distribute each pixel's thresholds evenly over time.
pub(super) fn compute_phase(step: u32) -> f32 {
    const GOLDEN_RATIO_FRACTION: u32 = 0x9E37_79B9;
    step.wrapping_mul(GOLDEN_RATIO_FRACTION) as f32 / u32::MAX as f32
}

/// Ulichney's void-and-cluster ranking: each new point is placed at the pixel with the lowest energy.
fn rank_by_largest_void() -> Vec<f32> {
    // A small pseudorandom offset breaks ties, which would otherwise produce a regular lattice.
    let mut energy: Vec<f32> =
        (0..TILE_AREA as u32).map(|i| compute_phase(crc32fast::hash(&i.to_le_bytes())) / 100.0).collect();
    let kernel: Vec<f32> = (0..=2 * KERNEL_RADIUS)
        .map(|i| (-(i.abs_diff(KERNEL_RADIUS) as f32 / KERNEL_SIGMA).powi(2) / 2.0).exp())
        .collect();
    let mut tile = vec![0.0; TILE_AREA];
    for rank in 0..TILE_AREA {
        // Positive floats sort like their bit patterns, and integer comparisons vectorize.
        let min_bits = energy.iter().map(|c| c.to_bits()).min();
        let void_index = energy.iter().position(|c| Some(c.to_bits()) == min_bits).unwrap_or(0);
        tile[void_index] = (rank as f32 + 0.5) / TILE_AREA as f32;
        energy[void_index] = f32::INFINITY;
        let get_taps =
            |center: usize| (center + TILE_SIZE - KERNEL_RADIUS..).map(|i| i % TILE_SIZE).zip(&kernel);
        for (y, weight_y) in get_taps(void_index / TILE_SIZE) {
            for (x, weight_x) in get_taps(void_index % TILE_SIZE) {
                energy[y * TILE_SIZE + x] += weight_y * weight_x;
            }
        }
    }
    tile
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mean_of_every_4x4_block_is_near_one_half() {
        // For white noise, this mean has a standard deviation of 0.072, and the largest of the 4,096 errors
        // is about 0.25.
        let mean = |x, y| (0..16).map(|i| get_threshold(x + i % 4, y + i / 4)).sum::<f32>() / 16.0;
        let max_error =
            (0..TILE_AREA).map(|i| (mean(i % TILE_SIZE, i / TILE_SIZE) - 0.5).abs()).fold(0.0, f32::max);
        assert!(max_error < 0.13, "{max_error}");
    }
}
