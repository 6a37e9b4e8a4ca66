//! Draws each visible game, and converts its frame to a Bevy image on the GPU.

#[cfg(any(feature = "sprite", feature = "ui", feature = "pbr"))]
mod attach;
mod color;
mod draw;
mod error_screen;
#[cfg(feature = "ui")]
mod fit;
mod frame;
mod frame_query;
mod image;
mod pass;

use bevy::prelude::*;
pub use color::ScreenColour;
use doom_sim::{PlayerId, Resolution, View};

#[cfg(feature = "ui")]
pub use fit::FitScreen;
pub use image::DoomImage;

use crate::{DoomClock, DoomEngine, DoomSystems};

/// Configures how a game is displayed. Every game has one screen, and [`ScreenOf`] adds more.
///
/// The frame is displayed on the entity's `Sprite`, `ImageNode`, `StandardMaterial` or `ColorMaterial`, and is
/// drawn only while that is visible. For other uses, take the handle from the entity's [`DoomImage`].
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component, Default)]
#[require(DoomImage)]
pub struct DoomScreen {
    /// The frame's size in pixels: 320×200 by default, and at most 3840×2160. It can be changed at any time.
    pub resolution: Resolution,
    /// The player whose view is shown. `None` selects player one, or the player who recorded the demo.
    pub player: Option<PlayerId>,
    /// Whether to draw on every app frame, interpolating between tics and applying mouse turns immediately.
    pub smooth: bool,
    /// The filter that converts the frame to an image.
    pub look: Look,
    /// Whether to draw even when the screen is not visible.
    pub always_draw: bool,
}

impl DoomScreen {
    /// Returns the view that this screen shows at its game's `clock`, for queries such as
    /// [`project_point`](doom_sim::Doom::project_point).
    pub fn get_view(&self, clock: &DoomClock) -> View {
        let fraction = if self.smooth { clock.fraction() } else { 1.0 };
        View { player: self.player, resolution: self.resolution, fraction, ..default() }
    }
}

/// The display filter that converts a screen's frame to an image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Reflect)]
#[reflect(Default)]
#[non_exhaustive]
pub enum Look {
    /// Upscaled to at least 720 rows of square texels, with mipmaps: sharp when near, and free of shimmer when
    /// far.
    #[default]
    Sharp,
    /// A CRT effect with scan lines, curvature and a vignette. It has at least 800 rows, with mipmaps.
    Crt,
    /// One unfiltered texel of the exact color for each pixel. This is the cheapest filter.
    Raw,
}

/// Makes this entity an additional screen of the given game, for example for another player. It is despawned
/// with the game.
///
/// One frame is drawn per player. If several screens show it, the largest visible one sets its resolution.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[relationship(relationship_target = Screens)]
#[require(DoomScreen)]
pub struct ScreenOf(pub Entity);

/// The entities that are a [`ScreenOf`] this game.
#[derive(Component, Debug, Default, Reflect)]
#[reflect(Component)]
#[relationship_target(relationship = ScreenOf, linked_spawn)]
pub struct Screens(Vec<Entity>);

/// Returns the entity of the game that `screen` shows.
fn resolve_game(screen: Entity, owner: Option<&ScreenOf>) -> Entity {
    owner.map_or(screen, |owner| owner.0)
}

pub(crate) fn plugin(app: &mut App) {
    let has_images = resource_exists::<Assets<Image>>;
    // Dispatching a system to another thread costs more than most of these take, so idle ones are skipped.
    let update_error_screens =
        error_screen::update_error_screens.run_if(any_match_filter::<Changed<crate::DoomState>>);
    let update_average_colors = color::update_average_colors.run_if(any_with_component::<ScreenColour>);
    app.register_required_components::<DoomEngine, draw::DrawRequests>()
        .add_plugins(pass::PalettePassPlugin)
        .add_systems(
            PostUpdate,
            (image::resize_images.run_if(has_images), update_error_screens).in_set(DoomSystems::Wire),
        )
        .add_systems(
            PostUpdate,
            (draw::request_frames.pipe(draw::draw_frames), update_average_colors)
                .chain()
                .in_set(DoomSystems::Draw),
        );
    #[cfg(any(feature = "sprite", feature = "ui", feature = "pbr"))]
    app.add_plugins(attach::plugin);
    #[cfg(feature = "ui")]
    app.register_type::<FitScreen>()
        .configure_sets(PostUpdate, DoomSystems::Wire.before(bevy::ui::UiSystems::Content))
        .add_systems(PostUpdate, fit::fit_screens.before(image::resize_images).in_set(DoomSystems::Wire));
}
