//! Creates the window and applies the video settings to it.

use bevy::prelude::*;
use bevy::window::WindowMode;
use doom_host::{PictureStyle, Shortcut};

use super::print_error;
use super::storage::PersistentStorage;
use crate::{DoomGame, DoomScreen, FitScreen, Look, ShortcutPressed};

#[derive(Resource, Deref, DerefMut)]
pub(super) struct VideoSettingsResource(pub doom_host::VideoSettings);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(Update, apply_video_settings.run_if(resource_changed::<VideoSettingsResource>))
        .add_observer(handle_video_shortcut);
}

pub(super) fn create_window(video: doom_host::VideoSettings) -> Window {
    Window { title: "bevy-doom".into(), mode: get_window_mode(video), ..default() }
}

fn get_window_mode(video: doom_host::VideoSettings) -> WindowMode {
    match video.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    }
}

fn apply_video_settings(
    video: Res<VideoSettingsResource>,
    game: Single<Entity, With<DoomGame>>,
    mut window: Single<&mut Window>,
    mut commands: Commands,
) {
    window.mode = get_window_mode(**video);
    commands.entity(*game).insert(match video.style {
        PictureStyle::Sharp => {
            (DoomScreen { smooth: video.smooth, look: Look::Raw, ..default() }, FitScreen::Match)
        }
        PictureStyle::Classic => (DoomScreen::default(), FitScreen::Scale),
    });
}

fn handle_video_shortcut(
    pressed: On<ShortcutPressed>,
    mut video: ResMut<VideoSettingsResource>,
    keeper: Res<PersistentStorage>,
) {
    match (pressed.shortcut, video.style) {
        (Shortcut::FullScreen, _) => video.full_screen ^= true,
        (Shortcut::PictureStyle, PictureStyle::Sharp) => video.style = PictureStyle::Classic,
        (Shortcut::PictureStyle, PictureStyle::Classic) => video.style = PictureStyle::Sharp,
        (Shortcut::Rewind | Shortcut::Screenshot, _) => return,
    }
    // Store only the setting that changed, because `-window` overrides `full_screen` for this run only.
    print_error(keeper.update_preferences(|stored| match pressed.shortcut {
        Shortcut::FullScreen => stored.picture.full_screen = video.full_screen,
        _ => stored.picture.style = video.style,
    }));
}
