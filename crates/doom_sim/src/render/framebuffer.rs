//! The framebuffer, and the 2D drawing operations that the interface uses.

use fearless_simd::dispatch;

use super::aligned_buffer::{AlignedBuffer, MAX_LANES};
use super::resolution::SCREEN_HEIGHT;
use super::transpose::columns_to_rows;
use super::{Rect, Resolution, ScreenLayout, Vectors};
use crate::art::{Flat, PatchImage};

/// A frame of palette indices. It is column-major, because walls and sprites are drawn in columns.
pub struct Framebuffer {
    pub(super) pixels: AlignedBuffer,
    layout: ScreenLayout,
    pub(super) vectors: Vectors,
}

impl Framebuffer {
    /// Creates a framebuffer filled with palette index 0.
    pub(crate) fn new(resolution: Resolution) -> Self {
        let mut framebuffer = Self {
            pixels: AlignedBuffer::default(),
            layout: ScreenLayout::new(resolution),
            vectors: Vectors::Best,
        };
        framebuffer.pixels.resize(framebuffer.width() * framebuffer.stride());
        framebuffer
    }

    /// The size and pixel aspect ratio.
    pub fn resolution(&self) -> Resolution {
        self.layout.resolution
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.layout.resolution.width()
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.layout.resolution.height()
    }

    /// The offset in bytes between columns in [`Self::columns`]: the height, rounded up to a multiple of 64.
    #[inline]
    pub fn stride(&self) -> usize {
        self.height().next_multiple_of(MAX_LANES)
    }

    /// The pixels in column-major order, with each column padded to [`Self::stride`] bytes.
    pub fn columns(&self) -> &[u8] {
        &self.pixels
    }

    /// Returns column `x` from top to bottom, or an empty slice if `x` is out of bounds.
    #[inline]
    pub fn column(&self, x: usize) -> &[u8] {
        if x < self.width() { &self.pixels[x * self.stride()..][..self.height()] } else { &[] }
    }

    /// Copies the frame to `rows` in row-major order with no padding, for as many whole rows as fit.
    pub fn write_rows(&self, rows: &mut [u8]) {
        let (width, length) = (self.width(), rows.len());
        let rows = &mut rows[..self.height().min(length / width) * width];
        dispatch!(self.vectors.detect_level(), simd => columns_to_rows(simd, &self.pixels, self.stride(), rows, width));
    }

    /// Limits the SIMD instruction set used to draw on this framebuffer.
    pub(crate) fn set_vectors(&mut self, vectors: Vectors) {
        self.vectors = vectors;
    }

    #[inline]
    pub(crate) fn column_mut(&mut self, x: usize) -> &mut [u8] {
        let (stride, height) = (self.stride(), self.height());
        if x < self.width() { &mut self.pixels[x * stride..][..height] } else { &mut [] }
    }

    /// The mutable form of [`Self::columns`].
    #[inline]
    pub(crate) fn columns_mut(&mut self) -> &mut [u8] {
        &mut self.pixels
    }

    /// The mapping from screen coordinates to this framebuffer's pixels.
    #[inline]
    pub(crate) fn layout(&self) -> ScreenLayout {
        self.layout
    }

    /// The rectangle that covers the whole framebuffer.
    pub(crate) fn bounds(&self) -> Rect {
        self.layout.bounds()
    }

    pub(crate) fn fill_rect(&mut self, area: Rect, color: u8) {
        let (columns, rows) = self.layout.to_pixel_ranges(area);
        columns.for_each(|x| self.column_mut(x)[rows.clone()].fill(color));
    }

    /// Fills `area` with `flat`, tiled from the screen's top left corner.
    pub(crate) fn tile_flat(&mut self, area: Rect, flat: &Flat) {
        let side = Flat::SIDE as i32;
        let (top, bottom) = (area.y.max(0), (area.y + area.height).min(SCREEN_HEIGHT));
        let mut column = [0; SCREEN_HEIGHT as usize + Flat::SIDE];
        for first in area.x..area.x + area.width.min(side) {
            for (texel, row) in column.iter_mut().zip(flat.0.as_chunks::<{ Flat::SIDE }>().0) {
                *texel = row[first as usize % Flat::SIDE];
            }
            (Flat::SIDE..SCREEN_HEIGHT as usize)
                .step_by(Flat::SIDE)
                .for_each(|y| column.copy_within(..Flat::SIDE, y));
            for x in (first..area.x + area.width).step_by(Flat::SIDE) {
                self.draw_texels(x, top, column.get(top as usize..bottom as usize).unwrap_or(&[]));
            }
        }
    }

    /// Draws `patch` with its origin at (`x`, `y`).
    #[doc(alias = "V_DrawPatch")]
    pub(crate) fn draw_patch(&mut self, x: i32, y: i32, patch: &PatchImage) {
        for column in 0..patch.width {
            self.draw_patch_column(x - patch.left + column, y - patch.top, patch, column);
        }
    }

    /// Draws `patch` in the same rectangle as [`Self::draw_patch`], mirrored horizontally.
    #[doc(alias = "V_DrawPatchFlipped")]
    pub(crate) fn draw_patch_flipped(&mut self, x: i32, y: i32, patch: &PatchImage) {
        for column in 0..patch.width {
            self.draw_patch_column(x - patch.left + column, y - patch.top, patch, patch.width - 1 - column);
        }
    }

    /// Draws one `column` of `patch` with its top at (`x`, `y`), ignoring the patch's origin.
    #[inline]
    pub(crate) fn draw_patch_column(&mut self, x: i32, y: i32, patch: &PatchImage, column: i32) {
        for &post in patch.get_posts(column) {
            self.draw_texels(x, y + i32::from(post.top), patch.get_texels(post));
        }
    }

    /// Draws `texels` downward from (`x`, `y`).
    #[inline]
    pub(crate) fn draw_texels(&mut self, x: i32, y: i32, texels: &[u8]) {
        if self.layout.resolution == Resolution::CLASSIC {
            let visible = texels.get(y.min(0).unsigned_abs() as usize..).unwrap_or(&[]);
            let run = self.column_mut(x as usize).get_mut(y.max(0) as usize..).unwrap_or(&mut []);
            let length = visible.len().min(run.len());
            run[..length].copy_from_slice(&visible[..length]);
        } else {
            self.draw_texels_scaled(x, y, texels);
        }
    }

    fn draw_texels_scaled(&mut self, x: i32, y: i32, texels: &[u8]) {
        let (mut columns, rows) = self.layout.to_pixel_ranges(Rect::new(x, y, 1, texels.len() as i32));
        let Some(first) = columns.next() else { return };
        // Rounding `step` up makes the mapping exact for every row at the maximum resolution.
        let step = ((SCREEN_HEIGHT as u64) << 32).div_ceil(self.height() as u64);
        for (row, pixel) in (rows.start as u64..).zip(&mut self.column_mut(first)[rows.clone()]) {
            *pixel = texels[(((row * step) >> 32) as i32 - y) as usize];
        }
        let stride = self.stride();
        for x in columns {
            let from = first * stride;
            self.pixels.copy_within(from + rows.start..from + rows.end, x * stride + rows.start);
        }
    }
}

impl Clone for Framebuffer {
    fn clone(&self) -> Self {
        Self { pixels: self.pixels.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.pixels.clone_from(&source.pixels);
        self.layout = source.layout;
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use strum::VariantArray;

    use super::*;

    #[test]
    fn write_rows_transposes_at_every_simd_level() {
        let mut framebuffer = Framebuffer::new(Resolution::new(333, 217));
        let color = |x: usize, y: usize| (x * 7 + y * 13 + x * y) as u8;
        (0..333 * 217).for_each(|index| {
            framebuffer.column_mut(index % 333)[index / 333] = color(index % 333, index / 333)
        });
        for &vectors in Vectors::VARIANTS {
            let mut rows = vec![0; 333 * 217];
            framebuffer.set_vectors(vectors);
            framebuffer.write_rows(&mut rows);
            assert!(
                (0..).zip(rows).all(|(index, pixel)| pixel == color(index % 333, index / 333)),
                "{vectors}"
            );
        }
    }

    #[test]
    fn widescreen_centers_the_screen_and_bounds_cover_every_column() {
        let mut framebuffer = Framebuffer::new(Resolution::new(1920, 1080));
        assert_eq!(framebuffer.layout.to_pixel_ranges(Rect::SCREEN), (240..1680, 0..1080));
        framebuffer.tile_flat(framebuffer.bounds(), &Flat([9; Flat::AREA]));
        assert!((0..1920).all(|x| framebuffer.column(x) == [9; 1080]));
    }
}
