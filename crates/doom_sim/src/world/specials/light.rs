//! Light thinkers (flicker, fire, strobe and glow), and the linedef specials that set light levels.

use super::neighbors::iter_neighbors;
use super::{SectorThinker, SectorThinkerKind};
use crate::map::SectorId;
use crate::math::{GameRandom, RandomClass, Tics};
use crate::rules::special::LightChange;
use crate::world::context::TicContext;
use crate::world::sector::SectorType;

const GLOW_STEP: i16 = 8;
const STROBE_BRIGHT_TICS: Tics = 5;
const FIRE_PERIOD: Tics = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LightPattern {
    /// Alternates between the two levels at random intervals.
    Flicker,
    Fire,
    Strobe {
        dark_tics: u8,
        is_synchronized: bool,
    },
    Glow {
        is_rising: bool,
    },
}

impl LightPattern {
    pub const fn fast_strobe(is_synchronized: bool) -> Self {
        Self::Strobe { dark_tics: 15, is_synchronized }
    }

    pub const fn slow_strobe(is_synchronized: bool) -> Self {
        Self::Strobe { dark_tics: 35, is_synchronized }
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Light {
    pub pattern: LightPattern,
    pub min_level: i16,
    pub max_level: i16,
}

impl Light {
    /// Advances `light_level`, and returns the number of tics until the next change.
    #[inline]
    pub(super) fn update_level(&mut self, light_level: &mut i16, random: &mut GameRandom) -> Tics {
        let (Self { min_level, max_level, .. }, level) = (*self, *light_level);
        let (level, duration) = match &mut self.pattern {
            LightPattern::Flicker if level == max_level => {
                (min_level, random.roll_die(RandomClass::Light, 8))
            }
            LightPattern::Flicker => (max_level, (random.next_byte(RandomClass::Light) & 64) + 1),
            LightPattern::Fire => {
                let dip = (random.next_byte(RandomClass::Light) & 3) as i16 * 16;
                (
                    if level.wrapping_sub(dip) < min_level { min_level } else { max_level.wrapping_sub(dip) },
                    FIRE_PERIOD,
                )
            }
            LightPattern::Strobe { .. } if level == min_level => (max_level, STROBE_BRIGHT_TICS),
            LightPattern::Strobe { dark_tics, .. } => (min_level, Tics::from(*dark_tics)),
            LightPattern::Glow { is_rising } => {
                let next = level.wrapping_add(if *is_rising { GLOW_STEP } else { -GLOW_STEP });
                let turns = if *is_rising { next >= max_level } else { next <= min_level };
                *is_rising ^= turns;
                (if turns { level } else { next }, 1)
            }
        };
        *light_level = level;
        duration
    }
}

/// Starts a light thinker that varies between the light level of `sector` and that of its darkest neighbor.
pub(super) fn start_light(context: &mut TicContext, sector: SectorId, pattern: LightPattern) {
    let (max_level, darkest) =
        (context.world.sectors[sector].light_level, find_min_light_level(context, sector));
    let (min_level, first_change) = match pattern {
        LightPattern::Flicker => (darkest, (context.world.random.next_byte(RandomClass::Light) & 64) + 1),
        LightPattern::Fire => (darkest.wrapping_add(16), FIRE_PERIOD),
        LightPattern::Strobe { is_synchronized, .. } => (
            if darkest == max_level { 0 } else { darkest },
            if is_synchronized { 1 } else { context.world.random.roll_die(RandomClass::Light, 8) },
        ),
        LightPattern::Glow { .. } => (darkest, 1),
    };
    context.world.sectors[sector].special &=
        if context.compatibility.has_boom_specials { !SectorType::VANILLA_BITS } else { 0 };
    context.world.add_sector_thinker(
        SectorThinker { sector, kind: SectorThinkerKind::Light(Light { pattern, min_level, max_level }) },
        first_change - 1,
    );
}

pub(super) fn change_lights(context: &mut TicContext, tag: i16, change: LightChange) {
    // Vanilla reuses the first nonzero maximum for all remaining sectors.
    let mut brightest = 0;
    for sector in context.map.find_tagged_sectors(tag) {
        match change {
            LightChange::SetTo(level) => context.world.sectors[sector].light_level = level,
            LightChange::DarkestNeighbor => {
                context.world.sectors[sector].light_level = find_min_light_level(context, sector)
            }
            LightChange::BrightestNeighbor => {
                if brightest == 0 || !context.compatibility.has_vanilla_neighbor_search {
                    brightest = find_max_light_level(context, sector);
                }
                context.world.sectors[sector].light_level = brightest;
            }
            LightChange::StartStrobing
                if !context.compatibility.has_separate_plane_movers
                    && context.world.sectors[sector].is_moving() => {}
            LightChange::StartStrobing => start_light(context, sector, LightPattern::slow_strobe(false)),
        }
    }
}

/// Sets the light of each sector with `tag` to that of its brightest neighbor if the door is open, and otherwise
/// to the darkest of itself and its neighbors.
#[doc(alias = "EV_LightTurnOnPartway")]
pub(super) fn set_door_lights(context: &mut TicContext, tag: i16, is_open: bool) {
    change_lights(
        context,
        tag,
        if is_open { LightChange::BrightestNeighbor } else { LightChange::DarkestNeighbor },
    );
}

fn find_max_light_level(context: &TicContext, sector: SectorId) -> i16 {
    iter_neighbors(context, sector).map(|other| other.light_level).fold(0, i16::max)
}

fn find_min_light_level(context: &TicContext, sector: SectorId) -> i16 {
    iter_neighbors(context, sector)
        .map(|other| other.light_level)
        .fold(context.world.sectors[sector].light_level, i16::min)
}
