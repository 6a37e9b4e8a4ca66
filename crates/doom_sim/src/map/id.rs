//! The typed indices of a map's linedefs, sidedefs and sectors.

use crate::math::index_type;

index_type! {
    /// The index of a linedef in its map.
    pub LinedefId
}

index_type! {
    /// The index of a sidedef in its map.
    pub SidedefId
}

index_type! {
    /// The index of a sector in its map.
    pub SectorId
}
