//! Boom's linedef specials that start a thinker when the level loads: scrollers, friction and pushers.

/// What a scroller moves, in the tagged sectors or linedefs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScrollSurface {
    Ceiling,
    Floor,
    Mobjs,
    FloorAndMobjs,
    Walls,
}

/// How the heights of the linedef's front sector affect a scroller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScrollControl {
    Constant,
    /// The scroller moves in proportion to a change of height.
    Displacement,
    /// The scroller's speed changes in proportion to a change of height.
    Acceleration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelStartSpecial {
    /// Scrolls by 1/32 of the linedef's vector.
    Scroll(ScrollSurface, ScrollControl),
    /// Scrolls the linedef's own front sidedef to the right. The map loader handles the opposite direction (48).
    ScrollOwnWallRight,
    /// Scrolls the linedef's own front sidedef by that sidedef's offsets.
    ScrollOwnWallByOffsets,
    Friction,
    Wind,
    Current,
    PointPusher,
}

impl LevelStartSpecial {
    pub fn decode_special(number: i16) -> Option<Self> {
        use ScrollSurface::*;
        let decode_scroller = |first_number: i16, control| {
            let surfaces = [Ceiling, Floor, Mobjs, FloorAndMobjs, Walls];
            Self::Scroll(surfaces[(number - first_number) as usize], control)
        };
        Some(match number {
            85 => Self::ScrollOwnWallRight,
            214..=218 => decode_scroller(214, ScrollControl::Acceleration),
            223 => Self::Friction,
            224 => Self::Wind,
            225 => Self::Current,
            226 => Self::PointPusher,
            245..=249 => decode_scroller(245, ScrollControl::Displacement),
            250..=254 => decode_scroller(250, ScrollControl::Constant),
            255 => Self::ScrollOwnWallByOffsets,
            _ => return None,
        })
    }
}
