//! Item pickups. An item is identified by its sprite, which DeHackEd patches rely on.

use crate::event::{ItemPickedUp, KeyObtained};
use crate::id::{Actor, PlayerId};
use crate::inventory::{KeyCard, Power};
use crate::math::{Fixed, Tics};
use crate::output::SoundSource;
use crate::rules::{Ammo, Sound, SpriteId, StringId, ThingFlags, ThingKind, Weapon};
use crate::setup::GameMode;
use crate::world::context::TicContext;
use crate::world::mobj::MobjIndex;
use crate::world::{mobjs, sound};

/// The tics that each pickup adds to the bonus flash.
const BONUS_FLASH_TICS: Tics = 6;

#[derive(Clone, Copy)]
enum PickupEffect {
    Health(i32),
    HealthBonus,
    Soulsphere,
    Megasphere,
    GreenArmor,
    BlueArmor,
    ArmorBonus,
    Key(KeyCard),
    Power(Power),
    /// The ammo type and the number of clips.
    Ammo(Ammo, i32),
    Backpack,
    Weapon(Weapon),
    /// Only counts toward the item score.
    Score,
}

fn get_pickup_effect(sprite: SpriteId) -> Option<(PickupEffect, StringId)> {
    use StringId::*;
    Some(match sprite {
        SpriteId::Stim => (PickupEffect::Health(10), GotStimpack),
        SpriteId::Medi => (PickupEffect::Health(25), GotMedikit),
        SpriteId::Bon1 => (PickupEffect::HealthBonus, GotHealthBonus),
        SpriteId::Soul => (PickupEffect::Soulsphere, GotSoulsphere),
        SpriteId::Mega => (PickupEffect::Megasphere, GotMegasphere),
        SpriteId::Arm1 => (PickupEffect::GreenArmor, GotArmor),
        SpriteId::Arm2 => (PickupEffect::BlueArmor, GotMegaArmor),
        SpriteId::Bon2 => (PickupEffect::ArmorBonus, GotArmorBonus),
        SpriteId::Bkey => (PickupEffect::Key(KeyCard::BlueCard), GotBlueKeycard),
        SpriteId::Ykey => (PickupEffect::Key(KeyCard::YellowCard), GotYellowKeycard),
        SpriteId::Rkey => (PickupEffect::Key(KeyCard::RedCard), GotRedKeycard),
        SpriteId::Bsku => (PickupEffect::Key(KeyCard::BlueSkull), GotBlueSkull),
        SpriteId::Ysku => (PickupEffect::Key(KeyCard::YellowSkull), GotYellowSkull),
        SpriteId::Rsku => (PickupEffect::Key(KeyCard::RedSkull), GotRedSkull),
        SpriteId::Pinv => (PickupEffect::Power(Power::Invulnerability), GotInvulnerability),
        SpriteId::Pstr => (PickupEffect::Power(Power::Berserk), GotBerserk),
        SpriteId::Pins => (PickupEffect::Power(Power::Invisibility), GotInvisibility),
        SpriteId::Suit => (PickupEffect::Power(Power::RadiationSuit), GotRadiationSuit),
        SpriteId::Pmap => (PickupEffect::Power(Power::ComputerMap), GotComputerMap),
        SpriteId::Pvis => (PickupEffect::Power(Power::LightAmplification), GotLightVisor),
        SpriteId::Clip => (PickupEffect::Ammo(Ammo::Bullets, 1), GotClip),
        SpriteId::Ammo => (PickupEffect::Ammo(Ammo::Bullets, 5), GotBulletBox),
        SpriteId::Shel => (PickupEffect::Ammo(Ammo::Shells, 1), GotShells),
        SpriteId::Sbox => (PickupEffect::Ammo(Ammo::Shells, 5), GotShellBox),
        SpriteId::Rock => (PickupEffect::Ammo(Ammo::Rockets, 1), GotRocket),
        SpriteId::Brok => (PickupEffect::Ammo(Ammo::Rockets, 5), GotRocketBox),
        SpriteId::Cell => (PickupEffect::Ammo(Ammo::Cells, 1), GotCell),
        SpriteId::Celp => (PickupEffect::Ammo(Ammo::Cells, 5), GotCellPack),
        SpriteId::Bpak => (PickupEffect::Backpack, GotBackpack),
        SpriteId::Csaw => (PickupEffect::Weapon(Weapon::Chainsaw), GotChainsaw),
        SpriteId::Shot => (PickupEffect::Weapon(Weapon::Shotgun), GotShotgun),
        SpriteId::Sgn2 => (PickupEffect::Weapon(Weapon::SuperShotgun), GotSuperShotgun),
        SpriteId::Mgun => (PickupEffect::Weapon(Weapon::Chaingun), GotChaingun),
        SpriteId::Laun => (PickupEffect::Weapon(Weapon::RocketLauncher), GotRocketLauncher),
        SpriteId::Plas => (PickupEffect::Weapon(Weapon::PlasmaRifle), GotPlasmaRifle),
        SpriteId::Bfug => (PickupEffect::Weapon(Weapon::Bfg), GotBfg),
        SpriteId::Bon3 => (PickupEffect::Score, GotSceptre),
        SpriteId::Bon4 => (PickupEffect::Score, GotBible),
        _ => return None,
    })
}

impl PickupEffect {
    fn pickup_sound(self) -> Sound {
        match self {
            Self::Weapon(_) => Sound::WeaponUp,
            Self::Power(_) | Self::Soulsphere | Self::Megasphere => Sound::PowerUp,
            _ => Sound::ItemUp,
        }
    }

    /// Whether the item gives half its ammo when it has the `DROPPED` flag.
    fn is_halved_when_dropped(self) -> bool {
        matches!(
            self,
            Self::Ammo(Ammo::Bullets, 1)
                | Self::Weapon(Weapon::Shotgun | Weapon::SuperShotgun | Weapon::Chaingun)
        )
    }
}

/// Picks up the item at `index`, if `toucher` is a living player who can reach and use it.
#[doc(alias = "P_TouchSpecialThing")]
pub fn touch_item(context: &mut TicContext, toucher: MobjIndex, index: MobjIndex) {
    let (player_mobj, item) = (&context.world.mobjs[toucher], &context.world.mobjs[index]);
    let is_within_height = (Fixed::from_int(-8)..=player_mobj.height).contains(&(item.z - player_mobj.z));
    let Some(id) = player_mobj.player.filter(|_| is_within_height && player_mobj.health > 0) else { return };
    let Some((effect, message)) = get_pickup_effect(context.rules[item.state].sprite) else { return };
    let dropped = item.has_any_flag(ThingFlags::DROPPED) && effect.is_halved_when_dropped();
    let event = ItemPickedUp {
        player: id,
        item: item.to_actor(),
        counted: item.has_any_flag(ThingFlags::COUNT_ITEM),
        position: item.position_3d(),
    };

    let (player, mode) = (&context.world.players[id], context.world.setup.mode);
    let (is_new, is_persistent) = match effect {
        PickupEffect::Key(key) => (!player.keys[key as usize], mode.is_multiplayer()),
        PickupEffect::Weapon(weapon) => (
            !player.has_weapon(weapon),
            matches!(mode, GameMode::Cooperative | GameMode::Deathmatch) && !dropped,
        ),
        _ => (true, false),
    };
    if is_persistent {
        if is_new {
            give_persistent_pickup(context, id, effect, message);
            context.output.report_event(ItemPickedUp { counted: false, ..event });
        }
        return;
    }
    if apply_pickup_effect(context, id, effect, dropped) {
        mobjs::remove_mobj(context, index);
        announce_pickup(context, effect, message, is_new, event);
    }
}

/// Gives the player `id` an item of `kind` that is not in the level. Returns whether they took it, or `None` if
/// `kind` is not an item.
pub fn give_item(context: &mut TicContext, id: PlayerId, kind: ThingKind) -> Option<bool> {
    let info = Some(&context.rules[kind]).filter(|info| info.flags.contains(ThingFlags::SPECIAL))?;
    let (effect, message) = get_pickup_effect(context.rules[info.spawn_state].sprite)?;
    let is_available = !matches!(effect, PickupEffect::Weapon(weapon) if !context.world.has_weapon(weapon));
    let is_new = !matches!(effect, PickupEffect::Key(key) if context.world.players[id].keys[key as usize]);
    let is_taken = is_available && is_new && apply_pickup_effect(context, id, effect, false);
    if is_taken {
        context.world.mobjs.last_id.0 += 1;
        let item = Actor { id: context.world.mobjs.last_id, kind, player: None };
        let position = context.world.get_player_mobj(id).position_3d();
        announce_pickup(
            context,
            effect,
            message,
            true,
            ItemPickedUp { player: id, item, counted: false, position },
        );
    }
    Some(is_taken)
}

/// Counts an item that was consumed, with its message, flash, sound and `event`.
fn announce_pickup(
    context: &mut TicContext,
    effect: PickupEffect,
    message: StringId,
    is_new: bool,
    event: ItemPickedUp,
) {
    let id = event.player;
    let player = &mut context.world.players[id];
    if is_new || matches!(effect, PickupEffect::Weapon(_)) {
        // Vanilla tests the health after healing, so this message almost never appears.
        let threshold = if context.compatibility.fixes_medikit_message { 50 } else { 25 };
        let was_needed = message == StringId::GotMedikit && player.health < threshold;
        context.output.show_message(id, if was_needed { StringId::GotNeededMedikit } else { message });
    }
    player.items = player.items.wrapping_add(event.counted.into());
    player.bonus_flash = player.bonus_flash.wrapping_add(BONUS_FLASH_TICS);
    play_pickup_sound(context, id, effect);
    context.output.report_event(event);
}

/// In vanilla only the player `id` hears the sound. In Boom it comes from their mobj.
fn play_pickup_sound(context: &mut TicContext, id: PlayerId, effect: PickupEffect) {
    if context.compatibility.has_vanilla_sounds {
        sound::play_sound(context, effect.pickup_sound(), SoundSource::Private(id));
    } else {
        sound::play_mobj_sound(context, context.world.players[id].mobj, effect.pickup_sound());
    }
}

/// Gives a key or a weapon that stays in the level for the other players.
fn give_persistent_pickup(context: &mut TicContext, id: PlayerId, effect: PickupEffect, message: StringId) {
    if let PickupEffect::Weapon(weapon) = effect {
        context.world.players[id].bonus_flash =
            context.world.players[id].bonus_flash.wrapping_add(BONUS_FLASH_TICS);
        let clips = if context.world.setup.mode.is_deathmatch() { 5 } else { 2 };
        context.world.give_weapon(id, weapon, clips);
        play_pickup_sound(context, id, effect);
    } else {
        apply_pickup_effect(context, id, effect, false);
        context.output.show_message(id, message);
    }
}

/// Applies `effect` to the player `id`, and returns whether the item is consumed.
fn apply_pickup_effect(context: &mut TicContext, id: PlayerId, effect: PickupEffect, dropped: bool) -> bool {
    let (misc, has_episodes) = (&context.rules.misc, context.world.content.edition.has_episodes());
    let (bonus_armor_class, megasphere_armor_class) = match context.compatibility.uses_patched_armor_classes {
        true => (misc.green_armor_class, misc.blue_armor_class),
        false => (1, 2),
    };
    let player = &mut context.world.players[id];
    match effect {
        PickupEffect::Score => {}
        PickupEffect::Health(amount) => return context.world.give_health(id, amount),
        PickupEffect::GreenArmor => return context.world.give_armor(id, misc.green_armor_class),
        PickupEffect::BlueArmor => return context.world.give_armor(id, misc.blue_armor_class),
        PickupEffect::Ammo(ammo, clips) => {
            return context.world.give_ammo(id, ammo, if dropped { 0 } else { clips });
        }
        PickupEffect::Weapon(weapon) => {
            return context.world.give_weapon(id, weapon, if dropped { 1 } else { 2 });
        }
        PickupEffect::Power(power) => {
            if power == Power::Berserk && player.ready_weapon != Weapon::Fist {
                player.pending_weapon = Some(Weapon::Fist);
            }
            return context.world.give_power(id, power);
        }
        PickupEffect::HealthBonus => context.world.add_health(id, 1, context.world.get_health_limits().1),
        PickupEffect::Soulsphere => context.world.add_health(id, misc.soulsphere_health, misc.max_soulsphere),
        PickupEffect::Megasphere if has_episodes => return false,
        PickupEffect::Megasphere => {
            context.world.set_player_health(id, misc.megasphere_health);
            context.world.give_armor(id, megasphere_armor_class);
        }
        PickupEffect::ArmorBonus => {
            player.armor = player.armor.wrapping_add(1).min(misc.max_armor);
            if player.armor_class == 0 {
                player.armor_class = bonus_armor_class;
            }
        }
        PickupEffect::Backpack => context.world.give_backpack(id),
        PickupEffect::Key(key) => {
            if !core::mem::replace(&mut player.keys[key as usize], true) {
                player.bonus_flash = BONUS_FLASH_TICS;
                context.output.report_event(KeyObtained { player: id, key });
            }
        }
    }
    true
}
