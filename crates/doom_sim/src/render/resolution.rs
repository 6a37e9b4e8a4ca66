//! The frame's size and pixel aspect ratio.

use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

/// The size of the original's screen, in which the interface is laid out.
pub(super) const SCREEN_WIDTH: i32 = 320;
pub(super) const SCREEN_HEIGHT: i32 = 200;

/// The size of a frame in pixels. A frame wider than 4:3 has a wider horizontal field of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct Resolution {
    width: u32,
    height: u32,
    square_pixels: bool,
}

impl Resolution {
    /// 320×200, at which frames match the original's pixel for pixel.
    pub const CLASSIC: Self = Self { width: 320, height: 200, square_pixels: false };
    /// 3840×2160, the maximum.
    pub const MAX: Self = Self { width: 3840, height: 2160, square_pixels: true };

    /// Creates a resolution, clamped between [`Self::CLASSIC`] and [`Self::MAX`].
    ///
    /// Sizes with the original's 8:5 proportions, such as 640×400, and sizes with fewer than 240 rows have
    /// the original's 5:6 pixel aspect ratio. All others have square pixels.
    pub fn new(width: u32, height: u32) -> Self {
        let size = Self::square(width, height);
        Self { square_pixels: size.height >= 240 && size.width * 5 != size.height * 8, ..size }
    }

    /// Creates a resolution with square pixels, to fill a window of that size. It is clamped between
    /// [`Self::CLASSIC`] and [`Self::MAX`].
    pub fn square(width: u32, height: u32) -> Self {
        Self {
            width: width.clamp(Self::CLASSIC.width, Self::MAX.width),
            height: height.clamp(Self::CLASSIC.height, Self::MAX.height),
            square_pixels: true,
        }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width.clamp(Self::CLASSIC.width, Self::MAX.width) as usize
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height.clamp(Self::CLASSIC.height, Self::MAX.height) as usize
    }

    /// The display aspect ratio, as width divided by height. It is at least 4:3.
    pub fn aspect(self) -> f32 {
        (4 * self.width()) as f32 / (3 * self.screen_width()) as f32
    }

    /// The number of columns that the centered 4:3 screen covers.
    pub(super) fn screen_width(self) -> i32 {
        let width = if self.square_pixels { self.height() * 4 / 3 } else { self.height() * 8 / 5 };
        (width as i32).clamp(SCREEN_WIDTH, self.width() as i32)
    }
}

impl Default for Resolution {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Resolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The error for text that is not `WIDTHxHEIGHT` within the limits of [`Resolution`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is WIDTHxHEIGHT, from 320x200 to 3840x2160")]
pub struct ParseResolutionError;

/// Parses text such as `1920x1080`.
impl FromStr for Resolution {
    type Err = ParseResolutionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(ParseResolutionError)?;
        let parse_number = |text: &str| text.trim().parse().map_err(|_| ParseResolutionError);
        let (width, height) = (parse_number(width)?, parse_number(height)?);
        let size = Self::new(width, height);
        if (size.width, size.height) == (width, height) { Ok(size) } else { Err(ParseResolutionError) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aspect_ratio_is_4_to_3_for_multiples_of_320x200_and_native_for_monitor_sizes() {
        assert_eq!(Resolution::new(640, 400).aspect(), 4.0 / 3.0);
        assert_eq!(Resolution::new(800, 600).aspect(), 4.0 / 3.0);
        assert!((Resolution::new(1920, 1080).aspect() - 16.0 / 9.0).abs() < 1e-6);
        assert!((Resolution::square(1920, 1200).aspect() - 1.6).abs() < 1e-6);
    }

    #[test]
    fn parse_rejects_malformed_and_out_of_range_sizes() {
        assert_eq!("320X200".parse(), Ok(Resolution::CLASSIC));
        for text in ["319x200", "3840x2161", "640", "x", "-640x400"] {
            assert_eq!(text.parse::<Resolution>(), Err(ParseResolutionError));
        }
    }
}
