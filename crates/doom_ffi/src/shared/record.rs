//! Records: `repr(C)` snapshots of game state, which a host reads, edits and applies.

mod object;
mod player;
mod settings;
mod status;

use doom_sim::math::{Fixed, Vec3};
pub use object::Object;
pub(crate) use object::ObjectRecords;
pub use player::Player;
pub use settings::Settings;
pub use status::{Status, StatusFlag};

fn to_fixed_vector(x: i32, y: i32, z: i32) -> Vec3 {
    Vec3 { x: Fixed(x), y: Fixed(y), z: Fixed(z) }
}
