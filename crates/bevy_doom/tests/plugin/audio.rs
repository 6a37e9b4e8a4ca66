//! Tests of audio output.

#[cfg(target_os = "linux")]
mod effects;
mod harness;
mod music;
mod recordings;
