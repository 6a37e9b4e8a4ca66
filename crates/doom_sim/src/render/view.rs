//! The renderer's input parameters, and the set of linedefs that have been seen.

use alloc::vec::Vec;

use super::resolution::{SCREEN_HEIGHT, SCREEN_WIDTH};
use super::{Rect, ScreenLayout};
use crate::art::TextureId;
use crate::id::PlayerId;
use crate::map::LinedefId;
use crate::math::{Angle, Fixed};

/// Number of rows above the status bar at 320×200.
const STATUS_BAR_TOP: i32 = 168;

/// The screen size and detail level selected in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ViewSize {
    /// Width of the view in tenths of the screen, at least 3. At 11 the view also covers the status bar.
    pub blocks: u8,
    /// Whether each column is drawn twice as wide.
    pub low_detail: bool,
}

impl ViewSize {
    /// Returns the viewport, in the coordinates of the 320×200 screen.
    pub fn compute_viewport(self, layout: ScreenLayout) -> Rect {
        match i32::from(self.blocks).max(3) {
            11.. => Rect { height: SCREEN_HEIGHT, ..layout.bounds() },
            10 => Rect { height: STATUS_BAR_TOP, ..layout.bounds() },
            tenths => {
                let (width, height) = (tenths * SCREEN_WIDTH / 10, (tenths * STATUS_BAR_TOP / 10) & !7);
                Rect::new((SCREEN_WIDTH - width) / 2, (STATUS_BAR_TOP - height) / 2, width, height)
            }
        }
    }
}

/// The viewpoint and time to render.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub player: PlayerId,
    pub size: ViewSize,
    pub sky: TextureId,
    /// Interpolation between the previous tic (0) and the current tic (1).
    pub fraction: Fixed,
    /// Rotation added to the view angle, for input that the simulation has not yet applied.
    pub turn: Angle,
    /// Whether the player's angle is interpolated by `fraction` too. It must not be while `turn` predicts it.
    pub interpolates_angle: bool,
    /// Whether the player's weapon and its muzzle flash are drawn.
    pub draws_psprites: bool,
}

/// A bit set of the linedefs that have been drawn on the current level, which the automap shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(alias = "ML_MAPPED")]
pub struct SeenLinedefs(pub Vec<u32>);

impl SeenLinedefs {
    pub fn contains(&self, linedef: LinedefId) -> bool {
        self.0.get(usize::from(linedef) / 32).is_some_and(|word| word >> (linedef.0 % 32) & 1 != 0)
    }

    pub fn heap_size(&self) -> usize {
        size_of_val(&*self.0)
    }

    /// Resizes the set for a map with `linedef_count` linedefs.
    pub(super) fn resize_for_map(&mut self, linedef_count: usize) {
        self.0.resize(linedef_count.div_ceil(32), 0);
    }

    #[inline]
    pub(super) fn insert(&mut self, linedef: LinedefId) {
        self.0[usize::from(linedef) / 32] |= 1 << (linedef.0 % 32);
    }
}
