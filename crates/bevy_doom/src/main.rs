//! The entry point of `bevy-doom`, which plays DOOM in a window.

use bevy::app::AppExit;

#[cfg(not(sealed))]
fn main() -> AppExit {
    bevy_doom::desktop::run()
}

#[cfg(sealed)]
fn main() -> AppExit {
    bevy_doom::desktop::run_sealed(env!("SEALED_NAME"), include_bytes!(env!("SEALED_PATH")))
}
