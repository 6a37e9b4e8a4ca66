//! How each sector is drawn: its state at the time of the frame, with Boom's transfers applied.

use core::ops::Range;

use crate::art::{ColormapSetId, FlatId};
use crate::map::{HeightTransfer, SectorId, TextureSlot};
use crate::math::{Fixed, Side, Vec2};
use crate::render::{Camera, View};
use crate::world::World;

/// A sector's state, interpolated to the time of the frame.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct InterpolatedSector {
    pub floor: Fixed,
    pub ceiling: Fixed,
    pub floor_flat: FlatId,
    pub ceiling_flat: FlatId,
    pub light: i16,
}

impl InterpolatedSector {
    /// Samples sector `id` at `fraction` of the way from the previous tic to the current one.
    #[inline]
    pub fn new(world: &World, id: SectorId, fraction: Fixed) -> Self {
        let sector = &world.sectors[id];
        let (mut floor, mut ceiling) = (sector.floor_height, sector.ceiling_height);
        if fraction != Fixed::ONE {
            let previous = sector.get_previous_heights(world.time);
            (floor, ceiling) = (previous.0.lerp(floor, fraction), previous.1.lerp(ceiling, fraction));
        }
        Self {
            floor,
            ceiling,
            floor_flat: sector.floor_flat,
            ceiling_flat: sector.ceiling_flat,
            light: sector.light_level,
        }
    }

    /// Whether there is no opening between this sector and `back`.
    #[inline]
    pub fn is_closed_to(&self, back: &Self) -> bool {
        (back.ceiling <= self.floor) | (back.floor >= self.ceiling)
    }
}

/// The properties that Boom lets a floor or ceiling have apart from its sector.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::render) struct PlaneStyle {
    pub light: i16,
    /// The flat's offset in texels.
    pub offset: Vec2,
}

/// A sector with its transfers applied.
#[derive(Clone, Copy, Default)]
pub(super) struct SectorAppearance {
    pub sector: InterpolatedSector,
    pub floor_style: PlaneStyle,
    pub ceiling_style: PlaneStyle,
    /// The control sector of its fake floor and ceiling, if it has them.
    pub control: Option<InterpolatedSector>,
}

/// The fake floor and ceiling of one sector.
#[derive(Clone, Copy)]
pub(super) struct FakePlanes {
    floor: Fixed,
    ceiling: Fixed,
    colormap_sets: [ColormapSetId; 3],
}

/// Applies the transfers of a map for one viewpoint.
///
/// Fake planes divide a sector into three zones, of which only one is drawn. The fake planes of the viewer's own
/// sector select the zone for every sector in view. Without them it is the middle zone.
#[derive(Clone, Copy)]
pub(super) struct TransferResolver<'a> {
    world: &'a World,
    fraction: Fixed,
    camera_z: Fixed,
    viewer_planes: Option<FakePlanes>,
}

impl<'a> TransferResolver<'a> {
    /// Returns `None` if the game's compatibility level has no transfers.
    pub fn new(world: &'a World, view: &View, camera: &Camera) -> Option<Self> {
        world.setup.compatibility.draws_transfers.then(|| {
            let resolver = Self { world, fraction: view.fraction, camera_z: camera.z, viewer_planes: None };
            Self {
                viewer_planes: resolver.find_fake_planes(world.map.find_sector(camera.position)),
                ..resolver
            }
        })
    }

    pub fn find_fake_planes(&self, id: SectorId) -> Option<FakePlanes> {
        let HeightTransfer { control_sector, colormap_sets } =
            self.world.map.transfers.get_sector_transfers(id).heights?;
        let InterpolatedSector { floor, ceiling, .. } =
            InterpolatedSector::new(self.world, control_sector, self.fraction);
        Some(FakePlanes { floor, ceiling, colormap_sets })
    }

    /// Returns the colormap set of the whole view.
    pub fn select_colormap_set(&self) -> ColormapSetId {
        self.viewer_planes.map_or(ColormapSetId::default(), |planes| {
            let slot = match self.camera_z {
                z if z < planes.floor => TextureSlot::Lower,
                z if z > planes.ceiling => TextureSlot::Upper,
                _ => TextureSlot::Middle,
            };
            planes.colormap_sets[slot as usize]
        })
    }

    fn is_viewer_below(&self) -> bool {
        self.viewer_planes.is_some_and(|planes| self.camera_z <= planes.floor)
    }

    fn is_viewer_above(&self) -> bool {
        self.viewer_planes.is_some_and(|planes| self.camera_z >= planes.ceiling)
    }

    /// Returns sector `id` with its light transfers and flat offsets, but at its real heights.
    fn apply_plane_styles(&self, id: SectorId) -> SectorAppearance {
        let (sectors, transfers) = (&self.world.sectors, self.world.map.transfers.get_sector_transfers(id));
        let build_style = |light_sector: Option<SectorId>, offset| PlaneStyle {
            light: sectors[light_sector.unwrap_or(id)].light_level,
            offset,
        };
        SectorAppearance {
            sector: InterpolatedSector::new(self.world, id, self.fraction),
            floor_style: build_style(transfers.floor_light, sectors[id].floor_offset),
            ceiling_style: build_style(transfers.ceiling_light, sectors[id].ceiling_offset),
            control: None,
        }
    }

    /// Returns the appearance of sector `id`, which is on `side` of the seg being drawn.
    #[doc(alias = "R_FakeFlat")]
    pub fn get_appearance(&self, id: SectorId, side: Side) -> SectorAppearance {
        let own = self.apply_plane_styles(id);
        let Some(heights) = self.world.map.transfers.get_sector_transfers(id).heights else { return own };
        let (mut control, sky) =
            (self.apply_plane_styles(heights.control_sector), self.world.content.art.sky_flat());
        let control_sector = control.sector;
        let InterpolatedSector { floor: fake_floor, ceiling: fake_ceiling, floor_flat, ceiling_flat, .. } =
            control_sector;
        // A sky in the control sector means that the zone has no far plane, so its near plane fills the view.
        let (mut drawn, floor, ceiling) = if self.is_viewer_below() {
            if side == Side::Back {
                (own, own.sector.floor, fake_floor - Fixed(1))
            } else if ceiling_flat == sky {
                (control.sector.ceiling_flat, control.ceiling_style.offset) =
                    (floor_flat, control.floor_style.offset);
                (control, fake_floor, fake_floor - Fixed(1))
            } else {
                (control, own.sector.floor, fake_floor - Fixed(1))
            }
        } else if !self.is_viewer_above() || own.sector.ceiling <= fake_ceiling {
            (own, fake_floor, fake_ceiling)
        } else if floor_flat == sky {
            (control.sector.floor_flat, control.floor_style.offset) =
                (ceiling_flat, control.ceiling_style.offset);
            (control, fake_ceiling + Fixed(1), fake_ceiling)
        } else {
            (control, fake_ceiling + Fixed(1), own.sector.ceiling)
        };
        (drawn.sector.floor, drawn.sector.ceiling, drawn.control) = (floor, ceiling, Some(control_sector));
        drawn
    }

    /// Returns the screen rows in which a sprite is in the viewer's zone. The sprite spans the world `heights` in a
    /// sector with `planes`, and has `scale` rows per map unit.
    pub fn clip_sprite_rows(
        &self,
        camera: &Camera,
        planes: FakePlanes,
        heights: Range<Fixed>,
        scale: Fixed,
    ) -> Range<i32> {
        let (camera_z, mut rows) = (self.camera_z, camera.projection.rows.clone());
        let is_beyond_floor = if self.viewer_planes.is_some_and(|viewer| camera_z < viewer.floor) {
            heights.start >= planes.floor
        } else {
            heights.end < planes.floor
        };
        let is_beyond_ceiling = if self.viewer_planes.is_some_and(|viewer| camera_z > viewer.ceiling) {
            heights.end < planes.ceiling && camera_z >= planes.ceiling
        } else {
            heights.start >= planes.ceiling
        };
        if is_beyond_floor || is_beyond_ceiling {
            return 0..0;
        }
        // A plane whose row is outside the viewport does not clip.
        let project_height = |height: Fixed| {
            let offset = (i64::from((height - camera_z).0) * i64::from(scale.0)) >> 16;
            Some((((i64::from(camera.horizon) << 16) - offset) >> 16) as i32)
                .filter(|row| camera.projection.rows.contains(row))
        };
        if let Some(row) = project_height(planes.floor).filter(|_| planes.floor > heights.start) {
            if planes.floor <= camera_z || (self.viewer_planes.is_some() && !self.is_viewer_below()) {
                rows.end = row;
            } else if self.is_viewer_below() {
                rows.start = row + 1;
            }
        }
        if let Some(row) = project_height(planes.ceiling).filter(|_| planes.ceiling < heights.end) {
            if self.is_viewer_above() {
                rows.end = rows.end.min(row);
            } else {
                rows.start = rows.start.max(row + 1);
            }
        }
        rows
    }
}
