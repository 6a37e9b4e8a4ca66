//! The player actions that statistics count, and the filters by which a goal selects them.

use bevy::prelude::*;
use doom_sim::{ThingKind, Weapon};
use serde::Deserialize;

/// One counted occurrence, derived from a game event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum StatisticEvent {
    Kill(ThingKind, Option<Weapon>),
    Infight(ThingKind),
    Shot(Weapon),
    Hit(Weapon),
    DamageDealt,
    DamageTaken,
    Pickup(ThingKind),
    Secret,
    Death,
    Exit { secret: bool },
}

impl StatisticEvent {
    /// Returns this event without its weapon or exit type, so that a kill that is repeated with another weapon
    /// after a rewind still matches the undone kill.
    pub fn deduplication_key(self) -> Self {
        match self {
            Self::Kill(monster, _) => Self::Kill(monster, None),
            Self::Exit { .. } => Self::Exit { secret: false },
            other => other,
        }
    }
}

/// The statistic that a goal counts. An empty or omitted filter list matches every value.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum Feat {
    /// Monsters killed by the player.
    Kills {
        /// The kinds to count.
        #[serde(default)]
        of: Vec<ThingKind>,
        /// The weapons to count.
        #[serde(default)]
        with: Vec<Weapon>,
    },
    /// Monsters killed by other monsters.
    Infights {
        /// The victims' kinds.
        #[serde(default)]
        of: Vec<ThingKind>,
    },
    /// Shots fired, including melee attacks.
    Shots {
        /// The weapons to count.
        #[serde(default)]
        with: Vec<Weapon>,
    },
    /// Shots that damaged at least one monster.
    Hits {
        /// The weapons to count.
        #[serde(default)]
        with: Vec<Weapon>,
    },
    /// Items picked up.
    Pickups {
        /// The kinds to count.
        #[serde(default)]
        of: Vec<ThingKind>,
    },
    /// Damage dealt to monsters, in health points.
    DamageDealt,
    /// Damage taken, in health points.
    DamageTaken,
    /// Secrets found.
    Secrets,
    /// Deaths of the player.
    Deaths,
    /// Levels finished.
    Exits,
    /// Levels finished by a secret exit.
    SecretExits,
}

impl Feat {
    pub(super) fn matches_event(&self, statistic: StatisticEvent) -> bool {
        fn matches_filter<T: PartialEq>(list: &[T], value: impl Into<Option<T>>) -> bool {
            list.is_empty() || value.into().is_some_and(|value| list.contains(&value))
        }
        match (self, statistic) {
            (Self::Kills { of, with }, StatisticEvent::Kill(monster, weapon)) => {
                matches_filter(of, monster) && matches_filter(with, weapon)
            }
            (Self::Infights { of }, StatisticEvent::Infight(kind))
            | (Self::Pickups { of }, StatisticEvent::Pickup(kind)) => matches_filter(of, kind),
            (Self::Shots { with }, StatisticEvent::Shot(weapon))
            | (Self::Hits { with }, StatisticEvent::Hit(weapon)) => matches_filter(with, weapon),
            (Self::DamageDealt, StatisticEvent::DamageDealt)
            | (Self::DamageTaken, StatisticEvent::DamageTaken)
            | (Self::Secrets, StatisticEvent::Secret)
            | (Self::Deaths, StatisticEvent::Death)
            | (Self::Exits, StatisticEvent::Exit { .. })
            | (Self::SecretExits, StatisticEvent::Exit { secret: true }) => true,
            _ => false,
        }
    }
}
