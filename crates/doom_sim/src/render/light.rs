//! Light diminishing: selects a surface's colormap from its sector's light level and its distance.

use super::resolution::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::art::ColorTables;
use crate::math::Fixed;

/// Number of scale intervals in a wall or sprite light table.
const WALL_STEP_COUNT: usize = 48;
/// Number of depth intervals, each 16 map units, in a visplane light table.
const PLANE_STEP_COUNT: usize = 128;
const LIGHT_LEVEL_COUNT: usize = 16;
const MAX_COLORMAP_INDEX: i32 = 31;

/// A light table index. Values below [`LIGHT_LEVEL_COUNT`] diminish with distance, and the others select a
/// fixed colormap.
#[derive(Clone, Copy)]
pub(super) struct LightLevel(u8);

impl LightLevel {
    /// Creates a light level that diminishes with distance. `level` is clamped to `0..=15`.
    #[inline]
    pub fn from_level(level: i32) -> Self {
        Self(level.clamp(0, LIGHT_LEVEL_COUNT as i32 - 1) as u8)
    }

    /// Creates a light level that selects `colormap_index` at every distance.
    #[inline]
    pub fn from_colormap(colormap_index: u8) -> Self {
        Self(LIGHT_LEVEL_COUNT as u8 + colormap_index.min(ColorTables::COLORMAP_COUNT as u8 - 1))
    }
}

/// The colormap index for each distance interval at one light level.
#[derive(Clone, Copy)]
pub(super) struct LightTable<'a, const STEPS: usize> {
    colormap_indices: &'a [u8; STEPS],
    /// Converts a scale at this resolution to the scale at 320×200.
    scale_factor: Fixed,
}

impl LightTable<'_, WALL_STEP_COUNT> {
    /// Returns the colormap index of a wall or sprite with `scale` rows per map unit.
    #[inline]
    #[doc(alias = "scalelight")]
    pub fn lookup_by_scale(self, scale: Fixed) -> u8 {
        self.colormap_indices
            [(((scale * self.scale_factor).0 as u32 >> 12) as usize).min(WALL_STEP_COUNT - 1)]
    }
}

impl LightTable<'_, PLANE_STEP_COUNT> {
    /// Returns the colormap index of a floor or ceiling at `depth`.
    #[inline]
    #[doc(alias = "zlight")]
    pub fn lookup_by_depth(self, depth: Fixed) -> u8 {
        self.colormap_indices[((depth.0 as u32 >> 20) as usize).min(PLANE_STEP_COUNT - 1)]
    }
}

/// The light table of each [`LightLevel`], for one view size.
pub(super) struct LightTables {
    wall_tables: [[u8; WALL_STEP_COUNT]; LIGHT_LEVEL_COUNT + ColorTables::COLORMAP_COUNT],
    plane_tables: [[u8; PLANE_STEP_COUNT]; LIGHT_LEVEL_COUNT + ColorTables::COLORMAP_COUNT],
    scale_factor: Fixed,
}

impl LightTables {
    /// Builds the tables for a viewport `screen_width` wide in 320×200 coordinates, in a framebuffer with
    /// `height` rows.
    #[doc(alias = "R_InitLightTables")]
    pub fn new(screen_width: i32, height: i32) -> Self {
        fn build_table<const STEPS: usize>(
            light: usize,
            get_brightening: impl Fn(i32) -> i32,
        ) -> [u8; STEPS] {
            let base_index = (LIGHT_LEVEL_COUNT as i32 - 1 - light as i32) * 4;
            let build_diminishing = || {
                core::array::from_fn(|step| {
                    (base_index - get_brightening(step as i32)).clamp(0, MAX_COLORMAP_INDEX) as u8
                })
            };
            light
                .checked_sub(LIGHT_LEVEL_COUNT)
                .map_or_else(build_diminishing, |colormap_index| [colormap_index as u8; STEPS])
        }
        Self {
            wall_tables: core::array::from_fn(|light| {
                build_table(light, |step| step * SCREEN_WIDTH / screen_width / 2)
            }),
            plane_tables: core::array::from_fn(|light| {
                build_table(light, |step| SCREEN_WIDTH / 4 / (step + 1))
            }),
            scale_factor: Fixed::from_int(SCREEN_HEIGHT) / height,
        }
    }

    #[inline]
    pub fn get_wall_table(&self, light: LightLevel) -> LightTable<'_, WALL_STEP_COUNT> {
        LightTable {
            colormap_indices: &self.wall_tables[usize::from(light.0)],
            scale_factor: self.scale_factor,
        }
    }

    #[inline]
    pub fn get_plane_table(&self, light: LightLevel) -> LightTable<'_, PLANE_STEP_COUNT> {
        LightTable {
            colormap_indices: &self.plane_tables[usize::from(light.0)],
            scale_factor: self.scale_factor,
        }
    }
}
