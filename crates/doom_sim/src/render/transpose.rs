//! Converts between row-major and column-major pixels, in square tiles one vector wide.

use fearless_simd::prelude::*;

use super::aligned_buffer::MAX_LANES;

/// Storage for the largest tile. Narrower vectors use only its first elements.
pub(super) type Tile<S> = [<S as Simd>::u8s; MAX_LANES];

/// Transposes the tile at the start of `source`, whose lines are `stride` bytes apart.
///
/// Each round interleaves every line with the one half a tile away, which moves one bit of each pixel's line
/// index into its lane index. One round per bit swaps the two indices. The rounds run in two passes over
/// small groups of lines, so that each group stays in registers.
#[inline(always)]
pub(super) fn transpose_tile<S: Simd>(simd: S, source: &[u8], stride: usize, tile: &mut Tile<S>) {
    let tile_size = S::u8s::LEN;
    let group_count = tile_size / 8;
    for group in 0..group_count {
        let mut lines = [S::u8s::splat(simd, 0); 8];
        for (index, line) in lines.iter_mut().enumerate() {
            *line = S::u8s::from_slice(simd, &source[(group + index * group_count) * stride..][..tile_size]);
        }
        let (out, [a, b, c, d, e, f, g, h]) = (&mut tile[group..], shuffle_eight::<S>(lines));
        (out[0], out[group_count], out[2 * group_count], out[3 * group_count]) = (a, b, c, d);
        (out[4 * group_count], out[5 * group_count], out[6 * group_count], out[7 * group_count]) =
            (e, f, g, h);
    }
    for group in tile[..tile_size].chunks_exact_mut(group_count) {
        match group {
            [a, b] => (*a, *b) = a.interleave(*b),
            [a, b, c, d] => [*a, *b, *c, *d] = interleave_four::<S>(interleave_four::<S>([*a, *b, *c, *d])),
            [a, b, c, d, e, f, g, h] => {
                [*a, *b, *c, *d, *e, *f, *g, *h] = shuffle_eight::<S>([*a, *b, *c, *d, *e, *f, *g, *h])
            }
            _ => {}
        }
    }
}

// These are unrolled manually, because a size-optimized build would keep the loops and spill the lines to
// memory.
#[inline(always)]
fn shuffle_eight<S: Simd>(lines: [S::u8s; 8]) -> [S::u8s; 8] {
    interleave_eight::<S>(interleave_eight::<S>(interleave_eight::<S>(lines)))
}

#[inline(always)]
fn interleave_eight<S: Simd>([a, b, c, d, e, f, g, h]: [S::u8s; 8]) -> [S::u8s; 8] {
    let ([s, t, u, v], [w, x, y, z]) =
        (interleave_four::<S>([a, b, e, f]), interleave_four::<S>([c, d, g, h]));
    [s, t, u, v, w, x, y, z]
}

#[inline(always)]
fn interleave_four<S: Simd>([a, b, c, d]: [S::u8s; 4]) -> [S::u8s; 4] {
    let ((w, x), (y, z)) = (a.interleave(c), b.interleave(d));
    [w, x, y, z]
}

/// Copies padded columns to rows of `width` bytes with no padding.
#[inline(always)]
pub(super) fn columns_to_rows<S: Simd>(
    simd: S,
    columns: &[u8],
    stride: usize,
    rows: &mut [u8],
    width: usize,
) {
    let tile_size = S::u8s::LEN;
    let mut tile = [S::u8s::splat(simd, 0); MAX_LANES];
    for (tile_row, rows) in rows.chunks_mut(tile_size * width).enumerate() {
        for left in (0..width).step_by(tile_size) {
            // The last tile overlaps the previous one.
            let left = left.min(width - tile_size);
            transpose_tile(simd, &columns[left * stride + tile_row * tile_size..], stride, &mut tile);
            for (row, line) in rows.chunks_exact_mut(width).zip(&tile) {
                line.store_slice(&mut row[left..left + tile_size]);
            }
        }
    }
}
