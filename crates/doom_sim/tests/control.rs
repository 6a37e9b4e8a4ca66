//! A host's control over a game's interface, and its queries about the frame.

mod support;

#[allow(dead_code, reason = "each test program uses a part")]
#[path = "game/driver.rs"]
mod driver;

mod control {
    mod hud;
    mod messages;
    mod permissions;
    mod sampling;
    mod save_slots;
    mod screen_queries;
    mod transitions;
}
