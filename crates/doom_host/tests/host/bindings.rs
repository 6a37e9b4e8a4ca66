//! Key bindings and held controls.

use doom_host::{Bindings, Control, Error, HeldControls, Shortcut, parse_ron};
use doom_sim::{Action, Doom, Options};

use crate::load_freedoom;

fn parse_control(name: &str) -> Control {
    name.parse().unwrap()
}

#[test]
fn defaults_bind_wasd_and_the_original_keys() {
    let bindings = Bindings::default();
    for (name, action) in [("W", Action::Forward), ("up", Action::Forward), (",", Action::StrafeLeft)] {
        assert_eq!(bindings.get_actions(parse_control(name)).collect::<Vec<_>>(), [action]);
    }
    assert_eq!(bindings.find_shortcut(parse_control("backspace")), Some(Shortcut::Rewind));
}

#[test]
fn file_overrides_only_its_fields_and_reports_unknown_controls() {
    let bindings: Bindings = parse_ron("keys", br#"(fire: ["Mouse-Back", "-"])"#).unwrap();
    assert_eq!(
        bindings,
        Bindings { fire: vec![parse_control("mouse-back"), parse_control("-")], ..Bindings::default() }
    );
    let error = parse_ron::<Bindings>("keys", b"(\nfire: [\"cntrl\"],\n)").unwrap_err();
    assert!(matches!(&error, Error::Parse { line: 2, cause, .. } if cause.contains("cntrl")), "{error}");
}

#[test]
fn action_is_released_when_its_last_control_is_released() {
    let status = Doom::new(load_freedoom(), Options::default()).unwrap().status();
    let (mut held, mut sent) = (HeldControls::default(), Vec::new());
    for name in ["w", "up"] {
        held.press_control(parse_control(name), &Bindings::default(), &status, |_, _| ());
    }
    held.release_control(parse_control("w"), |action, held| sent.push((action, held)));
    assert_eq!(sent, []);
    held.release_control(parse_control("up"), |action, held| sent.push((action, held)));
    assert_eq!(sent, [(Action::Forward, false)]);
}
