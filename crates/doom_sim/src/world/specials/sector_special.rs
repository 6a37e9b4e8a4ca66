//! Sector specials: the thinkers that they start with the level, and their effects on a player in the sector.

use super::action::exit_level;
use super::door::start_timed_door;
use super::light::{LightPattern, start_light};
use crate::event::SecretFound;
use crate::id::PlayerId;
use crate::inventory::Power;
use crate::map::SectorId;
use crate::math::{RandomClass, TICS_PER_SECOND, Tics};
use crate::rules::special::{DoorKind, Exit};
use crate::world::context::TicContext;
use crate::world::damage_source::DamageSource;
use crate::world::mobj::Mobj;
use crate::world::sector::{SectorFlags, SectorType};
use crate::world::{World, combat};

/// The interval at which a damaging floor inflicts damage.
const DAMAGE_PERIOD: Tics = 32;
const HEAVY_DAMAGE: i32 = 20;
/// The position of the two bits that select the damage of a Boom sector special.
const DAMAGE_SHIFT: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectorSpecial {
    Light(LightPattern),
    TimedDoor(DoorKind, Tics),
    Secret,
    Damage(i32),
    /// Damage that bypasses a radiation suit with a probability of 5/256.
    HeavyDamage {
        has_strobe: bool,
    },
    /// Turns god mode off, inflicts damage, and exits the level when the player's health is 10 or less.
    DamageThenExit,
}

impl SectorSpecial {
    const fn from_number(number: i16) -> Option<Self> {
        Some(match number {
            1 => Self::Light(LightPattern::Flicker),
            2 => Self::Light(LightPattern::fast_strobe(false)),
            3 => Self::Light(LightPattern::slow_strobe(false)),
            4 => Self::HeavyDamage { has_strobe: true },
            5 => Self::Damage(10),
            7 => Self::Damage(5),
            8 => Self::Light(LightPattern::Glow { is_rising: false }),
            9 => Self::Secret,
            10 => Self::TimedDoor(DoorKind::OpenWaitClose, 30 * TICS_PER_SECOND),
            11 => Self::DamageThenExit,
            12 => Self::Light(LightPattern::slow_strobe(true)),
            13 => Self::Light(LightPattern::fast_strobe(true)),
            14 => Self::TimedDoor(DoorKind::OpenLater, 5 * 60 * TICS_PER_SECOND),
            16 => Self::HeavyDamage { has_strobe: false },
            17 => Self::Light(LightPattern::Fire),
            _ => return None,
        })
    }

    /// Decodes the damage of the Boom sector special `number`.
    const fn from_damage_bits(number: i16) -> Option<Self> {
        Some(match number >> DAMAGE_SHIFT & 3 {
            1 => Self::Damage(5),
            2 => Self::Damage(10),
            3 => Self::HeavyDamage { has_strobe: false },
            _ => return None,
        })
    }
}

/// Whether `sector` has the special that damages a player and then exits the level.
#[inline]
pub fn is_exit_sector(world: &World, sector: SectorId) -> bool {
    SectorSpecial::from_number(world.sectors[sector].special) == Some(SectorSpecial::DamageThenExit)
}

/// Starts the light and door thinkers of the sector specials, and counts the secrets.
#[doc(alias = "P_SpawnSpecials")]
pub fn start_sector_specials(context: &mut TicContext) {
    let has_boom_specials = context.compatibility.has_boom_specials;
    for sector in context.world.sectors.ids() {
        let initial_number = context.world.sectors[sector].special;
        let mut number = initial_number;
        if has_boom_specials {
            let flags = SectorFlags::from_bits_truncate(number as u16);
            context.world.sectors[sector].flags = flags;
            context.world.totals.secrets += i32::from(flags.contains(SectorFlags::SECRET));
            number &= SectorType::VANILLA_BITS;
        }
        match SectorSpecial::from_number(number) {
            Some(SectorSpecial::Light(pattern)) => start_light(context, sector, pattern),
            Some(SectorSpecial::HeavyDamage { has_strobe: true }) => {
                start_light(context, sector, LightPattern::fast_strobe(false));
                context.world.sectors[sector].special |=
                    if has_boom_specials { 3 << DAMAGE_SHIFT } else { number };
            }
            Some(SectorSpecial::TimedDoor(kind, delay)) => {
                start_timed_door(context, sector, kind, delay);
                context.world.sectors[sector].special = 0;
            }
            Some(SectorSpecial::Secret) if number == initial_number => {
                context.world.sectors[sector].flags.set(SectorFlags::SECRET, has_boom_specials);
                context.world.totals.secrets += 1;
            }
            _ => {}
        }
    }
}

/// Applies the special of the sector that the player `id` is in, if the player is on its floor.
#[doc(alias = "P_PlayerInSpecialSector")]
pub fn apply_sector_special(context: &mut TicContext, id: PlayerId) {
    let &Mobj { sector, z, .. } = context.world.get_player_mobj(id);
    let SectorType { special: number, flags } = context.world.sectors[sector].get_type();
    if number == 0 && flags.is_empty() || z != context.world.sectors[sector].floor_height {
        return;
    }
    let special = match context.compatibility.has_boom_specials && number > SectorType::VANILLA_BITS {
        true => SectorSpecial::from_damage_bits(number),
        false => SectorSpecial::from_number(number),
    };
    let is_unprotected = !context.world.players[id].has_power(Power::RadiationSuit);
    match special {
        Some(SectorSpecial::Damage(damage)) if is_unprotected => apply_floor_damage(context, id, damage),
        Some(SectorSpecial::HeavyDamage { .. })
            if is_unprotected || context.world.random.next_byte(RandomClass::SuitLeak) < 5 =>
        {
            apply_floor_damage(context, id, HEAVY_DAMAGE)
        }
        Some(SectorSpecial::DamageThenExit) => {
            context.world.players[id].cheats.god &= !context.compatibility.has_limited_god_mode;
            apply_floor_damage(context, id, HEAVY_DAMAGE);
            if context.world.players[id].health <= 10 {
                exit_level(context, Exit::Normal);
            }
        }
        _ => {}
    }
    if special == Some(SectorSpecial::Secret) || flags.contains(SectorFlags::SECRET) {
        collect_secret(context, id, sector);
    }
}

fn collect_secret(context: &mut TicContext, id: PlayerId, sector: SectorId) {
    let state = &mut context.world.sectors[sector];
    state.flags -= SectorFlags::SECRET;
    state.special &= !(SectorFlags::SECRET.bits() as i16);
    if state.special <= SectorType::VANILLA_BITS {
        state.special = 0;
    }
    let count = context.world.players[id].secrets.wrapping_add(1);
    context.world.players[id].secrets = count;
    let position = context.world.get_player_mobj(id).position_3d();
    context.output.report_event(SecretFound { player: id, sector, count, position });
}

fn apply_floor_damage(context: &mut TicContext, id: PlayerId, damage: i32) {
    if context.world.time % DAMAGE_PERIOD == 0 {
        combat::damage_mobj(context, context.world.players[id].mobj, DamageSource::ENVIRONMENT, damage);
    }
}
