//! Two worlds that affect each other. A lever in the room opens a door in DOOM, the item on the pedestal gives
//! DOOM's player a shotgun, and DOOM's secret opens a door in the room. Achievements count throughout.
//!
//! Walk with WASD and the mouse. Press E to use what is near, and backquote to step away from the screen.

#[path = "shared/visitor.rs"]
pub(crate) mod visitor;

use std::f32::consts::FRAC_PI_2;

use bevy::color::palettes::tailwind::{AMBER_400, RED_600, SLATE_500, SLATE_700};
use bevy::prelude::*;
use bevy_doom::achievements::{AchievementsPlugin, IncrementCounter};
use bevy_doom::prelude::*;
use visitor::{SteppedAway, Usable, Used, Visitor};

/// The sector tag of the vault's door in `assets/vault.wad`.
const VAULT_DOOR_TAG: i16 = 1;
/// The linedef special that opens a door and leaves it open.
const OPEN_DOOR_SPECIAL: i16 = 103;
const WALL_Z: f32 = -3.0;
const WALL_HEIGHT: f32 = 2.6;
const METERS_PER_PIXEL: f32 = 0.012;

#[derive(Component)]
pub(crate) struct Lever;

#[derive(Component)]
pub(crate) struct Shotgun;

#[derive(Component)]
pub(crate) struct RoomDoor;

/// The transform that an entity is moving to.
#[derive(Component)]
struct MoveTarget(Transform);

fn main() -> AppExit {
    let bevy = DefaultPlugins.set(AssetPlugin { file_path: "../../assets".into(), ..default() });
    App::new().add_plugins((bevy, DoomPlugin::default(), plugin)).run()
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((visitor::plugin, AchievementsPlugin::in_memory().with_list("vault.achievements.ron")))
        .insert_resource(DoomFocus::Nobody)
        .add_systems(Startup, spawn_game)
        .add_systems(Update, move_to_targets);
}

fn spawn_game(assets: Res<AssetServer>, mut meshes: ResMut<Assets<Mesh>>, mut commands: Commands) {
    let game = DoomGame::new(["vault.wad", "vault.deh"].map(|name| assets.load(name)));
    commands
        .spawn((
            game.starting_at(LevelId::new(0, 1)),
            DoomPermissions(Permissions { automap: true, ..Permissions::NONE }),
            (Mesh3d(meshes.add(Rectangle::new(0.66, 0.495))), MeshMaterial3d::<StandardMaterial>::default()),
            Transform::from_xyz(0.0, 1.5, WALL_Z + 0.1).with_scale(Vec3::splat(2.6)),
            Usable("play"),
        ))
        .observe(build_room)
        .observe(open_room_door);
}

fn pull_lever(
    used: On<Used>,
    mut engine: Single<&mut DoomEngine>,
    lever: Single<&Transform, With<Lever>>,
    mut commands: Commands,
) {
    engine.queue_edit(Edit::ActivateTag { tag: VAULT_DOOR_TAG, special: OPEN_DOOR_SPECIAL });
    commands.trigger(IncrementCounter { entity: used.0, name: "levers".into(), amount: 1 });
    commands.entity(used.0).insert(MoveTarget(lever.with_rotation(Quat::from_rotation_x(2.4))));
}

fn take_shotgun(used: On<Used>, mut engine: Single<&mut DoomEngine>, mut commands: Commands) {
    engine.queue_edit(Edit::GiveItem { player: PlayerId::One, kind: ThingKind::Shotgun });
    commands.entity(used.0).despawn();
}

fn open_room_door(
    secret: On<SecretFound>,
    door: Single<(Entity, &Transform), With<RoomDoor>>,
    mut visitor: Single<&mut Visitor>,
    mut focus: ResMut<DoomFocus>,
    mut commands: Commands,
) {
    let (door, closed) = *door;
    let open = closed.with_translation(closed.translation.with_y(WALL_HEIGHT * 1.4));
    commands.entity(door).insert(MoveTarget(open));
    // The visitor steps back from the screen, to see the door open.
    (*focus, visitor.position.z) = (DoomFocus::Nobody, 1.0);
    commands.trigger(SteppedAway(secret.entity));
}

fn move_to_targets(mut movers: Query<(&mut Transform, &MoveTarget)>, time: Res<Time>) {
    for (mut transform, MoveTarget(target)) in &mut movers {
        transform.translation.smooth_nudge(&target.translation, 1.5, time.delta_secs());
        transform.rotation.smooth_nudge(&target.rotation, 8.0, time.delta_secs());
    }
}

/// Builds the room from DOOM's own graphics, which are available once the game has loaded.
fn build_room(
    ready: On<GameReady>,
    engine: Single<&DoomEngine>,
    mut graphics: DoomAssets,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut commands: Commands,
) -> Result {
    // The game is ready again after each reload, but the room is built only once.
    commands.entity(ready.observer()).despawn();
    // Returns a rectangle that `graphic` tiles. Without a `size`, it has the graphic's size.
    let mut create_panel = |graphic, size: Option<Vec2>| -> Result<_> {
        let graphic = graphics.get_image(engine.content(), graphic)?;
        let tile = graphic.compute_display_size(METERS_PER_PIXEL);
        let material = materials.add(StandardMaterial {
            uv_transform: bevy::math::Affine2::from_scale(size.unwrap_or(tile) / tile),
            alpha_mode: AlphaMode::Mask(0.5),
            reflectance: 0.0,
            ..graphic.image.into()
        });
        Ok((Mesh3d(meshes.add(Rectangle::from_size(size.unwrap_or(tile)))), MeshMaterial3d(material)))
    };

    for (name, y, pitch) in [("FLOOR4_8", 0.0, -FRAC_PI_2), ("CEIL3_5", WALL_HEIGHT, FRAC_PI_2)] {
        let plane = create_panel(Graphic::Flat(name.into()), Some(Vec2::splat(9.0)))?;
        commands.spawn((plane, Transform::from_xyz(0.0, y, 0.0).with_rotation(Quat::from_rotation_x(pitch))));
    }
    // Each wall's left and right end, seen from the front. The last three form a closet behind the door.
    let corners =
        [(1.3, WALL_Z), (1.3, -4.4), (2.9, -4.4), (2.9, 3.0), (-2.9, 3.0), (-2.9, WALL_Z), (1.3, WALL_Z)];
    for &[left, right] in corners.map(Vec2::from).array_windows() {
        let wall =
            create_panel(Graphic::Texture("GRAY1".into()), Some(vec2(left.distance(right), WALL_HEIGHT)))?;
        let (middle, turn) = (left.midpoint(right), Quat::from_rotation_y(-(right - left).to_angle()));
        commands
            .spawn((wall, Transform::from_xyz(middle.x, WALL_HEIGHT / 2.0, middle.y).with_rotation(turn)));
    }
    let door = create_panel(Graphic::Texture("BIGDOOR2".into()), None)?;
    commands.spawn((
        RoomDoor,
        door,
        Transform::from_xyz(2.1, WALL_HEIGHT / 2.0, WALL_Z).with_scale(vec3(1.05, 1.42, 1.0)),
    ));
    let prize = create_panel(Graphic::Thing { kind: ThingKind::Soulsphere, rotation: 0 }, None)?;
    commands.spawn((prize, Transform::from_xyz(2.2, 1.3, -3.8).with_scale(Vec3::splat(2.0))));
    let shotgun = create_panel(Graphic::Thing { kind: ThingKind::Shotgun, rotation: 0 }, None)?;
    commands
        .spawn((Shotgun, shotgun, Usable("take the shotgun"), Transform::from_xyz(-1.15, 0.95, -2.3)))
        .observe(take_shotgun);

    let mut create_solid = |mesh: Mesh, color: Srgba| {
        (Mesh3d(meshes.add(mesh)), MeshMaterial3d(materials.add(Color::from(color))))
    };
    commands.spawn((
        create_solid(Cylinder::new(0.25, 0.8).into(), SLATE_700),
        Transform::from_xyz(-1.15, 0.4, -2.3),
    ));
    commands.spawn((
        create_solid(Cuboid::new(1.84, 1.41, 0.18).into(), Srgba::BLACK),
        Transform::from_xyz(0.0, 1.5, WALL_Z),
    ));
    let pivot = Transform::from_xyz(-2.1, 1.45, WALL_Z + 0.05);
    commands.spawn((create_solid(Cuboid::new(0.25, 0.5, 0.1).into(), SLATE_700), pivot));
    let handle = create_solid(Mesh::from(Cylinder::new(0.02, 0.4)).translated_by(Vec3::Y * 0.2), SLATE_500);
    let knob = (create_solid(Sphere::new(0.06).into(), RED_600), Transform::from_xyz(0.0, 0.4, 0.0));
    let raised = pivot.with_rotation(Quat::from_rotation_x(0.7));
    commands.spawn((Lever, handle, raised, Usable("pull the lever"), children![knob])).observe(pull_lever);

    for (color, position) in [(Color::WHITE, vec3(0.0, 2.0, -0.6)), (AMBER_400.into(), vec3(2.1, 1.9, -3.3))]
    {
        commands.spawn((
            PointLight { color, intensity: 250_000.0, ..default() },
            Transform::from_translation(position),
        ));
    }
    Ok(())
}
