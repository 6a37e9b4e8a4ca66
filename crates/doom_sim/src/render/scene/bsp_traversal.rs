//! Traverses the BSP front to back to find the visible subsectors.

use alloc::vec::Vec;

use super::Scene;
use super::clip_bounds::ColumnClipBounds;
use super::sector_appearance::{InterpolatedSector, PlaneStyle, SectorAppearance, TransferResolver};
use super::sky::Sky;
use super::solid_column_mask::SolidColumnMask;
use super::visplane::{VisplaneId, VisplaneKey};
use crate::art::{AnimationClock, Art, FlatId, ImageSource};
use crate::map::{NodeId, SectorId, SubsectorId};
use crate::math::{Fixed, Side, Vec2};
use crate::render::{Camera, SeenLinedefs, View};
use crate::world::World;

/// The visplanes that a subsector's walls extend. A plane that faces away from the camera has none.
#[derive(Clone, Copy, Default)]
pub(super) struct SectorVisplanes {
    pub floor: Option<VisplaneId>,
    pub ceiling: Option<VisplaneId>,
}

/// The traversal's buffers, which are reused between frames.
#[derive(Default)]
pub(in crate::render) struct TraversalScratch {
    pub(super) clip_bounds: ColumnClipBounds,
    pub(super) solid_columns: SolidColumnMask,
    /// Stack of the nodes whose far child has not been visited.
    pending_nodes: Vec<(NodeId, Side)>,
    /// For each sector, the number of the last frame that visited it, and its visplanes in that frame.
    sector_visits: Vec<(u32, SectorVisplanes)>,
    frame_number: u32,
}

/// The state of one frame's traversal.
pub(super) struct BspTraversal<'a> {
    pub world: &'a World,
    pub art: &'a Art,
    pub images: ImageSource<'a>,
    pub view: &'a View,
    pub camera: &'a Camera<'a>,
    pub scene: &'a mut Scene,
    pub scratch: &'a mut TraversalScratch,
    pub seen: &'a mut SeenLinedefs,
    pub clock: AnimationClock,
    /// `None` at a compatibility level that has no transfers.
    pub transfers: Option<TransferResolver<'a>>,
    /// The appearance of the current subsector's sector. It is set only if there are `transfers`.
    pub front_appearance: SectorAppearance,
}

pub(super) fn traverse_scene(
    world: &World,
    images: ImageSource,
    view: &View,
    camera: &Camera,
    scene: &mut Scene,
    scratch: &mut TraversalScratch,
    seen: &mut SeenLinedefs,
) {
    seen.resize_for_map(world.map.linedefs.len());
    scratch.solid_columns.reset_for_view(camera.projection.width);
    scratch.clip_bounds.reset_for_view(camera.projection);
    if scratch.frame_number == u32::MAX {
        scratch.frame_number = 0;
        scratch.sector_visits.clear();
    }
    scratch.frame_number += 1;
    scratch.sector_visits.resize(world.sectors.len(), Default::default());
    let mut traversal = BspTraversal {
        world,
        art: images.art,
        images,
        view,
        camera,
        scene,
        scratch,
        seen,
        clock: AnimationClock::new(world.time, world.setup.compatibility.starts_animations_at_first_frame),
        transfers: TransferResolver::new(world, view, camera),
        front_appearance: SectorAppearance::default(),
    };
    traversal.traverse_bsp();
    traversal.add_psprites();
}

impl BspTraversal<'_> {
    #[doc(alias = "R_RenderBSPNode")]
    fn traverse_bsp(&mut self) {
        let bsp = &self.world.map.bsp;
        let mut child = bsp.root;
        loop {
            match child.to_node_id() {
                Ok(id) => {
                    let node = &bsp.nodes[id];
                    let near = self.camera.find_side(&node.partition);
                    self.scratch.pending_nodes.push((id, near.opposite()));
                    child = node.children[near as usize];
                }
                Err(subsector) => {
                    self.visit_subsector(subsector);
                    child = loop {
                        let Some((id, far)) = self.scratch.pending_nodes.pop() else { return };
                        let columns = self.camera.project_bounding_box(&bsp.bounds[id][far as usize]);
                        if columns.is_none_or(|columns| self.scratch.solid_columns.has_open_column(columns)) {
                            break bsp.nodes[id].children[far as usize];
                        }
                    };
                }
            }
        }
    }

    /// Returns sector `id` without its transfers.
    #[inline]
    pub fn interpolate_sector(&self, id: SectorId) -> InterpolatedSector {
        InterpolatedSector::new(self.world, id, self.view.fraction)
    }

    #[inline]
    #[doc(alias = "R_Subsector")]
    fn visit_subsector(&mut self, subsector: SubsectorId) {
        let bsp = &self.world.map.bsp;
        let sector = bsp.subsectors[subsector].sector;
        let interpolated = if let Some(transfers) = &self.transfers {
            self.front_appearance = transfers.get_appearance(sector, Side::Front);
            self.front_appearance.sector
        } else {
            self.interpolate_sector(sector)
        };
        let (frame_number, mut visplanes) = self.scratch.sector_visits[usize::from(sector)];
        if frame_number != self.scratch.frame_number {
            visplanes = if self.transfers.is_some() {
                self.find_transferred_visplanes(sector)
            } else {
                self.find_visplanes(&interpolated)
            };
            self.scratch.sector_visits[usize::from(sector)] = (self.scratch.frame_number, visplanes);
            self.add_sector_vissprites(sector);
        }
        for seg in bsp.get_segs(subsector) {
            self.add_seg(seg, &interpolated, &mut visplanes);
        }
    }

    fn find_visplanes(&mut self, sector: &InterpolatedSector) -> SectorVisplanes {
        let (style, sky) =
            (PlaneStyle { light: sector.light, offset: Vec2::ZERO }, Sky::from_texture(self.view.sky));
        let has_ceiling = sector.ceiling > self.camera.z || sector.ceiling_flat == self.art.sky_flat();
        SectorVisplanes {
            floor: (sector.floor < self.camera.z)
                .then(|| self.find_visplane(sector.floor, sector.floor_flat, style, sky)),
            ceiling: has_ceiling.then(|| self.find_visplane(sector.ceiling, sector.ceiling_flat, style, sky)),
        }
    }

    /// Like [`Self::find_visplanes`], for sector `id`, which has `front_appearance`.
    #[inline(never)]
    fn find_transferred_visplanes(&mut self, id: SectorId) -> SectorVisplanes {
        let SectorAppearance { sector, floor_style, ceiling_style, control } = self.front_appearance;
        let sky = Sky::from_transfer(self.world, id, self.clock).unwrap_or(Sky::from_texture(self.view.sky));
        let (camera_z, sky_flat) = (self.camera.z, self.art.sky_flat());
        let has_floor =
            sector.floor < camera_z || control.is_some_and(|control| control.ceiling_flat == sky_flat);
        let has_ceiling = sector.ceiling > camera_z
            || sector.ceiling_flat == sky_flat
            || control.is_some_and(|control| control.floor_flat == sky_flat);
        SectorVisplanes {
            floor: has_floor.then(|| self.find_visplane(sector.floor, sector.floor_flat, floor_style, sky)),
            ceiling: has_ceiling
                .then(|| self.find_visplane(sector.ceiling, sector.ceiling_flat, ceiling_style, sky)),
        }
    }

    /// Returns the visplane of a floor or ceiling, which shows `sky` if `flat` is the sky flat.
    #[inline(always)]
    fn find_visplane(&mut self, height: Fixed, flat: FlatId, style: PlaneStyle, sky: Sky) -> VisplaneId {
        let (art, visplanes) = (self.art, &mut self.scene.visplanes);
        if flat == art.sky_flat() {
            visplanes.find_or_insert(VisplaneKey::Sky(sky), art, self.clock)
        } else {
            visplanes.find_or_insert(VisplaneKey::Flat { height, flat, style }, art, self.clock)
        }
    }
}
