//! The top bar: game selector, pause, step, speed and timeline.

use bevy::prelude::Entity;
use bevy_egui::egui::{Align, Button, ComboBox, Layout, Sense, Ui, pos2, remap_clamp, vec2};
use doom_sim::{Screen, Status, TICS_PER_SECOND};

use super::Inspector;
use crate::{DoomClock, DoomRewind, DoomState};

/// The radius of the timeline's handle.
const HANDLE_RADIUS: f32 = 7.0;
const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0];

pub struct Toolbar<'a> {
    pub inspector: &'a mut Inspector,
    /// Each game's entity and display name.
    pub games: Vec<(Entity, String)>,
    pub state: &'a DoomState,
    pub clock: &'a mut DoomClock,
    pub rewind: Option<&'a mut DoomRewind>,
}

impl Toolbar<'_> {
    pub fn show_panel(mut self, ui: &mut Ui, status: Option<&Status>) {
        ui.horizontal(|ui| {
            self.show_game_selector(ui);
            self.show_clock_controls(ui, status);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.inspector.open &= !ui.button("Close").clicked();
                match (self.state, status) {
                    (DoomState::Failed(reason), _) => {
                        _ = ui.colored_label(ui.visuals().error_fg_color, reason)
                    }
                    (_, None) => _ = ui.label("Loading"),
                    (_, Some(status)) => {
                        ui.monospace(format_status(status));
                        self.show_timeline(ui, status);
                    }
                }
            });
        });
    }

    fn show_game_selector(&mut self, ui: &mut Ui) {
        let current = self.games.iter().find(|(game, _)| Some(*game) == self.inspector.game);
        let Some((_, name)) = current.filter(|_| self.games.len() > 1) else { return };
        ComboBox::from_id_salt("game").selected_text(name).show_ui(ui, |ui| {
            for (game, name) in &self.games {
                ui.selectable_value(&mut self.inspector.game, Some(*game), name);
            }
        });
    }

    fn show_clock_controls(&mut self, ui: &mut Ui, status: Option<&Status>) {
        if ui.add_enabled(self.rewind.is_some(), Button::new("Back")).on_hover_text("One tic back").clicked()
        {
            self.seek_to_tic(status.map_or(0, |status| status.tic.saturating_sub(1)));
        }
        let toggle =
            Button::new(if self.clock.paused { "Play" } else { "Pause" }).selected(self.clock.paused);
        self.clock.paused ^= ui.add_sized([50.0, ui.spacing().interact_size.y], toggle).clicked();
        if ui.button("Step").on_hover_text("One tic forward").clicked() {
            self.clock.step();
        }
        let label = |speed| format!("{speed}×");
        ComboBox::from_id_salt("speed").width(56.0).selected_text(label(self.clock.speed)).show_ui(
            ui,
            |ui| {
                for speed in SPEEDS {
                    ui.selectable_value(&mut self.clock.speed, speed, label(speed));
                }
            },
        );
    }

    /// Shows a timeline that spans the rewind history and, during demo playback, the rest of the demo.
    fn show_timeline(&mut self, ui: &mut Ui, status: &Status) {
        let Some(rewind) = &self.rewind else { return };
        let now = status.tic;
        let (first, last) = rewind.range().map_or((now, now), |range| range.into_inner());
        let remaining_tics = status.demo.map_or(0, |demo| demo.length.saturating_sub(demo.tic));
        let span = first.min(now) as f64..=last.max(now + u64::from(remaining_tics)).max(first + 1) as f64;

        let size = vec2(ui.available_width().max(4.0 * HANDLE_RADIUS), ui.spacing().interact_size.y);
        let (area, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        let rail = f64::from(area.left() + HANDLE_RADIUS)..=f64::from(area.right() - HANDLE_RADIUS);
        let to_position =
            |tic: f64| pos2(remap_clamp(tic, span.clone(), rail.clone()) as f32, area.center().y);
        let visuals = ui.visuals();
        for (end, color) in
            [(*span.end(), visuals.widgets.inactive.bg_fill), (now as f64, visuals.hyperlink_color)]
        {
            ui.painter()
                .line_segment([to_position(*span.start()), to_position(end)], (HANDLE_RADIUS / 2.0, color));
        }
        ui.painter().circle_filled(
            to_position(now as f64),
            HANDLE_RADIUS,
            ui.style().interact(&response).text_color(),
        );

        if let Some(pointer) = response.interact_pointer_pos() {
            let tic = remap_clamp(pointer.x.into(), rail, span).round() as u64;
            if tic != now {
                self.seek_to_tic(tic);
            }
        }
    }

    /// Seeks to `tic` and pauses, because advancing would discard the checkpoints after it.
    fn seek_to_tic(&mut self, tic: u64) {
        if let Some(rewind) = &mut self.rewind {
            rewind.seek(tic);
            self.clock.paused = true;
        }
    }
}

/// Formats `status` at a fixed width, so that the timeline beside it does not resize.
fn format_status(status: &Status) -> String {
    let seconds = status.level_time / TICS_PER_SECOND;
    let location = match status.level.filter(|_| status.screen == Screen::Level) {
        Some(level) => format!("{level} {}:{:02}", seconds / 60, seconds % 60),
        None => format!("{:?}", status.screen),
    };
    let notes = [(status.edited, "edited"), (status.cheated, "cheats"), (status.demo.is_some(), "demo")];
    let note = notes.into_iter().find(|&(is_set, _)| is_set).map_or("", |(_, note)| note);
    format!("tic {:<6} {location:<12} {note:<6}", status.tic)
}
