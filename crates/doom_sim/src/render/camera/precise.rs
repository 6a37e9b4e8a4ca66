//! Floating-point projection, for resolutions above 320×200.
//!
//! It uses only addition, subtraction, multiplication and division, which round identically on every
//! processor.

use core::ops::Range;

use super::{Camera, Facing, ScreenEdge, TextureMapping, TextureStepper, WallProjection};
use crate::map::Seg;
use crate::math::{Angle, Fixed, Vec2};

const ONE: f64 = 65536.0;
/// The fixed-point unit of a stored scale, which has 32 fractional bits.
const SCALE_UNIT: f64 = ONE * ONE;
/// Minimum distance of a wall, in map units. A nearer wall would only cover more off-screen rows.
const MIN_DISTANCE: f64 = 1.0 / 16.0;
/// Added to a texture column to keep it positive, so that the cast to an integer rounds down.
pub(super) const COLUMN_BIAS: i32 = 1 << 20;

fn to_f64(value: Fixed) -> f64 {
    f64::from(value.0) / ONE
}

/// Returns the unit vector for `angle`, interpolated between table entries so that slow turns are smooth.
pub(super) fn compute_unit_vector(angle: Angle) -> Vec2 {
    const STEP: u32 = 1 << 19;
    // Each table entry is sampled at the middle of its angle interval.
    let before = angle - Angle(STEP / 2);
    let fraction = Fixed(((before.0 % STEP) >> 3) as i32);
    let [before, after] = [before, before + Angle(STEP)].map(|angle| angle.to_vector(Fixed::ONE));
    super::lerp_point(before, after, fraction)
}

/// A point in view space.
#[derive(Clone, Copy)]
struct ViewSpacePoint {
    right: f64,
    depth: f64,
}

impl Camera<'_> {
    #[inline]
    fn transform_to_view_space(&self, point: Vec2) -> ViewSpacePoint {
        let (x, y) = (to_f64(point.x) - to_f64(self.position.x), to_f64(point.y) - to_f64(self.position.y));
        let (cos, sin) = (to_f64(self.forward.x), to_f64(self.forward.y));
        ViewSpacePoint { right: x * sin - y * cos, depth: x * cos + y * sin }
    }

    /// Returns the rightward offset per unit of depth at the center of column `x`, and its increment per
    /// column.
    #[inline]
    fn column_slope(&self, x: i32) -> (f64, f64) {
        let step = 1.0 / to_f64(self.projection.focal_x);
        ((f64::from(x) + 0.5 - to_f64(self.projection.center_x)) * step, step)
    }

    pub(super) fn project_segment_precise(&self, start: Vec2, end: Vec2) -> Facing {
        let (start, end) = (self.transform_to_view_space(start), self.transform_to_view_space(end));
        if start.depth * end.right <= start.right * end.depth {
            return Facing::Back;
        }
        let column = |point: ViewSpacePoint| {
            let x = to_f64(self.projection.center_x)
                + to_f64(self.projection.focal_x) * point.right / point.depth;
            ((x + 0.5) as i32).clamp(0, self.projection.width)
        };
        // A front-facing segment can cross the camera plane only on the left at its start, or on the right at
        // its end.
        Facing::Front(match (start.depth > 0.0, end.depth > 0.0) {
            (true, true) => column(start)..column(end),
            (true, false) => column(start)..self.projection.width,
            (false, true) => 0..column(end),
            (false, false) => 0..0,
        })
    }

    pub(super) fn project_wall_precise(
        &self,
        seg: &Seg,
        offset: Fixed,
        columns: Range<i32>,
    ) -> WallProjection {
        let first_column = columns.start;
        let (start, end) = (self.transform_to_view_space(seg.start), self.transform_to_view_space(seg.end));
        let along = normalize_vector(ViewSpacePoint {
            right: end.right - start.right,
            depth: end.depth - start.depth,
        });
        let distance = (start.depth * along.right - start.right * along.depth).max(MIN_DISTANCE);
        let (slope, slope_step) = self.column_slope(first_column);
        let focal = to_f64(self.projection.focal_y) * SCALE_UNIT;
        let scale = focal * (along.right - slope * along.depth) / distance;
        let scale_step = focal * -slope_step * along.depth / distance;
        let foot_offset = to_f64(offset) - (start.right * along.right + start.depth * along.depth);
        let texture_mapping = TextureMapping::Precise {
            start: foot_offset * scale + focal * (along.depth + slope * along.right),
            step: foot_offset * scale_step + focal * slope_step * along.right,
        };
        let end_scales = [scale, scale + scale_step * f64::from(columns.end - 1 - first_column)]
            .map(|end| Fixed((end / ONE) as i32));
        WallProjection {
            scale: scale as i64,
            scale_step: scale_step as i64,
            first_column,
            end_scales,
            texture_mapping,
        }
    }

    pub(super) fn project_edge_precise(
        &self,
        wall: &WallProjection,
        height: Fixed,
        width: i32,
    ) -> ScreenEdge {
        let height_factor = to_f64(height) / SCALE_UNIT;
        let (start, step) = (
            f64::from(self.horizon) - height_factor * wall.scale as f64,
            -height_factor * wall.scale_step as f64,
        );
        // Use as many fractional bits as the largest row on the edge allows.
        let max_row = (start.abs() + step.abs() * f64::from(width)) as u32;
        let shift = max_row.leading_zeros().saturating_sub(2).min(20);
        let unit = f64::from(1 << shift);
        ScreenEdge { start: (start * unit) as i32, step: (step * unit) as i32, shift }
    }

    #[inline(always)]
    pub(super) fn build_span_steppers_precise(&self, depth: Fixed, x: i32) -> [TextureStepper; 2] {
        const TEXEL: f64 = (1 << 26) as f64;
        let (slope, slope_step) = self.column_slope(x);
        let (cos, sin) = (to_f64(self.forward.x) * to_f64(depth), to_f64(self.forward.y) * to_f64(depth));
        let build_stepper = |origin: Fixed, depth: f64, right: f64| TextureStepper {
            start: ((to_f64(origin) + depth + right * slope) * TEXEL) as i64 as u32,
            step: (right * slope_step * TEXEL) as i64 as u32,
        };
        [build_stepper(self.position.x, cos, sin), build_stepper(-self.position.y, -sin, cos)]
    }
}

#[inline]
pub(super) fn get_texture_column(wall: &WallProjection, start: f64, step: f64, x: i32) -> i32 {
    ((start + step * f64::from(x - wall.first_column)) / wall.get_fine_scale(x) as f64
        + f64::from(COLUMN_BIAS)) as i32
}

/// Scales a vector to length 1. It uses Newton's method because `core` has no square root.
fn normalize_vector(ViewSpacePoint { right, depth }: ViewSpacePoint) -> ViewSpacePoint {
    let estimate = right.abs().max(depth.abs()) + right.abs().min(depth.abs()) / 3.0;
    let length_squared = right * right + depth * depth;
    let length = (0..3).fold(estimate, |length, _| (length + length_squared / length) / 2.0);
    ViewSpacePoint { right: right / length, depth: depth / length }
}
