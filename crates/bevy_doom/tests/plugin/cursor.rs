//! Tests of `CaptureMouse`, against a simulated window system.

use bevy::input::mouse::MouseButtonInput;
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions, PrimaryWindow};
use bevy_doom::prelude::*;

use crate::support::*;

#[derive(Resource)]
struct WindowSystem {
    accepts_grabs: bool,
    refusal_count: u32,
}

/// Resets `grab_mode` after a refused grab, as `bevy_winit` does.
fn apply_grab(mut system: ResMut<WindowSystem>, mut cursor: Single<&mut CursorOptions>) {
    if cursor.grab_mode != CursorGrabMode::None && !system.accepts_grabs {
        system.refusal_count += 1;
        cursor.grab_mode = CursorGrabMode::None;
    }
}

/// Returns an app with a game that captures the mouse, and its window.
fn start_capturing_game(accepts_grabs: bool) -> (App, Entity) {
    let mut app = create_app_with((MinimalPlugins, InputPlugin));
    app.insert_resource(WindowSystem { accepts_grabs, refusal_count: 0 }).add_systems(Last, apply_grab);
    let window = app.world_mut().spawn((Window::default(), PrimaryWindow)).id();
    spawn_game(&mut app, (level_game(), CaptureMouse));
    run_tics(&mut app, 2);
    (app, window)
}

fn is_grabbed(app: &App, window: Entity) -> bool {
    app.world().get::<CursorOptions>(window).unwrap().grab_mode == CursorGrabMode::Locked
}

#[test]
fn refused_grab_is_retried_until_accepted() {
    let (mut app, window) = start_capturing_game(false);
    assert!(!is_grabbed(&app, window));
    app.world_mut().resource_mut::<WindowSystem>().accepts_grabs = true;
    run_tics(&mut app, 7);
    assert!(is_grabbed(&app, window));
}

#[test]
fn retries_back_off_until_a_click() {
    let (mut app, window) = start_capturing_game(false);
    run_tics(&mut app, 350);
    let mut system = app.world_mut().resource_mut::<WindowSystem>();
    assert_eq!(system.refusal_count, 8);
    system.accepts_grabs = true;

    app.world_mut().write_message(MouseButtonInput {
        button: MouseButton::Left,
        state: ButtonState::Pressed,
        window,
    });
    app.update();
    assert!(is_grabbed(&app, window));
}

#[test]
fn cursor_released_by_the_app_is_not_grabbed_again() {
    let (mut app, window) = start_capturing_game(true);
    assert!(is_grabbed(&app, window));
    app.world_mut().entity_mut(window).insert(CursorOptions::default());
    run_tics(&mut app, 35);
    assert!(!is_grabbed(&app, window));
}
