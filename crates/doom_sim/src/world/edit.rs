//! Validates a host's edits and applies them to the level in play.

mod error;
mod geometry;
mod inventory;
mod mobj;
mod player;

pub use self::error::EditError;
use super::context::TicContext;
use super::mobj::MobjIndex;
use super::{World, specials};
use crate::command::Edit;
use crate::id::{MobjId, PlayerId};
use crate::math::Vec2;
use crate::output::TicOutput;
use crate::rules::ThingKind;
use crate::rules::special::Exit;

/// The maximum health, damage or count that an edit may set.
const MAX_EDIT_VALUE: i32 = 1_000_000;

/// Returns `value` if it is in `min..=max`. `what` names it in the error.
fn require_range(what: &'static str, value: i32, min: i32, max: i32) -> Result<i32, EditError> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(EditError::OutOfRange { what, value, min, max })
    }
}

fn require_condition(condition: bool, error: EditError) -> Result<(), EditError> {
    if condition { Ok(()) } else { Err(error) }
}

impl World {
    /// Applies `edit`. Returns the id of the mobj that it spawned, if any.
    pub fn apply_edit(&mut self, edit: &Edit, output: &mut TicOutput) -> Result<Option<MobjId>, EditError> {
        self.with_context(output, |context| {
            match *edit {
                Edit::Spawn { kind, position, angle } => {
                    require_condition(
                        context.world.can_place(kind, position.xy()),
                        build_fit_error(kind, position.xy()),
                    )?;
                    return mobj::spawn_from_edit(context, kind, position, angle).map(Some);
                }
                Edit::ForceSpawn { kind, position, angle } => {
                    return mobj::spawn_from_edit(context, kind, position, angle).map(Some);
                }
                Edit::Object { id, change } => mobj::edit_mobj(context, require_mobj(context, id)?, change)?,
                Edit::Damage { id, amount } => mobj::damage_from_edit(context, id, amount, None)?,
                Edit::Attack { id, amount, attacker } => {
                    mobj::damage_from_edit(context, id, amount, Some(attacker))?
                }
                Edit::Remove { id } => mobj::remove_from_edit(context, id)?,
                Edit::Inventory { player, change } => inventory::edit_inventory(context, player, change)?,
                Edit::TeleportPlayer { player, position, angle } => {
                    player::teleport_player(context, player, position, angle)?
                }
                Edit::GiveItem { player, kind } => player::give_item(context, player, kind)?,
                Edit::ActivateLinedef { linedef, player } => {
                    geometry::activate_linedef(context, linedef, player)?
                }
                Edit::ActivateTag { tag, special } => geometry::activate_tag(context, tag, special)?,
                Edit::MoveSector { sector, plane, height, speed } => {
                    geometry::move_sector(context, sector, plane, height, speed)?
                }
                Edit::SetLight { sector, level } => geometry::set_light(context, sector, level)?,
                Edit::ExitLevel { secret } => {
                    specials::exit_level(context, if secret { Exit::Secret } else { Exit::Normal })
                }
            }
            Ok(None)
        })
    }
}

fn build_fit_error(kind: ThingKind, position: Vec2) -> EditError {
    EditError::DoesNotFit { kind, x: position.x.floor(), y: position.y.floor() }
}

fn require_player_mobj(context: &TicContext, id: PlayerId) -> Result<MobjIndex, EditError> {
    let player = &context.world.players[id];
    player.in_game.then_some(player.mobj).ok_or(EditError::NoSuchPlayer(id))
}

fn require_mobj(context: &TicContext, id: MobjId) -> Result<MobjIndex, EditError> {
    context.world.find_mobj(id).ok_or(EditError::NoSuchObject(id))
}
