//! Draws opaque textures whose size the column kernel cannot wrap with a bit mask, one block of rows at a time.

use core::ops::Range;

use fearless_simd::dispatch;

use super::{StripRasterizer, kernel};
use crate::art::{COLUMN_TEXEL_COUNT, LocalPaletteImage, WallImage};
use crate::math::Fixed;
use crate::render::camera::TextureStepper;
use crate::render::scene::{RowRangeOffset, unpack_rows};

/// Number of fractional bits in a vertical texture coordinate.
const FRACTION_BITS: u32 = 24;
/// The height of a block, as a vertical texture coordinate.
const BLOCK_HEIGHT: u64 = (COLUMN_TEXEL_COUNT as u64) << FRACTION_BITS;

/// The texture mapping and lighting of one screen column.
pub(super) struct IrregularColumn {
    pub texture_column: i32,
    /// Texels per row, with [`FRACTION_BITS`] fractional bits.
    pub step: u32,
    pub colormap_index: u8,
}

impl StripRasterizer<'_> {
    /// Draws `texture`, whose top edge is at height `top` above the camera, in the `rows` of `columns`.
    #[inline(never)]
    pub(super) fn draw_irregular_texture(
        &mut self,
        texture: &LocalPaletteImage<WallImage>,
        top: Fixed,
        columns: Range<i32>,
        rows: RowRangeOffset,
        project_column: &dyn Fn(i32) -> IrregularColumn,
    ) {
        let Self { scene, camera, .. } = *self;
        let (image, get_palette) = (&texture.image, texture.lit_palettes());
        let (origin, height) =
            (i64::from(top.0) << (FRACTION_BITS - 16), (image.height as u64) << FRACTION_BITS);
        for (&packed_range, (x, pixels)) in
            scene.row_ranges.get(rows, &columns).iter().zip(self.target.columns_from(columns.start))
        {
            let IrregularColumn { texture_column, step, colormap_index } = project_column(x);
            let (mut rows, palette) = (unpack_rows(packed_range), get_palette(colormap_index));
            while !rows.is_empty() {
                let coordinate = origin + i64::from(step) * i64::from(rows.start - camera.horizon);
                let coordinate = coordinate.rem_euclid(height as i64) as u64;
                let block_index = coordinate / BLOCK_HEIGHT;
                let block_end = ((block_index + 1) * BLOCK_HEIGHT).min(height);
                let row_count = (block_end - coordinate).div_ceil(step.max(1).into()).min(rows.len() as u64);
                let block_rows = rows.start..rows.start + row_count as i32;
                let stepper = TextureStepper { start: coordinate as u32, step }.advance_by(-rows.start);
                let texels = (image.get_block(texture_column, block_index as usize), None);
                rows.start = block_rows.end;
                dispatch!(camera.vectors, simd => kernel::draw_column(simd, pixels, block_rows, stepper, texels, palette, kernel::Opaque));
            }
        }
    }
}
