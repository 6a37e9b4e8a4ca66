//! A borrowed view of a palette-indexed frame.

use bevy::prelude::*;
use doom_sim::PlayerId;

pub(super) type Palette = [[u8; 3]; 256];

/// Identifies a frame's content: the id of its engine or error screen, the player, and the engine's frame
/// version.
pub(super) type FrameVersion = (u64, PlayerId, u64);

/// Palette indices in column-major order, as the engine draws them.
pub(super) struct IndexedFrame<'a> {
    pub size: UVec2,
    pub columns: &'a [u8],
    pub stride: usize,
    pub palette: &'a Palette,
    pub version: FrameVersion,
}
