//! A first-person camera that walks around a room, uses objects and plays the games in it.
//!
//! Lengths are in meters. The visitor stays within [`WALK_RADIUS`] of the origin.

use bevy::input::InputSystems;
use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::post_process::bloom::Bloom;
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions};
use bevy_doom::prelude::*;

pub const WALK_RADIUS: f32 = 2.4;
const MAX_USE_DISTANCE: f32 = 1.7;
const EYE_HEIGHT: f32 = 1.55;
const METERS_PER_SECOND: f32 = 2.2;
const RADIANS_PER_COUNT: f32 = 0.002;
const MAX_PITCH: f32 = 1.2;
/// The distance from the camera to a screen while playing, which is multiplied by the screen's scale.
const PLAYING_DISTANCE: f32 = 0.72;
/// The decay rate with which the camera approaches its target.
const SMOOTHING_RATE: f32 = 12.0;

/// An object that the visitor can use, with the action's name for the hint. Using a game gives it focus.
#[derive(Component)]
pub struct Usable(pub &'static str);

/// The visitor has used this [`Usable`] entity.
#[derive(EntityEvent)]
pub struct Used(pub Entity);

/// The visitor has stopped playing this game.
#[derive(EntityEvent)]
pub struct SteppedAway(pub Entity);

#[derive(Component)]
pub struct Hint;

#[derive(Component)]
pub struct Visitor {
    pub position: Vec3,
    yaw: f32,
    pitch: f32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_visitor)
        // Focus changes before input is routed, so that a game never receives the key that leaves it.
        .add_systems(PreUpdate, handle_use_keys.after(InputSystems).before(DoomSystems::Input))
        .add_systems(Update, (update_cursor_grab, move_visitor, update_camera).chain());
}

fn spawn_visitor(mut commands: Commands) {
    let visitor = Visitor { position: Vec3::new(0.0, EYE_HEIGHT, 0.6), yaw: 0.0, pitch: -0.11 };
    commands.spawn((Camera3d::default(), Bloom::NATURAL, visitor.eye_transform(), visitor));
    let at_bottom =
        Node { position_type: PositionType::Absolute, bottom: px(12), width: percent(100), ..default() };
    commands.spawn((
        Hint,
        Text::default(),
        TextShadow { offset: Vec2::ONE, color: Color::BLACK },
        TextLayout { justify: Justify::Center, ..default() },
        at_bottom,
    ));
}

impl Visitor {
    fn eye_transform(&self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, self.pitch, 0.0);
        Transform::from_translation(self.position).with_rotation(rotation)
    }
}

fn handle_use_keys(
    keys: Res<ButtonInput<KeyCode>>,
    usables: Query<(Entity, &Usable, &GlobalTransform, Has<DoomGame>)>,
    visitor: Single<&Visitor>,
    mut focus: ResMut<DoomFocus>,
    mut hint: Single<&mut Text, With<Hint>>,
    mut commands: Commands,
) {
    let nearest = (usables.iter())
        .map(|(entity, usable, at, is_game)| {
            (at.translation().distance(visitor.position), entity, usable, is_game)
        })
        .min_by(|a, b| a.0.total_cmp(&b.0));
    let text = match (*focus, nearest) {
        (DoomFocus::Game(game), _) => {
            if keys.just_pressed(KeyCode::Backquote) {
                *focus = DoomFocus::Nobody;
                commands.trigger(SteppedAway(game));
            }
            "WASD: move    Mouse: turn and fire    Space: open    Backquote (`): step away".into()
        }
        (_, Some((distance, entity, Usable(action), is_game))) if distance < MAX_USE_DISTANCE => {
            if keys.just_pressed(KeyCode::KeyE) {
                *focus = if is_game { DoomFocus::Game(entity) } else { DoomFocus::Nobody };
                commands.trigger(Used(entity));
            }
            format!("E: {action}")
        }
        _ => "WASD: walk    Mouse: look    E: use what is near    Escape: release the cursor".into(),
    };
    hint.set_if_neq(Text(text));
}

/// A click or W grabs the cursor, and Escape releases it.
fn update_cursor_grab(
    keys: Res<ButtonInput<KeyCode>>,
    buttons: Res<ButtonInput<MouseButton>>,
    focus: Res<DoomFocus>,
    mut cursor: Single<&mut CursorOptions>,
) {
    if buttons.just_pressed(MouseButton::Left) || keys.just_pressed(KeyCode::KeyW) {
        (cursor.grab_mode, cursor.visible) = (CursorGrabMode::Locked, false);
    } else if keys.just_pressed(KeyCode::Escape) && *focus == DoomFocus::Nobody {
        (cursor.grab_mode, cursor.visible) = (CursorGrabMode::None, true);
    }
}

fn move_visitor(
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<AccumulatedMouseMotion>,
    cursor: Single<&CursorOptions>,
    time: Res<Time>,
    focus: Res<DoomFocus>,
    mut visitor: Single<&mut Visitor>,
) {
    if *focus != DoomFocus::Nobody {
        return;
    }
    if !cursor.visible {
        visitor.yaw -= mouse.delta.x * RADIANS_PER_COUNT;
        visitor.pitch = (visitor.pitch - mouse.delta.y * RADIANS_PER_COUNT).clamp(-MAX_PITCH, MAX_PITCH);
    }
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let direction = Vec3::new(axis(KeyCode::KeyA, KeyCode::KeyD), 0.0, axis(KeyCode::KeyW, KeyCode::KeyS));
    let step = Quat::from_rotation_y(visitor.yaw) * direction.normalize_or_zero() * METERS_PER_SECOND;
    let position = (visitor.position + step * time.delta_secs()).with_y(0.0);
    visitor.position = position.clamp_length_max(WALK_RADIUS).with_y(EYE_HEIGHT);
}

fn update_camera(
    camera: Single<(&Visitor, &mut Transform)>,
    screens: Query<&GlobalTransform>,
    focus: Res<DoomFocus>,
    time: Res<Time>,
) {
    let (visitor, mut camera) = camera.into_inner();
    let eye = if let DoomFocus::Game(game) = *focus
        && let Ok(screen) = screens.get(game)
    {
        screen.compute_transform() * Transform::from_xyz(0.0, 0.0, PLAYING_DISTANCE)
    } else {
        visitor.eye_transform()
    };
    camera.translation.smooth_nudge(&eye.translation, SMOOTHING_RATE, time.delta_secs());
    camera.rotation.smooth_nudge(&eye.rotation, SMOOTHING_RATE * 2.0, time.delta_secs());
}
