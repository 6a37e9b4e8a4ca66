//! The panel that lists the game's most recent events.

use std::collections::VecDeque;

use bevy_egui::egui::{Align2, ScrollArea, Sense, TextEdit, Ui, vec2};
use doom_sim::{Actor, EventKind, MobjId, Weapon};

use super::snapshot::InspectorRequest;
use super::widgets::{ROW_FONT, ROW_HEIGHT, kind_name};
use crate::DoomEvent;

const MAX_ENTRIES: usize = 5000;
/// The x offsets of an event's name and details, in points.
const TAB_STOPS: (f32, f32) = (52.0, 176.0);

struct Entry {
    tic: u64,
    name: &'static str,
    details: String,
    /// The name and the details in lower case.
    search_text: String,
    /// The mobj that clicking this entry selects.
    subject: Option<MobjId>,
}

#[derive(Default)]
pub struct EventLog {
    entries: VecDeque<Entry>,
    filter: String,
    /// Whether to log sound and face events, which are frequent enough to displace all others.
    includes_frequent: bool,
}

impl EventLog {
    pub fn add_event(&mut self, event: &DoomEvent) {
        use EventKind::{FaceChanged, SoundHeard, SoundStarted, SoundStopped, SoundUpdated};
        let is_frequent = matches!(
            event.what,
            SoundHeard(_) | SoundStarted(_) | SoundUpdated(_) | SoundStopped(_) | FaceChanged(_)
        );
        if is_frequent && !self.includes_frequent {
            return;
        }
        if self.entries.len() == MAX_ENTRIES {
            self.entries.pop_front();
        }
        let (name, (subject, details)) = (<&str>::from(&event.what), describe_event(&event.what));
        let search_text = format!("{name} {details}").to_lowercase();
        self.entries.push_back(Entry { tic: event.tic, name, details, search_text, subject });
    }

    pub fn show_panel(&mut self, ui: &mut Ui, request: &mut InspectorRequest) {
        ui.horizontal(|ui| {
            ui.strong("Events");
            ui.checkbox(&mut self.includes_frequent, "Sounds");
            if ui.button("Clear").clicked() {
                self.entries.clear();
            }
            ui.add(
                TextEdit::singleline(&mut self.filter)
                    .hint_text("Filter events")
                    .desired_width(f32::INFINITY),
            );
        });
        let filter = self.filter.to_lowercase();
        let terms: Vec<_> = filter.split_whitespace().collect();
        let matches_filter = |entry: &&Entry| terms.iter().all(|term| entry.search_text.contains(term));
        let visible_entries: Vec<_> = self.entries.iter().filter(matches_filter).collect();

        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("events").auto_shrink(false).stick_to_bottom(true);
        area.show_rows(ui, ROW_HEIGHT, visible_entries.len(), |ui, range| {
            visible_entries[range].iter().for_each(|entry| entry.show_row(ui, request));
        });
    }
}

impl Entry {
    fn show_row(&self, ui: &mut Ui, request: &mut InspectorRequest) {
        let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
        let visuals = ui.visuals();
        if response.clicked() {
            request.selected = self.subject.or(request.selected);
        }
        if self.subject.is_some() && self.subject == request.selected {
            ui.painter().rect_filled(row, 0.0, visuals.selection.bg_fill);
        }
        for (indent, text, color) in [
            (0.0, &*format!("{:6}", self.tic), visuals.weak_text_color()),
            (TAB_STOPS.0, self.name, visuals.strong_text_color()),
            (TAB_STOPS.1, &self.details, visuals.text_color()),
        ] {
            ui.painter().text(
                row.left_center() + vec2(indent, 0.0),
                Align2::LEFT_CENTER,
                text,
                ROW_FONT,
                color,
            );
        }
        response.on_hover_text_at_pointer(&self.details);
    }
}

/// Returns the mobj that `event` concerns, and a one-line description. Common events have a summary; the rest
/// list their fields.
fn describe_event(event: &EventKind) -> (Option<MobjId>, String) {
    let name = |actor: Actor| format!("{} #{}", kind_name(actor.kind), actor.id.0);
    let by = |actor: Option<Actor>, weapon: Option<Weapon>| match (actor, weapon) {
        (Some(actor), Some(weapon)) => format!(" by {} with {weapon:?}", name(actor)),
        (Some(actor), None) => format!(" by {}", name(actor)),
        (None, _) => String::new(),
    };
    let about = |actor: Actor, rest: String| (Some(actor.id), name(actor) + &rest);
    match event {
        EventKind::EnemyAwakened(awakened) => about(awakened.enemy, by(awakened.target, None)),
        EventKind::EnemyDamaged(damaged) => {
            about(damaged.victim, format!(" -{}{}", damaged.damage, by(damaged.attacker, damaged.weapon)))
        }
        EventKind::EnemyKilled(kill) => about(kill.victim, by(kill.killer, kill.weapon)),
        EventKind::Explosion(explosion) => about(explosion.source, by(explosion.attacker, None)),
        EventKind::ItemPickedUp(pickup) => about(pickup.item, format!(" by player {:?}", pickup.player)),
        EventKind::Teleported(teleport) => about(teleport.traveller, String::new()),
        EventKind::PlayerDamaged(damaged) => (
            damaged.attacker.map(|attacker| attacker.id),
            format!(
                "player {:?} -{}{}",
                damaged.player,
                damaged.damage,
                by(damaged.attacker, damaged.weapon)
            ),
        ),
        EventKind::WeaponFired(shot) => (None, format!("{:?} by player {:?}", shot.weapon, shot.player)),
        EventKind::MessageShown(message) => (None, format!("{:?}", message.text)),
        EventKind::SaveWritten(save) => (None, format!("{:?} in slot {}", save.name, save.slot)),
        other => {
            let text = format!("{other:?}");
            let fields = text.split_once("{ ").and_then(|(_, fields)| fields.strip_suffix(" })"));
            (None, fields.unwrap_or_default().into())
        }
    }
}
