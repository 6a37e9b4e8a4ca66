//! Tests of publishing the engine's events in Bevy.

use std::any::TypeId;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_doom::host::{FileSet, WadSearchPath};
use bevy_doom::prelude::*;
use bevy_doom::sim::{Edit, Key};

use crate::support::*;

#[derive(Resource, Default)]
struct Observed(Vec<DoomEvent>);

#[test]
fn readers_and_observers_get_all_events_in_order_on_long_frames() {
    let mut app = create_app();
    record_messages::<DoomEvent>(&mut app);
    app.init_resource::<Observed>().insert_resource(TimeUpdateStrategy::ManualDuration(TIC * 8));
    let observer = |event: On<DoomEvent>, mut all: ResMut<Observed>| all.0.push(event.clone());
    let game = app.world_mut().spawn(demo_game("DEMO1")).observe(observer).id();
    spawn_game(&mut app, demo_game("DEMO2"));
    (0..100).for_each(|_| app.update());

    let mut doom = create_standalone_engine(&demo_game("DEMO1"));
    (0..800).for_each(|_| doom.tick());
    let expected: Vec<_> =
        (doom.events()).map(|event| (game, event.tic, event.demo, false, event.kind)).collect();
    assert!(expected.len() > 100);
    let to_fields =
        |event: &DoomEvent| (event.entity, event.tic, event.demo, event.replayed, event.what.clone());
    assert_eq!(Vec::from_iter(app.world().resource::<Observed>().0.iter().map(to_fields)), expected);
    assert!(
        get_messages::<DoomEvent>(&app)
            .iter()
            .filter(|event| event.entity == game)
            .map(to_fields)
            .eq(expected)
    );
}

#[test]
fn kill_events_in_demo_match_intermission_count() {
    const LAST_TICS: usize = 200;
    let mut app = create_app();
    record_messages::<EnemyKilled>(&mut app);
    record_messages::<LevelCompleted>(&mut app);
    let phase_2 =
        WadSearchPath::build_default_search_path().locate_file("freedoom2.wad".as_ref(), &[]).unwrap();
    let phase_2 = FileSet::from_path(&phase_2).unwrap().into_content(None, None).unwrap();
    let game = spawn_game(&mut app, DoomGame { content: Some(phase_2), ..demo_game("DEMO1") });
    let length = get_engine(&app, game).status().demo.unwrap().length;
    run_tics(&mut app, length as usize - LAST_TICS);

    // Freedoom's demos reach no exit, but killing a boss brain ends any level.
    let body = get_player(&app, game, PlayerId::One).body;
    let brain = Edit::ForceSpawn { kind: ThingKind::BossBrain, position: body.position, angle: body.angle };
    let id = get_engine_mut(&mut app, game).edit(&brain).unwrap().unwrap();
    get_engine_mut(&mut app, game).edit(&Edit::Damage { id, amount: 10_000 }).unwrap();
    run_tics(&mut app, LAST_TICS - 1);

    let kills = get_messages::<EnemyKilled>(&app);
    assert!(kills.len() > 3 && kills.iter().all(|kill| kill.demo && kill.entity == game));
    let credited = kills.iter().filter(|kill| kill.credited.is_some()).count();
    assert_eq!(credited as i32, get_messages::<LevelCompleted>(&app)[0].players[0].kills);
}

#[test]
fn edit_of_paused_game_sends_events() {
    let mut app = create_app();
    record_messages::<PlayerDamaged>(&mut app);
    let game = spawn_game(&mut app, (level_game(), DoomClock::paused()));
    let id = get_player(&app, game, PlayerId::One).body.id;
    get_engine_mut(&mut app, game).edit(&Edit::Damage { id, amount: 7 }).unwrap();
    app.update();
    assert_eq!(
        get_messages::<PlayerDamaged>(&app).iter().map(|damaged| damaged.damage).collect::<Vec<_>>(),
        [7]
    );
}

#[test]
fn observer_can_despawn_game() {
    let mut app = create_app();
    let game = spawn_game(&mut app, title_game());
    app.add_observer(|quit: On<QuitRequested>, mut commands: Commands| {
        commands.entity(quit.entity).despawn()
    });
    for key in [Key::F10, Key(b'y')] {
        get_engine_mut(&mut app, game).input(Input::KeyDown(key));
        get_engine_mut(&mut app, game).input(Input::KeyUp(key));
    }
    run_tics(&mut app, 150);
    assert!(app.world().get_entity(game).is_err());
}

#[test]
fn events_and_components_are_reflected() {
    let app = create_app();
    let registry = app.world().resource::<AppTypeRegistry>().read();
    let types = [TypeId::of::<DoomEvent>(), TypeId::of::<EnemyKilled>(), TypeId::of::<DoomScreen>()];
    assert!(types.into_iter().all(|id| registry.contains(id)));
}
