//! Tests of the inspector, driven by simulated mouse and keyboard input.

mod driver;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseMotion;
use bevy::prelude::*;
use bevy_doom::inspector::bevy_egui::egui::{self, Pos2};
use bevy_doom::prelude::*;
use bevy_doom::sim::ObjectSnapshot;
use bevy_doom::sim::math::{self, Angle, Fixed};
use driver::InspectorDriver;

use crate::shooting_range::*;
use crate::support::*;

fn open_inspector(game: DoomGame) -> (InspectorDriver, Entity) {
    let mut driver = InspectorDriver::new();
    let game = start_game(&mut driver, game);
    (driver, game)
}

fn collect_mobjs(driver: &InspectorDriver, game: Entity) -> Vec<ObjectSnapshot> {
    get_engine(driver, game).level().unwrap().objects().collect()
}

fn get_selected_mobj(driver: &mut InspectorDriver, game: Entity) -> Option<ObjectSnapshot> {
    let id = driver.inspector_mut().selected?;
    get_engine(driver, game).level().unwrap().object(id)
}

/// Returns the text of the table's kind column, from top to bottom.
fn get_table_kinds(driver: &InspectorDriver) -> Vec<&str> {
    let (header, end) = (driver.find_text("Kind"), driver.find_text("Spawn").top());
    let is_cell = |cell: &egui::Rect| {
        (cell.left() - header.left()).abs() < 3.0 && (header.bottom()..end).contains(&cell.top())
    };
    driver.painted_shapes().texts.iter().filter(|(_, cell)| is_cell(cell)).map(|(text, _)| &**text).collect()
}

/// Returns the point just below the view's center, where the nearest target is.
fn get_view_center(driver: &InspectorDriver) -> Pos2 {
    driver.painted_shapes().game_view.unwrap().lerp_inside([0.5, 0.49])
}

#[test]
fn table_sorts_filters_and_selects() {
    let (mut driver, game) = open_inspector(shooting_range_game());
    assert_eq!(get_table_kinds(&driver)[..2], ["Player", "Zombieman"]);
    driver.click_text("Kind");
    assert_eq!(get_table_kinds(&driver)[..3], ["HealthBonus", "Player", "Zombieman"]);
    driver.click_text("Range");
    driver.click_text("Range");
    assert_eq!(get_table_kinds(&driver)[10..], ["HealthBonus", "Player"]);
    driver.click_text("Zombieman");
    assert_eq!(get_selected_mobj(&mut driver, game).unwrap().position.x, Fixed::from_int(720));

    driver.click_text("Monsters");
    assert_eq!(get_table_kinds(&driver), ["HealthBonus", "Player"]);
    driver.click_text("Filter by kind or id");
    driver.type_text("health B, layer");
    assert_eq!(get_table_kinds(&driver), ["HealthBonus"]);
}

#[test]
fn table_of_ten_thousand_mobjs_lays_out_only_visible_rows() {
    let (mut driver, game) = open_inspector(shooting_range_game());
    let mut last = None;
    for position in 0..10_000 {
        let position =
            math::Vec2::from_ints(240 + position % 600, position / 600 * 8 - 100).with_z(Fixed::ZERO);
        last = get_engine_mut(&mut driver, game)
            .edit(&Edit::ForceSpawn { kind: ThingKind::Candle, position, angle: Angle::ZERO })
            .unwrap();
    }
    driver.inspector_mut().selected = last;
    run_tics(&mut driver, 3);
    assert!(driver.shows_text("10012 of 10012 objects"));
    assert!(driver.painted_shapes().texts.len() < 400 && driver.painted_shapes().dots.len() < 4000);
    driver.find_text(&last.unwrap().0.to_string());
}

#[test]
fn map_selects_and_spawns_mobjs() {
    let (mut driver, game) = open_inspector(shooting_range_game());
    let east = driver.painted_shapes().dots.iter().copied().max_by(|a, b| a.x.total_cmp(&b.x)).unwrap();
    driver.click_at(east, MouseButton::Left);
    assert_eq!(get_selected_mobj(&mut driver, game).unwrap().position.x, Fixed::from_int(720));

    driver.click_at(east - egui::vec2(0.0, 25.0), MouseButton::Right);
    driver.click_text("Spawn Imp here");
    let imp = get_selected_mobj(&mut driver, game).unwrap();
    assert_eq!(imp.kind, ThingKind::Imp);
    assert!((imp.position.x.floor() - 720).abs() < 10 && imp.position.y.floor() > 40, "{imp:?}");
}

#[test]
fn game_view_selects_nearest_unoccluded_mobj() {
    for (ledge_height, expected) in [(0, Some(Fixed::from_int(288))), (64, None)] {
        let (mut driver, game) = open_inspector(shooting_range_with_ledge(ledge_height));
        driver.click_at(get_view_center(&driver), MouseButton::Left);
        assert_eq!(get_selected_mobj(&mut driver, game).map(|object| object.position.x), expected);
    }
}

#[test]
fn editor_changes_and_removes_mobjs_and_shows_errors() {
    let (mut driver, game) = open_inspector(shooting_range_game());
    driver.click_text("Zombieman");
    let health = driver.find_text("Angle").left_center() - egui::vec2(25.0, 0.0);
    for typed in ["0250", "7654321"] {
        driver.click_at(health, MouseButton::Left);
        driver.type_text(typed);
        driver.tap_key(KeyCode::Enter, Key::Enter);
        assert_eq!(get_selected_mobj(&mut driver, game).unwrap().health, 250);
    }
    assert!(driver.shows_text("Edit rejected"));

    let before = collect_mobjs(&driver, game).len();
    driver.click_text("Remove");
    assert_eq!(collect_mobjs(&driver, game).len(), before - 1);
    driver.click_text("Spawn");
    assert_eq!(get_selected_mobj(&mut driver, game).unwrap().kind, ThingKind::Imp);
}

#[test]
fn inventory_panel_edits_player() {
    let (mut driver, game) = open_inspector(shooting_range_game());
    driver.click_text("RedSkull");
    driver.click_text("PlasmaRifle");
    let player = get_player(&driver, game, PlayerId::One);
    assert!(player.keys[5] && player.weapons[Weapon::PlasmaRifle as usize]);
}

#[test]
fn edit_marks_running_or_paused_game_as_cheated() {
    for paused in [false, true] {
        let (mut driver, game) = open_inspector(shooting_range_game());
        driver.world_mut().get_mut::<DoomClock>(game).unwrap().paused = paused;
        record_messages::<HostCommandApplied>(&mut driver);
        driver.click_text("RedSkull");
        assert!(get_player(&driver, game, PlayerId::One).keys[5]);
        driver.click_text("BlueSkull");
        driver.world_mut().get_mut::<DoomClock>(game).unwrap().paused = false;
        run_tics(&mut driver, 3);
        assert!(get_engine(&driver, game).status().cheated);
        assert_eq!(get_messages::<HostCommandApplied>(&driver).len(), if paused { 1 } else { 3 });
    }
}

#[test]
fn log_filters_and_selects_and_plot_shows_timings() {
    let (mut driver, game) = open_inspector(shooting_range_game());
    fire_shots(&mut driver, game, 1);
    assert!(driver.shows_text("WeaponFired") && !driver.shows_text("SoundStarted"));
    driver.click_text("Filter events");
    driver.type_text("killed pistol");
    assert!(!driver.shows_text("WeaponFired"));
    driver.click_text("EnemyKilled");
    assert!(get_selected_mobj(&mut driver, game).unwrap().health <= 0);
    assert!(driver.shows_text("draw ") && !driver.shows_text("draw 0 µs"));
}

#[test]
fn toolbar_pauses_steps_and_sets_speed() {
    let (mut driver, game) = open_inspector(shooting_range_game());
    driver.click_text("Pause");
    let start = get_tic(&driver, game);
    driver.click_text("Step");
    driver.click_text("Step");
    driver.click_text("Back");
    assert_eq!(get_tic(&driver, game), start + 1);

    driver.click_text("1×");
    driver.click_text("4×");
    driver.click_text("Play");
    let start = get_tic(&driver, game);
    run_tics(&mut driver, 10);
    assert_eq!(get_tic(&driver, game), start + 40);
}

#[test]
fn timeline_seeks_both_ways_in_demo() {
    let (mut driver, game) = open_inspector(demo_game("DEMO1"));
    let row = driver.find_text("Step").center().y;
    let mut tics = Vec::new();
    for x in [700.0, 400.0] {
        driver.click_at(egui::pos2(x, row), MouseButton::Left);
        let mut played = create_standalone_engine(&demo_game("DEMO1"));
        (0..get_tic(&driver, game)).for_each(|_| played.tick());
        assert_eq!(get_engine(&driver, game).checksum(), played.checksum());
        tics.push(get_tic(&driver, game));
    }
    assert!(tics[0] > tics[1] && tics[1] > 100, "{tics:?}");
}

#[test]
fn typing_and_clicking_never_reach_the_game() {
    let (mut driver, game) = open_inspector(shooting_range_game());
    driver.click_at(get_view_center(&driver), MouseButton::Left);
    driver.world_mut().write_message(MouseMotion { delta: vec2(100.0, 0.0) });
    // The first letter comes on the same frame as the click that focuses the field.
    let field = driver.find_text("Filter by kind or id").center();
    driver.move_pointer(field);
    driver.send_mouse_button(MouseButton::Left, ButtonState::Pressed);
    driver.send_mouse_button(MouseButton::Left, ButtonState::Released);
    driver.type_text("wiidkfa");
    driver.tap_key(KeyCode::Backquote, Key::Character("`".into()));
    driver.tap_key(KeyCode::Escape, Key::Escape);

    let mut expected = create_standalone_engine(&shooting_range_game());
    (0..get_tic(&driver, game)).for_each(|_| expected.tick());
    assert_eq!(get_engine(&driver, game).checksum(), expected.checksum());
    assert_eq!(get_engine(&driver, game).status(), expected.status());

    driver.tap_key(KeyCode::Tab, Key::Tab);
    driver.type_text("w");
    assert!(get_engine(&driver, game).status().automap);
    assert!(
        get_player(&driver, game, PlayerId::One).body.position.x > Fixed::from_int(32),
        "the keyboard is still blocked"
    );
}

#[test]
fn closing_removes_screen_rewind_and_input_block() {
    let (mut driver, game) = open_inspector(title_game());
    for open in [false, true, false] {
        driver.tap_key(KeyCode::Backquote, Key::Character("`".into()));
        let screens = driver.world_mut().query::<&DoomScreen>().iter(driver.world()).count();
        assert_eq!(screens, 1 + usize::from(open));
        assert_eq!(driver.world().entity(game).contains::<DoomRewind>(), open);
        assert_eq!(driver.world().resource::<InputBlock>().mouse, open);
        assert_eq!(driver.shows_text("Events"), open);
    }
    assert!(!get_engine(&driver, game).status().menu_open, "the inspector's key reached the game");
}

#[test]
fn inspector_handles_spawned_despawned_and_failed_games() {
    let (mut driver, first) = open_inspector(shooting_range_game());
    let second = start_game(&mut driver, (level_game(), Name::new("Cabinet"), DoomRewind::default()));
    driver.click_text(&first.to_string());
    driver.click_text("Cabinet");
    assert!(driver.shows_text("E1M1") && !driver.world().entity(first).contains::<DoomRewind>());

    driver.world_mut().despawn(second);
    run_tics(&mut driver, 2);
    assert!(driver.shows_text("MAP01"));
    driver.world_mut().entity_mut(first).insert(demo_game("NO_SUCH"));
    wait_until_loaded(&mut driver);
    run_tics(&mut driver, 2);
    assert!(driver.shows_text("NO_SUCH"));
}
