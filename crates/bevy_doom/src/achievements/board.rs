//! A UI panel that shows each achievement's progress and the all-time statistics.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;

use super::theme::{
    GOLD, MEDIUM_FONT_SIZE, PANEL_COLOR, PRIMARY_TEXT_COLOR, PROGRESS_TRACK_COLOR, RED, SECONDARY_TEXT_COLOR,
    SMALL_FONT_SIZE, create_column, create_label,
};
use super::{Achievement, Achievements, Profile, Progress, Tally};

/// A UI node that lists the achievements and the all-time statistics, and updates when they change. The mouse
/// wheel scrolls the list if it overflows.
#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(Component, Default)]
#[require(BackgroundColor(PANEL_COLOR), Node = Node {
    width: px(400),
    padding: UiRect::all(px(16)),
    ..create_column(10.0)
})]
pub struct AchievementBoard;

/// Marks the scrollable node of a board.
#[derive(Component)]
#[require(RelativeCursorPosition, Node = Node {
    flex_grow: 1.0,
    flex_shrink: 1.0,
    min_height: px(0),
    justify_content: JustifyContent::SpaceBetween,
    overflow: Overflow::scroll_y(),
    ..create_column(9.0)
})]
struct EntryList;

/// A node whose content depends on the profile. The payload is an index into [`Achievements`] or, for
/// `Statistic`, into [`SUMMARY_STATISTICS`].
#[derive(Component, Clone, Copy)]
enum BoardField {
    Heading,
    Name(usize),
    Count(usize),
    Bar(usize),
    Statistic(usize),
}

/// Scroll distance for one line of mouse wheel movement, in logical pixels.
const PIXELS_PER_SCROLL_LINE: f32 = 50.0;
const SUMMARY_STATISTICS: [(&str, fn(&Tally) -> String); 6] = [
    ("kills", |tally| tally.total_kills().to_string()),
    ("accuracy", |tally| tally.accuracy().map_or("-".into(), |ratio| format!("{:.0}%", ratio * 100.0))),
    ("damage", |tally| tally.damage_dealt.to_string()),
    ("secrets", |tally| tally.secrets.to_string()),
    ("deaths", |tally| tally.deaths.to_string()),
    ("levels", |tally| tally.exits.to_string()),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|remove: On<Remove, AchievementBoard>, mut commands: Commands| {
        commands
            .entity(remove.entity)
            .queue_silenced(|mut board: EntityWorldMut| _ = board.despawn_children());
    });
    app.add_systems(
        Update,
        (build_boards, update_boards, scroll_boards).chain().run_if(any_with_component::<AchievementBoard>),
    );
}

fn build_boards(
    boards: Query<(Entity, Ref<AchievementBoard>)>,
    list: Res<Achievements>,
    mut commands: Commands,
) {
    for (board, _) in boards.iter().filter(|(_, board)| board.is_added() || list.is_changed()) {
        commands.entity(board).despawn_children().with_children(|board| {
            board.spawn((BoardField::Heading, create_label("", MEDIUM_FONT_SIZE, GOLD)));
            board.spawn(EntryList).with_children(|entries| {
                for (index, achievement) in list.iter().enumerate() {
                    entries.spawn(create_entry(index, achievement));
                }
            });
            board.spawn(create_spaced_row()).with_children(|row| {
                for (index, (name, _)) in SUMMARY_STATISTICS.into_iter().enumerate() {
                    let value = (
                        BoardField::Statistic(index),
                        create_label("", MEDIUM_FONT_SIZE, PRIMARY_TEXT_COLOR),
                    );
                    let cell = Node { align_items: AlignItems::Center, ..create_column(0.0) };
                    row.spawn((
                        cell,
                        children![value, create_label(name, SMALL_FONT_SIZE, SECONDARY_TEXT_COLOR)],
                    ));
                }
            });
        });
    }
}

fn create_spaced_row() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, align_items: AlignItems::Center, ..default() }
}

fn create_entry(index: usize, achievement: &Achievement) -> impl Bundle {
    let name = (
        BoardField::Name(index),
        create_label(achievement.name.clone(), MEDIUM_FONT_SIZE, PRIMARY_TEXT_COLOR),
    );
    let count = (BoardField::Count(index), create_label("", SMALL_FONT_SIZE, SECONDARY_TEXT_COLOR));
    let track = (Node { height: px(3), ..default() }, BackgroundColor(PROGRESS_TRACK_COLOR));
    (
        create_column(2.0),
        children![
            (create_spaced_row(), children![name, count]),
            create_label(achievement.description.clone(), SMALL_FONT_SIZE, SECONDARY_TEXT_COLOR),
            (track, children![(BoardField::Bar(index), Node::default())]),
        ],
    )
}

fn update_boards(
    mut texts: Query<(Ref<BoardField>, &mut Text, &mut TextColor)>,
    mut bars: Query<(Ref<BoardField>, &mut Node, &mut BackgroundColor), Without<Text>>,
    list: Res<Achievements>,
    profile: Res<Profile>,
) {
    let is_stale = |field: &Ref<BoardField>| field.is_added() || profile.is_changed();
    let is_unlocked = |index: usize| profile.is_unlocked(&list[index].id);
    for (field, mut text, mut color) in texts.iter_mut().filter(|(field, ..)| is_stale(field)) {
        let content = match *field {
            BoardField::Heading => {
                format!(
                    "ACHIEVEMENTS  {} of {}",
                    (0..list.len()).filter(|&index| is_unlocked(index)).count(),
                    list.len()
                )
            }
            BoardField::Count(index) => match profile.get_progress(&list[index]) {
                _ if is_unlocked(index) => "unlocked".into(),
                Progress { target: 1, .. } => String::new(),
                Progress { current, target } => format!("{current} / {target}"),
            },
            BoardField::Statistic(index) => SUMMARY_STATISTICS[index].1(&profile.statistics().all_time),
            BoardField::Name(index) | BoardField::Bar(index) => {
                color.set_if_neq(TextColor(if is_unlocked(index) { GOLD } else { PRIMARY_TEXT_COLOR }));
                continue;
            }
        };
        text.set_if_neq(Text(content));
    }
    for (field, node, mut color) in bars.iter_mut().filter(|(field, ..)| is_stale(field)) {
        let BoardField::Bar(index) = *field else { continue };
        let width = percent(100.0 * profile.get_progress(&list[index]).fraction());
        node.map_unchanged(|node| &mut node.width).set_if_neq(width);
        color.set_if_neq(BackgroundColor(if is_unlocked(index) { GOLD } else { RED }));
    }
}

fn scroll_boards(
    wheel: If<Res<AccumulatedMouseScroll>>,
    mut lists: Query<(&RelativeCursorPosition, &ComputedNode, &mut ScrollPosition), With<EntryList>>,
) {
    let distance =
        wheel.delta.y * if wheel.unit == MouseScrollUnit::Line { PIXELS_PER_SCROLL_LINE } else { 1.0 };
    for (_, node, mut position) in
        lists.iter_mut().filter(|(cursor, ..)| cursor.cursor_over && distance != 0.0)
    {
        position.y = node.scroll_position.y * node.inverse_scale_factor - distance;
    }
}
