//! Converts between map positions and positions in a frame, for hosts.

use core::ops::Range;

use super::camera::Viewpoint;
use super::projection::Frustum;
use super::scene::MIN_DEPTH;
use super::{Resolution, View};
use crate::math::{Fixed, Vec3};
use crate::world::World;

/// A map position projected to a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub struct ScreenPoint {
    /// The horizontal position, from 0 at the frame's left edge to 1 at its right edge. It may be out of range.
    pub x: f32,
    /// The vertical position, from 0 at the frame's top edge to 1 at its bottom edge. It may be out of range.
    pub y: f32,
    /// The distance along the view direction, in map units.
    pub depth: f32,
    /// The fraction of the frame's height that one vertical map unit covers at this depth.
    pub scale: f32,
}

/// A rectangle in a frame, whose top left corner is (0, 0) and whose bottom right corner is (1, 1).
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct ScreenRect {
    /// The x coordinate of the left edge.
    pub left: f32,
    /// The y coordinate of the top edge.
    pub top: f32,
    /// The x coordinate of the right edge.
    pub right: f32,
    /// The y coordinate of the bottom edge.
    pub bottom: f32,
}

impl ScreenRect {
    pub(super) fn from_pixels(columns: Range<usize>, rows: Range<i32>, resolution: Resolution) -> Self {
        let (width, height) = (resolution.width() as f32, resolution.height() as f32);
        Self {
            left: columns.start as f32 / width,
            top: rows.start as f32 / height,
            right: columns.end as f32 / width,
            bottom: rows.end as f32 / height,
        }
    }

    /// Returns whether (`x`, `y`) is inside the rectangle, excluding its right and bottom edges.
    pub fn contains(&self, x: f32, y: f32) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }
}

/// The projection of one frame's 3D view, from [`Doom::get_view_projection`](crate::Doom::get_view_projection).
///
/// It is a plain value that does not borrow the game. It ignores walls and other obstacles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewProjection {
    viewport: ScreenRect,
    /// The camera's position, in map units.
    eye: [f32; 3],
    /// The unit vector in the view direction.
    forward: [f32; 2],
    /// The frame position at which the view direction points.
    center: [f32; 2],
    /// The fractions of the frame's width and height that one map unit covers at a depth of one unit.
    focal_lengths: [f32; 2],
}

impl ViewProjection {
    pub(crate) fn new(world: &World, view: &View, resolution: Resolution) -> Self {
        let Frustum { viewport_columns, rows, pixel_width, center_x, horizon, focal_x, focal_y, .. } =
            Frustum::new(resolution, view.size);
        let Viewpoint { position, z, forward, .. } =
            Viewpoint::new(world, view, resolution == Resolution::CLASSIC);
        let viewport = ScreenRect::from_pixels(viewport_columns, rows, resolution);
        let (column_width, height) =
            (pixel_width as f32 / resolution.width() as f32, resolution.height() as f32);
        Self {
            viewport,
            eye: [position.x, position.y, z].map(Fixed::to_f32),
            forward: [forward.x, forward.y].map(Fixed::to_f32),
            center: [viewport.left + center_x.to_f32() * column_width, horizon as f32 / height],
            focal_lengths: [focal_x.to_f32() * column_width, focal_y.to_f32() / height],
        }
    }

    /// The part of the frame that shows the 3D view, without the status bar and the border.
    pub fn viewport(&self) -> ScreenRect {
        self.viewport
    }

    /// Projects the map `position` to the frame. The result may be outside the [`viewport`](Self::viewport).
    ///
    /// Returns `None` if `position` is less than 4 map units in front of the camera, where no mobj is drawn.
    pub fn project_point(&self, position: Vec3) -> Option<ScreenPoint> {
        let ([eye_x, eye_y, eye_z], [cos, sin]) = (self.eye, self.forward);
        let (x, y, up) =
            (position.x.to_f32() - eye_x, position.y.to_f32() - eye_y, position.z.to_f32() - eye_z);
        let (depth, right) = (x * cos + y * sin, x * sin - y * cos);
        let [scale_x, scale] = self.focal_lengths.map(|length| length / depth);
        (depth >= MIN_DEPTH.to_f32()).then_some(ScreenPoint {
            x: self.center[0] + right * scale_x,
            y: self.center[1] - up * scale,
            depth,
            scale,
        })
    }

    /// Returns the map position that is drawn at (`x`, `y`) and is `depth` map units in front of the camera.
    ///
    /// It is the inverse of [`Self::project_point`]. A `depth` of 0 gives the camera's position, so two calls give
    /// the ray through a point of the frame.
    pub fn unproject_point(&self, x: f32, y: f32, depth: f32) -> Vec3 {
        let ([eye_x, eye_y, eye_z], [cos, sin]) = (self.eye, self.forward);
        let right = (x - self.center[0]) * depth / self.focal_lengths[0];
        let up = (self.center[1] - y) * depth / self.focal_lengths[1];
        let [x, y, z] = [eye_x + depth * cos + right * sin, eye_y + depth * sin - right * cos, eye_z + up]
            .map(Fixed::from_f32);
        Vec3 { x, y, z }
    }
}
