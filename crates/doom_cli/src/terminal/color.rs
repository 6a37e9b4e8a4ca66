//! Terminal palettes, and conversions for Oklab, a perceptually uniform color space.

use std::ops::{Add, Mul};

/// Lightness from 0 to 1, then green to red and blue to yellow, each within ±0.32.
pub(super) type Oklab = [f32; 3];

// The matrices that define Oklab (Björn Ottosson, 2020).
const RGB_TO_LMS: [[f32; 3]; 3] =
    [[0.412_221, 0.536_333, 0.051_446], [0.211_903, 0.680_700, 0.107_397], [0.088_302, 0.281_719, 0.629_979]];
const LMS_TO_LAB: [[f32; 3]; 3] = [
    [0.210_454, 0.793_618, -0.004_072],
    [1.977_998, -2.428_592, 0.450_594],
    [0.025_904, 0.782_772, -0.808_676],
];
const LAB_TO_LMS: [[f32; 3]; 3] =
    [[1.0, 0.396_338, 0.215_804], [1.0, -0.105_561, -0.063_854], [1.0, -0.089_484, -1.291_486]];
const LMS_TO_RGB: [[f32; 3]; 3] = [
    [4.076_742, -3.307_712, 0.230_970],
    [-1.268_438, 2.609_757, -0.341_319],
    [-0.004_196, -0.703_419, 1.707_615],
];

/// The first 16 colors vary between terminals. These values approximate the common themes.
pub(super) const ANSI_COLORS: [[u8; 3]; 16] = [
    [0, 0, 0],
    [190, 10, 10],
    [30, 170, 10],
    [190, 150, 0],
    [35, 75, 190],
    [160, 40, 160],
    [20, 170, 180],
    [205, 205, 205],
    [105, 105, 105],
    [245, 60, 60],
    [70, 235, 60],
    [252, 245, 90],
    [90, 120, 245],
    [225, 70, 220],
    [70, 235, 235],
    [250, 250, 250],
];
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const FIRST_CUBE_COLOR: u8 = 16;
const FIRST_GRAY: u8 = 232;
/// Saturation is not increased beyond this chroma, which is about that of the terminal's palette.
const MAX_BOOSTED_CHROMA: f32 = 0.2;
/// Upper limit for the warmth that adds lightness. Without it, reds would turn pink.
const MAX_WARMTH: f32 = 0.03;

/// The set of colors used to draw a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ColorMode {
    /// 24-bit RGB
    #[value(name = "24bit")]
    True,
    /// 256 colors
    #[value(name = "8bit")]
    Indexed,
    /// 16 colors
    #[value(name = "4bit")]
    Sixteen,
    /// 8 colors
    #[value(name = "3bit")]
    Eight,
    /// No color codes, for dark text on a light background
    Light,
    /// No color codes, for light text on a dark background
    Dark,
}

/// Parameters that adapt DOOM's dark, mostly brown frames to a limited palette.
#[derive(Clone, Copy)]
pub(super) struct ToneMapping {
    /// The input lightness values that map to black and to white.
    pub lightness_range: (f32, f32),
    /// Chroma multiplier, which prevents most colors from quantizing to gray.
    pub saturation: f32,
    /// Lightness added per unit of red and yellow chroma. Monsters and fire have warm colors, and most walls
    /// do not.
    pub warmth: f32,
    /// Gain of the unsharp mask. Zero disables it.
    pub local_contrast: f32,
    /// Dither amplitudes for lightness and for the two chroma axes.
    pub noise: (f32, f32),
}

impl ColorMode {
    pub(super) const fn tone_mapping(self) -> ToneMapping {
        let (lightness_range, saturation, warmth, local_contrast, noise) = match self {
            Self::True => ((0.0, 1.0), 1.0, 0.0, 0.0, (0.0, 0.0)),
            Self::Indexed => ((0.02, 0.85), 2.0, 1.5, 0.0, (0.03, 0.03)),
            Self::Sixteen => ((0.1, 0.8), 3.0, 3.0, 0.5, (0.35, 0.05)),
            Self::Eight => ((0.14, 0.85), 2.0, 3.0, 0.7, (0.5, 0.0)),
            Self::Light | Self::Dark => ((0.1, 0.85), 0.0, 3.5, 1.2, (0.7, 0.0)),
        };
        ToneMapping { lightness_range, saturation, warmth, local_contrast, noise }
    }

    pub(super) const fn has_color(self) -> bool {
        !matches!(self, Self::Light | Self::Dark)
    }
}

impl ToneMapping {
    pub(super) fn map_color(&self, [lightness, a, b]: Oklab) -> Oklab {
        let (black, white) = self.lightness_range;
        let warmth = a.midpoint(b).clamp(0.0, MAX_WARMTH);
        let lightness = (lightness - black) / (white - black) + self.warmth * warmth;
        let saturation = self.saturation.min((MAX_BOOSTED_CHROMA / a.hypot(b)).max(1.0));
        [lightness.min(1.0), a * saturation, b * saturation]
    }
}

#[inline(always)]
fn multiply_matrix<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(
    matrix: [[f32; 3]; 3],
    v: [T; 3],
) -> [T; 3] {
    let [x, y, z] = matrix;
    [
        v[0] * x[0] + v[1] * x[1] + v[2] * x[2],
        v[0] * y[0] + v[1] * y[1] + v[2] * y[2],
        v[0] * z[0] + v[1] * z[1] + v[2] * z[2],
    ]
}

pub(super) fn srgb_to_oklab(srgb: [u8; 3]) -> Oklab {
    multiply_matrix(LMS_TO_LAB, multiply_matrix(RGB_TO_LMS, srgb.map(srgb_to_linear)).map(f32::cbrt))
}

/// Converts one Oklab color, or a SIMD vector of them, to linear RGB.
#[inline(always)]
pub(super) fn oklab_to_linear_rgb<T>(lab: [T; 3]) -> [T; 3]
where
    T: Copy + Add<Output = T> + Mul<Output = T> + Mul<f32, Output = T>,
{
    let [l, m, s] = multiply_matrix(LAB_TO_LMS, lab);
    multiply_matrix(LMS_TO_RGB, [l * l * l, m * m * m, s * s * s])
}

/// Converts an sRGB component to linear intensity in `0.0..=1.0`.
pub(super) fn srgb_to_linear(value: u8) -> f32 {
    let value = f32::from(value) / 255.0;
    if value <= 0.040_45 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

/// The index and sRGB value of colors 16 to 255, which terminal themes do not change.
pub(super) fn list_indexed_colors() -> impl Iterator<Item = (u8, [u8; 3])> {
    (FIRST_CUBE_COLOR..=u8::MAX).map(|index| {
        let color = match index.checked_sub(FIRST_GRAY) {
            Some(gray) => [8 + 10 * gray; 3],
            None => [36, 6, 1].map(|step| CUBE_LEVELS[usize::from((index - FIRST_CUBE_COLOR) / step % 6)]),
        };
        (index, color)
    })
}
