//! Draws floors and ceilings. Spans are horizontal, so they are drawn to a row-major buffer and then
//! transposed.

use fearless_simd::prelude::*;

use super::spans::{Span, SpanBuilder};
use super::{StripRasterizer, kernel, shuffle};
use crate::render::aligned_buffer::{AlignedBuffer, MAX_LANES};
use crate::render::scene::{VisplaneKey, intersect_ranges};
use crate::render::transpose::transpose_tile;

#[derive(Default)]
pub(super) struct Scratch {
    /// The strip in row-major order. It is all 0 between frames, which is the color where a map has no
    /// surface.
    rows: AlignedBuffer,
    spans: SpanBuilder,
}

impl StripRasterizer<'_> {
    #[inline(always)]
    #[doc(alias = "R_DrawPlanes")]
    pub(super) fn draw_visplanes<S: Simd>(&mut self, simd: S) {
        let Self { images, scene, camera: &camera, .. } = *self;
        let (scratch, strip_columns, projection) =
            (&mut self.scratch.visplanes, self.target.columns.clone(), camera.projection);
        let pitch = strip_columns.len().next_multiple_of(MAX_LANES);
        scratch.rows.grow_to(pitch * (projection.rows.end as usize).next_multiple_of(MAX_LANES) + MAX_LANES);
        scratch.spans.resize_buffers(strip_columns.len(), projection.rows.end as usize);

        // A span that runs along a flat's rows crosses fewer of them, which needs fewer shuffles.
        let is_transposed = camera.forward.x.abs() > camera.forward.y.abs();
        // One bit for each block of 64 rows, set if the block contains a span.
        let mut used_blocks = 0u64;
        let row_depths = &projection.row_depths[..];
        for visplane in scene
            .visplanes
            .iter()
            .filter(|visplane| !intersect_ranges(&visplane.columns, &strip_columns).is_empty())
        {
            let VisplaneKey::Flat { height, style, .. } = visplane.key else { continue };
            let camera = camera.with_flat_offset(style.offset);
            let light_table = projection.light_tables.get_plane_table(camera.get_light_level(style.light, 0));
            let (height, rows) = ((height - camera.z).abs(), &mut *scratch.rows);
            let spans = scratch.spans.build_spans(scene, visplane, &strip_columns).iter().map(
                |&Span { y, start, end }| {
                    used_blocks |= 1 << (usize::from(y) / MAX_LANES);
                    let depth = height * row_depths[usize::from(y)];
                    let steppers = camera.build_span_steppers(depth, strip_columns.start + i32::from(start));
                    (
                        usize::from(y) * pitch + usize::from(start),
                        end - start,
                        steppers,
                        light_table.lookup_by_depth(depth),
                    )
                },
            );
            if shuffle::is_wide::<S>() {
                let flat = &*images.get_flat(visplane.flat, is_transposed);
                let get_palette = flat.lit_palettes();
                for (offset, length, [u_stepper, v_stepper], colormap_index) in spans {
                    let steppers =
                        if is_transposed { [v_stepper, u_stepper] } else { [u_stepper, v_stepper] };
                    kernel::draw_span(
                        simd,
                        &mut rows[offset..],
                        length.into(),
                        steppers,
                        &flat.image,
                        get_palette(colormap_index),
                    );
                }
            } else {
                let flat = images.art.get_flat(visplane.flat);
                for (offset, length, steppers, colormap_index) in spans {
                    let colormap = &images.colormaps[usize::from(colormap_index)];
                    kernel::draw_span_scalar(
                        simd,
                        &mut rows[offset..],
                        length.into(),
                        steppers,
                        flat,
                        colormap,
                    );
                }
            }
        }

        let tile_size = S::u8s::LEN;
        let mut tile = [S::u8s::splat(simd, 0); MAX_LANES];
        for top in (projection.rows.start as usize / tile_size * tile_size..projection.rows.end as usize)
            .step_by(tile_size)
        {
            let rows = &mut scratch.rows[top * pitch..][..tile_size * pitch];
            let visible_rows = projection.rows.start - top as i32..projection.rows.end - top as i32;
            if used_blocks >> (top / MAX_LANES) & 1 == 0 {
                for (_, column) in self.target.columns_from(strip_columns.start) {
                    kernel::store_lanes(
                        simd,
                        &mut column[top..],
                        S::u8s::splat(simd, 0),
                        visible_rows.clone(),
                    );
                }
                continue;
            }
            for left in (0..strip_columns.len()).step_by(tile_size) {
                transpose_tile(simd, &rows[left..], pitch, &mut tile);
                let columns = self.target.columns_from(strip_columns.start + left as i32);
                for (&line, (_, column)) in tile[..tile_size].iter().zip(columns) {
                    kernel::store_lanes(simd, &mut column[top..], line, visible_rows.clone());
                }
            }
            rows.fill(0);
        }
    }
}
