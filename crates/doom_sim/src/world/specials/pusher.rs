//! Boom's pushers: wind, currents, and points that attract or repel.

use core::ops::ControlFlow::{self, Continue};

use crate::id::MobjId;
use crate::map::SectorId;
use crate::math::{Angle, Bounds, Fixed, Vec2};
use crate::rules::ThingKind;
use crate::world::context::TicContext;
use crate::world::movement::MAX_RADIUS;
use crate::world::sector::SectorFlags;
use crate::world::{World, combat, mobjs};

/// A force of 1 adds `1 << FORCE_SHIFT` to a momentum's raw value on each tic.
const FORCE_SHIFT: u32 = 9;

/// A force is the vector of the pusher's linedef, in whole map units.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Pusher {
    Wind {
        force: [i32; 2],
    },
    Current {
        force: [i32; 2],
    },
    /// Its force decreases from `magnitude` at `position` to 0 at twice that distance.
    Point {
        source: MobjId,
        position: Vec2,
        magnitude: i32,
    },
}

#[doc(alias = "T_Pusher")]
pub(super) fn run_pusher(context: &mut TicContext, sector: SectorId, pusher: Pusher) {
    if !context.world.sectors[sector].flags.contains(SectorFlags::PUSHERS) {
        return;
    }
    match pusher {
        Pusher::Wind { force } => push_players(context.world, sector, force, true),
        Pusher::Current { force } => push_players(context.world, sector, force, false),
        Pusher::Point { source, position, magnitude } => {
            push_around_point(context, source, position, magnitude)
        }
    }
}

/// Wind has its full force in the air, half on the ground, and none under water. A current acts only on the
/// ground or in water.
fn push_players(world: &mut World, sector: SectorId, force: [i32; 2], is_wind: bool) {
    let (floor, water_height) = (world.sectors[sector].floor_height, world.get_water_height(sector));
    world.visit_touching_mobjs(sector, |world, index| {
        let mobj = &world.mobjs[index];
        let Some(player) = mobj.player.filter(|_| mobj.is_affected_by_sector_forces()) else { return };
        let is_airborne = mobj.z > water_height.unwrap_or(if is_wind { mobj.floor } else { floor });
        let is_submerged = water_height.is_some_and(|height| world.players[player].view_z < height);
        let halving_count = match (is_wind, is_airborne) {
            (true, true) | (false, false) => 0,
            (true, false) if !is_submerged => 1,
            _ => return,
        };
        let [x, y] = force.map(|component| Fixed(component >> halving_count << FORCE_SHIFT));
        world.push_mobj(index, Vec2::new(x, y));
    });
}

#[doc(alias = "PIT_PushThing")]
fn push_around_point(context: &mut TicContext, source: MobjId, position: Vec2, magnitude: i32) {
    let Some(source) = context.world.find_mobj(source) else { return };
    let turn =
        if context.world.mobjs[source].kind == ThingKind::PushSource { Angle::DEG_180 } else { Angle::ZERO };
    let area = Bounds::from_center(position, Fixed(magnitude << 17) + MAX_RADIUS);
    _ = mobjs::visit_area_mobjs(context, &area, |context, index| -> ControlFlow<()> {
        let mobj = &context.world.mobjs[index];
        if mobj.player.is_some() && mobj.is_affected_by_sector_forces() {
            let offset = position - mobj.position;
            let speed =
                Fixed(magnitude.wrapping_sub(offset.approximate_length().0 >> 17) << (FORCE_SHIFT - 1));
            if speed > Fixed::ZERO && combat::check_sight(context, index, source) {
                context.world.push_mobj(index, (offset.to_angle() + turn).to_vector(speed));
            }
        }
        Continue(())
    });
}
