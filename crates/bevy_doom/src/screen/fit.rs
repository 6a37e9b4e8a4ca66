//! Sizes a screen's UI node to fit its parent.

use bevy::prelude::*;
use doom_sim::Resolution;

use super::DoomScreen;

/// Centers a screen's `ImageNode` in its parent node or the window, at the largest size that preserves its
/// aspect ratio.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[require(ImageNode)]
#[non_exhaustive]
pub enum FitScreen {
    /// Scales the frame without changing its resolution.
    Scale,
    /// Sets the resolution to the available space, so that each frame pixel is one physical pixel.
    Match,
}

pub(super) fn fit_screens(
    mut screens: Query<(
        &FitScreen,
        &mut DoomScreen,
        &mut Node,
        &ComputedUiRenderTargetInfo,
        Option<&ChildOf>,
    )>,
    parents: Query<&ComputedNode>,
) {
    for (fit, mut screen, mut node, target, child_of) in &mut screens {
        let parent = child_of.and_then(|child_of| parents.get(child_of.parent()).ok());
        let available = parent.map_or(target.physical_size().as_vec2(), |parent| parent.content_box().size());
        if available.min_element() < 1.0 {
            continue;
        }
        if *fit == FitScreen::Match {
            screen
                .reborrow()
                .map_unchanged(|screen| &mut screen.resolution)
                .set_if_neq(choose_resolution(available));
        }
        let aspect = screen.resolution.aspect();
        let size = available.min(Vec2::new(available.y * aspect, available.x / aspect)).round()
            / target.scale_factor();
        let fitted = (px(size.x), px(size.y), UiRect::AUTO);
        if (node.width, node.height, node.margin) != fitted {
            (node.width, node.height, node.margin) = fitted;
        }
    }
}

/// Returns the supported resolution that fills most of the `available` size, in physical pixels.
fn choose_resolution(available: Vec2) -> Resolution {
    let size_of = |resolution: Resolution| Vec2::new(resolution.width() as f32, resolution.height() as f32);
    let classic = Resolution::CLASSIC;
    let size = available.with_y(available.y.min(available.x / classic.aspect()));
    let scale =
        (size_of(classic) / size).max_element().max(1.0).min((size_of(Resolution::MAX) / size).min_element());
    let size = (size * scale).round().as_uvec2();
    Resolution::square(size.x, size.y)
}
