//! Queries about what a frame shows, for hosts that draw over it.

use alloc::vec::Vec;

use super::{Doom, View};
use crate::id::{MobjId, PlayerId};
use crate::map::LinedefId;
use crate::math::Vec3;
use crate::render::{self, ScreenPoint, ViewProjection, VisibleMobj};
use crate::wad::LumpName;
use crate::world::World;

impl Doom {
    /// Returns the projection with which [`draw`](Self::draw) would draw `view`, or `None` if that frame has no 3D
    /// view: outside a level, or while the automap is open. It ignores the menu and screen wipes.
    pub fn get_view_projection(&self, view: View) -> Option<ViewProjection> {
        let (world, render_view) = self.find_3d_view(view)?;
        Some(ViewProjection::new(world, &render_view, view.resolution))
    }

    /// Projects the map `position` to the frame of `view`, whether or not a wall hides it.
    ///
    /// Returns `None` if the frame has no 3D view, or `position` is behind the camera. See [`ViewProjection`] for
    /// the inverse.
    pub fn project_point(&self, view: View, position: Vec3) -> Option<ScreenPoint> {
        self.get_view_projection(view)?.project_point(position)
    }

    /// Returns every mobj of which [`draw`](Self::draw) would draw at least one pixel in `view`, from near to far.
    /// The result does not depend on whether the host draws, and is empty if the frame has no 3D view.
    ///
    /// Walls, floors and ceilings hide a mobj. Other mobjs, the weapon and the textures of grates do not, because
    /// they are drawn over it. Each call traverses the scene, which costs about as much as drawing a frame.
    pub fn find_visible_mobjs(&self, view: View) -> Vec<VisibleMobj> {
        self.find_mobjs_at(view, None)
    }

    /// Returns whether the mobj `id` is among [`find_visible_mobjs`](Self::find_visible_mobjs). To test several
    /// mobjs, call that method once instead.
    pub fn is_mobj_visible(&self, view: View, id: MobjId) -> bool {
        self.find_visible_mobjs(view).iter().any(|mobj| mobj.id == id)
    }

    /// Returns the nearest mobj that has an opaque pixel at (`x`, `y`) in `view`. Both coordinates run from 0 to 1,
    /// starting at the frame's top left corner. It costs as much as [`find_visible_mobjs`](Self::find_visible_mobjs).
    pub fn pick_mobj(&self, view: View, x: f32, y: f32) -> Option<VisibleMobj> {
        self.find_mobjs_at(view, Some([x, y])).first().copied()
    }

    /// Returns whether a frame drawn for `player` has shown `linedef` on this level, which is how the automap
    /// discovers walls. It is false for an invalid `linedef`, and in a game that is never drawn.
    pub fn is_linedef_seen(&self, player: PlayerId, linedef: LinedefId) -> bool {
        self.client.huds[player].seen_linedefs.contains(linedef)
    }

    /// Returns the name of the patch that the status bar shows as `player`'s face, such as `STFST01`. The face is
    /// updated even while the status bar is hidden.
    pub fn get_face_lump(&self, player: PlayerId) -> LumpName {
        self.client.huds[player].face.expression.get_lump_name(&self.simulation.content)
    }

    fn find_mobjs_at(&self, view: View, point: Option<[f32; 2]>) -> Vec<VisibleMobj> {
        let Some((world, render_view)) = self.find_3d_view(view) else { return Vec::new() };
        render::find_visible_mobjs(world, &render_view, view.resolution, point)
    }

    fn find_3d_view(&self, view: View) -> Option<(&World, render::View)> {
        let request = self.build_frame_request(view);
        let world = self
            .simulation
            .level_world()
            .filter(|_| !self.client.huds[request.hud_player].automap.is_open)?;
        Some((world, self.client.build_render_view(world, request)))
    }
}
