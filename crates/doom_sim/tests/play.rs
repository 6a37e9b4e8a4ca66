//! Each mechanism of play, on a small map of its own.

mod support;

mod play {
    mod arcade_rules;
    mod boom_physics;
    mod boom_specials;
    mod edits;
    mod items;
    mod level_edits;
    mod monsters;
    mod movement;
    mod queries;
    mod specials;
    mod test_game;
    mod weapons;
}
