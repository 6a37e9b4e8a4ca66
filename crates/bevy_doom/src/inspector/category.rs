//! Mobj categories, and the filter that the table and the map share.

use bevy_egui::egui::{Color32, RichText, TextEdit, Ui};
use doom_sim::{MobjId, ObjectSnapshot, ThingFlags};

use super::widgets::{iter_kinds, kind_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MobjCategory {
    Players,
    Monsters,
    Items,
    Shots,
    Dead,
    Other,
}

impl MobjCategory {
    const ALL: [Self; 6] = [Self::Players, Self::Monsters, Self::Items, Self::Shots, Self::Dead, Self::Other];

    pub fn from_mobj(object: &ObjectSnapshot) -> Self {
        match object.flags {
            flags if flags.contains(ThingFlags::CORPSE) => Self::Dead,
            _ if object.player.is_some() => Self::Players,
            // Lost souls are not counted as kills.
            flags if flags.intersects(ThingFlags::COUNT_KILL | ThingFlags::FLOAT) => Self::Monsters,
            flags if flags.contains(ThingFlags::SPECIAL) => Self::Items,
            flags if flags.contains(ThingFlags::MISSILE) => Self::Shots,
            _ => Self::Other,
        }
    }

    pub fn color(self) -> Color32 {
        match self {
            Self::Players => Color32::from_rgb(110, 225, 120),
            Self::Monsters => Color32::from_rgb(250, 105, 90),
            Self::Items => Color32::from_rgb(105, 180, 255),
            Self::Shots => Color32::from_rgb(255, 165, 60),
            Self::Dead => Color32::from_rgb(165, 120, 130),
            Self::Other => Color32::from_gray(150),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct MobjFilter {
    text: String,
    hidden: [bool; MobjCategory::ALL.len()],
}

impl MobjFilter {
    pub fn show_controls(&mut self, ui: &mut Ui) {
        ui.add(
            TextEdit::singleline(&mut self.text)
                .hint_text("Filter by kind or id")
                .desired_width(f32::INFINITY),
        );
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (category, hidden) in MobjCategory::ALL.into_iter().zip(&mut self.hidden) {
                let color = if *hidden { ui.visuals().weak_text_color() } else { category.color() };
                *hidden ^= ui
                    .selectable_label(!*hidden, RichText::new(format!("{category:?}")).color(color))
                    .clicked();
            }
        });
    }

    /// Returns the filter as a predicate. The text is a comma-separated list of alternatives, each a mobj id or
    /// a prefix of a word in the kind's name, so `imp` does not match `Stimpack`. Spaces and case are ignored.
    pub fn build_predicate(&self) -> impl Fn(&ObjectSnapshot) -> bool {
        let text = self.text.to_lowercase().replace([' ', '#'], "");
        let terms: Vec<_> = text.split(',').filter(|term| !term.is_empty()).collect();
        let ids: Vec<_> = terms.iter().filter_map(|term| term.parse().ok().map(MobjId)).collect();
        let matches_name = |name: &str| {
            let mut suffixes =
                name.match_indices(char::is_uppercase).map(|(offset, _)| name[offset..].to_lowercase());
            terms.is_empty() || suffixes.any(|suffix| terms.iter().any(|term| suffix.starts_with(term)))
        };
        let kind_matches: Vec<_> = iter_kinds().map(kind_name).map(matches_name).collect();
        move |object| {
            (kind_matches[object.kind as usize] || ids.contains(&object.id))
                && !self.hidden[MobjCategory::from_mobj(object) as usize]
        }
    }
}
