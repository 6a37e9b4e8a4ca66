//! Finds the mobjs that a view would draw, without writing any pixels.

use alloc::vec::Vec;
use core::ops::Range;

use super::raster::visit_drawn_pixels;
use super::scene::{Scene, TraversalScratch, select_image_variant};
use super::{Camera, Projection, Resolution, ScreenRect, SeenLinedefs, Vectors, View};
use crate::art::{ImageSource, OverflowCache};
use crate::id::MobjId;
use crate::world::World;

/// A mobj of which at least one pixel is drawn in a view.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub struct VisibleMobj {
    /// The mobj's id.
    pub id: MobjId,
    /// The bounding rectangle of the drawn pixels.
    pub bounds: ScreenRect,
    /// The distance along the view direction, in map units.
    pub depth: f32,
}

/// Returns the mobjs that `view` draws, from near to far. With a `point` in frame coordinates from 0 to 1, it returns
/// only those that draw the pixel there.
pub fn find_visible_mobjs(
    world: &World,
    view: &View,
    resolution: Resolution,
    point: Option<[f32; 2]>,
) -> Vec<VisibleMobj> {
    let (projection, mut overflow_cache) = (Projection::new(resolution, view.size), OverflowCache::default());
    let camera = Camera::new(&projection, world, view, Vectors::Best.detect_level());
    let images =
        ImageSource::new(&world.content.art, select_image_variant(world, view, &camera), &mut overflow_cache);
    let mut scene = Scene::default();
    scene.rebuild(
        world,
        images,
        view,
        &camera,
        &mut TraversalScratch::default(),
        &mut SeenLinedefs::default(),
    );

    let Range { start: left, end: right } = projection.viewport_columns;
    let to_rect = |columns: Range<i32>, rows| {
        let [start, end] =
            [columns.start, columns.end].map(|x| right.min(left + x as usize * projection.pixel_width));
        ScreenRect::from_pixels(start..end, rows, resolution)
    };
    let mut mobjs = Vec::new();
    for vissprite in scene.vissprites() {
        let (mut bounds, mut is_selected) = (None, point.is_none());
        visit_drawn_pixels(images, &scene, &camera, vissprite, &mut |column, rows| {
            is_selected |=
                point.is_some_and(|[x, y]| to_rect(column..column + 1, rows.clone()).contains(x, y));
            let (all_columns, all_rows) = bounds.get_or_insert((column..column, rows.clone()));
            (all_columns.end, *all_rows) =
                (column + 1, all_rows.start.min(rows.start)..all_rows.end.max(rows.end));
        });
        if let Some((columns, rows)) = bounds.filter(|_| is_selected) {
            let depth = projection.focal_y.to_f32() / vissprite.scale.to_f32();
            mobjs.push(VisibleMobj { id: vissprite.mobj, bounds: to_rect(columns, rows), depth });
        }
    }
    mobjs.reverse();
    mobjs
}
