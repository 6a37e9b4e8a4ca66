//! Grabs the cursor while a level is being played.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions, PrimaryWindow};

use super::{DoomFocus, InputBlock};
use crate::{DoomClock, DoomEngine, DoomGame};

/// The delay before a failed grab is first retried. It doubles after each retry, because Bevy logs every
/// failure and some platforms cannot grab at all.
const INITIAL_RETRY_DELAY: Duration = Duration::from_millis(50);

/// Add this to a game to hide and grab the primary window's cursor during play. The cursor is released in
/// menus, pauses and demos, and when the game or the window loses focus.
///
/// If the window system refuses the grab, it is retried at increasing intervals and on each click.
#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(Component, Default)]
pub struct CaptureMouse;

/// The timing of the next retry of a grab.
pub(super) struct GrabAttempt {
    time: Duration,
    retry_delay: Duration,
}

pub(super) fn update_cursor_grab(
    focus: Res<DoomFocus>,
    block: Res<InputBlock>,
    games: Query<Entity, With<DoomGame>>,
    capturing: Query<(&DoomEngine, &DoomClock), With<CaptureMouse>>,
    window: Single<(&Window, &mut CursorOptions), With<PrimaryWindow>>,
    buttons: Option<Res<ButtonInput<MouseButton>>>,
    time: Res<Time<Real>>,
    mut last_attempt: Local<Option<GrabAttempt>>,
) {
    let (window, mut cursor) = window.into_inner();
    let game = focus.resolve_game(&games).and_then(|game| capturing.get(game).ok());
    let is_playing = game.is_some_and(|(engine, clock)| engine.status().wants_mouse && !clock.paused);
    let should_grab = is_playing && window.focused && !block.mouse;
    // After a failed grab, Bevy resets `grab_mode` but leaves the cursor hidden. An app that releases the
    // cursor itself also shows it, and is not overridden.
    let has_failed = cursor.grab_mode == CursorGrabMode::None && !cursor.visible;
    let has_clicked = buttons.is_some_and(|buttons| buttons.get_just_pressed().next().is_some());

    let retry_delay = match (&*last_attempt, should_grab) {
        (None, true) => Some(INITIAL_RETRY_DELAY),
        (Some(_), true) if has_failed && has_clicked => Some(INITIAL_RETRY_DELAY),
        (Some(attempt), true) if has_failed && time.elapsed() >= attempt.time + attempt.retry_delay => {
            Some(attempt.retry_delay * 2)
        }
        (Some(_), false) => None,
        _ => return,
    };
    *last_attempt = retry_delay.map(|retry_delay| GrabAttempt { time: time.elapsed(), retry_delay });
    cursor.grab_mode = if should_grab { CursorGrabMode::Locked } else { CursorGrabMode::None };
    cursor.visible = !should_grab;
}
