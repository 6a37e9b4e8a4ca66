//! Integration tests of the plugin, in headless apps that play Freedoom.

#[cfg(feature = "achievements")]
mod achievements;
mod assets;
#[cfg(feature = "audio")]
mod audio;
mod clock;
mod coordinates;
mod cursor;
#[cfg(feature = "desktop")]
mod desktop;
mod events;
#[cfg(all(feature = "desktop", feature = "pbr", feature = "achievements"))]
mod examples;
mod gpu;
mod input;
#[cfg(feature = "egui")]
mod inspector;
mod interface;
mod lifecycle;
mod reload;
mod rewind;
mod screens;
mod shooting_range;
mod support;
