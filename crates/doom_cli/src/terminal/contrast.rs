//! Enhances local contrast with an unsharp mask, so that objects remain visible with few colors.
//!
//! Each pixel depends only on its neighborhood, so a local change does not invalidate distant cells.

use super::sample::PixelLanes;
use super::{LANES, Layout};

/// The blur radius is the frame's size divided by this, which is about the width of a nearby monster.
const RADIUS_DIVISOR: usize = 14;
/// Scale for converting lightness to integers. Integer sums are exact, so the sliding window accumulates no
/// rounding error.
const FIXED_POINT_SCALE: f32 = 1024.0;

pub(super) fn enhance_local_contrast(samples: &mut [PixelLanes], layout: Layout, gain: f32) {
    if gain == 0.0 {
        return;
    }
    let (stride, pixels_per_cell) = (layout.stride(), samples.len() * LANES / layout.padded_cell_count());
    let mut cells = vec![0; layout.padded_cell_count()];
    for (cells, group) in cells.chunks_exact_mut(LANES).zip(samples.chunks_exact(pixels_per_cell)) {
        for (lane, cell) in cells.iter_mut().enumerate() {
            *cell =
                (group.iter().map(|[lightness, ..]| lightness[lane]).sum::<f32>() * FIXED_POINT_SCALE) as i32;
        }
    }

    let (radius_x, radius_y) =
        (layout.columns.div_ceil(RADIUS_DIVISOR), layout.rows.div_ceil(RADIUS_DIVISOR));
    let scale =
        gain / (FIXED_POINT_SCALE * (pixels_per_cell * (2 * radius_x + 1) * (2 * radius_y + 1)) as f32);
    let mut column_sums = vec![0; layout.columns];
    let mut local_means = vec![0.0; stride];
    let row = |y: usize| &cells[y * stride..][..stride];
    for y in get_window_indices(0, radius_y, layout.rows) {
        column_sums.iter_mut().zip(row(y)).for_each(|(sum, cell)| *sum += cell);
    }
    for (y, groups) in samples.chunks_exact_mut(stride / LANES * pixels_per_cell).enumerate() {
        let mut sum: i32 = get_window_indices(0, radius_x, layout.columns).map(|x| column_sums[x]).sum();
        for (x, local_mean) in local_means[..layout.columns].iter_mut().enumerate() {
            *local_mean = sum as f32 * scale;
            let (leaving, entering) = get_window_edges(x, radius_x, layout.columns);
            sum += column_sums[entering] - column_sums[leaving];
        }
        for (group, local_mean) in
            groups.chunks_exact_mut(pixels_per_cell).zip(local_means.chunks_exact(LANES))
        {
            for [lightness, ..] in group {
                lightness
                    .iter_mut()
                    .zip(local_mean)
                    .for_each(|(value, local_mean)| *value += *value * gain - local_mean);
            }
        }
        let (leaving, entering) = get_window_edges(y, radius_y, layout.rows);
        for (sum, (old, new)) in column_sums.iter_mut().zip(row(leaving).iter().zip(row(entering))) {
            *sum += new - old;
        }
    }
}

/// The indices within `radius` of `center`, clamped to `0..length`.
fn get_window_indices(center: usize, radius: usize, length: usize) -> impl Iterator<Item = usize> {
    (center..=center + 2 * radius).map(move |i| i.saturating_sub(radius).min(length - 1))
}

/// The indices that leave and enter the window when `center` increases by one.
fn get_window_edges(center: usize, radius: usize, length: usize) -> (usize, usize) {
    (center.saturating_sub(radius), (center + radius + 1).min(length - 1))
}
