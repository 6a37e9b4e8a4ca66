//! Visibility: the rows that each surface covers in each column of a frame.

mod bsp_traversal;
mod clip_bounds;
mod drawseg;
mod sector_appearance;
mod sky;
mod solid_column_mask;
mod visplane;
mod vissprite;
mod wall;

use alloc::vec::Vec;
use core::ops::Range;

pub(super) use self::bsp_traversal::TraversalScratch;
pub(super) use self::clip_bounds::{RowRangeBuffer, RowRangeOffset, unpack_rows};
pub(super) use self::drawseg::{Drawseg, DrawsegList};
use self::sector_appearance::TransferResolver;
pub(super) use self::visplane::{Visplane, VisplaneKey, VisplaneList};
pub(super) use self::vissprite::{MIN_DEPTH, SpriteStyle, Vissprite};
pub(super) use self::wall::{OpaqueWall, WallSurface};
use super::{Camera, SeenLinedefs, View};
use crate::art::{ImageSource, ImageVariant};
use crate::math::{Fixed, Tics};
use crate::world::World;

/// Everything to rasterize in one frame. It refers to graphics by id, and does not borrow the world.
#[derive(Default)]
pub(super) struct Scene {
    pub row_ranges: RowRangeBuffer,
    pub visplanes: VisplaneList,
    pub opaque_walls: Vec<OpaqueWall>,
    pub drawsegs: DrawsegList,
    vissprites: Vec<Vissprite>,
    /// Sorted keys, with a vissprite's scale in the high 32 bits and its index in the low 32 bits.
    vissprite_order: Vec<u64>,
    /// The weapon, then its muzzle flash.
    pub psprites: [Option<Vissprite>; 2],
    pub time: Tics,
}

impl Scene {
    /// Replaces the scene with what is visible from `camera`.
    pub fn rebuild(
        &mut self,
        world: &World,
        images: ImageSource,
        view: &View,
        camera: &Camera,
        scratch: &mut TraversalScratch,
        seen: &mut SeenLinedefs,
    ) {
        self.row_ranges.clear();
        self.visplanes.clear();
        self.opaque_walls.clear();
        self.drawsegs.clear(camera.projection.width);
        self.vissprites.clear();
        self.vissprite_order.clear();
        self.time = world.time;
        bsp_traversal::traverse_scene(world, images, view, camera, self, scratch, seen);
        self.vissprite_order.sort_unstable();
    }

    /// Iterates over the vissprites from far to near. Ties keep their insertion order.
    #[doc(alias = "R_SortVisSprites")]
    pub fn vissprites(&self) -> impl Iterator<Item = &Vissprite> {
        self.vissprite_order.iter().map(|&key| &self.vissprites[key as u32 as usize])
    }

    /// Narrows `clip_rows`, the start and end row of `vissprite` from `columns.start` on, to the rows that `drawseg`
    /// leaves visible in `columns`.
    #[inline]
    pub fn clip_by_drawseg(
        &self,
        vissprite: &Vissprite,
        drawseg: &Drawseg,
        camera_z: Fixed,
        columns: &Range<i32>,
        clip_rows: &mut [[i16; 2]],
    ) {
        let clip_rows = &mut clip_rows[..columns.len()];
        let Some(opening) = drawseg.opening else { return clip_rows.fill([0; 2]) };
        let (clips_top, clips_bottom) = (
            vissprite.top + camera_z > drawseg.top_silhouette_height,
            vissprite.bottom_z < drawseg.bottom_silhouette_height,
        );
        if clips_top | clips_bottom {
            let (max_top, min_end) =
                (if clips_top { i16::MAX } else { 0 }, if clips_bottom { 0 } else { i16::MAX });
            for ([top, end], &packed_range) in clip_rows.iter_mut().zip(self.row_ranges.get(opening, columns))
            {
                let opening = unpack_rows(packed_range);
                *top = (*top).max((opening.start as i16).min(max_top));
                *end = (*end).min((opening.end as i16).max(min_end));
            }
        }
    }

    #[inline]
    fn add_vissprite(&mut self, vissprite: Vissprite) {
        self.vissprite_order.push((vissprite.scale.0 as u64) << 32 | self.vissprites.len() as u64);
        self.vissprites.push(vissprite);
    }
}

/// Returns the variant of the images that `camera` sees.
pub(super) fn select_image_variant(world: &World, view: &View, camera: &Camera) -> ImageVariant {
    ImageVariant {
        colormap_set: TransferResolver::new(world, view, camera)
            .map(|resolver| resolver.select_colormap_set())
            .unwrap_or_default(),
        tiles_whole_textures: world.setup.compatibility.tiles_whole_textures,
    }
}

/// Returns the intersection of `a` and `b`, which may be empty.
#[inline]
pub(super) fn intersect_ranges(a: &Range<i32>, b: &Range<i32>) -> Range<i32> {
    a.start.max(b.start)..a.end.min(b.end)
}
