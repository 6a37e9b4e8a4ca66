//! The panel that shows a top-down map of the level.

use bevy_egui::egui::emath::RectTransform;
use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2};
use doom_sim::math::Angle;
use doom_sim::{Edit, LevelId, LinedefSnapshot, ObjectEdit, ObjectSnapshot, ThingKind};

use super::category::MobjCategory;
use super::snapshot::{GameSnapshot, InspectorRequest, to_floor_position, to_map_point};
use super::table::MobjTable;
use super::widgets::{SELECTION_COLOR, kind_name};

/// The minimum and maximum scale, in points per map unit.
const SCALE_LIMITS: (f32, f32) = (0.002, 4.0);
/// The scroll distance that doubles the scale, in points.
const SCROLL_TO_DOUBLE: f32 = 200.0;
/// The side of the smallest dot, in points.
const MIN_DOT_SIZE: f32 = 3.0;
/// The maximum distance from a click to the mobj that it selects, in points.
const PICK_RADIUS: f32 = 8.0;
const WALL_COLOR: Color32 = Color32::from_gray(190);
const STEP_COLOR: Color32 = Color32::from_gray(70);
const SPECIAL_COLOR: Color32 = Color32::from_rgb(175, 125, 235);

#[derive(Default)]
pub struct MapView {
    /// The level that the view was fitted to.
    level: Option<LevelId>,
    center: Pos2,
    scale: f32,
    follow: bool,
    /// Where the context menu was opened, in map units.
    context_menu_position: Pos2,
}

impl MapView {
    pub fn show_panel(
        &mut self,
        ui: &mut Ui,
        snapshot: &GameSnapshot,
        table: &MobjTable,
        spawn_kind: ThingKind,
        request: &mut InspectorRequest,
    ) {
        ui.horizontal(|ui| {
            ui.strong("Map");
            if ui.button("Fit").clicked() {
                (self.level, self.follow) = (None, false);
            }
            ui.toggle_value(&mut self.follow, "Follow")
                .on_hover_text("Keep the selected object, or the player, in view");
        });
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        painter.rect_filled(response.rect, 2.0, ui.visuals().extreme_bg_color);
        let Some(viewer) = snapshot.viewer.as_ref().filter(|_| response.rect.is_positive()) else { return };
        let selected = snapshot.find_mobj(request.selected);
        self.update_viewport(ui, &response, snapshot, selected.unwrap_or(&viewer.body));

        let view = self.compute_transform(response.rect);
        paint_lines(&painter, &view, snapshot);
        paint_objects(&painter, &view, table.iter_mobjs(snapshot));
        for player in &snapshot.players {
            paint_heading(&painter, &view, &player.body, MobjCategory::Players.color());
        }
        if let Some(object) = selected {
            painter.rect_stroke(
                compute_mobj_rect(&view, object).expand(2.0),
                1.0,
                (1.5, SELECTION_COLOR),
                StrokeKind::Outside,
            );
            paint_heading(&painter, &view, object, SELECTION_COLOR);
        }

        if let Some(pointer) = response.hover_pos().filter(|_| !response.dragged()) {
            let nearest = find_nearest_mobj(&view, pointer, table.iter_mobjs(snapshot));
            if response.clicked() {
                request.selected = nearest.map(|object| object.id);
            } else if response.secondary_clicked() {
                self.context_menu_position = view.inverse() * pointer;
            } else if let Some(object) = nearest {
                response.clone().on_hover_text_at_pointer(format!(
                    "{} #{}",
                    kind_name(object.kind),
                    object.id.0
                ));
            }
        }
        response.context_menu(|ui| {
            let position = to_floor_position(self.context_menu_position);
            if ui.button(format!("Spawn {} here", kind_name(spawn_kind))).clicked() {
                request.edits.push(Edit::Spawn { kind: spawn_kind, position, angle: Angle::ZERO });
            }
            for object in
                selected.filter(|object| object.id != viewer.body.id).into_iter().chain([&viewer.body])
            {
                if ui.button(format!("Move {} here", kind_name(object.kind))).clicked() {
                    request.queue_mobj_edit(object.id, ObjectEdit::Position(position));
                }
            }
        });
    }

    /// Returns the transform from map units to points in `area`. The y axis is flipped so that north is up.
    fn compute_transform(&self, area: Rect) -> RectTransform {
        RectTransform::from_to(
            Rect::from_center_size(self.center, area.size() * vec2(1.0, -1.0) / self.scale),
            area,
        )
    }

    fn update_viewport(
        &mut self,
        ui: &Ui,
        response: &Response,
        snapshot: &GameSnapshot,
        subject: &ObjectSnapshot,
    ) {
        let level = snapshot.status.and_then(|status| status.level);
        if std::mem::replace(&mut self.level, level) != level {
            let mut bounds = Rect::from_pos(to_map_point(subject.position.xy()));
            snapshot
                .lines
                .iter()
                .flat_map(|line| [line.start, line.end])
                .for_each(|end| bounds.extend_with(to_map_point(end)));
            let available = response.rect.size() - Vec2::splat(2.0 * PICK_RADIUS);
            self.center = bounds.center();
            self.scale = (available / bounds.size()).min_elem().max(SCALE_LIMITS.0).min(SCALE_LIMITS.1);
        }
        if response.dragged() {
            self.center -= response.drag_delta() * vec2(1.0, -1.0) / self.scale;
            self.follow = false;
        }
        if let Some(pointer) = response.hover_pos() {
            let zoom = ui
                .input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_TO_DOUBLE).exp2());
            let (anchor, old) = (self.compute_transform(response.rect).inverse() * pointer, self.scale);
            self.scale = (old * zoom).clamp(SCALE_LIMITS.0, SCALE_LIMITS.1);
            self.center += (anchor - self.center) * (1.0 - old / self.scale);
        }
        if self.follow {
            self.center = to_map_point(subject.position.xy());
        }
    }
}

fn compute_mobj_rect(view: &RectTransform, object: &ObjectSnapshot) -> Rect {
    let side = (2.0 * object.radius.to_f32() * view.scale().x).max(MIN_DOT_SIZE);
    Rect::from_center_size(view * to_map_point(object.position.xy()), Vec2::splat(side))
}

fn find_nearest_mobj<'a>(
    view: &RectTransform,
    pointer: Pos2,
    objects: impl Iterator<Item = &'a ObjectSnapshot>,
) -> Option<&'a ObjectSnapshot> {
    let squares = objects.map(|object| (compute_mobj_rect(view, object), object));
    let candidates = squares.filter(|(square, _)| square.expand(PICK_RADIUS).contains(pointer));
    let distances = candidates.map(|(square, object)| (square.center().distance_sq(pointer), object));
    distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, object)| object)
}

fn paint_lines(painter: &Painter, view: &RectTransform, snapshot: &GameSnapshot) {
    let color = |line: &LinedefSnapshot| match line
        .back
        .map(|back| (snapshot.get_sector(line.front), snapshot.get_sector(back)))
    {
        _ if line.special != 0 => Some(SPECIAL_COLOR),
        None => Some(WALL_COLOR),
        Some((front, back)) => {
            (front.floor != back.floor || front.ceiling != back.ceiling).then_some(STEP_COLOR)
        }
    };
    for line in &snapshot.lines {
        let ends = [view * to_map_point(line.start), view * to_map_point(line.end)];
        if let Some(color) = color(line).filter(|_| Rect::from_points(&ends).intersects(*view.to())) {
            painter.line_segment(ends, (1.0, color));
        }
    }
}

/// Paints `objects` as one mesh with at most one per grid cell, so that its size is bounded by the panel's
/// area.
fn paint_objects<'a>(
    painter: &Painter,
    view: &RectTransform,
    objects: impl Iterator<Item = &'a ObjectSnapshot>,
) {
    let area = *view.to();
    let cell = |offset: Vec2| ((offset.x / MIN_DOT_SIZE) as usize, (offset.y / MIN_DOT_SIZE) as usize);
    let (last_column, last_row) = cell(area.size());
    let mut cells: Vec<Option<(MobjCategory, Rect)>> = vec![None; (last_column + 1) * (last_row + 1)];
    for object in objects {
        let square = compute_mobj_rect(view, object);
        if square.intersects(area) {
            let ((column, row), category) =
                (cell(area.clamp(square.center()) - area.min), MobjCategory::from_mobj(object));
            let slot = &mut cells[row * (last_column + 1) + column];
            if slot.is_none_or(|(other, _)| (category as u8) < other as u8) {
                *slot = Some((category, square));
            }
        }
    }
    let mut mesh = Mesh::default();
    for (category, square) in cells.into_iter().flatten() {
        mesh.add_colored_rect(square, category.color().gamma_multiply(0.8));
    }
    painter.add(mesh);
}

fn paint_heading(painter: &Painter, view: &RectTransform, object: &ObjectSnapshot, color: Color32) {
    let square = compute_mobj_rect(view, object);
    let ahead = Vec2::angled(-object.angle.to_degrees().to_radians());
    painter.arrow(square.center(), ahead * (square.width() + 2.0 * PICK_RADIUS), (1.5, color));
}
