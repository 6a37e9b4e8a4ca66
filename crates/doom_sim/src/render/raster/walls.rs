//! Draws opaque walls and the sky.

use fearless_simd::prelude::*;

use super::irregular_texture::IrregularColumn;
use super::{StripRasterizer, kernel};
use crate::render::resolution::SCREEN_WIDTH;
use crate::render::scene::{OpaqueWall, VisplaneKey, intersect_ranges, unpack_rows};

impl StripRasterizer<'_> {
    #[inline(always)]
    pub(super) fn draw_walls<S: Simd>(&mut self, simd: S) {
        let Self { images, scene, camera: original_camera @ &camera, .. } = *self;
        for &OpaqueWall { surface, ref columns, rows } in &scene.opaque_walls {
            let columns = intersect_ranges(columns, &self.target.columns);
            if columns.is_empty() {
                continue;
            }
            let wall = &*images.get_opaque_texture(surface.texture);
            let light_table = camera.projection.light_tables.get_wall_table(surface.light);
            if !wall.image.is_regular {
                self.draw_irregular_texture(wall, surface.top, columns, rows, &move |x| {
                    let scale = surface.wall_projection.get_scale(x);
                    IrregularColumn {
                        texture_column: original_camera
                            .get_unbiased_texture_column(&surface.wall_projection, x),
                        step: original_camera.compute_texel_step(scale),
                        colormap_index: light_table.lookup_by_scale(scale),
                    }
                });
                continue;
            }
            let (texels, palette) = (wall.image.column_lookup(), wall.lit_palettes());
            for (&packed_range, (x, pixels)) in
                scene.row_ranges.get(rows, &columns).iter().zip(self.target.columns_from(columns.start))
            {
                if packed_range != 0 {
                    let scale = surface.wall_projection.get_scale(x);
                    let texels = texels(camera.get_texture_column(&surface.wall_projection, x));
                    let stepper = camera.build_column_stepper(surface.top, camera.compute_texel_step(scale));
                    kernel::draw_column(
                        simd,
                        pixels,
                        unpack_rows(packed_range),
                        stepper,
                        (texels, None),
                        palette(light_table.lookup_by_scale(scale)),
                        kernel::Opaque,
                    );
                }
            }
        }
        self.draw_sky(simd);
    }

    /// Draws the sky at the psprite scale, always with colormap 0, even during invulnerability.
    #[inline(always)]
    fn draw_sky<S: Simd>(&mut self, simd: S) {
        let Self { images, scene, camera: &camera, .. } = *self;
        let step = (((SCREEN_WIDTH as u64 / 2) << 40) / camera.projection.focal_y.0 as u64) as u32;
        for visplane in scene.visplanes.iter() {
            let VisplaneKey::Sky(sky) = visplane.key else { continue };
            let stepper = camera.build_column_stepper(sky.horizon_row, camera.round_step(step));
            let (angle, column_angles) = (camera.angle + sky.rotation, &camera.projection.column_angles[..]);
            let get_column = move |x: i32| sky.get_column(angle + column_angles[x as usize]);
            for (columns, rows) in scene.visplanes.fragments(visplane) {
                let columns = intersect_ranges(columns, &self.target.columns);
                if columns.is_empty() {
                    continue;
                }
                let texture = &*images.get_opaque_texture(sky.texture);
                if !texture.image.is_regular {
                    self.draw_irregular_texture(texture, sky.horizon_row, columns, rows, &move |x| {
                        IrregularColumn {
                            texture_column: get_column(x),
                            step: stepper.step,
                            colormap_index: 0,
                        }
                    });
                    continue;
                }
                let (texels, palette) = (texture.image.column_lookup(), texture.lit_palettes()(0));
                for (&packed_range, (x, pixels)) in
                    scene.row_ranges.get(rows, &columns).iter().zip(self.target.columns_from(columns.start))
                {
                    if packed_range != 0 {
                        let texels = texels(get_column(x));
                        kernel::draw_column(
                            simd,
                            pixels,
                            unpack_rows(packed_range),
                            stepper,
                            (texels, None),
                            palette,
                            kernel::Opaque,
                        );
                    }
                }
            }
        }
    }
}
