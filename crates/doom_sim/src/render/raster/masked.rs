//! Draws vissprites and masked textures from far to near, and then the psprites.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Simd, dispatch};

use super::kernel::{Blend, Opaque};
use super::{StripRasterizer, fuzz, kernel};
use crate::art::{COLUMN_TEXEL_COUNT, ImageSource, LitPalette, PaletteBlock, PatchImage, Post, Translucency};
use crate::math::Fixed;
use crate::render::Camera;
use crate::render::scene::{Drawseg, Scene, SpriteStyle, Vissprite, intersect_ranges, unpack_rows};

/// The green palette range of player sprites, and the start of each player's range: green, indigo, brown and
/// red.
const GREEN_RANGE: Range<usize> = 0x70..0x80;
const PLAYER_RAMPS: [usize; 4] = [GREEN_RANGE.start, 0x60, 0x40, 0x20];

#[derive(Default)]
pub(super) struct Scratch {
    /// The start and end row of the visible part of the current vissprite, in each of its columns.
    clip_rows: Vec<[i16; 2]>,
    /// For each masked texture, one bit per column of the strip, set once that column is drawn.
    drawn_columns: Vec<u64>,
    /// One bit per drawseg, set if it has no masked texture and is behind every remaining vissprite.
    skipped_drawsegs: Vec<u64>,
    /// The lit palette of the current vissprite after color translation.
    translated_palette: Vec<PaletteBlock>,
}

/// The vertical position and scale of a patch in one screen column.
struct MaskedColumn {
    /// Height of the patch's top edge above the camera.
    top: Fixed,
    scale: Fixed,
    step: u32,
}

impl MaskedColumn {
    #[inline]
    fn from_vissprite(vissprite: &Vissprite) -> Self {
        Self { top: vissprite.top, scale: vissprite.scale, step: vissprite.row_step }
    }

    /// Returns the rows of `clip_rows` that `post` covers.
    #[inline]
    #[doc(alias = "R_DrawMaskedColumn")]
    fn get_post_rows(&self, camera: &Camera, post: Post, clip_rows: &Range<i32>) -> Range<i32> {
        let scale = i64::from(self.scale.0);
        let origin = (i64::from(camera.horizon) << 16) - ((i64::from(self.top.0) * scale) >> 16);
        let row = |texel: u16| ((origin + scale * i64::from(texel) + 0xffff) >> 16) as i32;
        intersect_ranges(&(row(post.top)..row(post.top + post.length)), clip_rows)
    }

    /// Draws one `column` of `patch`, clipped to `clip_rows`.
    #[inline(always)]
    fn draw_posts<S: Simd>(
        &self,
        simd: S,
        camera: &Camera,
        (pixels, clip_rows): (&mut [u8], Range<i32>),
        (patch, column): (&PatchImage, i32),
        palette: LitPalette,
        blend: impl Blend,
    ) {
        for &post in patch.get_posts(column) {
            let rows = self.get_post_rows(camera, post, &clip_rows);
            if !rows.is_empty() {
                let stepper =
                    camera.build_column_stepper(self.top - Fixed::from_int(post.top.into()), self.step);
                // Rounding can step one texel past the post, where the original draws its pad byte.
                let texels =
                    (patch.padded_texels(post), Some(post.length.min(COLUMN_TEXEL_COUNT as u16) as u8));
                kernel::draw_column(simd, pixels, rows, stepper, texels, palette, blend);
            }
        }
    }
}

/// Calls `visit` with the column and the rows of each run of pixels that drawing `vissprite` would write.
pub(in crate::render) fn visit_drawn_pixels(
    images: ImageSource,
    scene: &Scene,
    camera: &Camera,
    vissprite: &Vissprite,
    visit: &mut dyn FnMut(i32, Range<i32>),
) {
    let columns = &vissprite.columns;
    let mut clip_rows = vec![vissprite.clip_rows; columns.len()];
    for drawseg in scene.drawsegs.iter() {
        let shared = intersect_ranges(&drawseg.columns, columns);
        if !shared.is_empty() && !drawseg.is_behind(vissprite.position, vissprite.scale) {
            let clip_rows = &mut clip_rows[(shared.start - columns.start) as usize..];
            scene.clip_by_drawseg(vissprite, drawseg, camera.z, &shared, clip_rows);
        }
    }
    let (image, masked_column) = (images.get_sprite(vissprite.lump), MaskedColumn::from_vissprite(vissprite));
    for (offset, [top, end]) in (0..).zip(clip_rows) {
        for &post in image.image.get_posts((vissprite.first_texel + vissprite.column_step * offset).floor()) {
            let rows = masked_column.get_post_rows(camera, post, &(top.into()..end.into()));
            if !rows.is_empty() {
                visit(columns.start + offset, rows);
            }
        }
    }
}

impl StripRasterizer<'_> {
    #[doc(alias = "R_DrawMasked")]
    pub(super) fn draw_masked(&mut self) {
        let (scene, strip_columns) = (self.scene, self.target.columns.clone());
        self.scratch.masked.drawn_columns.clear();
        self.scratch
            .masked
            .drawn_columns
            .resize(scene.drawsegs.masked_textures.len() * strip_columns.len().div_ceil(64), 0);
        self.scratch.masked.skipped_drawsegs.clear();
        self.scratch.masked.skipped_drawsegs.resize(scene.drawsegs.group_count(), 0);
        self.scratch.masked.clip_rows.resize(strip_columns.len(), [0; 2]);
        for vissprite in scene.vissprites() {
            if let Some(columns) = self.reset_clip_rows(vissprite)
                && self.clip_vissprite(vissprite, &columns)
            {
                if let SpriteStyle::Translucent { .. } = vissprite.style {
                    self.draw_translucent_vissprite(vissprite, columns);
                } else {
                    dispatch!(self.camera.vectors, simd => self.draw_vissprite(simd, vissprite, columns, Opaque));
                }
            }
        }
        if !scene.drawsegs.masked_textures.is_empty() {
            scene.drawsegs.iter().for_each(|drawseg| {
                self.draw_masked_range(drawseg, intersect_ranges(&drawseg.columns, &strip_columns))
            });
        }
        for vissprite in scene.psprites.iter().flatten() {
            if let Some(columns) = self.reset_clip_rows(vissprite) {
                dispatch!(self.camera.vectors, simd => self.draw_vissprite(simd, vissprite, columns, Opaque));
            }
        }
    }

    /// Resets the clip rows to those of `vissprite`, and returns its columns in this strip.
    #[inline]
    fn reset_clip_rows(&mut self, vissprite: &Vissprite) -> Option<Range<i32>> {
        let columns = intersect_ranges(&vissprite.columns, &self.target.columns);
        self.scratch.masked.clip_rows[..columns.len()].fill(vissprite.clip_rows);
        (!columns.is_empty()).then_some(columns)
    }

    /// Clips `vissprite` by the drawsegs in front of it, and draws the masked textures behind it. Returns
    /// whether any of it may be visible.
    #[doc(alias = "R_DrawSprite")]
    fn clip_vissprite(&mut self, vissprite: &Vissprite, columns: &Range<i32>) -> bool {
        let (drawsegs, mut hidden_count) = (&self.scene.drawsegs, 0);
        for group in (0..drawsegs.group_count()).rev() {
            let candidates =
                drawsegs.find_candidates(group, columns) & !self.scratch.masked.skipped_drawsegs[group];
            for (bit, drawseg) in drawsegs.iter_selected(group, candidates) {
                let shared = intersect_ranges(&drawseg.columns, columns);
                if (drawseg.scales[1] < vissprite.scale) & drawseg.masked_texture_index.is_none() {
                    self.scratch.masked.skipped_drawsegs[group] |= bit;
                } else if drawseg.is_behind(vissprite.position, vissprite.scale) {
                    self.draw_masked_range(drawseg, shared);
                } else if !shared.is_empty() {
                    hidden_count += if drawseg.opening.is_none() { shared.len() } else { 0 };
                    let clip_rows =
                        &mut self.scratch.masked.clip_rows[(shared.start - columns.start) as usize..];
                    self.scene.clip_by_drawseg(vissprite, drawseg, self.camera.z, &shared, clip_rows);
                }
            }
        }
        hidden_count < columns.len()
    }

    #[inline(never)]
    fn draw_translucent_vissprite(&mut self, vissprite: &Vissprite, columns: Range<i32>) {
        let table = self.images.art.get_translucency_table(Translucency::Default);
        dispatch!(self.camera.vectors, simd => self.draw_vissprite(simd, vissprite, columns, table));
    }

    #[inline(always)]
    #[doc(alias = "R_DrawVisSprite")]
    fn draw_vissprite<S: Simd>(
        &mut self,
        simd: S,
        vissprite: &Vissprite,
        columns: Range<i32>,
        blend: impl Blend,
    ) {
        let (colormaps, camera, image) =
            (self.images.colormaps, &{ *self.camera }, &*self.images.get_sprite(vissprite.lump));
        let &Vissprite { first_texel, column_step, style, columns: Range { start, .. }, .. } = vissprite;
        let get_palette = image.lit_palettes();
        let patch = &image.image;
        let masked_column = MaskedColumn::from_vissprite(vissprite);
        let palette = match style {
            SpriteStyle::Fuzz => get_palette(0),
            SpriteStyle::Lit { colormap_index, translation: 0 }
            | SpriteStyle::Translucent { colormap_index } => get_palette(colormap_index),
            SpriteStyle::Lit { colormap_index, translation } => {
                let ramp = PLAYER_RAMPS[usize::from(translation) % PLAYER_RAMPS.len()];
                let mut colormap = colormaps[usize::from(colormap_index)].clone();
                colormap.0.copy_within(ramp..ramp + GREEN_RANGE.len(), GREEN_RANGE.start);
                self.scratch.masked.translated_palette.clear();
                self.scratch.masked.translated_palette.extend(image.apply_colormap(&colormap));
                LitPalette { blocks: &self.scratch.masked.translated_palette, ..get_palette(colormap_index) }
            }
        };
        let clip_rows = &self.scratch.masked.clip_rows[..columns.len()];
        for (&[top, end], (x, pixels)) in clip_rows.iter().zip(self.target.columns_from(columns.start)) {
            if top >= end {
                continue;
            }
            let column = (first_texel + column_step * (x - start)).floor();
            let clip_rows = top.into()..end.into();
            if let SpriteStyle::Fuzz = style {
                for &post in patch.get_posts(column) {
                    let rows = masked_column.get_post_rows(camera, post, &clip_rows);
                    self.fuzz.draw_fuzz_column(
                        camera.projection,
                        x,
                        pixels,
                        rows,
                        &colormaps[fuzz::COLORMAP_INDEX],
                    );
                }
            } else {
                masked_column.draw_posts(simd, camera, (pixels, clip_rows), (patch, column), palette, blend);
            }
        }
    }

    /// Draws the `columns` of the masked texture of `drawseg` that have not been drawn yet.
    #[inline]
    fn draw_masked_range(&mut self, drawseg: &Drawseg, columns: Range<i32>) {
        if let Some(index) = drawseg.masked_texture_index.filter(|_| !columns.is_empty()) {
            match self.scene.drawsegs.masked_textures[index as usize].1 {
                None => {
                    dispatch!(self.camera.vectors, simd => self.draw_masked_columns(simd, drawseg, columns, Opaque))
                }
                Some(translucency) => self.draw_translucent_range(drawseg, columns, translucency),
            }
        }
    }

    #[inline(never)]
    fn draw_translucent_range(&mut self, drawseg: &Drawseg, columns: Range<i32>, translucency: Translucency) {
        let table = self.images.art.get_translucency_table(translucency);
        dispatch!(self.camera.vectors, simd => self.draw_masked_columns(simd, drawseg, columns, table));
    }

    #[inline(always)]
    #[doc(alias = "R_RenderMaskedSegRange")]
    fn draw_masked_columns<S: Simd>(
        &mut self,
        simd: S,
        drawseg: &Drawseg,
        columns: Range<i32>,
        blend: impl Blend,
    ) {
        let Self { images, scene, camera: &camera, .. } = *self;
        let Some((masked_texture_index, opening)) = drawseg.masked_texture_index.zip(drawseg.opening) else {
            return;
        };
        let (surface, _) = scene.drawsegs.masked_textures[masked_texture_index as usize];
        let image = &*images.get_masked_texture(surface.texture);
        let (patch, light_table) =
            (&image.image, camera.projection.light_tables.get_wall_table(surface.light));
        let drawn_columns = &mut self.scratch.masked.drawn_columns
            [masked_texture_index as usize * self.target.columns.len().div_ceil(64)..];
        let (left, get_palette) = (self.target.columns.start, image.lit_palettes());
        for (&packed_range, (x, pixels)) in
            scene.row_ranges.get(opening, &columns).iter().zip(self.target.columns_from(columns.start))
        {
            let (index, clip_rows) = ((x - left) as usize, unpack_rows(packed_range));
            if drawn_columns[index / 64] >> (index % 64) & 1 != 0 || clip_rows.is_empty() {
                continue;
            }
            drawn_columns[index / 64] |= 1 << (index % 64);
            let scale = surface.wall_projection.get_scale(x);
            let column = if patch.width & (patch.width - 1) == 0 {
                camera.get_texture_column(&surface.wall_projection, x) & (patch.width - 1)
            } else {
                camera.get_unbiased_texture_column(&surface.wall_projection, x).rem_euclid(patch.width)
            };
            let palette = get_palette(light_table.lookup_by_scale(scale));
            let masked_column =
                MaskedColumn { top: surface.top, scale, step: camera.compute_texel_step(scale) };
            masked_column.draw_posts(simd, &camera, (pixels, clip_rows), (patch, column), palette, blend);
        }
    }
}
