//! Tests that read rendered images back from the GPU. Without a graphics card they use Mesa's lavapipe.

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::gpu_readback::{Readback, ReadbackComplete};
use bevy::render::render_resource::{TextureFormat, TextureUsages};
use bevy::render::renderer::RenderDevice;
use bevy_doom::prelude::*;

use crate::screens::{ALWAYS_DRAWN, get_frame_version};
use crate::support::*;

/// Enough frames for shaders and assets to have reached the render world.
const SETTLING_FRAMES: usize = 8;

#[derive(Component)]
struct Texels(Vec<u8>);

/// Returns the texels of `image` after the render world has caught up, without advancing time.
fn read_back(app: &mut App, image: &Handle<Image>) -> Vec<u8> {
    let mut frames = 0..SETTLING_FRAMES;
    wait_until(app, |_| frames.next().is_none());
    let store_texels = |readback: On<ReadbackComplete>, mut commands: Commands| {
        commands.entity(readback.entity).try_insert(Texels(readback.data.clone()));
    };
    let reader = app.world_mut().spawn(Readback::texture(image.clone())).observe(store_texels).id();
    wait_until(app, |world| world.get::<Texels>(reader).is_some());
    let Texels(padded) = app.world_mut().entity_mut(reader).take().unwrap();
    app.world_mut().despawn(reader);

    let row = app.world().resource::<Assets<Image>>().get(image).unwrap().width() as usize * 4;
    padded
        .chunks(RenderDevice::align_copy_bytes_per_row(row))
        .flat_map(|padded| &padded[..row])
        .copied()
        .collect()
}

fn screen_texels(app: &mut App, screen: Entity) -> Vec<u8> {
    let image = Handle::clone(app.world().get::<DoomImage>(screen).unwrap());
    read_back(app, &image)
}

fn drawn_rgba(app: &App, game: Entity) -> Vec<u8> {
    get_engine(app, game).frame(PlayerId::One).unwrap().to_rgba()
}

fn mean_linear_color(rgba: &[u8]) -> Vec3 {
    let linear =
        rgba.as_chunks().0.iter().map(|&pixel| LinearRgba::from(Srgba::from_u8_array(pixel)).to_vec3());
    (linear.map(|color| color.as_dvec3()).sum::<bevy::math::DVec3>() / (rgba.len() / 4) as f64).as_vec3()
}

/// Spawns a camera that renders into the image that is returned.
fn spawn_render_camera(app: &mut App, camera: impl Bundle, width: u32, height: u32) -> Handle<Image> {
    let mut image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    let image = app.world_mut().add_asset(image);
    app.world_mut().spawn((camera, RenderTarget::from(image.clone()), Msaa::Off));
    image
}

fn assert_same_mean_color(rendered: &[u8], drawn: &[u8], tolerance: f32) {
    let (rendered, drawn) = (mean_linear_color(rendered), mean_linear_color(drawn));
    assert!(rendered.distance(drawn) < drawn.length() * tolerance, "{rendered} is not {drawn}");
}

#[test]
fn image_matches_engine_frame_for_each_resolution_and_look() {
    let mut app = create_gpu_app();
    let game = spawn_game(&mut app, (demo_game("DEMO1"), ALWAYS_DRAWN));
    for resolution in [Resolution::CLASSIC, Resolution::new(853, 481), Resolution::CLASSIC] {
        app.world_mut().get_mut::<DoomScreen>(game).unwrap().resolution = resolution;
        run_tics(&mut app, 10);
        assert!(screen_texels(&mut app, game) == drawn_rgba(&app, game), "wrong at {resolution}");
    }

    let id = get_player(&app, game, PlayerId::One).body.id;
    get_engine_mut(&mut app, game).edit(&bevy_doom::sim::Edit::Damage { id, amount: 40 }).unwrap();
    app.update();
    assert_ne!(get_engine(&app, game).frame(PlayerId::One).unwrap().palette_index(), 0);
    assert!(screen_texels(&mut app, game) == drawn_rgba(&app, game), "the flash of pain is wrong");

    for (look, tolerance) in [(Look::Sharp, 0.01), (Look::Crt, 0.15)] {
        app.world_mut().get_mut::<DoomScreen>(game).unwrap().look = look;
        assert_same_mean_color(&screen_texels(&mut app, game), &drawn_rgba(&app, game), tolerance);
    }

    app.world_mut().entity_mut(game).insert((demo_game("NOSUCH"), ALWAYS_DRAWN));
    wait_until_loaded(&mut app);
    let notice = screen_texels(&mut app, game);
    let letters = notice.as_chunks::<4>().0.iter().filter(|pixel| pixel[0] > 200).count();
    assert!((500..10_000).contains(&letters), "{letters} pixels of text");
}

#[cfg(all(feature = "sprite", feature = "ui"))]
#[test]
fn sprite_and_node_show_frame_at_4_to_3_only_while_visible() {
    let mut app = create_gpu_app();
    let view = spawn_render_camera(&mut app, (Camera2d, IsDefaultUiCamera), 960, 720);
    let sprite = spawn_game(&mut app, (level_game(), Sprite::default()));
    run_tics(&mut app, 2);
    assert_same_mean_color(&read_back(&mut app, &view), &drawn_rgba(&app, sprite), 0.01);

    app.world_mut().entity_mut(sprite).insert(Transform::from_xyz(5000.0, 0.0, 0.0));
    let node = spawn_game(&mut app, (title_game(), FitScreen::Scale));
    let last_seen = get_frame_version(&app, sprite);
    run_tics(&mut app, 3);
    assert_same_mean_color(&read_back(&mut app, &view), &drawn_rgba(&app, node), 0.01);
    assert_eq!(get_frame_version(&app, sprite), last_seen);

    app.world_mut().entity_mut(node).insert(FitScreen::Match);
    run_tics(&mut app, 1);
    assert_eq!(
        get_engine(&app, node).frame(PlayerId::One).unwrap().resolution(),
        Resolution::square(960, 720)
    );
}

#[cfg(feature = "pbr")]
#[test]
fn meshes_sharing_a_material_show_their_own_mipmapped_frames() {
    use bevy::camera::ScalingMode;
    use bevy::core_pipeline::tonemapping::Tonemapping;
    use bevy::math::USizeVec2;
    const SMALL: USizeVec2 = USizeVec2::new(64, 40);

    let mut app = create_gpu_app();
    let scaling_mode = ScalingMode::Fixed { width: 2.0, height: 1.0 };
    let projection =
        Projection::from(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_3d() });
    let view = spawn_render_camera(
        &mut app,
        (Camera3d::default(), projection, Tonemapping::None),
        2 * SMALL.x as u32,
        SMALL.y as u32,
    );
    let mesh = Mesh3d(app.world_mut().add_asset(Rectangle::new(1.0, 1.0)));
    let material = MeshMaterial3d::<StandardMaterial>(
        app.world_mut().add_asset(StandardMaterial { unlit: true, ..default() }),
    );
    let games = [(title_game(), -0.5), (demo_game("DEMO1"), 0.5)].map(|(game, x)| {
        spawn_game(&mut app, (game, mesh.clone(), material.clone(), Transform::from_xyz(x, 0.0, -1.0)))
    });
    // The material must follow an image that is resized.
    app.world_mut().get_mut::<DoomScreen>(games[1]).unwrap().resolution = Resolution::new(1280, 800);
    run_tics(&mut app, 2);

    // Shimmer results from point sampling, so each pixel must be nearer to the mean of the area that it covers.
    let rendered = read_back(&mut app, &view);
    for (side, game) in games.into_iter().enumerate() {
        let drawn = drawn_rgba(&app, game);
        let width = get_engine(&app, game).frame(PlayerId::One).unwrap().width() as usize;
        let scale = width / SMALL.x;
        let (mut error, mut error_of_points) = (0.0, 0.0);
        for (x, y) in (0..SMALL.x).flat_map(|x| (0..SMALL.y).map(move |y| (x, y))) {
            let rows = drawn.chunks(width * 4).skip(y * scale).take(scale);
            let covered: Vec<u8> = rows.flat_map(|row| &row[x * scale * 4..][..scale * 4]).copied().collect();
            let shown = &rendered[((y * 2 + side) * SMALL.x + x) * 4..][..4];
            error += mean_linear_color(shown).distance(mean_linear_color(&covered));
            error_of_points += mean_linear_color(&covered[..4]).distance(mean_linear_color(&covered));
        }
        assert!(error < error_of_points / 2.0, "{error} against {error_of_points}");
    }
}

#[cfg(feature = "pbr")]
#[test]
fn angled_mesh_has_no_line_where_the_mip_level_changes() {
    use crate::shooting_range::wad::{WadBuilder, encode_i16s, encode_i32s};
    const WIDTH: usize = 960;
    const BLACK: u8 = 0;
    const WHITE: u8 = 4;

    // A title page whose left half is white, and whose right half is black.
    let columns = [WHITE, BLACK].map(|color| [&[0, 200, 0][..], &[color; 200], &[0, 0xff]].concat());
    let offsets = Vec::from_iter((0..320).map(|x| 8 + 4 * 320 + x / 160 * columns[0].len() as i32));
    let page = [encode_i16s(&[320, 200, 0, 0]), encode_i32s(&offsets), columns.concat()].concat();
    let content = WadBuilder::default().with_lump("TITLEPIC", page).build_content();

    let mut app = create_gpu_app();
    let view = spawn_render_camera(&mut app, Camera3d::default(), WIDTH as u32, 540);
    let mesh = Mesh3d(app.world_mut().add_asset(Rectangle::new(4.0 / 3.0, 1.0)));
    let game = DoomGame { content: Some(content), ..title_game() };
    let screen = DoomScreen { look: Look::Crt, ..default() };
    let game = spawn_game(&mut app, (game, screen, mesh, MeshMaterial3d::<StandardMaterial>::default()));
    for (yaw, pitch) in [(0.6, 0.0), (0.8, -0.1), (1.0, -0.1)] {
        let rotation = Quat::from_euler(EulerRot::YXZ, yaw, pitch, 0.0);
        app.world_mut().entity_mut(game).insert(Transform::from_xyz(0.0, 0.0, -1.4).with_rotation(rotation));
        run_tics(&mut app, 2);
        let rendered = read_back(&mut app, &view);
        let bright = rendered.as_chunks::<4>().0.iter().enumerate().filter(|(_, pixel)| pixel[1] > 100);
        let last_column = bright.map(|(index, _)| index % WIDTH).max().unwrap();
        assert!(last_column.abs_diff(WIDTH / 2) < 30, "column {last_column} is bright at yaw {yaw}");
    }
}
