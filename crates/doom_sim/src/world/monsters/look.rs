//! How a monster acquires a player as its target.

use core::iter;
use core::num::NonZeroU32;

use super::sounds::{SIGHT_SOUND_VARIANTS, play_monster_sound};
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::math::Angle;
use crate::rules::ThingFlags;
use crate::world::combat::MELEE_RANGE;
use crate::world::context::TicContext;
use crate::world::mobj::MobjIndex;
use crate::world::player::Player;
use crate::world::{combat, mobjs};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldOfView {
    Ahead,
    AllAround,
}

/// Makes `actor` enter its see state if it hears or sees a target.
#[doc(alias = "A_Look")]
pub(super) fn look_for_target(context: &mut TicContext, actor: MobjIndex) {
    context.world.mobjs[actor].threshold = 0;
    if check_sound_target(context, actor) || look_for_players(context, actor, FieldOfView::Ahead) {
        let info = context.get_thing_info(actor);
        play_monster_sound(context, actor, info.see_sound, SIGHT_SOUND_VARIANTS);
        combat::report_awakening(context, actor);
        mobjs::set_mobj_state(context, actor, info.see_state);
    }
}

/// Targets the sound target of the sector that `actor` is in, and returns whether `actor` wakes up. A monster
/// with the `AMBUSH` flag must also see that mobj.
fn check_sound_target(context: &mut TicContext, actor: MobjIndex) -> bool {
    let heard = context.world.sectors[context.world.mobjs[actor].sector].sound_target;
    let Some(emitter) =
        heard.filter(|&emitter| context.world.mobjs[emitter].has_any_flag(ThingFlags::SHOOTABLE))
    else {
        return false;
    };
    context.world.mobjs[actor].target = Some(emitter);
    !context.world.mobjs[actor].has_any_flag(ThingFlags::AMBUSH)
        || combat::check_sight(context, actor, emitter)
}

/// Targets a visible player, or else the last enemy of `actor` if it is alive. Returns whether there was one.
#[doc(alias = "P_LookForPlayers", alias = "P_LookForTargets")]
pub(super) fn look_for_players(
    context: &mut TicContext,
    actor: MobjIndex,
    field_of_view: FieldOfView,
) -> bool {
    if target_visible_player(context, actor, field_of_view) {
        return true;
    }
    let mobjs = &mut context.world.mobjs;
    let Some(enemy) = mobjs[actor].last_enemy.filter(|&enemy| mobjs[enemy].health > 0) else { return false };
    (mobjs[actor].target, mobjs[actor].last_enemy) = (Some(enemy), None);
    true
}

/// Checks two players, or four if monsters remember, starting from `last_look`. Targets the first visible one, and
/// returns whether there was one.
#[inline]
fn target_visible_player(context: &mut TicContext, actor: MobjIndex, field_of_view: FieldOfView) -> bool {
    let first = context.world.mobjs[actor].last_look;
    // Dormant monsters make this a tenth of a tic, so single player skips the search for candidates.
    if context.world.setup.players == [true, false, false, false] {
        context.world.mobjs[actor].last_look = PlayerId::One;
        return PlayerId::One.next() != first
            && try_target_player(context, actor, PlayerId::One, field_of_view);
    }
    let max_count = if context.compatibility.options.monsters_remember { MAX_PLAYERS } else { 2 };
    let present = iter_players_from(context, first);
    let present_count = present.clone().count();
    // The search wraps around, but checking a player again would give the same result.
    for (count, candidate) in present.cycle().enumerate() {
        context.world.mobjs[actor].last_look = candidate;
        if count == max_count || candidate.next() == first {
            break;
        }
        if count < present_count && try_target_player(context, actor, candidate, field_of_view) {
            return true;
        }
    }
    false
}

/// Targets `candidate` and returns true, if they are alive and `actor` sees them.
#[inline(always)]
fn try_target_player(
    context: &mut TicContext,
    actor: MobjIndex,
    candidate: PlayerId,
    field_of_view: FieldOfView,
) -> bool {
    let Player { mobj: player_mobj, health, .. } = context.world.players[candidate];
    let is_visible = health > 0 && can_see_player(context, actor, player_mobj, field_of_view);
    if is_visible {
        context.world.mobjs[actor].target = Some(player_mobj);
    }
    is_visible
}

/// Iterates over the players in the game, starting from `first` and wrapping around.
#[inline]
fn iter_players_from(
    context: &TicContext,
    first: PlayerId,
) -> impl Iterator<Item = PlayerId> + Clone + use<> {
    let mask = (0..)
        .zip(&context.world.players)
        .fold(0, |mask, (bit, player)| mask | u32::from(player.in_game) << bit);
    let mut ahead = (mask | mask << MAX_PLAYERS) >> first.index() & ((1 << MAX_PLAYERS) - 1);
    iter::from_fn(move || {
        let step = NonZeroU32::new(ahead)?.trailing_zeros() as usize;
        ahead &= ahead - 1;
        Some(PlayerId::ALL[(first.index() + step) % MAX_PLAYERS])
    })
}

#[inline(always)]
fn can_see_player(
    context: &mut TicContext,
    actor: MobjIndex,
    player_mobj: MobjIndex,
    field_of_view: FieldOfView,
) -> bool {
    let (mobj, other) = (&context.world.mobjs[actor], &context.world.mobjs[player_mobj]);
    if context.map.reject.is_rejected(mobj.sector, other.sector) {
        return false;
    }
    if field_of_view == FieldOfView::Ahead {
        let offset = other.position - mobj.position;
        let target_angle = offset.to_angle() - mobj.angle;
        if target_angle > Angle::DEG_90
            && target_angle < Angle::DEG_270
            && offset.approximate_length() > MELEE_RANGE
        {
            return false;
        }
    }
    combat::check_sight(context, actor, player_mobj)
}
