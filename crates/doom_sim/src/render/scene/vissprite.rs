//! Projects mobjs and psprites to vissprites.

use core::ops::Range;

use super::bsp_traversal::BspTraversal;
use crate::art::PatchImage;
use crate::id::MobjId;
use crate::inventory::Power;
use crate::map::SectorId;
use crate::math::{Angle, Fixed, Vec2};
use crate::render::camera::lerp_point;
use crate::render::light::LightLevel;
use crate::render::resolution::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::rules::ThingFlags;
use crate::wad::LumpId;
use crate::world::{Mobj, Psprite};

/// Mobjs at a smaller depth are not drawn.
pub(in crate::render) const MIN_DEPTH: Fixed = Fixed::from_int(4);
/// [`Vec2::to_angle`] overflows from this distance, so longer vectors are scaled down first.
const MAX_ANGLE_DISTANCE: Fixed = Fixed::from_int(8192);

/// How a sprite's texels become pixels.
#[derive(Clone, Copy)]
pub(in crate::render) enum SpriteStyle {
    /// Lit by a colormap. A nonzero `translation` first maps green to another player's color.
    Lit { colormap_index: u8, translation: u8 },
    /// Lit by a colormap, and then blended with the background by the default translucency table.
    Translucent { colormap_index: u8 },
    /// The partial invisibility effect, which distorts the background.
    Fuzz,
}

/// A sprite projected to the screen.
#[doc(alias = "vissprite_t")]
pub(in crate::render) struct Vissprite {
    /// The mobj that the sprite shows. It is unused for a psprite.
    pub mobj: MobjId,
    pub lump: LumpId,
    pub columns: Range<i32>,
    /// The start and end row of the area that it may cover: the viewport, or less in a sector with fake planes.
    pub clip_rows: [i16; 2],
    /// The patch column at `columns.start`.
    pub first_texel: Fixed,
    /// Texels per screen column, negative if the patch is mirrored.
    pub column_step: Fixed,
    /// Texels per screen row, with 24 fractional bits.
    pub row_step: u32,
    /// Screen rows per texel.
    pub scale: Fixed,
    /// Height of the patch's top edge above the camera.
    pub top: Fixed,
    pub style: SpriteStyle,
    pub position: Vec2,
    /// World height of the mobj's base.
    pub bottom_z: Fixed,
}

impl BspTraversal<'_> {
    #[doc(alias = "R_AddSprites")]
    pub(super) fn add_sector_vissprites(&mut self, sector: SectorId) {
        let light = self.camera.get_light_level(self.world.sectors[sector].light_level, 0);
        let first_index = self.scene.vissprites.len();
        for mobj in self.world.iter_sector_mobjs(sector) {
            if let Some(vissprite) = self.project_mobj(mobj, light) {
                self.scene.add_vissprite(vissprite);
            }
        }
        if let Some(transfers) = &self.transfers
            && let Some(planes) = transfers.find_fake_planes(sector)
        {
            for vissprite in &mut self.scene.vissprites[first_index..] {
                let heights = vissprite.bottom_z..vissprite.top + self.camera.z;
                let rows = transfers.clip_sprite_rows(self.camera, planes, heights, vissprite.scale);
                vissprite.clip_rows = [rows.start as i16, rows.end as i16];
            }
        }
    }

    #[inline]
    #[doc(alias = "R_ProjectSprite")]
    fn project_mobj(&self, mobj: &Mobj, light: LightLevel) -> Option<Vissprite> {
        let camera = self.camera;
        let (mut position, mut bottom_z) = (mobj.position, mobj.z);
        if self.view.fraction != Fixed::ONE {
            let (previous, _) = mobj.get_previous_pose(self.world.time);
            position = lerp_point(previous.xy(), position, self.view.fraction);
            bottom_z = previous.z.lerp(bottom_z, self.view.fraction);
        }
        // These are 16.16 fixed point in 64 bits, because distances in a map can exceed the range of `Fixed`.
        let widen = |value: Fixed| i64::from(value.0);
        let (x, y) =
            (widen(position.x) - widen(camera.position.x), widen(position.y) - widen(camera.position.y));
        let (cos, sin) = (widen(camera.forward.x), widen(camera.forward.y));
        let (depth, right) = (((x * cos) >> 16) + ((y * sin) >> 16), ((x * sin) >> 16) - ((y * cos) >> 16));
        if (depth < widen(MIN_DEPTH)) | (right.abs() > depth << 2) {
            return None;
        }

        let state = &self.world.rules()[mobj.state];
        let frame = self.art.get_sprite_frame(state.sprite as usize, state.frame.into())?;
        // Rotation 0 is the front, and each rotation covers 22.5° to either side.
        let get_rotation = || {
            let shift = if depth < widen(MAX_ANGLE_DISTANCE) { 0 } else { 3 };
            let angle = Vec2::new(Fixed((x >> shift) as i32), Fixed((y >> shift) as i32)).to_angle();
            (angle - mobj.angle + Angle::DEG_180 + Angle(Angle::DEG_45.0 / 2)).0 >> 29
        };
        let image = frame.rotations[if frame.has_rotations { get_rotation() as usize } else { 0 }];
        let x_scale = Fixed(((widen(camera.projection.focal_x) << 16) / depth) as i32);
        let vissprite =
            self.project_patch(image, right, bottom_z - camera.z, x_scale, Fixed::ONE / x_scale)?;
        let style = if mobj.has_any_flag(ThingFlags::SHADOW) {
            SpriteStyle::Fuzz
        } else {
            let light_table = camera.projection.light_tables.get_wall_table(if state.is_full_bright {
                camera.fullbright_light()
            } else {
                light
            });
            let (colormap_index, translation) =
                (light_table.lookup_by_scale(vissprite.scale), mobj.flags.translation() as u8);
            if self.is_translucent(mobj) && translation == 0 {
                SpriteStyle::Translucent { colormap_index }
            } else {
                SpriteStyle::Lit { colormap_index, translation }
            }
        };
        Some(Vissprite { mobj: mobj.id, style, position, bottom_z, ..vissprite })
    }

    #[inline]
    fn is_translucent(&self, mobj: &Mobj) -> bool {
        self.world.setup.compatibility.draws_translucent_mobjs
            && (mobj.has_any_flag(ThingFlags::TRANSLUCENT)
                || self.world.rules()[mobj.kind].is_translucent_by_default)
    }

    #[doc(alias = "R_DrawPlayerSprites")]
    pub(super) fn add_psprites(&mut self) {
        let player = &self.world.players[self.view.player];
        let light = self.world.sectors[self.world.get_player_mobj(self.view.player).sector].light_level;
        let is_invisible = player.shows_power(Power::Invisibility);
        let project_psprite = |psprite: Psprite| {
            let state = &self.world.rules()[psprite.state?];
            let frame = self.art.get_sprite_frame(state.sprite as usize, state.frame.into())?;
            let offset = lerp_point(psprite.previous_offset, psprite.offset, self.view.fraction);
            let (right, up) = (
                offset.x - Fixed::from_int(SCREEN_WIDTH / 2),
                Fixed::from_int(SCREEN_HEIGHT + 1) / 2 - offset.y,
            );
            let (focal, half_screen) = (self.camera.projection.focal_x, Fixed::from_int(SCREEN_WIDTH / 2));
            let vissprite = self.project_patch(
                frame.rotations[0],
                right.0.into(),
                up,
                focal / half_screen,
                half_screen / focal,
            )?;
            let light = if state.is_full_bright {
                self.camera.fullbright_light()
            } else {
                self.camera.get_light_level(light, 0)
            };
            let lit_style = SpriteStyle::Lit {
                colormap_index: self
                    .camera
                    .projection
                    .light_tables
                    .get_wall_table(light)
                    .lookup_by_scale(Fixed::MAX),
                translation: 0,
            };

            Some(Vissprite { style: if is_invisible { SpriteStyle::Fuzz } else { lit_style }, ..vissprite })
        };
        self.scene.psprites =
            if self.view.draws_psprites { player.psprites.map(project_psprite) } else { [None, None] };
    }

    /// Projects a patch whose origin is `right` and `up` texels from the view's center, both in 16.16 fixed
    /// point. `x_scale` is columns per texel, and `step` is its reciprocal.
    #[inline]
    fn project_patch(
        &self,
        (lump, is_mirrored): (LumpId, bool),
        right: i64,
        up: Fixed,
        x_scale: Fixed,
        step: Fixed,
    ) -> Option<Vissprite> {
        let projection = self.camera.projection;
        let PatchImage { width, left, top, .. } = self.images.get_sprite(lump).image;
        let get_column = |texels: i32| {
            let x_offset = ((right + (i64::from(texels - left) << 16)) * i64::from(x_scale.0)) >> 16;
            ((i64::from(projection.center_x.0) + x_offset) >> 16) as i32
        };
        let start = get_column(0);
        let columns = start.max(0)..get_column(width).min(projection.width);
        if columns.is_empty() {
            return None;
        }
        let (edge, column_step) =
            if is_mirrored { (Fixed::from_int(width) - Fixed(1), -step) } else { (Fixed::ZERO, step) };
        let scale = x_scale * projection.vertical_scale;
        Some(Vissprite {
            mobj: MobjId::default(),
            lump,
            first_texel: edge + column_step * (columns.start - start),
            columns,
            clip_rows: [projection.rows.start as i16, projection.rows.end as i16],
            column_step,
            row_step: if projection.is_classic {
                (step.0 as u32 >> (projection.pixel_width - 1)) << 8
            } else {
                self.camera.compute_texel_step(scale)
            },
            scale,
            top: up + Fixed::from_int(top),
            style: SpriteStyle::Fuzz,
            position: Vec2::ZERO,
            bottom_z: Fixed::ZERO,
        })
    }
}
