//! The panel that shows and edits a player's inventory.

use std::fmt::Debug;

use bevy_egui::egui::{Grid, Ui};
use doom_sim::{Ammo, Cheats, Edit, InventoryEdit, KeyCard, PlayerId, PlayerSnapshot, Power, Weapon};

use super::snapshot::{GameSnapshot, InspectorRequest};
use super::widgets::{show_checkbox, show_combo_box, show_grid_row, show_number_field};

pub fn show_inventory(
    ui: &mut Ui,
    snapshot: &GameSnapshot,
    selected_player: &mut Option<PlayerId>,
    request: &mut InspectorRequest,
) {
    let player = snapshot
        .players
        .iter()
        .find(|player| Some(player.id) == *selected_player)
        .or(snapshot.viewer.as_ref());
    let Some(player) = player else { return };
    ui.horizontal(|ui| {
        ui.strong("Player");
        if snapshot.players.len() > 1 {
            *selected_player =
                show_combo_box(ui, "player", player.id, snapshot.players.iter().map(|player| player.id))
                    .or(*selected_player);
        }
        ui.weak(format!("{} kills, {} items, {} secrets", player.kills, player.items, player.secrets));
    });
    let changes = ui.push_id(player.id, |ui| show_player(ui, player)).inner;
    request.edits.extend(changes.into_iter().map(|change| Edit::Inventory { player: player.id, change }));
}

fn show_player(ui: &mut Ui, player: &PlayerSnapshot) -> Vec<InventoryEdit> {
    use InventoryEdit as Set;
    let mut changes = Vec::new();
    let weapons = || (0..).map_while(Weapon::from_repr);
    Grid::new("supplies").show(ui, |ui| {
        show_grid_row(ui, "Health", |ui| {
            changes.extend(show_number_field(ui, player.health).map(Set::Health));
            ui.weak("Armor");
            changes.extend(show_number_field(ui, player.armour).map(Set::Armour));
            ui.weak("Class");
            changes.extend(show_number_field(ui, player.armour_class).map(Set::ArmourClass));
        });
        show_grid_row(ui, "In hand", |ui| {
            changes
                .extend(show_combo_box(ui, "weapon", player.ready_weapon, weapons()).map(Set::ReadyWeapon));
            changes.extend(show_checkbox(ui, player.backpack, "Backpack").map(Set::Backpack));
        });
    });
    let ammo = (0..).map_while(Ammo::from_repr).zip(player.ammo);
    changes.extend(
        show_count_grid(ui, "ammo", ammo)
            .map(|(ammo, rounds)| Set::Ammo(ammo, rounds.min(player.max_ammo[ammo as usize]).max(0))),
    );
    changes.extend(
        show_toggles(ui, weapons().zip(player.weapons))
            .map(|(weapon, is_owned)| Set::Weapon(weapon, is_owned)),
    );
    let keys = (0..).map_while(KeyCard::from_repr).zip(player.keys);
    changes.extend(show_toggles(ui, keys).map(|(key, is_owned)| Set::Key(key, is_owned)));
    ui.horizontal(|ui| {
        let cheats = player.cheats;
        changes.extend(show_checkbox(ui, cheats.god, "God").map(|god| Set::Cheats(Cheats { god, ..cheats })));
        changes.extend(
            show_checkbox(ui, cheats.no_clip, "No clip")
                .map(|no_clip| Set::Cheats(Cheats { no_clip, ..cheats })),
        );
    });
    ui.collapsing("Power-ups, in tics", |ui| {
        let powers = (0..).map_while(Power::from_repr).zip(player.powers);
        changes.extend(
            show_count_grid(ui, "powers", powers).map(|(power, tics)| Set::Power(power, tics.max(0))),
        );
    });
    changes
}

/// Shows `counts` in two columns, and returns the item that was edited with its new value.
fn show_count_grid<T: Debug>(
    ui: &mut Ui,
    id: &str,
    counts: impl Iterator<Item = (T, i32)>,
) -> Option<(T, i32)> {
    let mut changed = None;
    Grid::new(id).show(ui, |ui| {
        for (index, (item, count)) in counts.enumerate() {
            ui.weak(format!("{item:?}"));
            changed = show_number_field(ui, count).map(|count| (item, count)).or(changed.take());
            if index % 2 == 1 {
                ui.end_row();
            }
        }
    });
    changed
}

/// Shows a toggle for each of `items`, and returns the item that was clicked with its new state.
fn show_toggles<T: Debug>(ui: &mut Ui, items: impl Iterator<Item = (T, bool)>) -> Option<(T, bool)> {
    ui.separator();
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        items.fold(None, |clicked, (item, is_owned)| {
            if ui.selectable_label(is_owned, format!("{item:?}")).clicked() {
                Some((item, !is_owned))
            } else {
                clicked
            }
        })
    });
    row.inner
}
