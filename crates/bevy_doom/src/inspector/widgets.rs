//! Widgets and constants that several panels share.

use std::fmt::Debug;
use std::sync::LazyLock;

use bevy_egui::egui::emath::Numeric;
use bevy_egui::egui::{Color32, ComboBox, DragValue, FontId, Ui};
use doom_sim::ThingKind;

/// The color of the selected mobj in every panel.
pub const SELECTION_COLOR: Color32 = Color32::from_rgb(255, 225, 90);
pub const SMALL_FONT: FontId = FontId::proportional(11.0);
pub const ROW_FONT: FontId = FontId::monospace(11.5);
pub const ROW_HEIGHT: f32 = 16.0;

pub fn iter_kinds() -> impl Iterator<Item = ThingKind> {
    (0..=u8::MAX).map_while(ThingKind::from_repr)
}

/// All thing kinds, sorted by name.
pub static SORTED_KINDS: LazyLock<Vec<ThingKind>> = LazyLock::new(|| {
    let mut kinds: Vec<_> = iter_kinds().collect();
    kinds.sort_by_key(|&kind| kind_name(kind));
    kinds
});

pub fn kind_name(kind: ThingKind) -> &'static str {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| iter_kinds().map(|kind| format!("{kind:?}")).collect());
    &NAMES[kind as usize]
}

/// Shows a draggable number, and returns its new value if it changed. A typed value is returned once it is
/// committed.
pub fn show_number_field<T: Numeric>(ui: &mut Ui, mut value: T) -> Option<T> {
    let decimals = if T::INTEGRAL { 0 } else { 1 };
    ui.add(DragValue::new(&mut value).fixed_decimals(decimals).update_while_editing(false))
        .changed()
        .then_some(value)
}

/// Shows a checkbox, and returns its new state if it was clicked.
pub fn show_checkbox(ui: &mut Ui, mut value: bool, label: &str) -> Option<bool> {
    ui.checkbox(&mut value, label).changed().then_some(value)
}

/// Shows a combo box, and returns the new selection if it changed.
pub fn show_combo_box<T: Copy + Debug + PartialEq>(
    ui: &mut Ui,
    id: &str,
    current: T,
    options: impl IntoIterator<Item = T>,
) -> Option<T> {
    let mut chosen = current;
    ComboBox::from_id_salt(id).selected_text(format!("{current:?}")).height(400.0).show_ui(ui, |ui| {
        for option in options {
            ui.selectable_value(&mut chosen, option, format!("{option:?}"));
        }
    });
    (chosen != current).then_some(chosen)
}

/// Shows one labeled row of a `Grid`.
pub fn show_grid_row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    ui.weak(label);
    ui.horizontal(contents);
    ui.end_row();
}
