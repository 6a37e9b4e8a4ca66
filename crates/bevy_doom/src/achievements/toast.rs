//! Toast notifications, which slide in at the left of the window one at a time.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::theme::{
    GOLD, LARGE_FONT_SIZE, MEDIUM_FONT_SIZE, PANEL_COLOR, PRIMARY_TEXT_COLOR, RED, SECONDARY_TEXT_COLOR,
    SMALL_FONT_SIZE, create_column, create_label,
};
use super::{AchievementUnlocked, AchievementsFailed};

const UNLOCK_SECONDS: f32 = 4.0;
const FAILURE_SECONDS: f32 = 10.0;
const SLIDE_SECONDS: f32 = 0.3;
/// Horizontal offset of a hidden toast, as a percentage of its width. It covers the toast and its margin.
const SLIDE_PERCENT: f32 = -150.0;

#[derive(Component)]
struct Toast {
    age: f32,
    lifetime: f32,
}

/// Pending toasts. Only the first is visible.
#[derive(Resource, Default, Deref, DerefMut)]
struct ToastQueue(VecDeque<Entity>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ToastQueue>()
        .add_observer(
            |unlocked: On<AchievementUnlocked>, mut queue: ResMut<ToastQueue>, mut commands: Commands| {
                let lines =
                    ["ACHIEVEMENT UNLOCKED", &unlocked.achievement.name, &unlocked.achievement.description];
                queue.push_back(commands.spawn(create_toast(lines, GOLD, UNLOCK_SECONDS)).id());
            },
        )
        .add_observer(
            |failure: On<AchievementsFailed>, mut queue: ResMut<ToastQueue>, mut commands: Commands| {
                let lines = ["ACHIEVEMENTS", "A file needs your attention", &failure.reason];
                queue.push_back(commands.spawn(create_toast(lines, RED, FAILURE_SECONDS)).id());
            },
        )
        .add_systems(Update, animate_toast.run_if(|queue: Res<ToastQueue>| !queue.is_empty()));
}

fn create_toast([heading, title, detail]: [&str; 3], accent: Color, lifetime: f32) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(20),
        top: percent(10), // below the game's own messages
        max_width: px(520),
        padding: UiRect::axes(px(18), px(12)),
        border: UiRect::left(px(5)),
        border_radius: BorderRadius::all(px(5)),
        ..create_column(3.0)
    };
    (
        (Toast { age: 0.0, lifetime }, Name::new("Toast"), node, Visibility::Hidden, GlobalZIndex(i32::MAX)),
        (BackgroundColor(PANEL_COLOR), BorderColor::all(accent)),
        children![
            create_label(heading, SMALL_FONT_SIZE, accent),
            create_label(title, LARGE_FONT_SIZE, PRIMARY_TEXT_COLOR),
            create_label(detail, MEDIUM_FONT_SIZE, SECONDARY_TEXT_COLOR)
        ],
    )
}

fn animate_toast(
    mut queue: ResMut<ToastQueue>,
    mut toasts: Query<(&mut Toast, &mut UiTransform, &mut Visibility)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let Some(&entity) = queue.front() else { return };
    if let Ok((mut toast, mut transform, mut visibility)) = toasts.get_mut(entity)
        && toast.age < toast.lifetime
    {
        // The step is clamped so that a toast cannot expire during one long frame.
        toast.age += time.delta_secs().min(SLIDE_SECONDS);
        let visible_fraction =
            EaseFunction::CubicOut.sample_clamped(toast.age.min(toast.lifetime - toast.age) / SLIDE_SECONDS);
        transform.translation.x = percent(SLIDE_PERCENT * (1.0 - visible_fraction));
        visibility.set_if_neq(Visibility::Inherited);
    } else {
        commands.entity(entity).try_despawn();
        queue.pop_front();
    }
}
