//! Tests of the `crossover` example.

#[path = "../../../../../examples/crossover.rs"]
mod example;

use bevy_doom::achievements::{Achievements, Profile};
use example::visitor::Visitor;
use example::{Lever, RoomDoor, Shotgun};

use super::*;

/// Puts the visitor one meter in front of the entity with `C`, and presses E.
fn use_object<C: Component>(app: &mut App) {
    let (object, visitor) = (find_entity::<C>(app), find_entity::<Visitor>(app));
    app.world_mut().get_mut::<Visitor>(visitor).unwrap().position = get_translation(app, object) + Vec3::Z;
    tap_key(app, KeyCode::KeyE);
}

fn walk_north(app: &mut App) {
    press_key(app, KeyCode::KeyW);
    run_tics(app, 100);
    release_key(app, KeyCode::KeyW);
}

fn start_crossover() -> (App, Entity) {
    let mut app = start_example(example::plugin);
    wait_until(&mut app, |world| !world.resource::<Achievements>().is_empty());
    run_tics(&mut app, 60);
    let game = find_entity::<DoomGame>(&mut app);
    (app, game)
}

#[test]
fn lever_opens_the_vault_whose_secret_opens_the_room_door() {
    for pulls_lever in [false, true] {
        let (mut app, game) = start_crossover();
        let door = find_entity::<RoomDoor>(&mut app);
        let closed = get_translation(&app, door);
        if pulls_lever {
            use_object::<Lever>(&mut app);
        }
        use_object::<DoomGame>(&mut app);
        walk_north(&mut app);
        run_tics(&mut app, 70);

        assert_eq!(get_player(&app, game, PlayerId::One).secrets, i32::from(pulls_lever));
        assert_eq!(get_translation(&app, door).y > closed.y + 2.0, pulls_lever);
        let profile = app.world().resource::<Profile>();
        assert_eq!(["outside_help", "safecracker"].map(|id| profile.is_unlocked(id)), [pulls_lever; 2]);
    }
}

#[test]
fn item_in_the_room_gives_a_shotgun_as_a_pickup() {
    let (mut app, game) = start_crossover();
    use_object::<Shotgun>(&mut app);
    run_tics(&mut app, 40);
    assert_eq!(get_player(&app, game, PlayerId::One).ready_weapon, Weapon::Shotgun);
    assert_eq!(get_engine(&app, game).message(PlayerId::One), Some("A shotgun from the other side!"));
    assert_eq!(app.world_mut().query::<&Shotgun>().iter(app.world()).count(), 0);
}
