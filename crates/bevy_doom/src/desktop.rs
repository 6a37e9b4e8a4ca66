//! The `bevy-doom` program: one game that fills a window, with the original's command-line options and
//! persistent saves and settings.

mod file_drop;
mod storage;
mod timedemo;
mod window;

use std::error::Error;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::PresentMode;
use doom_host::{FileSet, Keeper, Launch, LaunchOptions, UserDirectories, VideoSettings};
use doom_sim::Doom;

use crate::audio::DoomAudioSources;
use crate::{CaptureMouse, DoomClock, DoomControls, DoomFile, DoomGame, DoomPlugin, DoomRewind, Seat};

/// Plays DOOM in a window. Options take one dash or two.
#[derive(clap::Parser)]
#[command(name = "bevy-doom", version)]
struct Arguments {
    #[command(flatten)]
    launch: LaunchOptions,
}

/// Parses the command line and runs the game until the player quits. Errors are printed to standard error.
pub fn run() -> AppExit {
    run_with(Ok(FileSet::default()))
}

/// Like [`run`], but plays the embedded WAD or zip `bytes` instead of an installed IWAD. `name` identifies the
/// file in error messages.
pub fn run_sealed(name: &str, bytes: &'static [u8]) -> AppExit {
    run_with(DoomFile::from_static(name, bytes).map(|file| file.0))
}

fn run_with(built_in: Result<FileSet, doom_host::Error>) -> AppExit {
    let Arguments { mut launch } = doom_host::parse_arguments();
    let desktop = built_in.map_err(Into::into).and_then(|files| {
        launch.files.built_in = files;
        DesktopPlugin::new(launch, UserDirectories::from_environment())
    });
    let has_display = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(|name| std::env::var_os(name).is_some());
    match desktop {
        Ok(desktop) if has_display => {
            let mut window = window::create_window(desktop.video);
            if desktop.launch.start.get_demo_speed().is_some() {
                window.present_mode = PresentMode::AutoNoVsync;
            }
            let window = WindowPlugin { primary_window: Some(window), ..default() };
            let bevy = DefaultPlugins.set(window).set(LogPlugin { level: Level::WARN, ..default() });
            return App::new().add_plugins((bevy, DoomPlugin::default(), desktop)).run();
        }
        Ok(_) => {
            eprintln!("bevy-doom: there is no display for a window; `doom-cli play` plays in a terminal")
        }
        Err(error) => eprintln!("bevy-doom: {error}"),
    }
    AppExit::error()
}

/// What the `bevy-doom` program adds to Bevy and [`DoomPlugin`]: one game, its camera and persistent storage.
pub struct DesktopPlugin {
    launch: LaunchOptions,
    game: DoomGame,
    seat: Seat,
    video: VideoSettings,
    keeper: Keeper,
}

impl DesktopPlugin {
    /// Reads the files that the options name, and the settings and bindings in `home`.
    ///
    /// # Errors
    ///
    /// Fails if a file, or the starting level, demo or save, is missing or invalid.
    pub fn new(launch: LaunchOptions, home: Option<UserDirectories>) -> Result<Self, Box<dyn Error>> {
        let Launch { content, options, preferences, bindings, keeper, storage_errors } =
            launch.prepare_launch_in(home)?;
        storage_errors.into_iter().map(Err).for_each(print_error);
        // Start the game once here, so that an invalid option is reported before a window opens.
        keeper.clone().attach_game(&mut Doom::new(content.clone(), options.clone())?)?;
        let game = DoomGame::from_content(content).with_options(options);
        let seat = Seat { bindings, mouse: !launch.devices.nomouse, ..default() };
        Ok(Self { launch, game, seat, video: preferences.picture, keeper })
    }
}

impl Plugin for DesktopPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((file_drop::plugin, storage::plugin, window::plugin))
            .insert_resource(DoomAudioSources(self.launch.devices.get_audio_sources()))
            .insert_resource(file_drop::LaunchFiles(self.launch.files.clone()))
            .insert_resource(storage::PersistentStorage(self.keeper.clone()))
            .insert_resource(window::VideoSettingsResource(self.video));
        let controls = DoomControls(vec![self.seat.clone()]);
        let mut game = app.world_mut().spawn((self.game.clone(), controls));
        if self.seat.mouse {
            game.insert(CaptureMouse);
        }
        match self.launch.start.get_demo_speed() {
            None => _ = game.insert(DoomRewind::default()),
            Some(speed) => {
                game.insert(DoomClock::paused());
                app.add_plugins(timedemo::TimedemoPlugin(speed));
            }
        }
    }
}

/// Prints a recoverable error to standard error.
fn print_error(result: Result<(), doom_host::Error>) {
    if let Err(error) = result {
        eprintln!("bevy-doom: {error}");
    }
}
