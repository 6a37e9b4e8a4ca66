//! Tests that DeHackEd patches that crash or hang the original neither panic nor hang.

use doom_sim::{Action, PlayerId};

use crate::support::{MAP01, TestMapBuilder, build_patched_content};
use crate::{hold_actions, start_level};

/// Moves toward an imp while firing, with `patch` applied. Returns the player's x coordinate.
fn fight_imp(patch: &str) -> i32 {
    let content = build_patched_content(
        [TestMapBuilder::with_plain_sectors(3).with_thing(3001, 700, 100).lumps().build_pwad()],
        patch,
    );
    assert_eq!(content.warnings(), []);
    let mut doom = start_level(&content, MAP01);
    hold_actions(&mut doom, &[Action::Forward, Action::Fire], 70);
    doom.level().unwrap().player(PlayerId::default()).unwrap().body.position.x.floor()
}

#[test]
fn action_on_wrong_state_type_is_ignored() {
    assert!(
        fight_imp(
            "[CODEPTR]\nFRAME 442 = FireBFG\nFRAME 444 = Lower\nFRAME 13 = VileAttack\nFRAME 15 = Chase"
        ) > 400
    );
}

#[test]
fn cycle_of_zero_duration_states_terminates() {
    let format_zero_duration_state =
        |state, next| format!("Frame {state}\nDuration = 0\nNext frame = {next}\n");
    for states in [[443, 444], [150, 151], [10, 13], [14, 16], [17, 1]] {
        assert!(
            fight_imp(
                &(format_zero_duration_state(states[0], states[1])
                    + &format_zero_duration_state(states[1], states[0]))
            ) > 32,
            "{states:?}"
        );
    }
}

#[test]
fn action_that_reenters_its_state_terminates() {
    for patch in [
        "Thing 12\nFirst moving frame = 442",
        "Weapon 1\nShooting frame = 10",
        "Weapon 1\nShooting frame = 16",
        "[CODEPTR]\nFRAME 17 = GunFlash",
    ] {
        assert!(fight_imp(patch) > 400, "{patch}");
    }
}

#[test]
fn extreme_field_values_do_not_panic() {
    for number in [0, -1, i32::MAX, i32::MIN] {
        for thing in [12, 32, 38] {
            let fields =
                ["Speed", "Mass", "Height", "Missile damage", "Reaction time", "Hit points", "Width"];
            let lines = fields.map(|field| format!("{field} = {number}\n")).concat();
            assert!(fight_imp(&format!("Thing {thing}\n{lines}")) >= 16);
        }
    }
}
