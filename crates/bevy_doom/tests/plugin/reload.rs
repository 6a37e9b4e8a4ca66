//! Tests that a game resumes when its map changes.

use bevy::prelude::*;
use bevy_doom::prelude::*;
use bevy_doom::sim::math::Angle;
use bevy_doom::sim::{InventoryEdit, KeyCard, ObjectEdit, PlayerSnapshot};

use crate::shooting_range::wad::WadBuilder;
use crate::shooting_range::wad::map_builder::{TestMapBuilder, TestSector};
use crate::support::*;

const MAP02: LevelId = LevelId::new(0, 2);
const START_X: i32 = 32;
const PILLAR: i32 = 30;

fn build_corridor(ceiling: i32) -> TestMapBuilder {
    TestMapBuilder::new([TestSector::default(), TestSector { ceiling, ..default() }])
}

fn replace_file(app: &mut App, game: Entity, wad: WadBuilder) {
    let id = app.world().get::<DoomGame>(game).unwrap().files[0].id();
    app.world_mut().resource_mut::<Assets<DoomFile>>().insert(id, DoomFile(wad.build_files())).unwrap();
    // The asset event is sent in one update, and read in the next.
    let mut updates = 0..2;
    wait_until(app, |_| updates.next().is_none());
    wait_until_loaded(app);
}

/// Starts at the title, then plays `MAP02` with a changed inventory, at `x`.
fn start_playing(x: f32) -> (App, Entity) {
    let mut app = create_app();
    let file = app.world_mut().add_asset(DoomFile(build_corridor(128).build_level("MAP02").build_files()));
    let game = spawn_game(&mut app, DoomGame::new([file]).with_options(Options { melt: false, ..default() }));
    get_engine_mut(&mut app, game).new_game(MAP02, Skill::Hard).unwrap();
    let (player, id) = (PlayerId::One, get_player(&app, game, PlayerId::One).body.id);
    let mut engine = get_engine_mut(&mut app, game);
    for kind in [ThingKind::Backpack, ThingKind::Shotgun, ThingKind::Soulsphere] {
        engine.queue_edit(Edit::GiveItem { player, kind });
    }
    engine.queue_edit(Edit::Inventory { player, change: InventoryEdit::Key(KeyCard::RedSkull, true) });
    engine.queue_edit(Edit::Object { id, change: ObjectEdit::Position(vec3(x, 0.0, 0.0).to_doom()) });
    engine.queue_edit(Edit::Object { id, change: ObjectEdit::Angle(Angle::DEG_90) });
    engine.queue_host_command(player, HostCommand::MarkCheated);
    run_tics(&mut app, 50);
    (app, game)
}

fn get_inventory(player: PlayerSnapshot) -> impl PartialEq + std::fmt::Debug {
    (player.health, player.ready_weapon, player.weapons, player.ammo, player.max_ammo, player.keys)
}

#[test]
fn changed_map_keeps_the_inventory_and_a_position_that_fits() {
    let cases = [
        (400, build_corridor(96), 400),
        (START_X + 8, build_corridor(96), START_X + 8),
        (400, build_corridor(40), START_X),
        (400, build_corridor(128).with_thing(PILLAR, 410, 0), START_X),
        (400, TestMapBuilder::with_plain_sectors(1), START_X),
    ];
    for (old_x, map, expected_x) in cases {
        let (mut app, game) = start_playing(old_x as f32);
        let before = get_player(&app, game, PlayerId::One);
        replace_file(&mut app, game, map.build_level("MAP02"));
        run_tics(&mut app, 2);

        let (after, status) = (get_player(&app, game, PlayerId::One), get_engine(&app, game).status());
        assert_eq!(
            (status.tic, status.level, status.skill, status.cheated),
            (2, Some(MAP02), Skill::Hard, true)
        );
        assert_eq!((get_inventory(after), after.body.flags), (get_inventory(before), before.body.flags));
        assert_eq!(
            (after.body.position.x.floor(), after.body.angle == Angle::DEG_90),
            (expected_x, expected_x == old_x)
        );
    }
}

#[test]
fn position_survives_a_damaged_map_but_not_a_restart() {
    let (mut app, game) = start_playing(400.0);
    let mut damaged = build_corridor(128);
    damaged.things.clear();
    replace_file(&mut app, game, damaged.build_level("MAP02"));
    assert!(matches!(app.world().get(game), Some(DoomState::Failed(_))));
    replace_file(&mut app, game, build_corridor(96).build_level("MAP02"));
    assert_eq!(get_player(&app, game, PlayerId::One).body.position.x.floor(), 400);

    app.world_mut().trigger(RestartGame { entity: game });
    app.world_mut().flush();
    wait_until_loaded(&mut app);
    assert_eq!(get_engine(&app, game).status().level, None);
}
