//! Converts the visible ranges of a seg into opaque walls, visplane fragments and drawsegs.

use core::ops::Range;

use fearless_simd::dispatch;

use super::bsp_traversal::{BspTraversal, SectorVisplanes};
use super::clip_bounds::{WallEdges, WallPart, WallPartRows};
use super::sector_appearance::{InterpolatedSector, SectorAppearance};
use super::{Drawseg, RowRangeOffset};
use crate::art::{FlatId, TextureId};
use crate::map::{LinedefFlags, Seg, Sidedef, TextureSlot};
use crate::math::{Fixed, Ray, Side};
use crate::render::camera::{Facing, WallProjection};
use crate::render::light::LightLevel;

/// The back sector of a two-sided linedef that has no back sidedef. The original reads it from address 0.
const NULL_SECTOR: InterpolatedSector = InterpolatedSector {
    floor: Fixed(0x0019_9257),
    ceiling: Fixed(0x0070_06f4),
    floor_flat: FlatId(u32::MAX),
    ceiling_flat: FlatId(u32::MAX),
    light: 0,
};

/// A texture projected on a wall.
#[derive(Clone, Copy)]
pub(in crate::render) struct WallSurface {
    pub wall_projection: WallProjection,
    pub texture: TextureId,
    /// Height of the texture's top edge above the camera.
    pub top: Fixed,
    pub light: LightLevel,
}

/// An opaque wall surface and the pixels that it covers.
pub(in crate::render) struct OpaqueWall {
    pub surface: WallSurface,
    pub columns: Range<i32>,
    pub rows: RowRangeOffset,
}

/// A seg with its sidedef and the sectors on both sides.
struct Wall<'a> {
    pub seg: &'a Seg,
    pub side: Sidedef,
    pub flags: LinedefFlags,
    pub front: &'a InterpolatedSector,
    pub back: Option<InterpolatedSector>,
    /// Whether it hides everything behind it.
    pub is_solid: bool,
    /// Whether transfers or flat offsets end the front floor here, even if the two sectors are equal.
    pub splits_floor: bool,
    pub splits_ceiling: bool,
}

impl Wall<'_> {
    #[inline]
    fn get_texture(&self, tier: TextureSlot) -> TextureId {
        self.side.textures[tier as usize]
    }

    #[inline]
    fn has_texture(&self, tier: TextureSlot) -> bool {
        self.get_texture(tier) != TextureId::NONE
    }

    #[inline]
    pub fn has_middle(&self) -> bool {
        self.has_texture(TextureSlot::Middle)
    }

    /// Fake contrast, in light levels: east-west walls are darker and north-south walls brighter, which makes
    /// corners visible.
    #[inline]
    fn fake_contrast(&self) -> i32 {
        let Seg { start, end, .. } = self.seg;
        if start.y == end.y { -1 } else { i32::from(start.x == end.x) }
    }
}

impl BspTraversal<'_> {
    /// Adds each column range of `seg` that no solid wall occludes.
    #[inline]
    #[doc(alias = "R_ClipSolidWallSegment", alias = "R_ClipPassWallSegment")]
    pub(super) fn add_seg(&mut self, seg: &Seg, front: &InterpolatedSector, visplanes: &mut SectorVisplanes) {
        let Facing::Front(columns) = self.camera.project_segment(seg.start, seg.end) else { return };
        let Some(mut open_range) = self.scratch.solid_columns.find_open_range(columns.clone()) else {
            return;
        };
        let linedef = &self.world.map.linedefs[seg.linedef];
        let back = seg
            .back_sector
            .map(|id| self.interpolate_sector(id))
            .or(linedef.is_two_sided().then_some(NULL_SECTOR));
        let side = self.world.get_sidedef(seg.sidedef);
        let is_solid = back.is_none_or(|back| front.is_closed_to(&back));
        let mut wall = Wall {
            seg,
            side,
            flags: linedef.flags,
            front,
            back,
            is_solid,
            splits_floor: false,
            splits_ceiling: false,
        };
        if let Some((transfers, id)) = self.transfers.as_ref().zip(seg.back_sector) {
            self.apply_transfers(&mut wall, &transfers.get_appearance(id, Side::Back));
        }
        // A linedef between identical sectors, such as a trigger, draws nothing.
        if !wall.is_solid
            && wall.back == Some(*front)
            && !(wall.has_middle() | wall.splits_floor | wall.splits_ceiling)
        {
            return;
        }
        self.seen.insert(seg.linedef);
        loop {
            self.add_wall(&wall, open_range.clone(), visplanes);
            let Some(next) = self.scratch.solid_columns.find_open_range(open_range.end..columns.end) else {
                break;
            };
            open_range = next;
        }
        if wall.is_solid {
            self.scratch.solid_columns.mark_solid(columns);
        }
    }

    /// Replaces the back sector of a two-sided `wall` with `back`, and applies Boom's rules for what ends there.
    #[inline(never)]
    fn apply_transfers(&self, wall: &mut Wall, back: &SectorAppearance) {
        let SectorAppearance { sector: front, floor_style, ceiling_style, control } = self.front_appearance;
        let sky = self.art.sky_flat();
        // A gap in a closed door's textures is a mapping trick, through which the view must continue.
        let is_closed_door = back.sector.ceiling <= back.sector.floor
            && (back.sector.ceiling >= front.ceiling || wall.has_texture(TextureSlot::Upper))
            && (back.sector.floor <= front.floor || wall.has_texture(TextureSlot::Lower))
            && (back.sector.ceiling_flat != sky || front.ceiling_flat != sky);
        wall.back = Some(back.sector);
        wall.is_solid = front.is_closed_to(&back.sector) || is_closed_door;
        wall.splits_floor = floor_style != back.floor_style || control.is_some();
        wall.splits_ceiling =
            ceiling_style != back.ceiling_style || (control.is_some() && front.ceiling_flat != sky);
    }

    #[doc(alias = "R_StoreWallRange")]
    fn add_wall(&mut self, wall: &Wall, columns: Range<i32>, visplanes: &mut SectorVisplanes) {
        let (camera, front) = (self.camera, wall.front);
        let wall_projection = camera.project_wall(wall.seg, wall.side.x_offset, columns.clone());
        let project_edge =
            |height| camera.project_edge(&wall_projection, height, columns.end - columns.start);

        // There is no upper wall between two sky ceilings: the sky extends down to the back sector's ceiling.
        let sky = self.art.sky_flat();
        let sky_back = wall.back.filter(|back| (front.ceiling_flat == sky) & (back.ceiling_flat == sky));
        let ceiling = sky_back.map_or(front.ceiling, |back| back.ceiling);

        let (mut ends_ceiling, mut ends_floor) = (visplanes.ceiling.is_some(), visplanes.floor.is_some());
        let (mut upper, mut lower) = (wall.has_middle().then_some(front.floor), None);
        if let Some(back) = &wall.back {
            let ends_both = wall.is_solid | (back.light != front.light);
            ends_ceiling &= ends_both
                | wall.splits_ceiling
                | (back.ceiling != ceiling)
                | (back.ceiling_flat != front.ceiling_flat);
            ends_floor &= ends_both
                | wall.splits_floor
                | (back.floor != front.floor)
                | (back.floor_flat != front.floor_flat);
            upper = ((back.ceiling < ceiling) & wall.has_texture(TextureSlot::Upper)).then_some(back.ceiling);
            lower = ((back.floor > front.floor) & wall.has_texture(TextureSlot::Lower)).then_some(back.floor);
        }
        for (visplane, ends_here) in
            [(&mut visplanes.ceiling, ends_ceiling), (&mut visplanes.floor, ends_floor)]
        {
            if let Some(id) = visplane.as_mut().filter(|_| ends_here) {
                *id = self.scene.visplanes.find_or_split(*id, &columns, &self.scene.row_ranges);
            }
        }
        let edges = WallEdges {
            ceiling: project_edge(ceiling),
            floor: project_edge(front.floor),
            upper: upper.map(project_edge),
            lower: lower.map(project_edge),
            ends_ceiling,
            ends_floor,
            // The later of two visplanes is drawn on top, but the sky is drawn after all of them.
            floor_hides_ceiling: (front.ceiling_flat == sky) & (visplanes.floor > visplanes.ceiling),
        };
        let (clip_bounds, row_ranges) = (&mut self.scratch.clip_bounds, &mut self.scene.row_ranges);
        let parts = dispatch!(camera.vectors, simd => clip_bounds.clip_wall(simd, &edges, columns.clone(), row_ranges));

        for (visplane, part) in [(visplanes.ceiling, WallPart::Ceiling), (visplanes.floor, WallPart::Floor)] {
            if let Some((visplane, rows)) = visplane.zip(parts.get_visible_rows(part)) {
                self.scene.visplanes.add_fragment(visplane, columns.clone(), rows);
            }
        }
        self.add_opaque_walls(wall, &wall_projection, ceiling, &columns, &parts);
        self.add_drawseg(wall, &wall_projection, columns, parts.get_rows(WallPart::Opening));
    }

    /// Builds the surface of one texture of `wall`. `top` is the world height of the texture's top edge,
    /// before the sidedef's vertical offset is applied.
    #[inline]
    fn build_surface(
        &self,
        wall: &Wall,
        wall_projection: &WallProjection,
        tier: TextureSlot,
        top: Fixed,
        light: i16,
    ) -> WallSurface {
        WallSurface {
            wall_projection: *wall_projection,
            texture: self.art.animated_texture(wall.get_texture(tier), self.clock),
            top: top + wall.side.y_offset - self.camera.z,
            light: self.camera.get_light_level(light, wall.fake_contrast()),
        }
    }

    #[inline]
    fn add_opaque_walls(
        &mut self,
        wall: &Wall,
        wall_projection: &WallProjection,
        ceiling: Fixed,
        columns: &Range<i32>,
        parts: &WallPartRows,
    ) {
        let art = self.art;
        let align_bottom = |height, tier| height + art.get_texture_height(wall.get_texture(tier));
        let lower_unpegged = wall.flags.contains(LinedefFlags::LOWER_UNPEGGED);
        let mut add_opaque_wall = |(tier, top), rows| {
            let surface = self.build_surface(wall, wall_projection, tier, top, wall.front.light);
            self.scene.opaque_walls.push(OpaqueWall { surface, columns: columns.clone(), rows });
        };
        if let Some(rows) = parts.get_visible_rows(WallPart::Upper) {
            let upper_alignment = match wall.back {
                None if lower_unpegged => {
                    (TextureSlot::Middle, align_bottom(wall.front.floor, TextureSlot::Middle))
                }
                None => (TextureSlot::Middle, ceiling),
                Some(_) if wall.flags.contains(LinedefFlags::UPPER_UNPEGGED) => (TextureSlot::Upper, ceiling),
                Some(back) => (TextureSlot::Upper, align_bottom(back.ceiling, TextureSlot::Upper)),
            };
            add_opaque_wall(upper_alignment, rows);
        }
        if let Some((rows, back)) = parts.get_visible_rows(WallPart::Lower).zip(wall.back) {
            add_opaque_wall((TextureSlot::Lower, if lower_unpegged { ceiling } else { back.floor }), rows);
        }
    }

    #[inline]
    fn add_drawseg(
        &mut self,
        wall: &Wall,
        wall_projection: &WallProjection,
        columns: Range<i32>,
        opening: RowRangeOffset,
    ) {
        let (front, camera_z) = (wall.front, self.camera.z);
        let (mut bottom_silhouette_height, mut top_silhouette_height, mut masked_texture_index) =
            (Fixed::MAX, Fixed::MIN, None);
        let open_back = wall.back.filter(|_| !wall.is_solid);
        if let Some(back) = open_back {
            // A step down clips only what is below its edge. A step up clips sprites only if it is above the
            // camera.
            if front.floor > back.floor {
                bottom_silhouette_height = front.floor;
            } else if back.floor <= camera_z && !wall.has_middle() {
                bottom_silhouette_height = Fixed::MIN;
            }
            if front.ceiling < back.ceiling {
                top_silhouette_height = front.ceiling;
            } else if back.ceiling >= camera_z && !wall.has_middle() {
                top_silhouette_height = Fixed::MAX;
            }
            if wall.has_middle() {
                masked_texture_index = Some(self.add_masked_texture(wall, &back, wall_projection));
            } else if (bottom_silhouette_height, top_silhouette_height) == (Fixed::MIN, Fixed::MAX) {
                return;
            }
        }
        let [first, last] = wall_projection.end_scales;
        let scales = [first.min(last), first.max(last)];
        let (ray, opening) = (Ray::from_points(wall.seg.start, wall.seg.end), open_back.map(|_| opening));
        self.scene.drawsegs.push(Drawseg {
            columns,
            scales,
            ray,
            bottom_silhouette_height,
            top_silhouette_height,
            opening,
            masked_texture_index,
        });
    }

    fn add_masked_texture(
        &mut self,
        wall: &Wall,
        back: &InterpolatedSector,
        wall_projection: &WallProjection,
    ) -> u32 {
        // This uses the seg's own front sector, which differs from its subsector's in maps with
        // self-referencing sectors.
        let (mut front, mut back, mut translucency) =
            (self.interpolate_sector(wall.seg.front_sector), *back, None);
        if let Some(transfers) = &self.transfers {
            // The texture is at the real heights, even between fake planes.
            back = wall.seg.back_sector.map_or(back, |id| self.interpolate_sector(id));
            front.light = transfers.get_appearance(wall.seg.front_sector, Side::Front).sector.light;
            translucency = self.world.map.transfers.get_translucency(wall.seg.linedef);
        }
        let top = if wall.flags.contains(LinedefFlags::LOWER_UNPEGGED) {
            let texture = self.art.animated_texture(wall.get_texture(TextureSlot::Middle), self.clock);
            front.floor.max(back.floor) + self.art.get_texture_height(texture)
        } else {
            front.ceiling.min(back.ceiling)
        };
        let surface = self.build_surface(wall, wall_projection, TextureSlot::Middle, top, front.light);
        self.scene.drawsegs.masked_textures.push((surface, translucency));
        self.scene.drawsegs.masked_textures.len() as u32 - 1
    }
}
