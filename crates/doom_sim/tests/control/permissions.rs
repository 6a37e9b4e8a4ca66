//! Permissions restrict every kind of input.

use doom_sim::*;

use crate::driver::*;
use crate::support::TestMapBuilder;

fn start_with_permissions(permissions: Permissions) -> Doom {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    doom.set_permissions(permissions);
    doom
}

fn build_press(action: Action) -> Input {
    Input::Action { player: PlayerId::One, action, held: true }
}

#[test]
fn no_key_reaches_the_interface_without_permissions() {
    let mut doom = start_with_permissions(Permissions::NONE);
    let keys = (0..=u8::MAX).flat_map(|code| [Input::KeyDown(Key(code)), Input::UiKeyDown(Key(code))]);
    for input in keys.chain([build_press(Action::Automap)]) {
        doom.input(input);
        doom.tick();
        let status = doom.status();
        assert!(!status.menu_open && !status.paused && !status.automap, "{input:?}");
        assert_eq!(*doom.settings(), Settings::default(), "{input:?}");
    }
    assert!(!collect_events!(doom.run_tics(0), WeaponFired).is_empty(), "the fire key must still work");
}

#[test]
fn each_permission_allows_only_its_own_feature() {
    let none = Permissions::NONE;
    let features = [
        (Permissions { menu: true, ..none }, "escape"),
        (Permissions { save_and_load: true, ..none }, "f3"),
        (Permissions { quit: true, ..none }, "f10"),
        (Permissions { cheats: true, ..none }, "i d d q d"),
        (Permissions { pause: true, ..none }, "pause"),
        (Permissions { automap: true, ..none }, "tab"),
    ];
    for (permissions, allowed_keys) in features {
        for (_, keys) in features {
            let mut doom = start_with_permissions(permissions);
            doom.press_keys(keys);
            let Status { menu_open, cheated, paused, automap, .. } = doom.status();
            assert_eq!(
                menu_open || cheated || paused || automap,
                keys == allowed_keys,
                "{keys}, {permissions:?}"
            );
        }
    }
}

#[test]
fn main_menu_omits_forbidden_items() {
    let mut doom = start_with_permissions(Permissions::ALL);
    doom.press_keys("escape up escape");
    doom.set_permissions(Permissions { menu: true, ..Permissions::NONE });
    doom.press_keys("escape");
    for (keys, expected) in [("q", "New Game"), ("down", "Options"), ("l s", "Options"), ("down", "New Game")]
    {
        doom.press_keys(keys);
        assert_eq!(doom.menu_item(), Some(expected), "after {keys}");
    }
}

#[test]
fn save_page_does_not_lead_to_a_forbidden_main_menu() {
    let mut doom = start_with_permissions(Permissions { save_and_load: true, ..Permissions::NONE });
    assert_eq!(collect_events!(doom.press_keys("f2 backspace enter a enter"), SaveWritten).len(), 1);
}

#[test]
fn revoking_a_permission_leaves_its_feature() {
    let mut doom = start_with_permissions(Permissions::ALL);
    doom.press_keys("tab pause f10");
    let checkpoint = doom.checkpoint();
    doom.set_permissions(Permissions::NONE);
    assert!(!doom.status().menu_open && !doom.status().automap);
    doom.restore(&checkpoint);
    assert!(!doom.status().automap && doom.status().paused);
    assert_eq!(collect_events!(doom.press_keys("y pause"), QuitRequested), []);
    assert!(!doom.status().paused);
}

#[test]
fn title_input_is_reported_only_without_the_menu() {
    let inputs = [
        Input::KeyDown(Key(b'5')),
        Input::UiKeyDown(Key::ESCAPE),
        Input::Mouse { buttons: 1, dx: 0, dy: 0 },
        build_press(Action::Fire),
    ];
    for (menu, start_tics) in [(true, 0), (false, 0), (false, 400)] {
        let mut doom = Doom::new(load_phase(2), Options { melt: false, ..Options::default() }).unwrap();
        doom.set_permissions(Permissions { menu, ..Permissions::ALL });
        doom.run_tics(start_tics);
        assert_eq!(doom.status().demo.is_some(), start_tics > 0);
        for input in inputs {
            doom.input(input);
            let events = collect_events!(doom.run_tics(1), TitleInputReceived);
            assert_eq!(
                Vec::from_iter(events.iter().map(|event| event.input)),
                Vec::from_iter((!menu).then_some(input))
            );
            assert_eq!(doom.status().menu_open, menu);
            doom.close_menu();
        }
    }
}
