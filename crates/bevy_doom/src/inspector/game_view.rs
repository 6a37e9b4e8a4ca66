//! The panel that shows the game's frame, where a click selects a mobj.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Sense, StrokeKind, TextureId, Ui, pos2, vec2};
use doom_sim::{Doom, ObjectSnapshot, ScreenRect, View};

use super::snapshot::{GameSnapshot, InspectorRequest};
use super::widgets::{SELECTION_COLOR, SMALL_FONT, kind_name};
use crate::DoomGraphic;

/// A game's frame, and the engine that answers queries about it.
pub struct GameView<'a> {
    pub texture: TextureId,
    pub view: View,
    pub doom: Option<&'a Doom>,
}

impl GameView<'_> {
    pub fn show_panel(&self, ui: &mut Ui, snapshot: &GameSnapshot, request: &mut InspectorRequest) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK);
        let (available, aspect) = (response.rect.size(), self.view.resolution.aspect());
        let size = available.min(vec2(available.y * aspect, available.x / aspect));
        let frame = Rect::from_center_size(response.rect.center(), size);
        painter.image(
            self.texture,
            frame,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );

        let Some(doom) = self.doom.filter(|doom| !doom.status().melting) else { return };
        let Some(projection) = doom.get_view_projection(self.view) else { return };
        let pointer = response.hover_pos().map(|pointer| (pointer - frame.min) / size);
        let hovered =
            pointer.and_then(|point| doom.pick_mobj(self.view, point.x, point.y)).map(|mobj| mobj.id);
        if response.clicked() {
            request.selected = hovered;
        }
        let to_rect = |ScreenRect { left, top, right, bottom }| {
            Rect::from_min_max(frame.lerp_inside([left, top]), frame.lerp_inside([right, bottom]))
        };
        let painter = painter.with_clip_rect(to_rect(projection.viewport()));
        for (id, color) in [(hovered, Color32::WHITE), (request.selected, SELECTION_COLOR)] {
            if let Some(mobj) = snapshot.find_mobj(id)
                && let Some(bounds) = find_bounds(doom, self.view, mobj)
            {
                paint_outline(&painter, to_rect(bounds), mobj, color);
            }
        }
    }
}

/// Returns the bounds of the pixels that `mobj` draws or, if it draws none, of its collision box.
fn find_bounds(doom: &Doom, view: View, mobj: &ObjectSnapshot) -> Option<ScreenRect> {
    let visible = doom.find_visible_mobjs(view).into_iter().find(|visible| visible.id == mobj.id);
    visible.map(|visible| visible.bounds).or_else(|| {
        let feet = doom.project_point(view, mobj.position)?;
        let radius = mobj.radius.to_f32() * feet.scale / DoomGraphic::PIXEL_HEIGHT / view.resolution.aspect();
        let top = feet.y - mobj.height.to_f32() * feet.scale;
        Some(ScreenRect { left: feet.x - radius, top, right: feet.x + radius, bottom: feet.y })
    })
}

fn paint_outline(painter: &Painter, outline: Rect, mobj: &ObjectSnapshot, color: Color32) {
    painter.rect_stroke(outline, 2.0, (1.5, color), StrokeKind::Outside);
    let name = painter.layout_no_wrap(format!("{} #{}", kind_name(mobj.kind), mobj.id.0), SMALL_FONT, color);
    let tag = Align2::CENTER_BOTTOM.anchor_size(outline.center_top() - vec2(0.0, 5.0), name.size());
    painter.rect_filled(tag.expand(2.0), 2.0, Color32::from_black_alpha(200));
    painter.galley(tag.min, name, color);
}
