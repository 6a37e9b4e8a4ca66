//! Vanilla's global variables whose values outlive a tic.

use super::opening::Opening;
use crate::map::BlockmapGrid;
use crate::math::Fixed;

/// Values that vanilla may read on a later tic than it wrote them. Demos depend on each.
#[derive(Clone, Debug)]
pub struct VanillaGlobals {
    /// The range of the most recent aim or hitscan. After a punch, a revenant missile's puffs also skip their
    /// spark frames.
    pub attack_range: Fixed,
    /// The most recently computed opening. A hitscan uses it at a linedef that is flagged two-sided but has
    /// no back sector.
    pub opening: Opening,
    /// Whether the most recently moved player was on the ground. It controls the view bob just after a
    /// teleport.
    pub is_on_ground: bool,
    /// The blockmap's grid, which an intercepts overflow overwrites.
    pub grid: BlockmapGrid,
}
