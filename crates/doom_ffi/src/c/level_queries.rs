//! Answers questions about the level in play. Each call fails outside a level.

use doom_sim::{Doom, EditError, Level, LinedefSnapshot, MobjId, SectorSnapshot};

use super::arguments::{encode_optional_id, parse_player_id, parse_thing_kind, to_position};
use super::boundary::{CallResult, write_array};
use super::game::Game;

/// A region of the map with one floor and one ceiling. Heights are in 16.16 fixed-point map units.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Sector {
    /// The height of the floor.
    pub floor: i32,
    /// The height of the ceiling.
    pub ceiling: i32,
    /// The light level, from 0 to 255.
    pub light: i16,
    /// The sector special's number, or 0.
    pub special: i16,
    /// The tag by which linedef specials refer to the sector.
    pub tag: i16,
}

/// A wall, or the border between two sectors. Coordinates are in 16.16 fixed-point map units.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Linedef {
    /// The x and y of the start vertex.
    pub start: [i32; 2],
    /// The x and y of the end vertex.
    pub end: [i32; 2],
    /// The index of the sector on the right.
    pub front: u32,
    /// The index of the sector on the left, or `UINT32_MAX` if there is none.
    pub back: u32,
    /// The linedef special's number, or 0.
    pub special: i16,
    /// The tag of the sectors that the special affects.
    pub tag: i16,
    /// The original's `ML_*` flag bits.
    pub flags: u16,
}

impl From<SectorSnapshot> for Sector {
    fn from(SectorSnapshot { floor, ceiling, light, special, tag, .. }: SectorSnapshot) -> Self {
        Self { floor: floor.0, ceiling: ceiling.0, light, special, tag }
    }
}

impl From<LinedefSnapshot> for Linedef {
    fn from(LinedefSnapshot { start, end, front, back, special, tag, flags, .. }: LinedefSnapshot) -> Self {
        let [start, end] = [start, end].map(|vertex| [vertex.x.0, vertex.y.0]);
        Self {
            start,
            end,
            front: front.0,
            back: back.map_or(u32::MAX, |back| back.0),
            special,
            tag,
            flags: flags.bits(),
        }
    }
}

fn get_level(doom: &Doom) -> CallResult<Level<'_>> {
    Ok(doom.level().ok_or(EditError::NoLevel)?)
}

/// Writes the id of each object to `ids`, in the order of `doom_objects`. An id is valid until its object is removed,
/// the level ends or a save is loaded.
///
/// Writes their number to `count`, even if it exceeds `capacity`. If `capacity` is 0, the array may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_list_object_ids(
    game: *mut Game,
    ids: *mut u64,
    capacity: usize,
    count: *mut usize,
) -> bool {
    unsafe {
        Game::call_for_output(game, count, "count", |doom| {
            write_array(ids, capacity, get_level(doom)?.objects().map(|object| object.id.0), "ids")
        })
    }
}

/// Writes the map's sectors to `sectors`, in index order.
///
/// Writes their number to `count`, even if it exceeds `capacity`. If `capacity` is 0, the array may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_list_sectors(
    game: *mut Game,
    sectors: *mut Sector,
    capacity: usize,
    count: *mut usize,
) -> bool {
    unsafe {
        Game::call_for_output(game, count, "count", |doom| {
            write_array(sectors, capacity, get_level(doom)?.sectors().map(Sector::from), "sectors")
        })
    }
}

/// Writes the map's linedefs to `linedefs`, in index order.
///
/// Writes their number to `count`, even if it exceeds `capacity`. If `capacity` is 0, the array may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_list_linedefs(
    game: *mut Game,
    linedefs: *mut Linedef,
    capacity: usize,
    count: *mut usize,
) -> bool {
    unsafe {
        Game::call_for_output(game, count, "count", |doom| {
            write_array(linedefs, capacity, get_level(doom)?.lines().map(Linedef::from), "linedefs")
        })
    }
}

/// Writes the id of the object of `player` to `id`, or `UINT64_MAX` if they are not in the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_get_player_object(game: *mut Game, player: u32, id: *mut u64) -> bool {
    unsafe {
        Game::call_for_output(game, id, "id", |doom| {
            Ok(encode_optional_id(
                get_level(doom)?.player(parse_player_id(player)?).map(|player| player.body.id),
            ))
        })
    }
}

/// Writes the id of the object that the autoaim of `player` would choose to `id`, or `UINT64_MAX` if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_find_aim_target(game: *mut Game, player: u32, id: *mut u64) -> bool {
    unsafe {
        Game::call_for_output(game, id, "id", |doom| {
            Ok(encode_optional_id(get_level(doom)?.find_aim_target(parse_player_id(player)?)))
        })
    }
}

/// Writes to `result` whether the object `viewer` could see the object `target`, in whichever direction it faces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_has_line_of_sight(
    game: *mut Game,
    viewer: u64,
    target: u64,
    result: *mut bool,
) -> bool {
    unsafe {
        Game::call_for_output(game, result, "result", |doom| {
            Ok(get_level(doom)?.has_line_of_sight(MobjId(viewer), MobjId(target)))
        })
    }
}

/// Writes to `result` whether an object of type `kind` fits at (`x`, `y`), in 16.16 fixed-point map units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn doom_can_place(
    game: *mut Game,
    kind: u32,
    x: i32,
    y: i32,
    result: *mut bool,
) -> bool {
    unsafe {
        Game::call_for_output(game, result, "result", |doom| {
            Ok(get_level(doom)?.can_place(parse_thing_kind(kind)?, to_position(x, y, 0)))
        })
    }
}
