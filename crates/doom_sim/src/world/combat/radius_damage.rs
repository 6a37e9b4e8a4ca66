//! Applies the radius damage of explosions.

use core::ops::ControlFlow::{self, Continue};

use super::damage::damage_mobj;
use super::sight::check_sight;
use crate::event::Explosion;
use crate::math::{Bounds, Fixed};
use crate::rules::{ThingFlags, ThingKind};
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::MobjIndex;
use crate::world::mobjs;

#[derive(Clone, Copy, Debug, Default)]
pub struct RadiusAttack {
    center: MobjIndex,
    source: DamageSource,
    /// The damage at the center. It decreases by 1 per map unit of distance.
    damage: i32,
}

/// Damages the shootable mobjs that are within `damage` map units of `center` and can see it.
#[doc(alias = "P_RadiusAttack")]
pub fn apply_radius_damage(
    context: &mut TicContext,
    center: MobjIndex,
    attacker: Option<MobjIndex>,
    damage: i32,
) {
    let mobj = &context.world.mobjs[center];
    let source = DamageSource { inflictor: Some(center), attacker, shot: mobj.shot };
    let (columns, rows) = context
        .world
        .globals
        .grid
        .get_cell_ranges(&Bounds::from_center(mobj.position, Fixed::from_int(damage)));
    context.output.report_event(Explosion {
        source: mobj.to_actor(),
        attacker: context.world.get_actor(attacker),
        damage,
        position: mobj.position_3d(),
    });
    context.world.scratch.combat.radius_attack = RadiusAttack { center, source, damage };
    for row in rows {
        for column in columns.clone() {
            _ = mobjs::visit_cell_mobjs(context, column, row, damage_mobj_in_radius);
        }
    }
}

fn damage_mobj_in_radius(context: &mut TicContext, victim: MobjIndex) -> ControlFlow<()> {
    let RadiusAttack { center, source, damage } = context.world.scratch.combat.radius_attack;
    let mobj = &context.world.mobjs[victim];
    if mobj.has_any_flag(ThingFlags::SHOOTABLE)
        && !matches!(mobj.kind, ThingKind::Cyberdemon | ThingKind::SpiderMastermind)
    {
        let distance =
            (mobj.chebyshev_distance(context.world.mobjs[center].position) - mobj.radius).floor().max(0);
        if distance < damage && check_sight(context, victim, center) {
            damage_mobj(context, victim, source, damage - distance);
        }
    }
    Continue(())
}
