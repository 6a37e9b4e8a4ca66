//! The inner loops, which draw one vector of pixels per iteration.

use core::ops::Range;

use fearless_simd::{prelude::*, u32x8};

use super::shuffle;
use crate::art::{COLUMN_TEXEL_COUNT, Colormap, Flat, LitPalette, TranslucencyTable};
use crate::render::camera::TextureStepper;

/// How a column's colors combine with the pixels that are already drawn.
pub(super) trait Blend: Copy {
    /// Writes `lanes` of `colors` at the start of `pixels`. `lanes` may extend outside the vector.
    fn write_lanes<S: Simd>(self, simd: S, pixels: &mut [u8], colors: S::u8s, lanes: Range<i32>);
}

/// Replaces the pixels.
#[derive(Clone, Copy)]
pub(super) struct Opaque;

impl Blend for Opaque {
    #[inline(always)]
    fn write_lanes<S: Simd>(self, simd: S, pixels: &mut [u8], colors: S::u8s, lanes: Range<i32>) {
        store_lanes(simd, pixels, colors, lanes);
    }
}

/// The table is too large to shuffle, so only this last step of a translucent column is scalar.
impl Blend for &TranslucencyTable {
    #[inline(always)]
    fn write_lanes<S: Simd>(self, _: S, pixels: &mut [u8], colors: S::u8s, lanes: Range<i32>) {
        let lanes = lanes.start.max(0) as usize..S::u8s::LEN.min(lanes.end as usize);
        for (pixel, &color) in pixels[lanes.clone()].iter_mut().zip(&colors.as_slice()[lanes]) {
            *pixel = self[usize::from(*pixel)][usize::from(color)];
        }
    }
}

/// Draws `rows` of a padded column. If `last_index` is given, texel 0 replaces every texel after that index.
#[inline(always)]
#[doc(alias = "R_DrawColumn")]
pub(super) fn draw_column<S: Simd>(
    simd: S,
    pixels: &mut [u8],
    rows: Range<i32>,
    stepper: TextureStepper,
    (texels, last_index): (&[u8; COLUMN_TEXEL_COUNT], Option<u8>),
    palette: LitPalette,
    blend: impl Blend,
) {
    let width = S::u8s::LEN as i32;
    let mut top = rows.start & -width;
    let mut texel_indices = TexelIndices::new(simd, stepper.advance_by(top));
    loop {
        let indices = texel_indices.next_vector();
        let mut local_indices = shuffle::lookup_column_texels(simd, texels, indices, stepper.advance_by(top));
        if let Some(last_index) = last_index {
            local_indices = (indices & (COLUMN_TEXEL_COUNT as u8 - 1))
                .simd_gt(last_index)
                .select(S::u8s::splat(simd, texels[0]), local_indices);
        }
        let colors = shuffle::lookup_colors(simd, palette, local_indices);
        blend.write_lanes(simd, &mut pixels[top as usize..], colors, rows.start - top..rows.end - top);
        top += width;
        if top >= rows.end {
            break;
        }
    }
}

/// Draws `length` pixels of a row that has at least one vector of padding. It requires 64-byte vectors.
#[inline(always)]
#[doc(alias = "R_DrawSpan")]
pub(super) fn draw_span<S: Simd>(
    simd: S,
    pixels: &mut [u8],
    length: i32,
    [u_stepper, v_stepper]: [TextureStepper; 2],
    flat: &Flat,
    palette: LitPalette,
) {
    let (mut xs, mut ys) = (TexelIndices::new(simd, u_stepper), TexelIndices::new(simd, v_stepper));
    let mut drawn_count = 0;
    while drawn_count < length {
        let count = (length - drawn_count).min(S::u8s::LEN as i32);
        let local_indices = shuffle::lookup_flat_texels(
            simd,
            flat,
            [xs.next_vector(), ys.next_vector()],
            v_stepper.advance_by(drawn_count),
            count,
        );
        store_lanes(
            simd,
            &mut pixels[drawn_count as usize..],
            shuffle::lookup_colors(simd, palette, local_indices),
            0..count,
        );
        drawn_count += count;
    }
}

/// The form of [`draw_span`] for narrower vectors, which compute only the texel indices. Gathering the texels
/// into a vector would cost more than it saves.
#[inline(always)]
pub(super) fn draw_span_scalar<S: Simd>(
    simd: S,
    pixels: &mut [u8],
    length: usize,
    [u_stepper, v_stepper]: [TextureStepper; 2],
    flat: &Flat,
    colormap: &Colormap,
) {
    const GROUP_SIZE: usize = 8;
    let lanes = u32x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
    let (mut xs, mut ys) =
        (lanes * u_stepper.step + u_stepper.start, lanes * v_stepper.step + v_stepper.start);
    let get_pixel = |index: u32| colormap.0[usize::from(flat.0[index as usize % Flat::AREA])];
    // The last group writes past the end of the span, so those pixels are saved and restored.
    let mut saved_pixels = [0; GROUP_SIZE];
    saved_pixels.copy_from_slice(&pixels[length..][..GROUP_SIZE]);
    for group in pixels[..length + GROUP_SIZE - 1].as_chunks_mut::<GROUP_SIZE>().0 {
        // Unrolled manually, because a size-optimized build would keep the loop.
        let [a, b, c, d, e, f, g, h] = (xs >> 26 | (ys >> 26) << 6).into();
        *group = [
            get_pixel(a),
            get_pixel(b),
            get_pixel(c),
            get_pixel(d),
            get_pixel(e),
            get_pixel(f),
            get_pixel(g),
            get_pixel(h),
        ];
        xs += u_stepper.step.wrapping_mul(GROUP_SIZE as u32);
        ys += v_stepper.step.wrapping_mul(GROUP_SIZE as u32);
    }
    pixels[length..][..GROUP_SIZE].copy_from_slice(&saved_pixels);
}

/// Generates the high byte of each successive coordinate of a stepper, one vector at a time.
struct TexelIndices<S: Simd> {
    /// The coordinate of every fourth pixel.
    coordinates: S::u32s,
    step: u32,
}

impl<S: Simd> TexelIndices<S> {
    #[inline(always)]
    fn new(simd: S, TextureStepper { start, step }: TextureStepper) -> Self {
        Self { coordinates: S::u32s::from_fn(simd, |lane| lane as u32 * 4) * step + start, step }
    }

    #[inline(always)]
    fn next_vector(&mut self) -> S::u8s {
        let first = self.coordinates;
        let second = first + self.step;
        let third = second + self.step;
        let fourth = third + self.step;
        self.coordinates += self.step.wrapping_mul(S::u8s::LEN as u32);
        let bytes = first >> 24 | (second >> 16) & 0xff00 | (third >> 8) & 0xff_0000 | fourth & 0xff00_0000;
        if cfg!(target_endian = "big") { bytes.swap_bytes() } else { bytes }.to_bytes()
    }
}

/// Stores `lanes` of `vector` at the start of `pixels`. `lanes` may extend outside the vector.
#[inline(always)]
pub(super) fn store_lanes<S: Simd>(simd: S, pixels: &mut [u8], vector: S::u8s, lanes: Range<i32>) {
    let pixels = &mut pixels[..S::u8s::LEN];
    let (start, end) = (lanes.start.max(0), lanes.end.min(S::u8s::LEN as i32));
    let is_selected = (S::u8s::from_fn(simd, |lane| lane as u8) - start as u8).simd_lt((end - start) as u8);
    is_selected.select(vector, S::u8s::from_slice(simd, pixels)).store_slice(pixels);
}
