//! Tests of routing device input to the game that has focus.

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadInput};
use bevy::input::keyboard::{Key as LogicalKey, KeyboardFocusLost, KeyboardInput};
use bevy::input::mouse::MouseMotion;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_doom::prelude::*;
use bevy_doom::sim::{Ammo, Edit, InventoryEdit};

use crate::support::*;

/// The number of tics after which the weapon is ready.
const WEAPON_RAISE_TICS: usize = 20;

fn send_key(app: &mut App, key_code: KeyCode, label: Option<char>, state: ButtonState) {
    let text = label.map(|label| label.to_string().into());
    let logical_key = text.clone().map_or(LogicalKey::Dead(None), LogicalKey::Character);
    let window = Entity::PLACEHOLDER;
    app.world_mut().write_message(KeyboardInput {
        key_code,
        logical_key,
        state,
        text,
        repeat: false,
        window,
    });
}

pub fn press_key(app: &mut App, key: KeyCode) {
    send_key(app, key, None, ButtonState::Pressed);
}

pub fn release_key(app: &mut App, key: KeyCode) {
    send_key(app, key, None, ButtonState::Released);
}

/// Presses `key` for one tic, and releases it for another.
pub fn tap_key(app: &mut App, key: KeyCode) {
    press_key(app, key);
    app.update();
    release_key(app, key);
    app.update();
}

/// Types the cheat code `iddqd`.
pub fn type_god_mode_cheat(app: &mut App) {
    use KeyCode::{KeyD, KeyI, KeyQ};
    [KeyI, KeyD, KeyD, KeyQ, KeyD].into_iter().for_each(|key| tap_key(app, key));
}

fn tap_pad(app: &mut App, pad: Entity, button: GamepadButton) {
    for state in [ButtonState::Pressed, ButtonState::Released] {
        app.world_mut().write_message(GamepadButtonStateChangedEvent::new(pad, button, state));
    }
    app.update();
}

fn start_level() -> (App, Entity) {
    let mut app = create_app();
    let game = spawn_game(&mut app, level_game());
    run_tics(&mut app, WEAPON_RAISE_TICS);
    (app, game)
}

/// Returns a player's speed in the direction they face, in map units per tic.
fn get_forward_speed(app: &App, game: Entity, player_id: PlayerId) -> f32 {
    let body = get_player(app, game, player_id).body;
    (body.momentum.x * body.angle.cos() + body.momentum.y * body.angle.sin()).to_f32()
}

/// Runs one tic, and returns player one's forward acceleration: 0.78 when walking, and twice that when running.
fn measure_thrust(app: &mut App, game: Entity) -> f32 {
    const FRICTION: f32 = 0.90625;
    let before = get_forward_speed(app, game, PlayerId::One);
    app.update();
    get_forward_speed(app, game, PlayerId::One) / FRICTION - before
}

fn is_walking(app: &mut App, game: Entity) -> bool {
    measure_thrust(app, game) > 0.5
}

#[test]
fn action_bound_to_two_keys_ends_when_both_are_released() {
    let (mut app, game) = start_level();
    press_key(&mut app, KeyCode::KeyW);
    press_key(&mut app, KeyCode::ArrowUp);
    assert!((0.7..0.9).contains(&measure_thrust(&mut app, game)));

    press_key(&mut app, KeyCode::ShiftLeft);
    press_key(&mut app, KeyCode::ShiftRight);
    release_key(&mut app, KeyCode::ShiftLeft);
    release_key(&mut app, KeyCode::KeyW);
    assert!(measure_thrust(&mut app, game) > 1.5);

    release_key(&mut app, KeyCode::ArrowUp);
    assert!(!is_walking(&mut app, game));
}

#[test]
fn key_press_shorter_than_a_tic_fires() {
    let (mut app, _) = start_level();
    record_messages::<WeaponFired>(&mut app);
    press_key(&mut app, KeyCode::ControlLeft);
    release_key(&mut app, KeyCode::ControlLeft);
    run_tics(&mut app, 35);
    assert_eq!(get_messages::<WeaponFired>(&app).len(), 1);
}

#[test]
fn mouse_turn_is_independent_of_frame_count() {
    let angle_after = |frames: u32| {
        let (mut app, game) = start_level();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(TIC / 7));
        for _ in 0..frames {
            app.world_mut().write_message(MouseMotion { delta: Vec2::X * 100.0 / frames as f32 });
            app.update();
        }
        (0..14).for_each(|_| app.update());
        get_player(&app, game, PlayerId::One).body.angle
    };
    assert_ne!(angle_after(1), angle_after(0));
    assert_eq!(angle_after(1), angle_after(400));
}

#[test]
fn only_focused_game_gets_input_and_focus_loss_releases_it() {
    let (mut app, first) = start_level();
    let second = spawn_game(&mut app, level_game());
    press_key(&mut app, KeyCode::KeyW);
    assert!(!is_walking(&mut app, first) && !is_walking(&mut app, second));

    app.insert_resource(DoomFocus::Game(second));
    press_key(&mut app, KeyCode::ArrowUp);
    assert!(!is_walking(&mut app, first) && is_walking(&mut app, second));

    app.insert_resource(DoomFocus::Game(first));
    assert!(!is_walking(&mut app, second));
}

#[test]
fn window_focus_loss_releases_all_input() {
    let (mut app, game) = start_level();
    press_key(&mut app, KeyCode::KeyW);
    assert!(is_walking(&mut app, game));
    app.world_mut().write_message(KeyboardFocusLost);
    assert!(!is_walking(&mut app, game) && !is_walking(&mut app, game));
}

#[test]
fn keys_pressed_while_blocked_stay_ignored_after_unblocking() {
    let (mut app, game) = start_level();
    press_key(&mut app, KeyCode::KeyW);
    assert!(is_walking(&mut app, game));
    app.insert_resource(InputBlock { keyboard: true, mouse: false });
    press_key(&mut app, KeyCode::ArrowUp);
    assert!(!is_walking(&mut app, game));
    app.insert_resource(InputBlock::default());
    assert!(!is_walking(&mut app, game));
}

#[test]
fn azerty_maps_cheats_by_label_and_movement_by_position() {
    let (mut app, game) = start_level();
    let iddqd = [KeyCode::KeyI, KeyCode::KeyD, KeyCode::KeyD, KeyCode::KeyA, KeyCode::KeyD];
    for (position, label) in iddqd.into_iter().zip("iddqd".chars()) {
        send_key(&mut app, position, Some(label), ButtonState::Pressed);
        send_key(&mut app, position, Some(label), ButtonState::Released);
    }
    send_key(&mut app, KeyCode::KeyW, Some('z'), ButtonState::Pressed);
    assert!(is_walking(&mut app, game));
    assert!(get_engine(&app, game).status().cheated);
}

#[test]
fn gamepad_navigates_menu_and_releases_on_disconnect() {
    let mut app = create_app();
    let game = spawn_game(&mut app, title_game());
    let pad = app.world_mut().spawn(Gamepad::default()).id();
    tap_pad(&mut app, pad, GamepadButton::Start);
    (0..3).for_each(|_| tap_pad(&mut app, pad, GamepadButton::South));
    run_tics(&mut app, 2);

    let stick = GamepadInput::Axis(GamepadAxis::LeftStickY);
    app.world_mut().get_mut::<Gamepad>(pad).unwrap().analog_mut().set(stick, 1.0);
    assert!(is_walking(&mut app, game));
    app.world_mut().entity_mut(pad).remove::<Gamepad>();
    assert!(!is_walking(&mut app, game));
}

#[test]
fn split_screen_routes_each_device_to_its_player() {
    let mut app = create_app();
    let mut game = level_game();
    game.options.players = 3;
    let start = create_standalone_engine(&game);
    let game = spawn_game(&mut app, (game, DoomControls::for_players(3)));
    let pad = app.world_mut().spawn(Gamepad::default()).id();
    press_key(&mut app, KeyCode::KeyS);
    press_key(&mut app, KeyCode::ArrowUp);
    tap_pad(&mut app, pad, GamepadButton::DPadLeft);

    let everyone = [PlayerId::One, PlayerId::Two, PlayerId::Three];
    assert_eq!(everyone.map(|player_id| get_forward_speed(&app, game, player_id).round()), [-1.0, 1.0, 0.0]);
    let turned = everyone.map(|player_id| {
        get_player(&app, game, player_id).body.angle
            != start.level().unwrap().player(player_id).unwrap().body.angle
    });
    assert_eq!(turned, [false, false, true]);
}

#[test]
fn control_system_runs_on_every_tic_of_fast_game() {
    let mut app = create_app();
    let game = spawn_game(&mut app, (level_game(), DoomClock::at_speed(4.0)));
    let command = TicCommand { forward: 25, ..default() };
    let bot = move |mut engine: Single<&mut DoomEngine>| {
        engine.input(Input::Command { player: PlayerId::One, command })
    };
    app.add_systems(DoomTick, bot.in_set(DoomTickSystems::Control));
    run_tics(&mut app, 10);

    let mut doom = create_standalone_engine(&level_game());
    for _ in 0..40 {
        doom.input(Input::Command { player: PlayerId::One, command });
        doom.tick();
    }
    assert_eq!(get_engine(&app, game).checksum(), doom.checksum());
}

/// Presses and releases the key at `key_code`, which the layout maps to `label`, and runs one tic.
fn tap_labeled_key(app: &mut App, key_code: KeyCode, label: char) {
    send_key(app, key_code, Some(label), ButtonState::Pressed);
    send_key(app, key_code, Some(label), ButtonState::Released);
    app.update();
}

#[test]
fn weapon_keys_do_not_change_screen_size_in_any_layout() {
    for (layout, key_code, label, expected) in [
        ("AZERTY", KeyCode::Digit6, '-', Weapon::PlasmaRifle),
        ("Czech", KeyCode::Digit1, '+', Weapon::Chainsaw),
        ("German and Italian", KeyCode::BracketRight, '+', Weapon::PlasmaRifle),
        ("Dvorak", KeyCode::BracketRight, '=', Weapon::PlasmaRifle),
    ] {
        let (mut app, game) = start_level();
        let change = InventoryEdit::Weapon(expected, true);
        for change in [change, InventoryEdit::Ammo(Ammo::Cells, 10)] {
            get_engine_mut(&mut app, game).edit(&Edit::Inventory { player: PlayerId::One, change }).unwrap();
        }
        let screen_size = get_engine(&app, game).settings().screen_size;
        tap_labeled_key(&mut app, key_code, label);
        run_tics(&mut app, 2 * WEAPON_RAISE_TICS);
        assert_eq!(get_player(&app, game, PlayerId::One).ready_weapon, expected, "{layout}");
        assert_eq!(get_engine(&app, game).settings().screen_size, screen_size, "{layout}");
    }
}

#[test]
fn screen_size_keys_are_the_two_right_of_zero_in_any_layout() {
    for (layout, labels) in [
        ("AZERTY", [')', '=', '!']),
        ("Czech", ['=', '´', '-']),
        ("German", ['ß', '´', '-']),
        ("Italian", ['\'', 'ì', '-']),
    ] {
        let (mut app, game) = start_level();
        let initial = get_engine(&app, game).settings().screen_size;
        let keys = [KeyCode::Minus, KeyCode::Equal, KeyCode::Slash].into_iter().zip(labels);
        let sizes = keys.map(|(key_code, label)| {
            tap_labeled_key(&mut app, key_code, label);
            get_engine(&app, game).settings().screen_size
        });
        assert_eq!(Vec::from_iter(sizes), [initial - 1, initial, initial], "{layout}");
    }
}

#[test]
fn yes_key_answers_a_prompt_in_qwertz_and_cyrillic_layouts() {
    for (key_code, label) in [(KeyCode::KeyZ, 'y'), (KeyCode::KeyY, 'н')] {
        let (mut app, _) = start_level();
        record_messages::<QuitRequested>(&mut app);
        press_key(&mut app, KeyCode::F10);
        tap_labeled_key(&mut app, key_code, label);
        assert_eq!(get_messages::<QuitRequested>(&app).len(), 1, "{label}");
    }
}

#[test]
fn cyrillic_layout_maps_cheats_and_movement_by_position() {
    use KeyCode::{KeyD, KeyI, KeyQ};
    let (mut app, game) = start_level();
    for (key_code, label) in [KeyI, KeyD, KeyD, KeyQ, KeyD].into_iter().zip("шввйв".chars()) {
        tap_labeled_key(&mut app, key_code, label);
    }
    send_key(&mut app, KeyCode::KeyW, Some('ц'), ButtonState::Pressed);
    assert!(is_walking(&mut app, game));
    assert!(get_player(&app, game, PlayerId::One).cheats.god);
}
