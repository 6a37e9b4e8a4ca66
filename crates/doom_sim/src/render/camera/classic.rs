//! Projection with the original's angle tables and rounding.

use core::ops::Range;

use super::{Camera, Facing, ScreenEdge, TextureMapping, TextureStepper, WallProjection};
use crate::map::Seg;
use crate::math::{Angle, Fixed, Vec2, arctangent, fine_tangent};

const MIN_SCALE: Fixed = Fixed(256);
const MAX_SCALE: Fixed = Fixed::from_int(64);
/// Number of fractional bits in a wall edge's row.
const ROW_FRACTION_BITS: u32 = 12;

impl Camera<'_> {
    #[inline(always)]
    #[doc(alias = "R_AddLine")]
    pub(super) fn project_segment_classic(&self, start: Vec2, end: Vec2) -> Facing {
        let (start, end) = (start - self.position, end - self.position);
        if is_clearly_back_facing(start, end) {
            return Facing::Back;
        }
        let (left, right) = (start.to_angle() - self.angle, end.to_angle() - self.angle);
        let span = left - right;
        if span >= Angle::DEG_180 {
            return Facing::Back;
        }
        // Each endpoint's angle is measured from the opposite edge of the view, so that one unsigned
        // comparison detects that it is outside.
        let half_fov = self.column_angles[0];
        let (fov, from_right, from_left) = (half_fov + half_fov, left + half_fov, half_fov - right);
        let is_outside_view = |angle: Angle| (angle > fov) & (angle - fov >= span);
        if is_outside_view(from_right) | is_outside_view(from_left) {
            return Facing::Front(0..0);
        }
        let column =
            |angle: Angle| i32::from(self.projection.angle_columns[(angle + Angle::DEG_90).fine_index()]);
        Facing::Front(column(from_right.min(fov) - half_fov)..column(half_fov - from_left.min(fov)))
    }

    #[inline]
    pub(super) fn project_wall_classic(
        &self,
        seg: &Seg,
        offset: Fixed,
        columns: Range<i32>,
    ) -> WallProjection {
        let normal = seg.angle + Angle::DEG_90;
        let to_start = seg.start - self.position;
        let (start_distance, normal_offset) = (compute_length(to_start), normal - to_start.to_angle());
        let offset_angle = normal_offset.min(-normal_offset).min(Angle::DEG_90);
        let (distance, along) =
            (start_distance * (Angle::DEG_90 - offset_angle).sin(), start_distance * offset_angle.sin());
        let foot_offset = offset + if normal_offset < Angle::DEG_180 { -along } else { along };
        let turn = Angle::DEG_90 + self.angle - normal;

        let scale_at = |x: i32| {
            let column_angle = self.column_angles[x as usize];
            let numerator =
                (self.projection.focal_x * (turn + column_angle).sin()) * self.projection.pixel_width as i32;
            let denominator = distance * (Angle::DEG_90 + column_angle).sin();
            if denominator > numerator >> 16 {
                (numerator / denominator).clamp(MIN_SCALE, MAX_SCALE)
            } else {
                MAX_SCALE
            }
        };
        let (first_column, last_column) = (columns.start, columns.end - 1);
        let (scale, last_scale) = (scale_at(first_column), scale_at(last_column));
        let scale_step = (last_scale - scale) / (last_column - first_column).max(1);
        WallProjection {
            scale: i64::from(scale.0) << 16,
            scale_step: i64::from(scale_step.0) << 16,
            first_column,
            end_scales: [scale, last_scale],
            texture_mapping: TextureMapping::Classic { foot_offset, distance, turn },
        }
    }

    #[inline]
    pub(super) fn project_edge_classic(&self, wall: &WallProjection, height: Fixed) -> ScreenEdge {
        let project_height = |scale: i64| (height >> (16 - ROW_FRACTION_BITS)) * Fixed((scale >> 16) as i32);
        let start = (self.horizon << ROW_FRACTION_BITS).wrapping_sub(project_height(wall.scale).0);
        ScreenEdge { start, step: (-project_height(wall.scale_step)).0, shift: ROW_FRACTION_BITS }
    }

    #[inline]
    pub(super) fn get_texture_column_classic(
        &self,
        foot_offset: Fixed,
        distance: Fixed,
        turn: Angle,
        x: i32,
    ) -> i32 {
        (foot_offset - fine_tangent((turn + self.column_angles[x as usize]).fine_index()) * distance).floor()
    }

    /// The original packs both coordinates into one word, 16 bits each, so the low half carries into the high
    /// half.
    #[inline(always)]
    #[doc(alias = "R_MapPlane")]
    pub(super) fn build_span_steppers_classic(&self, depth: Fixed, x: i32) -> [TextureStepper; 2] {
        let direction = self.angle + self.column_angles[x as usize];
        let point = self.position + direction.to_vector(depth * self.column_distance_scales[x as usize]);
        let pack = |Vec2 { x, y }| ((x.0 as u32) << 10) & 0xffff_0000 | (y.0 >> 6) as u32 & 0xffff;
        let (start, step) = (pack(Vec2::new(point.x, -point.y)), pack(self.flat_step * depth));
        [TextureStepper { start, step }, TextureStepper { start: start << 16, step: step << 16 }]
    }
}

/// Fast back-face test: whether `start` is so far to the right of `end` that the angle tables would agree,
/// which avoids two lookups. The tables are accurate to 0.25° at distances from 4 to 8,192 units.
#[inline]
fn is_clearly_back_facing(start: Vec2, end: Vec2) -> bool {
    let widen = |value: Fixed| i64::from(value.0 >> 8);
    let size = |Vec2 { x, y }| widen(x).abs() + widen(y).abs();
    let is_in_accurate_range = |size: i64| (4 << 8..8000 << 8).contains(&size);
    let cross = widen(start.x) * widen(end.y) - widen(start.y) * widen(end.x);
    (cross > (size(start) * size(end)) >> 7)
        & is_in_accurate_range(size(start))
        & is_in_accurate_range(size(end))
}

/// Returns the length of `vector` from its longer component and the angle to that axis.
#[inline]
#[doc(alias = "R_PointToDist")]
fn compute_length(vector: Vec2) -> Fixed {
    let (x, y) = (vector.x.abs(), vector.y.abs());
    let (long, short) = (x.max(y), x.min(y));
    long / (arctangent((short / long).0 as u32 >> 5) + Angle::DEG_90).sin()
}
