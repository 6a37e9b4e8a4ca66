//! Copies a flat and a sector type from a model sector.

use super::Selection;
use super::neighbors::find_model_sector;
use crate::art::FlatId;
use crate::command::Plane;
use crate::map::SectorId;
use crate::math::Fixed;
use crate::rules::special::{Change, ChangeModel, HeightTarget, TypeChange};
use crate::world::context::TicContext;
use crate::world::sector::{Sector, SectorType};

/// The values that a sector gets from its model.
#[derive(Clone, Copy, Debug, Hash)]
pub struct PlaneChange {
    pub flat: FlatId,
    /// `None` keeps the sector's type.
    pub sector_type: Option<SectorType>,
}

impl PlaneChange {
    pub(super) fn from_model(model: &Sector, plane: Plane, type_change: TypeChange) -> Self {
        let sector_type = match type_change {
            TypeChange::Keep => None,
            TypeChange::Clear => Some(SectorType::default()),
            TypeChange::Copy => Some(model.get_type()),
        };
        Self { flat: if plane == Plane::Floor { model.floor_flat } else { model.ceiling_flat }, sector_type }
    }
}

impl Sector {
    pub(super) fn apply_change(&mut self, plane: Plane, change: Option<PlaneChange>) {
        let Some(PlaneChange { flat, sector_type }) = change else { return };
        *if plane == Plane::Floor { &mut self.floor_flat } else { &mut self.ceiling_flat } = flat;
        self.set_type(sector_type.unwrap_or(self.get_type()));
    }
}

/// Reads the values of `change` for `plane` of `sector`, which moves to `target` at the height `destination`.
/// Applies an immediate change, and returns one that applies on arrival.
pub(super) fn start_change(
    context: &mut TicContext,
    selection: Selection,
    (sector, plane): (SectorId, Plane),
    (target, destination): (HeightTarget, Fixed),
    change: Change,
) -> Option<PlaneChange> {
    let compared_plane = match target {
        HeightTarget::HighestNeighborFloor | HeightTarget::OwnFloor { .. } => Plane::Floor,
        HeightTarget::LowestNeighborCeiling | HeightTarget::OwnCeiling => Plane::Ceiling,
        _ => plane,
    };
    let find_numeric_model = || find_model_sector(context, sector, compared_plane, destination);
    let model = match change.model {
        ChangeModel::Trigger => selection.get_front_sector(context.map)?,
        ChangeModel::Numeric => find_numeric_model()?,
        ChangeModel::NumericOrOwn => find_numeric_model().unwrap_or(sector),
    };
    let values = Some(PlaneChange::from_model(&context.world.sectors[model], plane, change.sector_type));
    context.world.sectors[sector].apply_change(plane, values.filter(|_| change.is_immediate));
    values.filter(|_| !change.is_immediate)
}

/// Copies the floor flat and the type of `model` to each sector of `selection`. Returns whether there is one.
#[doc(alias = "EV_DoChange")]
pub(super) fn change_floors(context: &mut TicContext, selection: Selection, model: ChangeModel) -> bool {
    let change = Change { model, sector_type: TypeChange::Copy, is_immediate: true };
    for sector in selection.iter_sectors(context.map) {
        let target = (HeightTarget::OwnFloor { gap: 0 }, context.world.sectors[sector].floor_height);
        start_change(context, selection, (sector, Plane::Floor), target, change);
    }
    selection.iter_sectors(context.map).next().is_some()
}
