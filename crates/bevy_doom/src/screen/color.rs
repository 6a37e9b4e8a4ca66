//! Computes the average color of a screen's frame.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::frame::{FrameVersion, IndexedFrame};
use super::frame_query::ScreenFrames;

/// The number of columns and rows that are sampled.
const SAMPLE_GRID: UVec2 = UVec2::new(32, 20);

static SRGB_TO_LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|level| Srgba::gamma_function(level as f32 / 255.0)));

/// Add this to a screen to get the average color of its last frame, for example to color a light. It
/// dereferences to `LinearRgba`.
#[derive(Component, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Component, Default)]
pub struct ScreenColour {
    #[deref]
    color: LinearRgba,
    version: Option<FrameVersion>,
}

impl Default for ScreenColour {
    fn default() -> Self {
        Self { color: LinearRgba::BLACK, version: None }
    }
}

pub(super) fn update_average_colors(mut screens: Query<(Entity, &mut ScreenColour)>, frames: ScreenFrames) {
    for (entity, mut color) in &mut screens {
        if let Some(frame) = frames.get_frame(entity).filter(|frame| color.version != Some(frame.version)) {
            *color = ScreenColour { color: compute_average_color(&frame), version: Some(frame.version) };
        }
    }
}

fn compute_average_color(frame: &IndexedFrame) -> LinearRgba {
    let (linear, step) = (&*SRGB_TO_LINEAR, frame.size / SAMPLE_GRID);
    let mut sum = Vec3::ZERO;
    for sample in (0..SAMPLE_GRID.x).flat_map(|x| (0..SAMPLE_GRID.y).map(move |y| UVec2::new(x, y))) {
        let position = (sample * frame.size / SAMPLE_GRID + step / 2).as_usizevec2();
        let color = frame.palette[usize::from(frame.columns[position.x * frame.stride + position.y])];
        sum += Vec3::from(color.map(|level| linear[usize::from(level)]));
    }
    LinearRgba::from_vec3(sum / SAMPLE_GRID.element_product() as f32)
}
