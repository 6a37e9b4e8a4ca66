//! Answers questions about what a frame shows, for a host that draws its own markers or heads-up display.

use std::ffi::c_char;

use doom_sim::{LinedefId, VisibleMobj};

use super::arguments::{encode_optional_id, parse_player_id, to_position};
use super::boundary::write_array;
use super::game::Game;
use super::output::View;

/// A point in a frame, whose top left corner is (0, 0) and whose bottom right corner is (1, 1).
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct ScreenPoint {
    /// The horizontal position, which may be out of range.
    pub x: f32,
    /// The vertical position, which may be out of range.
    pub y: f32,
    /// The distance along the view direction, in map units. If it is 0, the point has no position in the frame.
    pub depth: f32,
    /// The fraction of the frame's height that one map unit covers at this depth.
    pub scale: f32,
}

/// An object of which a frame shows at least one pixel.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct VisibleObject {
    /// The object's id.
    pub id: u64,
    /// The left, top, right and bottom edges of its pixels, each from 0 to 1.
    pub bounds: [f32; 4],
    /// The distance along the view direction, in map units.
    pub depth: f32,
}

impl From<VisibleMobj> for VisibleObject {
    fn from(VisibleMobj { id, bounds, depth, .. }: VisibleMobj) -> Self {
        Self { id: id.0, bounds: [bounds.left, bounds.top, bounds.right, bounds.bottom], depth }
    }
}

/// Projects a map position, in 16.16 fixed-point map units, to the frame of `view`, even if a wall hides it.
///
/// Every field of `point` is 0 if the position is behind the camera, or if the frame has no 3D view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_project_point(
    game: *mut Game,
    view: *const View,
    x: i32,
    y: i32,
    z: i32,
    point: *mut ScreenPoint,
) -> bool {
    unsafe {
        Game::call_for_output(game, point, "point", |doom| {
            let point = doom.project_point(View::parse_pointer(view)?, to_position(x, y, z));
            Ok(point.map_or_else(ScreenPoint::default, |point| ScreenPoint {
                x: point.x,
                y: point.y,
                depth: point.depth,
                scale: point.scale,
            }))
        })
    }
}

/// Writes the objects that the frame of `view` shows to `objects`, from near to far. It costs about as much as
/// drawing.
///
/// Writes their number to `count`, even if it exceeds `capacity`. If `capacity` is 0, the array may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_list_visible_objects(
    game: *mut Game,
    view: *const View,
    objects: *mut VisibleObject,
    capacity: usize,
    count: *mut usize,
) -> bool {
    unsafe {
        Game::call_for_output(game, count, "count", |doom| {
            let mobjs = doom.find_visible_mobjs(View::parse_pointer(view)?);
            write_array(objects, capacity, mobjs.into_iter().map(VisibleObject::from), "objects")
        })
    }
}

/// Writes the id of the nearest object at (`x`, `y`) in the frame of `view` to `id`, or `UINT64_MAX` if there is
/// none. Both coordinates are from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_pick_object(
    game: *mut Game,
    view: *const View,
    x: f32,
    y: f32,
    id: *mut u64,
) -> bool {
    unsafe {
        Game::call_for_output(game, id, "id", |doom| {
            Ok(encode_optional_id(doom.pick_mobj(View::parse_pointer(view)?, x, y).map(|mobj| mobj.id)))
        })
    }
}

/// Writes to `result` whether a frame drawn for `player` has shown the linedef with index `linedef`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_is_linedef_seen(
    game: *mut Game,
    player: u32,
    linedef: u32,
    result: *mut bool,
) -> bool {
    unsafe {
        Game::call_for_output(game, result, "result", |doom| {
            Ok(doom.is_linedef_seen(parse_player_id(player)?, LinedefId(linedef)))
        })
    }
}

/// Writes the lump name of the status bar face of `player`, such as "STFST01", to `name`, which must hold 9 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_get_face_lump(game: *mut Game, player: u32, name: *mut c_char) -> bool {
    unsafe {
        Game::call_for_output(game, name.cast::<[u8; 9]>(), "name", |doom| {
            let lump = doom.get_face_lump(parse_player_id(player)?);
            Ok(std::array::from_fn(|index| lump.as_bytes().get(index).copied().unwrap_or(0)))
        })
    }
}
