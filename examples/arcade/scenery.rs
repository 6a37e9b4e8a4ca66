//! The room and its cabinets, made of Bevy's shapes. Lengths are in meters.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::color::palettes::tailwind::{CYAN_400, FUCHSIA_500, RED_600, SKY_500, VIOLET_600, YELLOW_400};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::visitor::WALK_RADIUS;

/// The cabinets stand on an arc of this radius, facing its center.
const ARC_RADIUS: f32 = WALK_RADIUS + 0.9;
const ARC_STEP: f32 = 0.29;
const ROOM: Vec3 = Vec3::new(8.0, 3.0, 8.6);
const TILE: f32 = 0.5;
const CABINET_WIDTH: f32 = 0.72;
const BACK: f32 = -0.35;
/// The side profile of a cabinet's front, from the floor up, as (forward offset, height) points.
const PROFILE: [Vec2; 10] = [
    vec2(0.27, 0.0),
    vec2(0.27, 0.78),
    vec2(0.47, 0.88),
    vec2(0.47, 0.97),
    vec2(0.17, 1.06),
    vec2(0.03, 1.64),
    vec2(0.24, 1.70),
    vec2(0.28, 1.95),
    vec2(0.0, 1.98),
    vec2(BACK, 1.99),
];
/// The indices of the profile segments that carry each part.
const COIN_DOOR: usize = 0;
const CONTROLS: usize = 3;
const SCREEN: usize = 4;
const MARQUEE: usize = 6;

#[derive(SystemParam)]
pub struct SceneBuilder<'w, 's> {
    pub commands: Commands<'w, 's>,
    assets: Res<'w, AssetServer>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
}

impl SceneBuilder<'_, '_> {
    pub fn spawn_room(&mut self) {
        self.commands.insert_resource(GlobalAmbientLight {
            color: VIOLET_600.into(),
            brightness: 40.0,
            ..default()
        });
        let room = self.commands.spawn((Transform::default(), Visibility::default())).id();
        let walls = StandardMaterial {
            cull_mode: None,
            double_sided: true,
            ..create_matte_material(Color::srgb(0.2, 0.17, 0.26), 0.9)
        };
        self.spawn_part(
            room,
            Cuboid::from_size(ROOM),
            walls,
            Transform::from_xyz(0.0, ROOM.y / 2.0 - 0.01, 0.0),
        );

        let tiles = [0.1, 0.42]
            .map(|gray| self.materials.add(create_matte_material(Color::srgb(gray, gray, gray * 1.1), 0.28)));
        let tile = self.meshes.add(Plane3d::new(Vec3::Y, Vec2::splat(TILE / 2.0)));
        let count = (ROOM.z / TILE / 2.0).ceil() as i32;
        for (x, z) in (-count..=count).flat_map(|x| (-count..=count).map(move |z| (x, z))) {
            let material = MeshMaterial3d(tiles[(x + z).rem_euclid(2) as usize].clone());
            self.commands.spawn((
                Mesh3d(tile.clone()),
                material,
                Transform::from_translation(ivec3(x, 0, z).as_vec3() * TILE),
            ));
        }

        // Two neon zigzags run around the walls.
        let half = ROOM / 2.0 - 0.05;
        for (color, height) in [(FUCHSIA_500, 2.42), (CYAN_400, 2.27)] {
            for turn in (0..4).map(|side| Quat::from_rotation_y(side as f32 * FRAC_PI_2)) {
                let half = (turn * half).abs();
                let corner = |step: i32| {
                    turn * vec3(half.x * step as f32 / 8.0, height + (step & 1) as f32 * 0.2, -half.z)
                };
                self.spawn_neon_tube(room, &(-8..=8).map(corner).collect::<Vec<_>>(), 0.012, color.into());
            }
        }
        for (x, color) in [(-2.6, CYAN_400), (0.0, VIOLET_600), (2.6, FUCHSIA_500)] {
            let light = PointLight { color: color.into(), intensity: 30_000.0, range: 7.0, ..default() };
            self.commands.spawn((light, Transform::from_xyz(x, 2.4, 0.6 - half.z)));
        }
    }

    /// Spawns a cabinet without a screen, `index` positions to the right of the middle one.
    pub fn spawn_cabinet(&mut self, index: i32, trim: Color) -> Entity {
        let turn = Quat::from_rotation_y(-index as f32 * ARC_STEP);
        let stand = Transform::from_translation(turn * Vec3::NEG_Z * ARC_RADIUS).with_rotation(turn);
        let cabinet = self.commands.spawn((stand, Visibility::default())).id();

        let sideways = Transform::from_rotation(Quat::from_rotation_y(-FRAC_PI_2));
        for &[low, high] in PROFILE.array_windows() {
            let slice =
                ConvexPolygon::new_unchecked([low.with_x(BACK - 0.01), low, high, high.with_x(BACK - 0.01)]);
            let body = create_matte_material(Color::srgb(0.13, 0.13, 0.15), 0.5);
            self.spawn_part(cabinet, Extrusion::new(slice, CABINET_WIDTH), body, sideways);
        }
        for x in [-CABINET_WIDTH / 2.0, CABINET_WIDTH / 2.0] {
            self.spawn_neon_tube(cabinet, &PROFILE.map(|point| vec3(x, point.y, point.x)), 0.007, trim);
        }

        let on = |segment, x, y, z| compute_face_transform(segment) * Transform::from_xyz(x, y, z);
        let upright = Transform::from_rotation(Quat::from_rotation_x(FRAC_PI_2));
        self.spawn_part(
            cabinet,
            Rectangle::new(0.68, 0.28),
            create_matte_material(trim.darker(0.2), 0.4),
            compute_face_transform(CONTROLS),
        );
        self.spawn_part(
            cabinet,
            Cylinder::new(0.007, 0.08),
            create_matte_material(Color::WHITE, 0.3),
            on(CONTROLS, -0.19, 0.0, 0.04) * upright,
        );
        self.spawn_part(
            cabinet,
            Sphere::new(0.026),
            create_emissive_material(RED_600.into(), 0.6),
            on(CONTROLS, -0.19, 0.0, 0.09),
        );
        for (x, color) in [(0.03, RED_600), (0.12, YELLOW_400), (0.21, SKY_500)] {
            self.spawn_part(
                cabinet,
                Cylinder::new(0.022, 0.025),
                create_emissive_material(color.into(), 1.5),
                on(CONTROLS, x, 0.0, 0.0) * upright,
            );
        }
        self.spawn_part(
            cabinet,
            Cuboid::new(0.28, 0.36, 0.02),
            create_matte_material(Color::srgb(0.3, 0.3, 0.33), 0.4),
            on(COIN_DOOR, 0.0, 0.05, 0.0),
        );
        for x in [-0.06, 0.06] {
            self.spawn_part(
                cabinet,
                Rectangle::new(0.04, 0.06),
                create_emissive_material(RED_600.into(), 4.0),
                on(COIN_DOOR, x, 0.14, 0.012),
            );
        }

        let emissive_texture = Some(self.assets.load("marquee.png"));
        let marquee = StandardMaterial { emissive_texture, ..create_emissive_material(Color::WHITE, 1.6) };
        self.spawn_part(cabinet, Rectangle::new(0.68, 0.23), marquee, compute_face_transform(MARQUEE));
        cabinet
    }

    /// Returns a cabinet's screen, whose material emits the frame and reflects the room.
    pub fn create_screen_mesh(&mut self) -> impl Bundle + Clone + use<> {
        let material =
            StandardMaterial { perceptual_roughness: 0.2, ..create_emissive_material(Color::WHITE, 2.2) };
        let mesh = Mesh3d(self.meshes.add(Rectangle::new(0.66, 0.495)));
        (mesh, MeshMaterial3d(self.materials.add(material)), compute_face_transform(SCREEN))
    }

    fn spawn_part(
        &mut self,
        parent: Entity,
        shape: impl Into<Mesh>,
        material: StandardMaterial,
        at: Transform,
    ) {
        let look = (Mesh3d(self.meshes.add(shape)), MeshMaterial3d(self.materials.add(material)));
        self.commands.spawn((look, at, ChildOf(parent)));
    }

    fn spawn_neon_tube(&mut self, parent: Entity, path: &[Vec3], radius: f32, color: Color) {
        for &[from, to] in path.array_windows() {
            let along = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
            let shape = Capsule3d::new(radius, from.distance(to)).mesh().longitudes(8).latitudes(4);
            self.spawn_part(
                parent,
                shape,
                create_emissive_material(color, 6.0),
                Transform::from_translation(from.midpoint(to)).with_rotation(along),
            );
        }
    }
}

/// Returns the light that a screen casts. Spawn it as the screen's child.
pub fn create_screen_light() -> impl Bundle {
    let light =
        SpotLight { intensity: 400_000.0, range: 5.0, inner_angle: 0.6, outer_angle: 1.5, ..default() };
    (light, Transform::from_xyz(0.0, 0.0, 0.12).with_rotation(Quat::from_euler(EulerRot::YXZ, PI, -0.7, 0.0)))
}

/// Returns a transform at the middle of a profile segment, just in front of it and facing outward.
fn compute_face_transform(segment: usize) -> Transform {
    let (low, high) = (PROFILE[segment], PROFILE[segment + 1]);
    let (middle, lean) = (low.midpoint(high), Vec2::Y.angle_to(high - low));
    Transform::from_xyz(0.0, middle.y, middle.x).with_rotation(Quat::from_rotation_x(-lean))
        * Transform::from_xyz(0.0, 0.0, 0.003)
}

fn create_matte_material(base_color: Color, perceptual_roughness: f32) -> StandardMaterial {
    StandardMaterial { base_color, perceptual_roughness, ..default() }
}

fn create_emissive_material(color: Color, brightness: f32) -> StandardMaterial {
    StandardMaterial { base_color: Color::BLACK, emissive: color.to_linear() * brightness, ..default() }
}
