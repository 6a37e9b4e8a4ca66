//! The command-line options that disable sound or the mouse, or select the window mode.

use doom_sim::AudioSources;

/// The devices to use in this run. These options are never stored in the settings.
///
/// A program ignores the options of a device that it does not have.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct DeviceOptions {
    /// Play no sound effects or music
    #[arg(long, visible_alias = "nosound", help_heading = "Devices")]
    pub mute: bool,
    /// Play no sound effects
    #[arg(long, help_heading = "Devices")]
    pub nosfx: bool,
    /// Play no music
    #[arg(long, help_heading = "Devices")]
    pub nomusic: bool,
    /// Ignore the mouse, and do not capture it
    #[arg(long, help_heading = "Devices")]
    pub nomouse: bool,
    /// Start in a window, whatever the settings say
    #[arg(long, alias = "nofullscreen", help_heading = "Devices")]
    pub window: bool,
    /// Start in full-screen mode, whatever the settings say
    #[arg(long, alias = "nowindow", overrides_with = "window", help_heading = "Devices")]
    pub fullscreen: bool,
}

impl DeviceOptions {
    /// Returns the audio that `mute`, `nosfx` and `nomusic` leave enabled.
    pub fn get_audio_sources(self) -> AudioSources {
        AudioSources { effects: !self.mute && !self.nosfx, music: !self.mute && !self.nomusic }
    }
}
