//! Converts the numbers that C passes to the engine's types.

use doom_sim::math::{Fixed, Vec3};
use doom_sim::{MobjId, PlayerId, ThingKind};

use super::boundary::CallResult;

/// The object id that stands for no object. It is `UINT64_MAX` in C.
///
/// cbindgen:ignore
const NO_OBJECT: u64 = u64::MAX;

pub fn parse_player_id(index: u32) -> CallResult<PlayerId> {
    let player = PlayerId::ALL.get(index as usize);
    Ok(*player.ok_or_else(|| format!("player index is {index}; expected 0 to 3"))?)
}

pub fn parse_thing_kind(number: u32) -> CallResult<ThingKind> {
    let kind = u8::try_from(number).ok().and_then(ThingKind::from_repr);
    Ok(kind.ok_or_else(|| format!("`kind` is {number}, which is not an object type"))?)
}

pub fn parse_optional_id(id: u64) -> Option<MobjId> {
    (id != NO_OBJECT).then_some(MobjId(id))
}

pub fn encode_optional_id(id: Option<MobjId>) -> u64 {
    id.map_or(NO_OBJECT, |id| id.0)
}

pub fn to_position(x: i32, y: i32, z: i32) -> Vec3 {
    Vec3 { x: Fixed(x), y: Fixed(y), z: Fixed(z) }
}
