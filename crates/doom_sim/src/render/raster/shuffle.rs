//! Byte lookups in small tables, one vector at a time.
//!
//! No SIMD instruction set gathers bytes from memory, but they can shuffle bytes within registers: from a
//! 128-byte table with AVX-512, and otherwise from a 16-byte table. A longer table is looked up in parts.

use fearless_simd::{prelude::*, u8x16};

use crate::art::{COLUMN_TEXEL_COUNT, Flat, LitPalette};
use crate::render::aligned_buffer::MAX_LANES;
use crate::render::camera::TextureStepper;

/// Size in bytes of the table that a narrow shuffle indexes.
const PART_SIZE: usize = 16;

#[inline(always)]
pub(super) fn is_wide<S: Simd>() -> bool {
    S::u8s::LEN == MAX_LANES
}

/// Whether the instruction set has no byte shuffle, so that scalar lookups are faster.
#[inline(always)]
fn lacks_shuffle<S: Simd>(simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return simd.level().as_sse4_2().is_none();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return simd.level().is_fallback();
}

/// Looks up `indices` in a 128-byte `table`, ignoring the high bit of each index.
#[inline(always)]
fn lookup_128<S: Simd>(simd: S, table: &[u8], indices: S::u8s) -> S::u8s {
    let (low, high) = (&table[..MAX_LANES], &table[MAX_LANES..2 * MAX_LANES]);
    S::u8s::from_slice(simd, low).concat_swizzle_dyn(S::u8s::from_slice(simd, high), indices)
}

#[inline(always)]
fn lookup_16<S: Simd>(simd: S, table: &[u8; PART_SIZE], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::simd_from(simd, *table)).swizzle_dyn_within_blocks(indices)
}

/// Returns a mask of the `indices` in which `bit` is set.
#[inline(always)]
fn has_bit<S: Simd>(indices: S::u8s, bit: u32) -> S::mask8s {
    S::i8s::from_bytes((S::u16s::from_bytes(indices) << (7 - bit)).to_bytes()).simd_lt(0)
}

/// Looks up `indices`, which `stepper` generated, in `column`.
#[inline(always)]
pub(super) fn lookup_column_texels<S: Simd>(
    simd: S,
    column: &[u8; COLUMN_TEXEL_COUNT],
    indices: S::u8s,
    stepper: TextureStepper,
) -> S::u8s {
    if is_wide::<S>() {
        return lookup_128(simd, column, indices);
    } else if lacks_shuffle(simd) {
        return S::u8s::from_fn(simd, |lane| column[usize::from(indices[lane]) % COLUMN_TEXEL_COUNT]);
    }
    let (parts, part_indices) = (column.as_chunks::<PART_SIZE>().0, indices & (PART_SIZE as u8 - 1));
    let is_odd = has_bit::<S>(indices, 4);
    if stepper.step <= 1 << 24 {
        // At no more than one texel per pixel, each 16 pixels read at most two adjacent parts.
        let (mut even, mut odd) = (indices, indices);
        for block in 0..S::u8s::LEN / PART_SIZE {
            let part = (stepper.advance_by((block * PART_SIZE) as i32).start >> 28) as usize;
            even.as_mut_slice()[block * PART_SIZE..][..PART_SIZE].copy_from_slice(&parts[(part + 1) & 6]);
            odd.as_mut_slice()[block * PART_SIZE..][..PART_SIZE].copy_from_slice(&parts[(part | 1) & 7]);
        }
        return is_odd.select(
            odd.swizzle_dyn_within_blocks(part_indices),
            even.swizzle_dyn_within_blocks(part_indices),
        );
    }
    let mut pairs = [indices; 4];
    for (pair, found) in pairs.iter_mut().enumerate() {
        *found = is_odd.select(
            lookup_16(simd, &parts[2 * pair + 1], part_indices),
            lookup_16(simd, &parts[2 * pair], part_indices),
        );
    }
    let is_second = has_bit::<S>(indices, 5);
    has_bit::<S>(indices, 6)
        .select(is_second.select(pairs[3], pairs[2]), is_second.select(pairs[1], pairs[0]))
}

/// Looks up the first `count` texels of `flat` at `x` and `y`, which have two fractional bits. `v_stepper`
/// generated `y`.
///
/// It requires 64-byte vectors, and shuffles each stripe of eight rows that the span crosses.
#[inline(always)]
pub(super) fn lookup_flat_texels<S: Simd>(
    simd: S,
    flat: &Flat,
    [x, y]: [S::u8s; 2],
    v_stepper: TextureStepper,
    count: i32,
) -> S::u8s {
    const STRIPE_COUNT: usize = 8;
    const ROW_PAIR_SIZE: usize = 2 * Flat::SIDE;
    let start = i64::from(v_stepper.start);
    let end = start + i64::from(v_stepper.step as i32) * i64::from(count - 1);
    let (mut stripe, last) = (start.min(end) >> 29, start.max(end) >> 29);
    let last = last.min(stripe + STRIPE_COUNT as i64 - 1);
    let (part_indices, stripes) = (x >> 2 | (y << 4) & 64, y & 0xe0);
    let (is_odd, is_second) = (has_bit::<S>(y, 3), has_bit::<S>(y, 4));
    let mut texels = x;
    loop {
        let rows = &flat.0[stripe as usize % STRIPE_COUNT * 4 * ROW_PAIR_SIZE..];
        let low = is_odd.select(
            lookup_128(simd, &rows[ROW_PAIR_SIZE..], part_indices),
            lookup_128(simd, rows, part_indices),
        );
        let high = is_odd.select(
            lookup_128(simd, &rows[3 * ROW_PAIR_SIZE..], part_indices),
            lookup_128(simd, &rows[2 * ROW_PAIR_SIZE..], part_indices),
        );
        texels = stripes.simd_eq((stripe << 5) as u8).select(is_second.select(high, low), texels);
        if stripe == last {
            return texels;
        }
        stripe += 1;
    }
}

/// Looks up `local_indices` in `palette`.
#[inline(always)]
pub(super) fn lookup_colors<S: Simd>(simd: S, palette: LitPalette, local_indices: S::u8s) -> S::u8s {
    let Some((first, rest)) = palette.blocks.split_first() else { return local_indices };
    if is_wide::<S>() {
        let mut colors = S::u8s::from_slice(simd, &first.0).swizzle_dyn(local_indices);
        for (block_index, block) in rest.iter().enumerate() {
            let found = S::u8s::from_slice(simd, &block.0).swizzle_dyn(local_indices);
            colors = local_indices.simd_ge(((block_index + 1) * MAX_LANES) as u8).select(found, colors);
        }
        return colors;
    } else if lacks_shuffle(simd) {
        return S::u8s::from_fn(simd, |lane| {
            palette.blocks[usize::from(local_indices[lane]) / MAX_LANES].0
                [usize::from(local_indices[lane]) % MAX_LANES]
        });
    }
    let (part_indices, is_odd) = (local_indices & (PART_SIZE as u8 - 1), has_bit::<S>(local_indices, 4));
    let [a, b, c, d] = first.0.as_chunks::<PART_SIZE>().0 else { return local_indices };
    let mut colors = is_odd.select(lookup_16(simd, b, part_indices), lookup_16(simd, a, part_indices));
    if palette.color_count > 2 * PART_SIZE {
        let is_second = has_bit::<S>(local_indices, 5);
        colors = is_second.select(
            is_odd.select(lookup_16(simd, d, part_indices), lookup_16(simd, c, part_indices)),
            colors,
        );
        for (block_index, block) in rest.iter().enumerate() {
            let [a, b, c, d] = block.0.as_chunks::<PART_SIZE>().0 else { continue };
            let low = is_odd.select(lookup_16(simd, b, part_indices), lookup_16(simd, a, part_indices));
            let high = is_odd.select(lookup_16(simd, d, part_indices), lookup_16(simd, c, part_indices));
            colors = local_indices
                .simd_ge(((block_index + 1) * MAX_LANES) as u8)
                .select(is_second.select(high, low), colors);
        }
    }
    colors
}
