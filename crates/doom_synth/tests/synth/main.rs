//! Integration tests of the synthesizer's public API.

mod chip;
mod effects;
mod freedoom;
mod music;
mod real_time;
mod songs;
