//! The game around the levels, through the facade.

mod support;

mod game {
    mod boom_client;
    mod controls;
    mod demos;
    mod driver;
    mod flow;
    mod frames;
    mod menus;
    mod rewind;
    mod saves;
    mod sound;
}
