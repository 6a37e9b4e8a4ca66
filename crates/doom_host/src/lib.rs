//! Support code for desktop hosts of [`doom_sim`]: WAD search and loading, the original game's launch
//! options, and persistent storage for saves, settings and key bindings.
//!
//! This is a complete host, apart from display and input:
//!
//! ```no_run
//! use doom_host::{Launch, LaunchOptions};
//! use doom_sim::{Doom, EventKind};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let Launch { content, options, mut keeper, .. } = LaunchOptions::default().prepare_launch()?;
//! let mut doom = Doom::new(content, options)?;
//! keeper.attach_game(&mut doom)?;
//! loop {
//!     doom.tick();
//!     keeper.update_recordings(&mut doom)?;
//!     for event in doom.events().collect::<Vec<_>>() {
//!         keeper.handle_event(&event.kind, &mut doom)?;
//!         if let EventKind::QuitRequested(_) = event.kind {
//!             return Ok(keeper.write_recording(&doom)?);
//!         }
//!     }
//! }
//! # }
//! ```

mod bindings;
mod demo_timer;
mod disk;
mod error;
mod file_set;
mod keeper;
mod launch;
mod preferences;
mod recording;
mod save_slots;
mod screenshot;
mod search;
#[cfg(feature = "sound")]
mod sound;
mod store;
mod user_directories;

pub use bindings::{Bindings, Control, HeldControls, MouseControl, PadButton, Shortcut};
pub use demo_timer::{DemoSpeed, DemoTimer};
pub use disk::{is_demo_file, read_file, write_atomically};
pub use error::{Error, sanitize_lines, sanitize_text};
pub use file_set::FileSet;
pub use keeper::Keeper;
pub use launch::{
    DeviceOptions, FileOptions, Launch, LaunchOptions, StartOptions, StorageOptions, parse_arguments,
    try_parse_arguments,
};
pub use preferences::{PictureStyle, Preferences, VideoSettings};
pub use save_slots::read_save;
pub use screenshot::{ScreenshotAspect, encode_png};
pub use search::{MapNameScheme, WadSearchPath, find_iwad};
#[cfg(feature = "sound")]
pub use sound::{
    AudioClip, AudioFileError, GameMixer, MusicLump, SongDecoder, SoundLumpCache, StreamPlayer, StreamedSong,
    build_silence_warning, get_music_position,
};
pub use store::{Store, parse_ron};
pub use user_directories::UserDirectories;
