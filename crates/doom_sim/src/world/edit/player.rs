//! Teleports a player, and gives them items as pickups.

use super::{EditError, build_fit_error, require_condition, require_player_mobj};
use crate::id::PlayerId;
use crate::math::{Angle, Vec2};
use crate::rules::ThingKind;
use crate::world::context::TicContext;
use crate::world::mobj::{Mobj, MobjIndex};
use crate::world::{movement, players};

fn require_living_player(context: &TicContext, id: PlayerId) -> Result<MobjIndex, EditError> {
    let index = require_player_mobj(context, id)?;
    require_condition(context.world.mobjs[index].health > 0, EditError::PlayerNotAlive(id))?;
    Ok(index)
}

pub(super) fn teleport_player(
    context: &mut TicContext,
    id: PlayerId,
    position: Vec2,
    angle: Angle,
) -> Result<(), EditError> {
    let index = require_living_player(context, id)?;
    let Mobj { kind, radius, height, .. } = context.world.mobjs[index];
    require_condition(
        context.world.fits_geometry(position, radius, height),
        build_fit_error(kind, position),
    )?;
    movement::teleport_to_position(context, index, position, angle);
    Ok(())
}

pub(super) fn give_item(context: &mut TicContext, id: PlayerId, kind: ThingKind) -> Result<(), EditError> {
    require_living_player(context, id)?;
    let is_taken = players::give_item(context, id, kind).ok_or(EditError::NotAnItem(kind))?;
    require_condition(is_taken, EditError::ItemNotNeeded(id, kind))
}
