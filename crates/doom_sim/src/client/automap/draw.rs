//! Draws the automap.

use super::line_rasterizer::{LineRasterizer, Point};
use super::shapes::{ARROW, CHEAT_ARROW, Shape, TRIANGLE};
use super::{Automap, RevealMode, Viewport};
use crate::client::painter::{BLACK, Painter};
use crate::client::{HEIGHT, STATUS_BAR_TOP, WIDTH};
use crate::id::PlayerId;
use crate::inventory::Power;
use crate::map::{LinedefFlags, LinedefId};
use crate::math::{Angle, Fixed, Vec2};
use crate::render::{Framebuffer, Rect, Resolution, SeenLinedefs};
use crate::rules::special::{Lock, Special};
use crate::world::{Mobj, World};

const WALL_COLOR: u8 = 176;
const TELEPORTER_COLOR: u8 = 184;
const FLOOR_CHANGE_COLOR: u8 = 64;
const CEILING_CHANGE_COLOR: u8 = 231;
const GRAY: u8 = 96;
const UNSEEN_COLOR: u8 = 99;
const GRID_COLOR: u8 = 104;
const MOBJ_COLOR: u8 = 112;
const SINGLE_PLAYER_COLOR: u8 = 209;
const PLAYER_COLORS: [u8; 4] = [MOBJ_COLOR, GRAY, FLOOR_CHANGE_COLOR, WALL_COLOR];
const INVISIBLE_PLAYER_COLOR: u8 = 246;

/// Indexed by [`KeyColor`](crate::KeyColor).
const LOCK_COLORS: [u8; 3] = [200, 160, 174];
/// The color of a lock that accepts any key or requires several.
const MULTIPLE_KEY_LOCK_COLOR: u8 = 251;

const TELEPORT_SPECIAL: i16 = 39;
const GRID_STEP: i64 = Fixed::from_int(128).0 as i64;
const MARK_SIZE: (i32, i32) = (5, 6);

/// A map position in [`Fixed`] units, widened so that arithmetic does not overflow.
type MapPoint = (i64, i64);

fn to_map_point(point: Vec2) -> MapPoint {
    (point.x.0.into(), point.y.0.into())
}

/// Returns the color that Boom's automap gives a linedef with the special `number`, if it requires a key.
#[doc(alias = "AM_DoorColor")]
fn get_lock_color(number: i16) -> Option<u8> {
    Some(match Special::decode_special(number)?.rule.lock? {
        Lock::Color(color) | Lock::Card(color) | Lock::Skull(color) => LOCK_COLORS[color as usize],
        Lock::AnyKey | Lock::AllColors | Lock::AllKeys => MULTIPLE_KEY_LOCK_COLOR,
    })
}

/// Draws lines that are given in map coordinates.
struct AutomapRenderer<'a> {
    rasterizer: LineRasterizer<'a>,
    /// The bottom left corner of the viewport. `left` is its framebuffer column.
    corner: MapPoint,
    left: i64,
    scales: (i64, i64),
    /// The corners of the visible area, which in a widescreen frame is wider than the viewport.
    min: MapPoint,
    max: MapPoint,
}

impl<'a> AutomapRenderer<'a> {
    fn new(framebuffer: &'a mut Framebuffer, viewport: &Viewport) -> Self {
        let (left, right, rows) = (
            framebuffer.layout().to_pixel_x(0),
            framebuffer.layout().to_pixel_x(WIDTH),
            framebuffer.height() as i64,
        );
        let (corner, size, scale) =
            (to_map_point(viewport.corner), to_map_point(viewport.size), i64::from(viewport.scale.0));
        let margin = size.0 * i64::from(-framebuffer.bounds().x) / i64::from(WIDTH);
        Self {
            corner,
            left: left.into(),
            // Clamping prevents an overflow with the scale of a damaged save.
            scales: (
                scale.clamp(0, 1 << 24) * i64::from(right - left) / i64::from(WIDTH),
                scale.clamp(0, 1 << 24) * rows / i64::from(HEIGHT),
            ),
            min: (corner.0 - margin, corner.1),
            max: (corner.0 + size.0 + margin, corner.1 + size.1),
            rasterizer: LineRasterizer {
                width: framebuffer.width() as i64,
                height: framebuffer.layout().to_pixel_y(STATUS_BAR_TOP).into(),
                line_width: (rows / (2 * i64::from(HEIGHT))).max(1),
                framebuffer,
            },
        }
    }

    fn to_pixel(&self, (x, y): MapPoint) -> Point {
        let (right, up) =
            (((x - self.corner.0) * self.scales.0) >> 32, ((y - self.corner.1) * self.scales.1) >> 32);
        (self.left + right, self.rasterizer.height - up)
    }

    fn draw_line(&mut self, from: MapPoint, to: MapPoint, color: u8) {
        let is_in_view = from.0.max(to.0) >= self.min.0
            && from.0.min(to.0) <= self.max.0
            && from.1.max(to.1) >= self.min.1
            && from.1.min(to.1) <= self.max.1;
        if is_in_view {
            self.rasterizer.draw_line([self.to_pixel(from), self.to_pixel(to)], color);
        }
    }

    /// Draws the edges of the blockmap's cells.
    fn draw_grid(&mut self, origin: MapPoint) {
        let (min, max) = (self.min, self.max);
        // Left of or below `origin`, the remainder is negative, so the original skips the first line.
        let first = |from: i64, origin: i64| match (from - origin) % GRID_STEP {
            0 => from,
            remainder => from + GRID_STEP - remainder,
        };
        for x in (first(min.0, origin.0)..max.0).step_by(GRID_STEP as usize) {
            self.draw_line((x, min.1), (x, max.1), GRID_COLOR);
        }
        for y in (first(min.1, origin.1)..max.1).step_by(GRID_STEP as usize) {
            self.draw_line((min.0, y), (max.0, y), GRID_COLOR);
        }
    }

    #[doc(alias = "AM_drawLineCharacter")]
    fn draw_shape(&mut self, shape: Shape, (position, angle): (Vec2, Angle), color: u8) {
        // The sine table has no exact right angles, so a shape that faces east is not rotated.
        let (sin, cos) =
            if angle == Angle::ZERO { (Fixed::ZERO, Fixed::ONE) } else { (angle.sin(), angle.cos()) };
        let transform = |(x, y)| {
            let (x, y) = (Fixed(x), Fixed(y));
            to_map_point(position + Vec2::new(x * cos - y * sin, x * sin + y * cos))
        };
        for pair in shape.iter().flat_map(|polyline| polyline.windows(2)) {
            self.draw_line(transform(pair[0]), transform(pair[1]), color);
        }
    }
}

impl Automap {
    /// Draws the automap of `viewer`. With `shows_opponents`, other players are drawn even in deathmatch.
    #[doc(alias = "AM_Drawer")]
    pub fn draw_map(
        &self,
        painter: &mut Painter<'_>,
        world: &World,
        viewer: PlayerId,
        seen: &SeenLinedefs,
        fraction: Fixed,
        shows_opponents: bool,
    ) {
        let get_pose = |mobj: &Mobj| {
            let (position, angle) = mobj.get_previous_pose(world.time);
            let interpolate = |from: Fixed, to| from.lerp(to, fraction);
            let position =
                Vec2::new(interpolate(position.x, mobj.position.x), interpolate(position.y, mobj.position.y));
            (position, angle.lerp(mobj.angle, fraction))
        };
        let mut viewport = self.viewport;
        if !self.is_detached
            && (fraction != Fixed::ONE || painter.framebuffer.resolution() != Resolution::CLASSIC)
        {
            viewport.set_center(get_pose(world.get_player_mobj(viewer)).0);
        }
        painter.framebuffer.fill_rect(Rect { height: STATUS_BAR_TOP, ..painter.framebuffer.bounds() }, BLACK);
        let mut renderer = AutomapRenderer::new(painter.framebuffer, &viewport);
        if self.shows_grid {
            renderer.draw_grid(to_map_point(world.map.blockmap.grid.origin));
        }
        for (id, linedef) in world.map.linedefs.iter_enumerated() {
            if let Some(color) = self.get_linedef_color(world, id, viewer, seen) {
                renderer.draw_line(to_map_point(linedef.ray.start), to_map_point(linedef.ray.end()), color);
            }
        }
        let mode = world.setup.mode;
        for id in PlayerId::ALL.into_iter().filter(|&id| world.players[id].in_game) {
            let (shape, color) = match mode.is_multiplayer() {
                false if self.reveal_mode == RevealMode::Nothing => (ARROW, SINGLE_PLAYER_COLOR),
                false => (CHEAT_ARROW, SINGLE_PLAYER_COLOR),
                true if mode.is_deathmatch() && !shows_opponents && id != viewer => continue,
                true if world.players[id].has_power(Power::Invisibility) => (ARROW, INVISIBLE_PLAYER_COLOR),
                true => (ARROW, PLAYER_COLORS[id]),
            };
            renderer.draw_shape(shape, get_pose(world.get_player_mobj(id)), color);
        }
        if self.reveal_mode == RevealMode::Objects {
            let mobjs = world.sectors.ids().flat_map(|sector| world.iter_sector_mobjs(sector));
            mobjs.for_each(|mobj| renderer.draw_shape(TRIANGLE, get_pose(mobj), MOBJ_COLOR));
        }
        renderer
            .rasterizer
            .draw_points([(renderer.rasterizer.width / 2, renderer.rasterizer.height / 2)], GRAY);
        self.draw_marks(painter, &viewport);
    }

    #[doc(alias = "AM_drawWalls")]
    fn get_linedef_color(
        &self,
        world: &World,
        id: LinedefId,
        viewer: PlayerId,
        seen: &SeenLinedefs,
    ) -> Option<u8> {
        let (linedef, is_revealed) = (&world.map.linedefs[id], self.reveal_mode > RevealMode::Nothing);
        if !is_revealed && linedef.flags.contains(LinedefFlags::NEVER_MAPPED) {
            return None;
        }
        if !is_revealed && !seen.contains(id) && !linedef.flags.contains(LinedefFlags::ALREADY_MAPPED) {
            return world.players[viewer].has_power(Power::ComputerMap).then_some(UNSEEN_COLOR);
        }
        if world.setup.compatibility.has_boom_specials
            && !linedef.flags.contains(LinedefFlags::SECRET)
            && let Some(color) = get_lock_color(world.get_linedef_special(id))
        {
            return Some(color);
        }
        let front = &world.sectors[linedef.front_sector];
        match linedef.back_sector.map(|back| &world.sectors[back]) {
            None => Some(WALL_COLOR),
            Some(_) if world.get_linedef_special(id) == TELEPORT_SPECIAL => Some(TELEPORTER_COLOR),
            Some(_) if linedef.flags.contains(LinedefFlags::SECRET) => Some(WALL_COLOR),
            Some(back) if back.floor_height != front.floor_height => Some(FLOOR_CHANGE_COLOR),
            Some(back) if back.ceiling_height != front.ceiling_height => Some(CEILING_CHANGE_COLOR),
            Some(_) => is_revealed.then_some(GRAY),
        }
    }

    fn draw_marks(&self, painter: &mut Painter<'_>, viewport: &Viewport) {
        let bounds = painter.framebuffer.bounds();
        for (number, &mark) in self.marks.iter().enumerate() {
            let offset = mark - viewport.corner;
            let (x, y) =
                ((offset.x * viewport.scale).floor(), STATUS_BAR_TOP - (offset.y * viewport.scale).floor());
            if (bounds.x..=bounds.x + bounds.width - MARK_SIZE.0).contains(&x)
                && (0..=STATUS_BAR_TOP - MARK_SIZE.1).contains(&y)
            {
                painter.draw_patch(x, y, &format_args!("AMMNUM{number}"));
            }
        }
    }
}
