//! The projection: the viewport, focal lengths and lookup tables, which depend only on the view's size.

use alloc::vec::Vec;
use core::ops::Range;

use super::light::LightTables;
use super::resolution::{SCREEN_HEIGHT, SCREEN_WIDTH};
use super::{Resolution, ScreenLayout, ViewSize};
use crate::math::{Angle, Fixed, Vec2, fine_tangent};

/// Number of fine angles, the entries of the trigonometric tables, in 180°.
const FINE_ANGLES_PER_HALF_TURN: usize = 4096;

/// The part of a [`Projection`] that needs no lookup tables. Fields of the same name have the same meaning.
pub(super) struct Frustum {
    pub viewport_columns: Range<usize>,
    pub rows: Range<i32>,
    pub pixel_width: usize,
    pub width: i32,
    pub center_x: Fixed,
    pub horizon: i32,
    pub focal_x: Fixed,
    pub focal_y: Fixed,
    /// The width that the 90° field of view spans, in the coordinates of the 320×200 screen. That is the part of
    /// the viewport inside the 4:3 screen.
    screen_width: i32,
}

impl Frustum {
    pub fn new(resolution: Resolution, size: ViewSize) -> Self {
        let layout = ScreenLayout::new(resolution);
        let area = size.compute_viewport(layout);
        let (viewport_columns, rows) = layout.to_pixel_ranges(area);
        let rows = rows.start as i32..rows.end as i32;
        let pixel_width = 1 + usize::from(size.low_detail);
        let width = viewport_columns.len().div_ceil(pixel_width) as i32;
        let screen_width = area.width.min(SCREEN_WIDTH);
        let compute_focal_length = |pixels: usize, screen_size: i32| {
            Fixed(((screen_width as u64 * pixels as u64) << 15).div_ceil(screen_size as u64) as i32)
        };
        Self {
            center_x: Fixed::from_int(width) >> 1,
            horizon: (rows.start + rows.end) / 2,
            focal_x: compute_focal_length(
                resolution.screen_width() as usize,
                SCREEN_WIDTH * pixel_width as i32,
            ),
            focal_y: compute_focal_length(resolution.height(), SCREEN_HEIGHT),
            viewport_columns,
            rows,
            pixel_width,
            width,
            screen_width,
        }
    }
}

/// Projection parameters for one resolution and view size. Columns are relative to the viewport's left edge,
/// and rows to the top of the framebuffer.
pub(super) struct Projection {
    cache_key: (Resolution, ViewSize),
    /// Whether to round as the original does.
    pub is_classic: bool,
    /// The framebuffer columns that the viewport covers.
    pub viewport_columns: Range<usize>,
    /// Framebuffer columns per view column: 2 in low detail, and otherwise 1.
    pub pixel_width: usize,
    /// Framebuffer rows per row of the 320×200 screen, rounded down.
    pub pixel_scale: usize,
    pub width: i32,
    pub rows: Range<i32>,
    pub center_x: Fixed,
    /// The first row below eye level.
    pub horizon: i32,
    /// Horizontal focal length: the columns per map unit at a depth of one unit.
    pub focal_x: Fixed,
    /// Vertical focal length: the rows per map unit at a depth of one unit.
    pub focal_y: Fixed,
    /// `focal_y` divided by `focal_x`.
    pub vertical_scale: Fixed,
    pub light_tables: LightTables,
    /// The angle from the view direction of each column, and of the right edge.
    #[doc(alias = "xtoviewangle")]
    pub column_angles: Vec<Angle>,
    /// For each row, the depth at which it meets a plane one unit above or below the camera.
    #[doc(alias = "yslope")]
    pub row_depths: Vec<Fixed>,
    /// For each column, the distance per unit of depth. Empty unless `is_classic`.
    #[doc(alias = "distscale")]
    pub column_distance_scales: Vec<Fixed>,
    /// The column of each fine angle, starting 90° to the right. Empty unless `is_classic`.
    #[doc(alias = "viewangletox")]
    pub angle_columns: Vec<i16>,
}

impl Projection {
    pub fn is_valid_for(&self, resolution: Resolution, size: ViewSize) -> bool {
        self.cache_key == (resolution, size)
    }

    #[doc(alias = "R_ExecuteSetViewSize")]
    pub fn new(resolution: Resolution, size: ViewSize) -> Self {
        let Frustum {
            viewport_columns,
            rows,
            pixel_width,
            width,
            center_x,
            horizon,
            focal_x,
            focal_y,
            screen_width,
        } = Frustum::new(resolution, size);
        let row_depth = |y| focal_y / (Fixed::from_int(y - horizon) + (Fixed::ONE >> 1)).abs();
        let mut projection = Self {
            cache_key: (resolution, size),
            is_classic: resolution == Resolution::CLASSIC,
            center_x,
            vertical_scale: focal_y / focal_x,
            pixel_scale: resolution.height() / SCREEN_HEIGHT as usize,
            light_tables: LightTables::new(screen_width, resolution.height() as i32),
            row_depths: (0..rows.end).map(row_depth).collect(),
            column_angles: Vec::new(),
            column_distance_scales: Vec::new(),
            angle_columns: Vec::new(),
            viewport_columns,
            pixel_width,
            width,
            rows,
            horizon,
            focal_x,
            focal_y,
        };
        if projection.is_classic {
            projection.build_angle_tables();
        } else {
            let direction = |x| Vec2::new(focal_x, projection.center_x - Fixed::from_int(x)).to_angle();
            projection.column_angles = (0..=width).map(direction).collect();
        }
        projection
    }

    /// Maps angles to columns through the tangent table, and each column back to its first angle.
    #[doc(alias = "R_InitTextureMapping")]
    fn build_angle_tables(&mut self) {
        let focal = self.center_x / fine_tangent(FINE_ANGLES_PER_HALF_TURN * 3 / 4);
        let column = |step| {
            let tangent = fine_tangent(step).clamp(Fixed::from_int(-2), Fixed::from_int(2));
            (self.center_x - tangent * focal + Fixed::ONE - Fixed(1)).floor() as i16
        };
        let mut columns: Vec<_> = (0..FINE_ANGLES_PER_HALF_TURN).map(column).collect();
        let direction = |x| Angle((columns.partition_point(|&column| i32::from(column) > x) as u32) << 19);
        self.column_angles = (0..=self.width).map(|x| direction(x) - Angle::DEG_90).collect();
        self.column_distance_scales =
            self.column_angles.iter().map(|angle| Fixed::ONE / angle.cos().abs()).collect();
        columns.iter_mut().for_each(|column| *column = (*column).clamp(0, self.width as i16));
        self.angle_columns = columns;
    }
}
