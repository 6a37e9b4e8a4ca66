//! The table of mobjs. Only the visible rows are laid out.

use std::sync::LazyLock;

use bevy_egui::egui::{Align2, Color32, Painter, Rect, ScrollArea, Sense, Ui, vec2};
use doom_sim::{MobjId, ObjectSnapshot};

use super::category::{MobjCategory, MobjFilter};
use super::snapshot::{GameSnapshot, InspectorRequest, to_map_point};
use super::widgets::{ROW_FONT, ROW_HEIGHT, SORTED_KINDS, iter_kinds, kind_name};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Column {
    #[default]
    Id,
    Kind,
    Health,
    X,
    Y,
    /// The distance from the player.
    Range,
}

/// Each column with its fraction of the table's width.
const COLUMNS: [(Column, f32); 6] = [
    (Column::Id, 0.12),
    (Column::Kind, 0.32),
    (Column::Health, 0.15),
    (Column::X, 0.13),
    (Column::Y, 0.13),
    (Column::Range, 0.15),
];
const CELL_PADDING: f32 = 3.0;

impl Column {
    /// Returns the value that this column shows and sorts by.
    fn get_value(self, object: &ObjectSnapshot, snapshot: &GameSnapshot) -> i64 {
        static RANKS: LazyLock<Vec<i64>> = LazyLock::new(|| {
            iter_kinds()
                .map(|kind| SORTED_KINDS.iter().take_while(|&&other| other != kind).count() as i64)
                .collect()
        });
        match self {
            Self::Id => object.id.0 as i64,
            Self::Kind => RANKS[object.kind as usize],
            Self::Health => object.health.into(),
            Self::X => object.position.x.floor().into(),
            Self::Y => object.position.y.floor().into(),
            Self::Range => snapshot.viewer.as_ref().map_or(0, |viewer| {
                (to_map_point(viewer.body.position.xy()) - to_map_point(object.position.xy()))
                    .length_sq()
                    .sqrt() as i64
            }),
        }
    }

    fn paint_cell(self, painter: &Painter, cell: Rect, text: String, color: Color32) {
        let align = if self == Self::Kind { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
        let anchor = align.pos_in_rect(&cell.shrink(CELL_PADDING));
        painter.with_clip_rect(cell).text(anchor, align, text, ROW_FONT, color);
    }
}

fn layout_cells(row: Rect) -> impl Iterator<Item = (Column, Rect)> {
    COLUMNS.into_iter().scan(row.left(), move |left, (column, width_fraction)| {
        let cell = Rect::from_x_y_ranges(*left..=*left + width_fraction * row.width(), row.y_range());
        *left = cell.right();
        Some((column, cell))
    })
}

#[derive(Clone, Default, PartialEq)]
struct TableQuery {
    snapshot_version: u64,
    filter: MobjFilter,
    column: Column,
    descending: bool,
}

#[derive(Default)]
pub struct MobjTable {
    query: TableQuery,
    /// The query from which `rows` was computed.
    cached_query: TableQuery,
    /// The sort key and the index in the snapshot of each mobj that matches the filter.
    rows: Vec<(i64, usize)>,
    /// The selection on the previous frame. When another panel changes it, the table scrolls to the new row.
    selected: Option<MobjId>,
}

impl MobjTable {
    /// Iterates over the mobjs that match the filter.
    pub fn iter_mobjs<'a>(&'a self, snapshot: &'a GameSnapshot) -> impl Iterator<Item = &'a ObjectSnapshot> {
        self.rows.iter().map(|&(_, index)| &snapshot.objects[index])
    }

    pub fn show_panel(&mut self, ui: &mut Ui, snapshot: &GameSnapshot, request: &mut InspectorRequest) {
        self.query.filter.show_controls(ui);
        self.refresh_rows(snapshot);
        ui.weak(format!("{} of {} objects", self.rows.len(), snapshot.objects.len()));
        ui.spacing_mut().item_spacing.y = 0.0;
        self.show_header(ui);

        let mut area = ScrollArea::vertical().id_salt("objects").auto_shrink(false);
        if self.selected != request.selected
            && let Some(row) =
                self.iter_mobjs(snapshot).position(|object| Some(object.id) == request.selected)
        {
            area =
                area.vertical_scroll_offset((row as f32 * ROW_HEIGHT - ui.available_height() / 2.0).max(0.0));
        }
        area.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, range| {
            for row in range {
                show_row(ui, row, &snapshot.objects[self.rows[row].1], snapshot, request);
            }
        });
        self.selected = request.selected;
    }

    fn refresh_rows(&mut self, snapshot: &GameSnapshot) {
        self.query.snapshot_version = snapshot.version;
        if self.query == self.cached_query {
            return;
        }
        let TableQuery { filter, column, descending, .. } = &self.query;
        let (matches_filter, sign) = (filter.build_predicate(), if *descending { -1 } else { 1 });
        let matches = snapshot.objects.iter().zip(0..).filter(|(object, _)| matches_filter(object));
        self.rows.clear();
        self.rows.extend(matches.map(|(object, index)| (sign * column.get_value(object, snapshot), index)));
        self.rows.sort_by_key(|&(key, _)| key);
        self.cached_query = self.query.clone();
    }

    fn show_header(&mut self, ui: &mut Ui) {
        let (row, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT + CELL_PADDING), Sense::hover());
        ui.painter().rect_filled(row, 2.0, ui.visuals().widgets.inactive.bg_fill);
        for (column, cell) in layout_cells(row) {
            let response = ui.interact(cell, ui.id().with(column as u8), Sense::CLICK);
            let query = &mut self.query;
            if response.clicked() {
                (query.descending, query.column) = (query.column == column && !query.descending, column);
            }
            let visuals = ui.visuals();
            let is_highlighted = query.column == column || response.hovered();
            let color = if is_highlighted { visuals.strong_text_color() } else { visuals.text_color() };
            column.paint_cell(ui.painter(), cell, format!("{column:?}"), color);
            if query.column == column {
                let edge = if query.descending { cell.top() + 1.0 } else { cell.bottom() - 1.0 };
                ui.painter().hline(cell.x_range(), edge, (2.0, visuals.selection.stroke.color));
            }
        }
    }
}

fn show_row(
    ui: &mut Ui,
    row: usize,
    object: &ObjectSnapshot,
    snapshot: &GameSnapshot,
    request: &mut InspectorRequest,
) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    if response.clicked() {
        request.selected = Some(object.id);
    }
    let visuals = ui.visuals();
    let fill = match row % 2 {
        _ if request.selected == Some(object.id) => visuals.selection.bg_fill,
        _ if response.hovered() => visuals.widgets.hovered.weak_bg_fill,
        1 => visuals.faint_bg_color,
        _ => Color32::TRANSPARENT,
    };
    ui.painter().rect_filled(rect, 0.0, fill);
    for (column, cell) in layout_cells(rect) {
        let (text, color) = match column {
            Column::Kind => (kind_name(object.kind).into(), MobjCategory::from_mobj(object).color()),
            Column::Health
                if !matches!(
                    MobjCategory::from_mobj(object),
                    MobjCategory::Players | MobjCategory::Monsters
                ) =>
            {
                (object.health.to_string(), visuals.weak_text_color())
            }
            _ => (column.get_value(object, snapshot).to_string(), visuals.text_color()),
        };
        column.paint_cell(ui.painter(), cell, text, color);
    }
}
