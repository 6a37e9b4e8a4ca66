//! Projects map geometry to the screen, and screen pixels to texture coordinates.
//!
//! The original uses coarse angle tables. Its pixels depend on them, but at higher resolutions they make
//! walls jitter and flats distort. Each operation therefore has a [`classic`] and a [`precise`]
//! implementation.

mod classic;
mod precise;

use core::ops::Range;

use fearless_simd::Level;

use super::light::LightLevel;
use super::{Projection, View};
use crate::map::{Seg, find_distant_side};
use crate::math::{Angle, Bounds, Fixed, Ray, Side, Vec2};
use crate::world::World;

/// The position and direction from which a view is drawn.
pub(super) struct Viewpoint {
    pub position: Vec2,
    pub z: Fixed,
    pub angle: Angle,
    /// The unit vector in the view direction.
    pub forward: Vec2,
}

impl Viewpoint {
    /// Interpolates the viewpoint of `view.player`. With `is_classic`, it rounds as the original does.
    pub fn new(world: &World, view: &View, is_classic: bool) -> Self {
        let (player, mobj) = (&world.players[view.player], world.get_player_mobj(view.player));
        let (previous, previous_angle) = mobj.get_previous_pose(world.time);
        let angle =
            if view.interpolates_angle { previous_angle.lerp(mobj.angle, view.fraction) } else { mobj.angle };
        let angle = angle + view.turn;
        Self {
            position: lerp_point(previous.xy(), mobj.position, view.fraction),
            // The simulation first computes `view_z` on the level's first tic.
            z: if world.time == 0 {
                mobj.z + player.view_height
            } else {
                player.previous_view_z.lerp(player.view_z, view.fraction)
            },
            angle,
            forward: if is_classic {
                Vec2::new(angle.cos(), angle.sin())
            } else {
                precise::compute_unit_vector(angle)
            },
        }
    }
}

/// A viewpoint and its projection.
///
/// The rasterizer's loops use a local copy, so that the compiler knows that pixel writes cannot alias it.
#[derive(Clone, Copy)]
pub(super) struct Camera<'a> {
    pub projection: &'a Projection,
    // Copies of the projection's fields that those loops read.
    is_classic: bool,
    pub horizon: i32,
    column_angles: &'a [Angle],
    column_distance_scales: &'a [Fixed],
    /// Whether distances on the map can overflow [`Fixed`]. The projection is then precise at every resolution.
    is_map_wide: bool,
    pub position: Vec2,
    pub z: Fixed,
    pub angle: Angle,
    /// The unit vector in the view direction.
    pub forward: Vec2,
    /// Light levels that a muzzle flash adds.
    pub extra_light: i32,
    /// If nonzero, the index of the colormap that replaces all lighting.
    pub fixed_colormap: u8,
    pub vectors: Level,
    /// The flat coordinate step per column at a depth of one unit. Used only if `is_classic`.
    flat_step: Vec2,
}

/// The orientation of a line segment relative to the camera.
pub(super) enum Facing {
    /// The segment is back-facing: it runs from right to left.
    Back,
    /// The segment is front-facing and covers these columns, which may be empty.
    Front(Range<i32>),
}

/// A wall's scale and texture mapping over a range of columns.
#[derive(Clone, Copy)]
pub(super) struct WallProjection {
    /// Rows per map unit in `first_column`, with 32 fractional bits.
    scale: i64,
    scale_step: i64,
    first_column: i32,
    /// The scales in the first and last column. `scale_step` is truncated, so stepping from the first does
    /// not quite reach the last.
    pub end_scales: [Fixed; 2],
    texture_mapping: TextureMapping,
}

/// How to compute the horizontal texture coordinate at which a column meets a wall.
#[derive(Clone, Copy)]
enum TextureMapping {
    /// The coordinate of the foot of the perpendicular from the camera, minus `distance` times the tangent of
    /// the column's angle to that perpendicular.
    Classic { foot_offset: Fixed, distance: Fixed, turn: Angle },
    /// The coordinate multiplied by the scale is linear in the column: `start + step * x`.
    Precise { start: f64, step: f64 },
}

/// A fixed-point row that is linear in the column, such as the top edge of a wall.
#[derive(Clone, Copy)]
pub(super) struct ScreenEdge {
    pub start: i32,
    pub step: i32,
    /// The number of fractional bits.
    pub shift: u32,
}

/// A fixed-point texture coordinate that advances by `step` per pixel and wraps as the texture repeats.
#[derive(Clone, Copy)]
pub(super) struct TextureStepper {
    pub start: u32,
    pub step: u32,
}

impl TextureStepper {
    /// Returns the stepper advanced by `pixel_count` pixels.
    #[inline]
    pub fn advance_by(self, pixel_count: i32) -> Self {
        Self { start: self.start.wrapping_add(self.step.wrapping_mul(pixel_count as u32)), ..self }
    }
}

impl<'a> Camera<'a> {
    #[doc(alias = "R_SetupFrame")]
    pub fn new(projection: &'a Projection, world: &World, view: &View, vectors: Level) -> Self {
        let player = &world.players[view.player];
        let is_map_wide =
            world.map.blockmap.grid.is_wide && !world.setup.compatibility.emulates_coordinate_overflow;
        let is_classic = projection.is_classic && !is_map_wide;
        let Viewpoint { position, z, angle, forward } = Viewpoint::new(world, view, is_classic);
        let right = angle - Angle::DEG_90;
        Self {
            projection,
            is_classic,
            is_map_wide,
            horizon: projection.horizon,
            column_angles: &projection.column_angles,
            column_distance_scales: &projection.column_distance_scales,
            position,
            z,
            angle,
            forward,
            extra_light: player.extra_light,
            fixed_colormap: player.fixed_colormap,
            vectors,
            flat_step: Vec2::new(right.cos() / projection.center_x, -(right.sin() / projection.center_x)),
        }
    }

    /// Returns the light level of a surface in a sector with `sector_light`, `contrast` levels brighter.
    #[inline]
    pub fn get_light_level(&self, sector_light: i16, contrast: i32) -> LightLevel {
        let level = (i32::from(sector_light >> 4) + contrast).saturating_add(self.extra_light);
        if self.fixed_colormap == 0 { LightLevel::from_level(level) } else { self.fullbright_light() }
    }

    /// The light level of a fullbright sprite frame.
    #[inline]
    pub fn fullbright_light(&self) -> LightLevel {
        LightLevel::from_colormap(self.fixed_colormap)
    }

    /// Returns the side of `partition` that the camera is on.
    #[inline]
    pub fn find_side(&self, partition: &Ray) -> Side {
        if self.is_map_wide
            && let Some(side) = find_distant_side(partition, self.position)
        {
            return side;
        }
        partition.point_on_partition_side(self.position)
    }

    /// Projects the segment from `start` to `end` to screen columns.
    #[inline]
    pub fn project_segment(&self, start: Vec2, end: Vec2) -> Facing {
        if self.is_classic {
            self.project_segment_classic(start, end)
        } else {
            self.project_segment_precise(start, end)
        }
    }

    /// Returns the columns that `bounds` covers, or `None` if the camera is inside it.
    #[inline]
    #[doc(alias = "R_CheckBBox")]
    pub fn project_bounding_box(&self, bounds: &Bounds) -> Option<Range<i32>> {
        let Vec2 { x, y } = self.position;
        let (west, north) = (x <= bounds.left, y >= bounds.top);
        let (east, south) = (!west & (x >= bounds.right), !north & (y <= bounds.bottom));
        if !(west | east | north | south) {
            return None;
        }
        // Select the corners at the left and right ends of the box's silhouette.
        let corner = |right: bool, top: bool| {
            Vec2::new(
                [bounds.left, bounds.right][usize::from(right)],
                [bounds.bottom, bounds.top][usize::from(top)],
            )
        };
        let left_end = corner(north | (east & !south), west | (north & !east));
        let right_end = corner(south | (east & !north), east | (north & !west));
        match self.project_segment(left_end, right_end) {
            Facing::Back => None,
            Facing::Front(columns) => Some(columns),
        }
    }

    /// Projects `seg` over `columns`, with a horizontal texture `offset`.
    #[inline]
    pub fn project_wall(&self, seg: &Seg, offset: Fixed, columns: Range<i32>) -> WallProjection {
        let offset = offset + seg.offset;
        if self.is_classic {
            self.project_wall_classic(seg, offset, columns)
        } else {
            self.project_wall_precise(seg, offset, columns)
        }
    }

    /// Projects the horizontal line at world `height` on `wall`, for its first `width` columns.
    #[inline]
    pub fn project_edge(&self, wall: &WallProjection, height: Fixed, width: i32) -> ScreenEdge {
        let height = height - self.z;
        if self.is_classic {
            self.project_edge_classic(wall, height)
        } else {
            self.project_edge_precise(wall, height, width)
        }
    }

    /// Returns the texture column of `wall` at screen column `x`, for a texture of any width.
    #[inline]
    pub fn get_unbiased_texture_column(&self, wall: &WallProjection, x: i32) -> i32 {
        self.get_texture_column(wall, x).wrapping_sub(if self.is_classic { 0 } else { precise::COLUMN_BIAS })
    }

    /// Returns the texture column of `wall` at screen column `x`, plus a multiple of every power-of-two width.
    #[inline]
    pub fn get_texture_column(&self, wall: &WallProjection, x: i32) -> i32 {
        match wall.texture_mapping {
            TextureMapping::Classic { foot_offset, distance, turn } => {
                self.get_texture_column_classic(foot_offset, distance, turn, x)
            }
            TextureMapping::Precise { start, step } => precise::get_texture_column(wall, start, step, x),
        }
    }

    /// Converts `scale`, in rows per texel, to texels per row with 24 fractional bits.
    #[inline]
    pub fn compute_texel_step(&self, scale: Fixed) -> u32 {
        self.round_step((((1u64 << 40) - 1) / u64::from((scale.0 as u32).max(1))) as u32)
    }

    /// If `is_classic`, truncates `step` to the original's 16 fractional bits.
    #[inline]
    pub fn round_step(&self, step: u32) -> u32 {
        if self.is_classic { step & !0xff } else { step }
    }

    /// Returns the vertical stepper from row 0, with 24 fractional bits, for an image whose top edge is at
    /// height `top` above the camera.
    #[inline]
    pub fn build_column_stepper(&self, top: Fixed, step: u32) -> TextureStepper {
        TextureStepper { start: (top.0 as u32) << 8, step }.advance_by(-self.horizon)
    }

    /// Returns the camera whose span steppers shift a flat by `offset` texels.
    #[inline(always)]
    pub fn with_flat_offset(self, offset: Vec2) -> Self {
        Self { position: self.position + Vec2::new(offset.x, -offset.y), ..self }
    }

    /// Returns the u and v steppers, with 26 fractional bits, for a span at `depth` that starts in column
    /// `x`.
    #[inline(always)]
    pub fn build_span_steppers(&self, depth: Fixed, x: i32) -> [TextureStepper; 2] {
        if self.is_classic {
            self.build_span_steppers_classic(depth, x)
        } else {
            self.build_span_steppers_precise(depth, x)
        }
    }
}

impl WallProjection {
    /// Returns the rows per map unit in column `x`.
    #[inline]
    pub fn get_scale(&self, x: i32) -> Fixed {
        Fixed((self.get_fine_scale(x) >> 16) as i32)
    }

    #[inline]
    fn get_fine_scale(&self, x: i32) -> i64 {
        self.scale + self.scale_step * i64::from(x - self.first_column)
    }
}

/// Interpolates linearly from `start` to `end` by `fraction`.
#[inline]
pub(super) fn lerp_point(start: Vec2, end: Vec2, fraction: Fixed) -> Vec2 {
    start + (end - start) * fraction
}
