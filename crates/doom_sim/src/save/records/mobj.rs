//! The records of mobjs, and of the level's state that refers to them.

use alloc::vec::Vec;

use crate::save::record::{record_enum, record_struct};
use crate::world::state;

record_struct! { Vec2 for crate::math::Vec2 { x: i32, y: i32 } }
record_struct! { Vec3 for crate::math::Vec3 { x: i32, y: i32, z: i32 } }
record_struct! { MapThing for crate::map::MapThing { x: i16, y: i16, degrees: i16, editor_number: i16, flags: u16 } }
record_struct! { Shot for state::Shot { weapon: u8, number: u32 } }

record_enum! {
    MoveDirection for state::MoveDirection { East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast }
}

record_struct! {
    Mobj for state::MobjState {
        id: u64, kind: u32, state: u32, tics: i32, flags: u32, health: i32, position: Vec3, sector: u32,
        angle: u32, momentum: Vec3, radius: i32, height: i32, floor: i32, ceiling: i32, target: Option<u32>,
        tracer: Option<u32>, move_direction: Option<MoveDirection>, move_count: i32, reaction_time: i32,
        threshold: i32, last_look: u8, player: Option<u8>, spawn_point: MapThing, shot: Option<Shot>,
    }
}

record_struct! {
    SpawnState for state::SpawnState {
        player_starts: [Option<MapThing>; 4], deathmatch_starts: Vec<MapThing>, corpses: Vec<u32>,
        item_respawn_queue: Vec<(MapThing, i32)>,
    }
}

record_struct! { BossBrain for state::BossBrain { targets: Vec<u32>, next_target_index: u32, skips_cube: bool } }
record_struct! { Opening for state::Opening { top: i32, bottom: i32, lowest_floor: i32, height: i32 } }

record_struct! {
    BlockmapGrid for crate::map::BlockmapGrid { origin: Vec2, column_count: i32, row_count: i32 }
    default { is_wide }
}

record_struct! {
    VanillaGlobals for state::VanillaGlobals { attack_range: i32, opening: Opening, is_on_ground: bool, grid: BlockmapGrid }
}
