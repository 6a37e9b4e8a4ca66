//! Activates specials, and moves and lights sectors, for a host.

use super::{EditError, require_condition, require_player_mobj, require_range};
use crate::command::Plane;
use crate::event::Direction;
use crate::id::PlayerId;
use crate::map::{LinedefId, SectorId};
use crate::math::Fixed;
use crate::rules::special::CeilingBehavior;
use crate::world::context::TicContext;
use crate::world::sector::Sector;
use crate::world::specials::{self, Ceiling, Floor, SectorThinkerKind};

const MAX_PLANE_SPEED: Fixed = Fixed::from_int(1000);

pub(super) fn activate_linedef(
    context: &mut TicContext,
    linedef: LinedefId,
    player: PlayerId,
) -> Result<(), EditError> {
    let activator = require_player_mobj(context, player)?;
    let number = context.map.linedefs.get(linedef).map(|_| context.world.get_linedef_special(linedef));
    let special = number
        .and_then(|number| specials::decode_special(context, number))
        .ok_or(EditError::NoLinedefSpecial(linedef))?;
    specials::force_linedef_special(context, linedef, special, activator);
    Ok(())
}

pub(super) fn activate_tag(context: &mut TicContext, tag: i16, number: i16) -> Result<(), EditError> {
    let special = specials::decode_special(context, number).ok_or(EditError::UnknownSpecial(number))?;
    require_condition(
        tag != 0 && context.map.find_tagged_sectors(tag).next().is_some(),
        EditError::NoSuchTag(tag),
    )?;
    specials::execute_special(context, special.action, tag, None);
    Ok(())
}

pub(super) fn move_sector(
    context: &mut TicContext,
    id: SectorId,
    plane: Plane,
    height: Fixed,
    speed: Fixed,
) -> Result<(), EditError> {
    let sector @ &Sector { floor_height, ceiling_height, .. } =
        context.world.sectors.get(id).ok_or(EditError::NoSuchSector(id))?;
    require_condition(sector.is_idle(plane), EditError::SectorIsMoving(id))?;
    require_range("speed in 1/65,536 of a map unit", speed.0, 1, MAX_PLANE_SPEED.0)?;
    let get_direction = |start| if height < start { Direction::Down } else { Direction::Up };
    let mover = match plane {
        Plane::Floor => {
            require_range("floor height", height.floor(), i16::MIN.into(), ceiling_height.floor())?;
            SectorThinkerKind::Floor(Floor::new(get_direction(floor_height), speed, height))
        }
        Plane::Ceiling => {
            require_range("ceiling height", height.floor(), floor_height.floor(), i16::MAX.into())?;
            let (behavior, direction) = (CeilingBehavior::new(speed), get_direction(ceiling_height));
            SectorThinkerKind::Ceiling(Ceiling::new(behavior, direction, ceiling_height, height))
        }
    };
    context.world.add_mover(id, mover);
    Ok(())
}

pub(super) fn set_light(context: &mut TicContext, id: SectorId, level: i16) -> Result<(), EditError> {
    context.world.sectors.get(id).ok_or(EditError::NoSuchSector(id))?;
    require_range("light level", level.into(), 0, 255)?;
    context.world.sectors[id].light_level = level;
    for thinker in context.world.specials.thinkers.iter_mut().flatten().filter(|thinker| thinker.sector == id)
    {
        if let SectorThinkerKind::Light(light) = &mut thinker.kind {
            (light.min_level, light.max_level) = (level, level);
        }
    }
    Ok(())
}
