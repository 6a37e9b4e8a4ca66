//! Tests of the `arcade` example.

#[path = "../../../../../examples/arcade.rs"]
mod example;

use example::visitor::{Hint, Visitor};

use super::*;

#[test]
fn visitor_starts_a_game_and_leaves_it_playing_its_demo() {
    let mut app = start_example(example::plugin);
    run_tics(&mut app, 60);
    assert!(get_text::<Hint>(&mut app).contains("WASD: walk"));
    tap_key(&mut app, KeyCode::KeyE);
    assert_eq!(get_focus(&app), DoomFocus::Nobody);

    let visitor = find_entity::<Visitor>(&mut app);
    app.world_mut().get_mut::<Visitor>(visitor).unwrap().position.z = -2.0;
    tap_key(&mut app, KeyCode::KeyE);
    let DoomFocus::Game(game) = get_focus(&app) else { panic!("no game has focus") };
    run_tics(&mut app, 60);
    assert!(get_engine(&app, game).status().wants_mouse);

    tap_key(&mut app, KeyCode::Escape);
    assert!(get_engine(&app, game).status().menu_open);
    tap_key(&mut app, KeyCode::Backquote);
    wait_until_loaded(&mut app);
    run_tics(&mut app, 60);
    let status = get_engine(&app, game).status();
    assert_eq!((get_focus(&app), status.menu_open, status.demo.is_some()), (DoomFocus::Nobody, false, true));
}
