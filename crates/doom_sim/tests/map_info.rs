//! Tests `UMAPINFO`, the official add-ons and `COMPLVL`.

mod support;

#[path = "game/driver.rs"]
#[allow(dead_code, reason = "this test program uses a part")]
mod driver;

#[path = "map_info"]
mod map_info {
    pub mod add_ons;
    pub mod boss_actions;
    pub mod interface;
    pub mod parser;
    pub mod progression;
    pub mod test_content;
}
