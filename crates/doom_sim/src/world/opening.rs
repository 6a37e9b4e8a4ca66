//! The opening of a linedef: the vertical gap between the floors and ceilings on its two sides.

use super::World;
use super::sector::Sector;
use crate::map::Linedef;
use crate::math::Fixed;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Opening {
    pub top: Fixed,
    pub bottom: Fixed,
    pub lowest_floor: Fixed,
    pub height: Fixed,
}

impl Opening {
    #[inline]
    pub fn from_sectors(a: &Sector, b: &Sector) -> Self {
        let (top, bottom) = (a.ceiling_height.min(b.ceiling_height), a.floor_height.max(b.floor_height));
        Self { top, bottom, lowest_floor: a.floor_height.min(b.floor_height), height: top - bottom }
    }
}

impl World {
    /// Computes the opening of `linedef`, and stores it in the vanilla globals. Without a back sector,
    /// `height` is 0 and the other fields keep their previous values.
    #[inline]
    #[doc(alias = "P_LineOpening")]
    pub(in crate::world) fn compute_opening(&mut self, linedef: &Linedef) -> Opening {
        self.globals.opening = match linedef.back_sector {
            Some(back) => Opening::from_sectors(&self.sectors[linedef.front_sector], &self.sectors[back]),
            None => Opening { height: Fixed::ZERO, ..self.globals.opening },
        };
        self.globals.opening
    }
}
