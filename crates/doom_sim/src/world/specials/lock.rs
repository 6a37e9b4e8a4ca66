//! Tests a player's keys against the lock of a linedef.

use super::Activation;
use crate::event::DoorLocked;
use crate::output::SoundSource;
use crate::rules::special::{KeyColor, Lock, Origin, Special, Trigger};
use crate::rules::{Sound, StringId};
use crate::world::context::TicContext;
use crate::world::player::Player;
use crate::world::sound;

const COLORS: [KeyColor; 3] = [KeyColor::Blue, KeyColor::Yellow, KeyColor::Red];

/// Returns whether `special` has no lock, or the activator has its keys. Otherwise it notifies the player.
#[doc(alias = "P_CanUnlockGenDoor")]
pub(super) fn check_lock(context: &mut TicContext, special: Special, activation: Activation) -> bool {
    let Some(lock) = special.rule.lock else { return true };
    let Some(player) = context.world.mobjs[activation.activator].player else { return false };
    let Some(key) = find_missing_color(&context.world.players[player], lock) else { return true };
    let is_switch = special.origin == Origin::Vanilla && special.rule.trigger != Trigger::Push;
    context.output.show_message(player, get_lock_message(lock, is_switch));
    sound::play_sound(context, Sound::Oof, SoundSource::Global);
    context.output.report_event(DoorLocked { player, key, lock, line: activation.linedef });
    false
}

/// Returns the first color of which `player` lacks a key that `lock` requires.
fn find_missing_color(player: &Player, lock: Lock) -> Option<KeyColor> {
    let has_card = |color: KeyColor| player.keys[color as usize];
    let has_skull = |color: KeyColor| player.keys[COLORS.len() + color as usize];
    COLORS.into_iter().find(|&color| match lock {
        Lock::Color(required) => color == required && !has_card(color) && !has_skull(color),
        Lock::Card(required) => color == required && !has_card(color),
        Lock::Skull(required) => color == required && !has_skull(color),
        Lock::AnyKey => !player.keys.contains(&true),
        Lock::AllColors => !has_card(color) && !has_skull(color),
        Lock::AllKeys => !has_card(color) || !has_skull(color),
    })
}

fn get_lock_message(lock: Lock, is_switch: bool) -> StringId {
    use StringId::*;
    let (color, messages) = match lock {
        Lock::Color(color) if is_switch => (color, [BlueSwitchLocked, YellowSwitchLocked, RedSwitchLocked]),
        Lock::Color(color) => (color, [BlueDoorLocked, YellowDoorLocked, RedDoorLocked]),
        Lock::Card(color) => (color, [BlueCardRequired, YellowCardRequired, RedCardRequired]),
        Lock::Skull(color) => (color, [BlueSkullRequired, YellowSkullRequired, RedSkullRequired]),
        Lock::AnyKey => return AnyKeyRequired,
        Lock::AllColors => return AllColorsRequired,
        Lock::AllKeys => return AllKeysRequired,
    };
    messages[color as usize]
}
