//! Dispatches the action of a special to the mechanism that performs it.

use super::ceiling::{set_ceilings_paused, start_ceilings};
use super::change::change_floors;
use super::door::start_doors;
use super::elevator::start_elevators;
use super::floor::start_floors;
use super::light::change_lights;
use super::platform::{start_platforms, stop_platforms};
use super::stairs::{build_stairs, start_donuts};
use super::{Activation, Selection};
use crate::event::ExitTriggered;
use crate::math::Side;
use crate::rules::special::{CeilingSpecial, Exit, FloorSpecial, SpecialAction, TeleportKind};
use crate::wad::LevelId;
use crate::world::context::TicContext;
use crate::world::movement;

/// Executes `action` on the sectors with `tag`. Returns whether it had an effect.
pub fn execute_special(
    context: &mut TicContext,
    action: SpecialAction,
    tag: i16,
    activation: Option<Activation>,
) -> bool {
    execute_action(context, action, Selection { tag, activation, is_manual: false })
}

/// Executes `action` on `selection`. Returns whether it succeeded, which usually means that a mover started.
pub(super) fn execute_action(context: &mut TicContext, action: SpecialAction, selection: Selection) -> bool {
    match action {
        SpecialAction::Door(special) => return start_doors(context, selection, special),
        SpecialAction::Floor(special) => return start_floors(context, selection, special),
        SpecialAction::ChangeFloor(model) => return change_floors(context, selection, model),
        SpecialAction::Ceiling(special) => return start_ceilings(context, selection, special),
        SpecialAction::StopCrusher => return set_ceilings_paused(context, selection.tag, true),
        SpecialAction::RaiseCeilingLowerFloor { is_exclusive } => {
            let has_started = start_ceilings(context, selection, CeilingSpecial::UP_TO_HIGHEST);
            return has_started && is_exclusive
                || start_floors(context, selection, FloorSpecial::DOWN_TO_LOWEST) | has_started;
        }
        SpecialAction::Platform(special) => return start_platforms(context, selection, special),
        SpecialAction::Elevator(target, direction) => {
            return start_elevators(context, selection, target, direction);
        }
        SpecialAction::Stairs(special) => return build_stairs(context, selection, special),
        SpecialAction::Donut => return start_donuts(context, selection),
        SpecialAction::Teleport(kind) => return teleport_activator(context, selection, kind),
        SpecialAction::StopPlatform => stop_platforms(context, selection.tag),
        SpecialAction::Light(change) => change_lights(context, selection.tag, change),
        SpecialAction::ExitLevel(exit) => exit_level(context, exit),
    }
    true
}

fn teleport_activator(context: &mut TicContext, selection: Selection, kind: TeleportKind) -> bool {
    // A crossing from the back does not teleport, so that a mobj can step off a teleporter.
    let Some(Activation { linedef, side: Side::Front, activator }) = selection.activation else {
        return false;
    };
    match kind {
        TeleportKind::Fog => movement::teleport_mobj(context, activator, selection.tag),
        TeleportKind::Silent => movement::teleport_silently(context, activator, linedef),
        TeleportKind::Linedef { is_reversed } => {
            movement::teleport_to_linedef(context, activator, linedef, is_reversed)
        }
    }
}

#[doc(alias = "G_ExitLevel", alias = "G_SecretExitLevel")]
pub fn exit_level(context: &mut TicContext, exit: Exit) {
    const WOLFENSTEIN: LevelId = LevelId::new(0, 31);
    // The German DOOM II has no secret levels.
    let secret = exit == Exit::Secret
        && (context.world.content.edition.has_episodes() || context.world.content.has_level(WOLFENSTEIN));
    if context.world.exit.replace(if secret { Exit::Secret } else { Exit::Normal }).is_none() {
        context.output.report_event(ExitTriggered { secret });
    }
}
