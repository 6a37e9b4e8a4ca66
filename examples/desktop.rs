//! The complete `bevy-doom` program: DOOM in a window, with the original's command-line options.
//!
//! Try `-warp 1 1 -skill 4` or `-help`. `crates/bevy_doom/src/desktop.rs` shows how it is built from the
//! plugin.

fn main() -> bevy::app::AppExit {
    bevy_doom::desktop::run()
}
