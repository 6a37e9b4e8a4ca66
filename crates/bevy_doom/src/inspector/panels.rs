//! Lays out the inspector's panels in the window.

use bevy_egui::egui::{
    CentralPanel, Color32, Context, Frame, LayerId, Margin, Panel, ScrollArea, Ui, UiBuilder, Visuals,
};
use doom_sim::{PlayerId, ThingKind};

use super::game_view::GameView;
use super::log::EventLog;
use super::map::MapView;
use super::plot::TimingPlot;
use super::snapshot::{GameSnapshot, InspectorRequest};
use super::table::MobjTable;
use super::toolbar::Toolbar;
use super::{editor, inventory};

pub struct Panels {
    pub log: EventLog,
    pub plot: TimingPlot,
    /// The error of the last edit, if it was rejected.
    pub edit_error: Option<String>,
    table: MobjTable,
    map: MapView,
    /// The kind of object to spawn.
    spawn_kind: ThingKind,
    /// The player whose inventory is shown. `None` selects the player whose view is shown.
    player: Option<PlayerId>,
}

impl Default for Panels {
    fn default() -> Self {
        let (log, plot, table, map) = Default::default();
        Self { log, plot, edit_error: None, table, map, spawn_kind: ThingKind::Imp, player: None }
    }
}

impl Panels {
    pub fn show_panels(
        &mut self,
        context: &Context,
        snapshot: &GameSnapshot,
        toolbar: Toolbar,
        game_view: GameView,
        request: &mut InspectorRequest,
    ) {
        let viewport = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
        let ui = &mut Ui::new(context.clone(), "DOOM inspector".into(), viewport);
        *ui.visuals_mut() = create_visuals();
        let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::same(6));
        let pane = |panel: Panel, size: f32| panel.frame(Frame::NONE).resizable(true).default_size(size);

        Panel::top("doom toolbar")
            .frame(frame)
            .show(ui, |ui| toolbar.show_panel(ui, snapshot.status.as_ref()));
        pane(Panel::left("doom left"), 350.0).show(ui, |ui| {
            pane(Panel::bottom("doom editor"), 215.0).frame(frame).show(ui, |ui| {
                show_scroll_area(ui, |ui| {
                    editor::show_mobj_editor(ui, snapshot, &mut self.spawn_kind, request)
                });
            });
            CentralPanel::default().frame(frame).show(ui, |ui| self.table.show_panel(ui, snapshot, request));
        });
        pane(Panel::right("doom right"), 320.0).show(ui, |ui| {
            pane(Panel::bottom("doom plot"), 125.0).frame(frame).show(ui, |ui| self.plot.show_panel(ui));
            pane(Panel::bottom("doom inventory"), 262.0).frame(frame).show(ui, |ui| {
                show_scroll_area(ui, |ui| inventory::show_inventory(ui, snapshot, &mut self.player, request));
            });
            let map = |ui: &mut Ui| self.map.show_panel(ui, snapshot, &self.table, self.spawn_kind, request);
            CentralPanel::default().frame(frame).show(ui, map);
        });
        pane(Panel::bottom("doom log"), 215.0).frame(frame).show(ui, |ui| self.log.show_panel(ui, request));
        if let Some(edit_error) = self.edit_error.clone() {
            Panel::bottom("doom edit error").frame(frame).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    self.edit_error.take_if(|_| ui.button("OK").clicked());
                    ui.colored_label(ui.visuals().warn_fg_color, format!("Edit rejected: {edit_error}"));
                });
            });
        }
        let backdrop = CentralPanel::default().frame(Frame::NONE.fill(Color32::BLACK));
        backdrop.show(ui, |ui| game_view.show_panel(ui, snapshot, request));
    }
}

fn show_scroll_area(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, contents);
}

/// Returns a dark theme, regardless of the app's, because the category colors need a dark background.
fn create_visuals() -> Visuals {
    let mut visuals = Visuals::dark();
    visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(190);
    visuals.weak_text_color = Some(Color32::from_gray(140));
    visuals.selection.bg_fill = Color32::from_rgb(44, 62, 86);
    visuals
}
