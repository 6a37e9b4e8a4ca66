//! The panel that plots recent tic and draw times.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, Sense, Ui, pos2, remap_clamp};
use doom_sim::TICS_PER_SECOND;

use super::widgets::SMALL_FONT;
use crate::DoomTimings;

const MAX_SAMPLES: usize = 5 * TICS_PER_SECOND as usize;
/// The range of the y axis, as base-10 logarithms of microseconds. A logarithmic scale keeps one slow tic from
/// flattening the rest.
const DECADES: RangeInclusive<f32> = 0.5..=4.8;
const LABEL_WIDTH: f32 = 36.0;
const SERIES: [(&str, Color32, fn(&DoomTimings) -> Duration); 2] = [
    ("tick", Color32::from_rgb(110, 225, 120), |timings| timings.tick),
    ("draw", Color32::from_rgb(105, 180, 255), |timings| timings.draw),
];

#[derive(Default)]
pub struct TimingPlot(VecDeque<DoomTimings>);

impl TimingPlot {
    pub fn add_sample(&mut self, timings: DoomTimings) {
        if self.0.len() == MAX_SAMPLES {
            self.0.pop_front();
        }
        self.0.push_back(timings);
    }

    pub fn show_panel(&self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            for (name, color, time) in SERIES {
                let mean = self.0.iter().map(time).sum::<Duration>() / self.0.len().max(1) as u32;
                ui.colored_label(color, format!("{name} {:.0} µs", mean.as_secs_f32() * 1e6));
            }
        });
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::hover());
        painter.rect_filled(response.rect, 2.0, ui.visuals().extreme_bg_color);
        let area = response.rect.with_min_x(response.rect.left() + LABEL_WIDTH).shrink(3.0);
        let height = |time: Duration| {
            let microseconds = time.as_secs_f32() * 1e6;
            remap_clamp(microseconds.log10(), DECADES, area.bottom()..=area.top())
        };
        for level in [10, 100, 1000, 10_000].map(Duration::from_micros) {
            painter.hline(area.x_range(), height(level), ui.visuals().widgets.noninteractive.bg_stroke);
            let (corner, color) = (pos2(area.left() - 3.0, height(level)), ui.visuals().weak_text_color());
            painter.text(corner, Align2::RIGHT_CENTER, format!("{level:?}"), SMALL_FONT, color);
        }
        for (_, color, time) in SERIES {
            let points = self.0.iter().rev().enumerate().map(|(age, timings)| {
                pos2(area.right() - area.width() * age as f32 / MAX_SAMPLES as f32, height(time(timings)))
            });
            painter.line(points.collect(), (1.0, color));
        }
    }
}
