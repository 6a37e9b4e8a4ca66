//! A HUD in Bevy UI, with DOOM's face, keys and font, a minimap, and markers over the visible monsters.

use bevy::color::palettes::tailwind::{AMBER_300, LIME_400, RED_500};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_doom::prelude::*;
use bevy_doom::sim::{LinedefId, MobjId, ThingFlags};

/// The width of one of DOOM's pixels in the HUD, in logical pixels.
const PIXEL_WIDTH: f32 = 3.0;
const MINIMAP_SIZE: f32 = 200.0;
const MARKER_SIZE: f32 = 14.0;
const PANEL_COLOR: BackgroundColor = BackgroundColor(Color::srgba(0.0, 0.0, 0.0, 0.8));

/// An image that shows a part of the player's status.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(ImageNode, ShownText)]
pub(crate) enum Widget {
    Face,
    Statistics,
    Key(usize),
}

/// The text that a widget last rendered.
#[derive(Component, Default, PartialEq)]
pub(crate) struct ShownText(pub String);

/// The minimap, with the map position at its center and its scale in logical pixels per map unit.
#[derive(Component, Default)]
struct Minimap {
    center: Vec2,
    scale: f32,
}

#[derive(Component)]
pub(crate) struct MinimapLine(LinedefId);

#[derive(Component)]
struct MinimapPlayer;

#[derive(Component)]
#[require(BackgroundColor(RED_500.into()))]
#[require(UiTransform { translation: Val2::percent(-50.0, -200.0), rotation: Rot2::degrees(45.0), ..default() })]
pub(crate) struct Marker(pub MobjId);

fn main() -> AppExit {
    let bevy = DefaultPlugins.set(AssetPlugin { file_path: "../../assets".into(), ..default() });
    App::new().add_plugins((bevy, DoomPlugin::default(), plugin)).run()
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn_game)
        .add_systems(Update, (update_widgets, update_minimap, update_markers))
        .add_observer(build_minimap);
}

fn spawn_game(assets: Res<AssetServer>, mut commands: Commands) {
    let absolute =
        Node { position_type: PositionType::Absolute, border_radius: BorderRadius::all(px(8)), ..default() };
    let status = Node {
        left: px(16),
        bottom: px(16),
        padding: px(12).all(),
        column_gap: px(16),
        align_items: AlignItems::Center,
        ..absolute.clone()
    };
    let minimap =
        Node { right: px(16), top: px(16), width: px(MINIMAP_SIZE), height: px(MINIMAP_SIZE), ..absolute };
    let widgets = [Widget::Face, Widget::Statistics].into_iter().chain((0..6).map(Widget::Key));
    commands.spawn(Camera2d);
    commands.spawn((
        DoomGame::new([assets.load("vault.wad")]).starting_at(LevelId::new(0, 1)),
        DoomHud(HudVisibility { status_bar: false, ..default() }),
        DoomPermissions(Permissions::NONE),
        (FitScreen::Match, CaptureMouse),
        // The HUD is a child of the screen, so that its percentages are fractions of the frame.
        children![
            (status, PANEL_COLOR, Children::spawn(SpawnIter(widgets))),
            (Minimap::default(), minimap, PANEL_COLOR)
        ],
    ));
}

fn update_widgets(
    engine: Single<&DoomEngine>,
    mut widgets: Query<(&Widget, &mut ShownText, &mut ImageNode, &mut Node)>,
    mut assets: DoomAssets,
) -> Result {
    let Some(player) = engine.level().and_then(|level| level.player(PlayerId::One)) else { return Ok(()) };
    let (content, ammo) = (engine.content(), player.ready_ammo.map_or(0, |ammo| player.ammo[ammo as usize]));
    for (&widget, mut shown_text, mut image, mut node) in &mut widgets {
        let graphic = match widget {
            Widget::Face => assets.get_image(content, Graphic::Patch(engine.get_face_lump(player.id)))?,
            Widget::Key(index) => {
                node.display = if player.keys[index] { Display::Flex } else { Display::None };
                assets.get_image(content, Graphic::Patch(format!("STKEYS{index}").as_str().into()))?
            }
            Widget::Statistics => {
                let text = format!("Health {}\nArmor {}\nAmmo {ammo}", player.health, player.armour);
                if !shown_text.set_if_neq(ShownText(text)) {
                    continue;
                }
                assets.render_text(content, &shown_text.0)?
            }
        };
        let size = graphic.compute_display_size(PIXEL_WIDTH);
        (image.image, node.width, node.height) = (graphic.image, px(size.x), px(size.y));
    }
    Ok(())
}

impl Minimap {
    /// Returns a rectangle of `size` logical pixels at a map `position`, rotated counterclockwise by `radians`.
    fn create_rectangle(&self, position: Vec2, size: Vec2, radians: f32) -> (Node, UiTransform) {
        let corner = (position - self.center) * vec2(1.0, -1.0) * self.scale + (MINIMAP_SIZE - size) / 2.0;
        let (left, top, width, height) = (px(corner.x), px(corner.y), px(size.x), px(size.y));
        let node = Node { position_type: PositionType::Absolute, left, top, width, height, ..default() };
        (node, UiTransform::from_rotation(Rot2::radians(-radians)))
    }
}

fn build_minimap(
    _: On<LevelLoaded>,
    engine: Single<&DoomEngine>,
    minimap: Single<(Entity, &mut Minimap)>,
    mut commands: Commands,
) {
    let (Some(level), (entity, mut minimap)) = (engine.level(), minimap.into_inner()) else { return };
    let bounds = level.lines().fold(Rect::EMPTY, |bounds, line| bounds.union_point(line.start.to_bevy()));
    *minimap = Minimap { center: bounds.center(), scale: 0.9 * MINIMAP_SIZE / bounds.size().max_element() };
    commands.entity(entity).despawn_children();
    for line in level.lines() {
        let (start, end) = (line.start.to_bevy(), line.end.to_bevy());
        let size = vec2(start.distance(end) * minimap.scale + 1.0, 2.0);
        let shape = minimap.create_rectangle(start.midpoint(end), size, (end - start).to_angle());
        let color = BackgroundColor(if line.back.is_some() { AMBER_300.into() } else { Color::WHITE });
        commands.spawn((MinimapLine(line.id), shape, color, Visibility::Hidden, ChildOf(entity)));
    }
    commands.spawn((MinimapPlayer, Node::default(), BackgroundColor(LIME_400.into()), ChildOf(entity)));
}

fn update_minimap(
    engine: Single<&DoomEngine>,
    minimap: Single<&Minimap>,
    pointer: Single<(&mut Node, &mut UiTransform), With<MinimapPlayer>>,
    mut lines: Query<(&MinimapLine, &mut Visibility)>,
) {
    let Some(player) = engine.level().and_then(|level| level.player(PlayerId::One)) else { return };
    let (position, radians) =
        (player.body.position.xy().to_bevy(), player.body.angle.to_degrees().to_radians());
    let (mut node, mut transform) = pointer.into_inner();
    (*node, *transform) = minimap.create_rectangle(position, vec2(12.0, 8.0), radians);
    node.border_radius = BorderRadius::right(px(8));
    for (_, mut visibility) in lines.iter_mut().filter(|(line, _)| engine.is_linedef_seen(player.id, line.0))
    {
        visibility.set_if_neq(Visibility::Inherited);
    }
}

fn update_markers(
    game: Single<(Entity, &DoomEngine, &DoomScreen, &DoomClock)>,
    markers: Query<(&Marker, Entity)>,
    mut commands: Commands,
) {
    let (entity, engine, screen, clock) = *game;
    let mut unused: HashMap<_, _> = markers.iter().map(|(marker, entity)| (marker.0, entity)).collect();
    let view = screen.get_view(clock);
    let mobjs =
        engine.find_visible_mobjs(view).into_iter().filter_map(|visible| engine.level()?.object(visible.id));
    for monster in mobjs.filter(|mobj| mobj.flags.contains(ThingFlags::COUNT_KILL) && mobj.health > 0) {
        let head = monster.position.xy().with_z(monster.position.z + monster.height);
        let Some(point) = engine.project_point(view, head) else { continue };
        let node = Node {
            position_type: PositionType::Absolute,
            left: percent(100.0 * point.x),
            top: percent(100.0 * point.y),
            width: px(MARKER_SIZE),
            height: px(MARKER_SIZE),
            ..default()
        };
        let spawn_marker = || commands.spawn((Marker(monster.id), ChildOf(entity))).id();
        let marker = unused.remove(&monster.id).unwrap_or_else(spawn_marker);
        commands.entity(marker).insert(node);
    }
    unused.into_values().for_each(|marker| commands.entity(marker).despawn());
}
