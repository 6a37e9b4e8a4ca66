//! Selects the texture and alignment of a sector's sky.

use crate::art::{AnimationClock, TextureId};
use crate::map::{SectorId, TextureSlot};
use crate::math::{Angle, Fixed};
use crate::render::resolution::SCREEN_HEIGHT;
use crate::world::World;

/// Converts an angle to a sky column. There are 1,024 columns in 360°.
const COLUMN_SHIFT: u32 = 22;
/// The row of the level's sky texture that is at the horizon.
const HORIZON_ROW: Fixed = Fixed::from_int(SCREEN_HEIGHT / 2);
/// The same for a transferred sky with no offset. It is equivalent for a texture of 128 rows.
const TRANSFER_HORIZON_ROW: Fixed = Fixed::from_int(SCREEN_HEIGHT / 2 - 128);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::render) struct Sky {
    pub texture: TextureId,
    /// The texture row at the horizon.
    pub horizon_row: Fixed,
    /// The angle that is added to the view angle.
    pub rotation: Angle,
    /// The bits that are inverted in each column's angle: all of them to mirror the sky, or none.
    mirror_mask: u32,
}

impl Sky {
    /// Returns the level's own sky, which shows `texture`.
    #[inline]
    pub(super) fn from_texture(texture: TextureId) -> Self {
        Self { texture, horizon_row: HORIZON_ROW, rotation: Angle(0), mirror_mask: 0 }
    }

    /// Returns the sky that is transferred to `sector`, if there is one.
    pub(super) fn from_transfer(world: &World, sector: SectorId, clock: AnimationClock) -> Option<Self> {
        let transfer = world.map.transfers.get_sector_transfers(sector).sky?;
        let sidedef = world.get_sidedef(transfer.sidedef);
        Some(Self {
            texture: world.content.art.animated_texture(sidedef.textures[TextureSlot::Upper as usize], clock),
            horizon_row: TRANSFER_HORIZON_ROW + sidedef.y_offset,
            rotation: Angle(sidedef.x_offset.0 as u32),
            mirror_mask: if transfer.is_mirrored { u32::MAX } else { 0 },
        })
    }

    /// Returns the texture column in the direction `angle`, which must include [`Self::rotation`].
    #[inline(always)]
    pub fn get_column(&self, angle: Angle) -> i32 {
        ((angle.0 ^ self.mirror_mask) >> COLUMN_SHIFT) as i32
    }
}
