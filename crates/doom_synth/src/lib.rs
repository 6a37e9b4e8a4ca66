//! Audio synthesis for DOOM: a sample-exact emulation of the OPL3 FM chip, the music driver of DMX (the
//! original game's sound library), and a decoder and mixer for sound effects.
//!
//! The crate does not depend on the game and does no I/O. It parses lumps from bytes and renders stereo
//! [`Frame`]s. Parsers and constructors allocate. Rendering never allocates, locks or frees, so it can run on
//! an audio thread.
//!
//! ```
//! use doom_synth::{Bank, ChipKind, Effect, Mixer, PlaybackParameters, SampleRate, Song};
//!
//! # fn play(genmidi: &[u8], d_e1m1: &[u8], dspistol: &[u8]) -> Result<(), doom_synth::Error> {
//! let mut mixer = Mixer::new(Bank::parse(genmidi)?, ChipKind::Opl3, SampleRate::new(48_000)?);
//! mixer.music_mut().play(Song::parse(d_e1m1)?, true);
//! mixer.start_effect(0, Effect::parse(dspistol)?, PlaybackParameters::default());
//!
//! let mut frames = [[0.0; 2]; 512];
//! mixer.render(&mut frames);
//! # Ok(())
//! # }
//! ```
//!
//! A host with a mixer of its own uses [`MusicPlayer`] and [`Effect::samples`]. [`Opl3`] is the chip emulator alone.

#![no_std]

extern crate alloc;

mod bank;
mod chip;
mod driver;
mod effect;
mod error;
mod limits;
mod mixer;
mod player;
mod resampler;
mod sample_rate;
mod sequencer;
mod song;

pub use bank::Bank;
pub use chip::Opl3;
pub use driver::{ChipKind, RegisterWrite, log_register_writes};
pub use effect::{Effect, PlaybackParameters};
pub use error::Error;
pub use mixer::{Mixer, interpolate_cubic};
pub use player::MusicPlayer;
pub use sample_rate::SampleRate;
pub use song::Song;

/// A left and a right sample, each from -1 to 1.
pub type Frame = [f32; 2];

/// The maximum volume of music and effects.
pub const MAX_VOLUME: u8 = 127;

/// The volume of music and of effects at DOOM's default setting, 8 of 15.
pub const DEFAULT_VOLUME: u8 = 64;

/// Returns the widest SIMD instruction set that the processor supports.
fn detect_simd_level() -> fearless_simd::Level {
    fearless_simd::Level::try_detect().unwrap_or(fearless_simd::Level::baseline())
}
