//! A point-on-side test for wide maps, where a point can be over 32,767 units from the start of a line.

use crate::math::{Fixed, Ray, Side, Vec2};

/// Returns the side of `ray` that `point` is on, if `point - ray.start` overflows and `point` is not on the line.
/// Otherwise returns `None`, and the original's tests apply.
pub fn find_distant_side(ray: &Ray, point: Vec2) -> Option<Side> {
    let subtract = |left: Fixed, right: Fixed| i64::from(left.0) - i64::from(right.0);
    let (x, y) = (subtract(point.x, ray.start.x), subtract(point.y, ray.start.y));
    if i32::try_from(x).is_ok() && i32::try_from(y).is_ok() {
        return None;
    }
    let delta = ray.delta >> 8;
    let cross_product = y * i64::from(delta.x.0) - x * i64::from(delta.y.0);
    (cross_product != 0).then_some(Side::from_is_back(cross_product > 0))
}
