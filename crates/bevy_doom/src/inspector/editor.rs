//! The panel that edits, spawns and removes mobjs.

use bevy_egui::egui::{Button, Grid, Ui, Vec2};
use doom_sim::math::{Angle, Fixed, Vec3};
use doom_sim::{Edit, ObjectEdit, ObjectSnapshot, ThingFlags, ThingKind};

use super::snapshot::{GameSnapshot, InspectorRequest, to_floor_position, to_map_point};
use super::widgets::{
    SORTED_KINDS, kind_name, show_checkbox, show_combo_box, show_grid_row, show_number_field,
};

/// Distance in front of the player at which a mobj is spawned, in map units.
const SPAWN_DISTANCE: f32 = 128.0;

/// Shows the panel. `spawn_kind` is the kind that it spawns, which the map's context menu also uses.
pub fn show_mobj_editor(
    ui: &mut Ui,
    snapshot: &GameSnapshot,
    spawn_kind: &mut ThingKind,
    request: &mut InspectorRequest,
) {
    let Some(viewer) = &snapshot.viewer else { return };
    ui.horizontal(|ui| {
        if ui
            .button("Spawn")
            .on_hover_text("Ahead of the player. Right-click the map for elsewhere.")
            .clicked()
        {
            let ahead = Vec2::angled(viewer.body.angle.to_degrees().to_radians()) * SPAWN_DISTANCE;
            let position = to_floor_position(to_map_point(viewer.body.position.xy()) + ahead);
            request.edits.push(Edit::Spawn {
                kind: *spawn_kind,
                position,
                angle: viewer.body.angle + Angle::DEG_180,
            });
        }
        *spawn_kind =
            show_combo_box(ui, "brush", *spawn_kind, SORTED_KINDS.iter().copied()).unwrap_or(*spawn_kind);
    });
    ui.separator();
    match snapshot.find_mobj(request.selected) {
        // The id scope keeps a partly typed number from being applied to the next mobj that is selected.
        Some(object) => _ = ui.push_id(object.id, |ui| show_object(ui, snapshot, object, request)),
        None => _ = ui.weak("Select an object in the table, on the map or in the game view."),
    }
}

fn show_object(
    ui: &mut Ui,
    snapshot: &GameSnapshot,
    object: &ObjectSnapshot,
    request: &mut InspectorRequest,
) {
    let id = object.id;
    let mut changes = Vec::new();
    ui.horizontal(|ui| {
        ui.strong(format!("#{}", id.0));
        changes.extend(
            show_combo_box(ui, "kind", object.kind, SORTED_KINDS.iter().copied()).map(ObjectEdit::Kind),
        );
        if ui.add_enabled(object.flags.contains(ThingFlags::SHOOTABLE), Button::new("Kill")).clicked() {
            changes.push(ObjectEdit::Health(0));
        }
        if ui.add_enabled(object.player.is_none(), Button::new("Remove")).clicked() {
            request.edits.push(Edit::Remove { id });
        }
    });
    Grid::new("object").show(ui, |ui| {
        show_grid_row(ui, "Health", |ui| {
            changes.extend(show_number_field(ui, object.health).map(ObjectEdit::Health));
            ui.weak("Angle");
            changes.extend(
                show_number_field(ui, object.angle.to_degrees())
                    .map(Angle::from_degrees)
                    .map(ObjectEdit::Angle),
            );
        });
        show_grid_row(ui, "Position", |ui| {
            changes.extend(show_vector_fields(ui, object.position).map(ObjectEdit::Position))
        });
        show_grid_row(ui, "Momentum", |ui| {
            changes.extend(show_vector_fields(ui, object.momentum).map(ObjectEdit::Momentum))
        });
        show_grid_row(ui, "State", |ui| {
            let duration =
                if object.tics < 0 { "indefinitely".into() } else { format!("for {} tics", object.tics) };
            ui.label(format!("{} {duration}, in sector {}", object.state.number(), object.sector.0));
        });
        show_grid_row(ui, "Target", |ui| match snapshot.find_mobj(object.target) {
            Some(target) if ui.link(format!("{} #{}", kind_name(target.kind), target.id.0)).clicked() => {
                request.selected = Some(target.id);
            }
            Some(_) => {}
            None => _ = ui.label("none"),
        });
    });
    ui.collapsing("Flags", |ui| {
        changes.extend(show_flag_checkboxes(ui, object.flags).map(ObjectEdit::Flags))
    });
    changes.into_iter().for_each(|change| request.queue_mobj_edit(id, change));
}

/// Returns the edited vector, if it changed. Unedited axes keep their exact fixed-point value.
fn show_vector_fields(ui: &mut Ui, old: Vec3) -> Option<Vec3> {
    let [x, y, z] =
        [old.x, old.y, old.z].map(|axis| show_number_field(ui, axis.to_f32()).map_or(axis, Fixed::from_f32));
    Some(Vec3 { x, y, z }).filter(|&new| new != old)
}

fn show_flag_checkboxes(ui: &mut Ui, old: ThingFlags) -> Option<ThingFlags> {
    let mut new = old;
    let single_flags = ThingFlags::all().iter_names().filter(|(_, flag)| flag.bits().is_power_of_two());
    ui.columns(2, |columns| {
        for (index, (name, flag)) in single_flags.enumerate() {
            if let Some(on) = show_checkbox(
                &mut columns[index % 2],
                old.contains(flag),
                &name.to_lowercase().replace('_', " "),
            ) {
                new.set(flag, on);
            }
        }
    });
    (new != old).then_some(new)
}
