//! Tests of the `custom_hud` example.

#[path = "../../../../../examples/custom_hud.rs"]
mod example;

use bevy_doom::sim::KeyCard;
use example::{Marker, MinimapLine, ShownText, Widget};

use super::*;

fn start_custom_hud() -> (App, Entity) {
    let mut app = start_example(example::plugin);
    let game = find_entity::<DoomGame>(&mut app);
    // Without a window the screen is never visible, but only drawn linedefs are seen.
    app.world_mut().get_mut::<DoomScreen>(game).unwrap().always_draw = true;
    run_tics(&mut app, 60);
    (app, game)
}

fn get_widget<C: Component>(app: &mut App, expected: Widget) -> &C {
    let mut widgets = app.world_mut().query::<(&Widget, &C)>();
    widgets.iter(app.world()).find(|(widget, _)| **widget == expected).unwrap().1
}

/// Returns the kind of each marked mobj, and whether its marker is in the left half of the frame.
fn collect_markers(app: &mut App, game: Entity) -> Vec<(ThingKind, bool)> {
    let mut markers = app.world_mut().query::<(&Marker, &Node)>();
    let level = get_engine(app, game).level().unwrap();
    let describe = |(marker, node): (&Marker, &Node)| {
        (level.object(marker.0).unwrap().kind, matches!(node.left, Val::Percent(0.0..50.0)))
    };
    let mut markers = Vec::from_iter(markers.iter(app.world()).map(describe));
    markers.sort_by_key(|&(_, is_left)| !is_left);
    markers
}

#[test]
fn only_living_visible_monsters_are_marked() {
    let (mut app, game) = start_custom_hud();
    assert_eq!(get_engine(&app, game).level().unwrap().totals().kills, 4);
    assert_eq!(
        collect_markers(&mut app, game),
        [(ThingKind::Zombieman, true), (ThingKind::Zombieman, false)]
    );

    let mut mobjs = get_engine(&app, game).level().unwrap().objects();
    let id = mobjs.find(|mobj| mobj.kind == ThingKind::Zombieman).unwrap().id;
    drop(mobjs);
    get_engine_mut(&mut app, game).queue_edit(Edit::Damage { id, amount: 20 });
    run_tics(&mut app, 2);
    assert_eq!(collect_markers(&mut app, game), [(ThingKind::Zombieman, false)]);
}

#[test]
fn widgets_and_minimap_follow_the_player() {
    let (mut app, game) = start_custom_hud();
    let count_shown_lines = |app: &mut App| {
        let mut lines = app.world_mut().query_filtered::<&Visibility, With<MinimapLine>>();
        lines.iter(app.world()).filter(|visibility| **visibility != Visibility::Hidden).count()
    };
    let (key, line_count) = (Widget::Key(KeyCard::BlueCard as usize), count_shown_lines(&mut app));
    let healthy_face = get_widget::<ImageNode>(&mut app, Widget::Face).image.clone();
    assert_eq!(get_widget::<Node>(&mut app, key).display, Display::None);

    let id = get_player(&app, game, PlayerId::One).body.id;
    get_engine_mut(&mut app, game).queue_edit(Edit::Damage { id, amount: 70 });
    press_key(&mut app, KeyCode::KeyW);
    run_tics(&mut app, 30);
    assert_eq!(get_widget::<Node>(&mut app, key).display, Display::Flex);
    assert_eq!(get_widget::<ShownText>(&mut app, Widget::Statistics).0, "Health 30\nArmor 0\nAmmo 50");
    assert_ne!(get_widget::<ImageNode>(&mut app, Widget::Face).image, healthy_face);
    assert!((1..count_shown_lines(&mut app)).contains(&line_count));
}
