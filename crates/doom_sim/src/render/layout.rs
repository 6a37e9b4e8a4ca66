//! Maps the coordinates of the original's 320×200 screen to the pixels of a frame.

use core::ops::Range;

use super::resolution::{Resolution, SCREEN_HEIGHT, SCREEN_WIDTH};

/// A rectangle in the coordinates of the original's 320×200 screen. In a widescreen frame, `x` extends below
/// 0 and above 320.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// The original's whole screen.
    pub const SCREEN: Self = Self::new(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);

    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }
}

/// The position of the centered 4:3 screen in a frame.
#[derive(Clone, Copy)]
pub struct ScreenLayout {
    pub resolution: Resolution,
    /// The first column that the screen covers.
    screen_left: i32,
    /// The number of columns that the screen covers.
    screen_width: i32,
}

impl ScreenLayout {
    pub fn new(resolution: Resolution) -> Self {
        let screen_width = resolution.screen_width();
        Self { resolution, screen_left: (resolution.width() as i32 - screen_width) / 2, screen_width }
    }

    /// Converts screen coordinate `x` to its first framebuffer column, which may be out of bounds.
    #[inline]
    pub fn to_pixel_x(self, x: i32) -> i32 {
        self.screen_left + (x * self.screen_width + SCREEN_WIDTH - 1).div_euclid(SCREEN_WIDTH)
    }

    /// Converts screen coordinate `y` to its first framebuffer row, which may be out of bounds.
    #[inline]
    pub fn to_pixel_y(self, y: i32) -> i32 {
        (y * self.resolution.height() as i32 + SCREEN_HEIGHT - 1).div_euclid(SCREEN_HEIGHT)
    }

    /// The rectangle that covers the whole framebuffer.
    pub fn bounds(self) -> Rect {
        let column = |x: i32| ((x - self.screen_left) * SCREEN_WIDTH).div_euclid(self.screen_width);
        Rect::new(column(0), 0, column(self.resolution.width() as i32 - 1) + 1 - column(0), SCREEN_HEIGHT)
    }

    /// Converts `area` to framebuffer columns and rows, clipped to the framebuffer.
    #[inline]
    pub fn to_pixel_ranges(self, area: Rect) -> (Range<usize>, Range<usize>) {
        let x = |x| self.to_pixel_x(x).clamp(0, self.resolution.width() as i32) as usize;
        let y = |y| self.to_pixel_y(y).clamp(0, self.resolution.height() as i32) as usize;
        (x(area.x)..x(area.x + area.width.max(0)), y(area.y)..y(area.y + area.height.max(0)))
    }
}
