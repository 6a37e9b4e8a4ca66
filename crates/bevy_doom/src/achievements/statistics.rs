//! Counters of a player's actions, per level and in total.

use std::collections::BTreeMap;

use bevy::prelude::*;
use doom_sim::math::Tics;
use doom_sim::{Content, LevelId, Skill, ThingKind, Weapon};
use serde::{Deserialize, Serialize};

use super::statistic_event::StatisticEvent;

/// A player's statistics.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Statistics {
    /// The sum over every level.
    pub all_time: Tally,
    /// Each level that has been played.
    pub levels: BTreeMap<LevelKey, LevelStatistics>,
    /// The app's own counters, by name. [`IncrementCounter`](super::IncrementCounter) adds to them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub counters: BTreeMap<String, u64>,
}

/// Identifies a level within a set of files, so that `MAP01` of different games is counted separately.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct LevelKey {
    /// The [fingerprint](Content::fingerprint) of the WADs and patches.
    pub files: u32,
    /// The level.
    pub level: LevelId,
}

impl LevelKey {
    /// Returns the key of `level` in `content`.
    pub fn new(content: &Content, level: LevelId) -> Self {
        Self { files: content.fingerprint(), level }
    }
}

/// The statistics of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct LevelStatistics {
    /// The sum over every attempt.
    pub tally: Tally,
    /// The shortest completion time on each skill, in tics, among attempts with no load and no rewind.
    pub best_times: BTreeMap<Skill, Tics>,
}

/// The counters of a player's actions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    /// The player's kills, by monster kind.
    pub kills: BTreeMap<ThingKind, u64>,
    /// The counters of each weapon.
    pub weapons: BTreeMap<Weapon, WeaponTally>,
    /// Damage dealt to monsters, not counting damage beyond their remaining health.
    pub damage_dealt: u64,
    /// Damage taken, after armor absorption.
    pub damage_taken: u64,
    /// Items picked up.
    pub pickups: u64,
    /// Secrets found.
    pub secrets: u64,
    /// Deaths of the player.
    pub deaths: u64,
    /// Levels finished.
    pub exits: u64,
}

/// The counters of one weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct WeaponTally {
    /// Shots fired. All pellets of a shotgun blast count as one shot.
    pub shots: u64,
    /// Shots that damaged at least one monster.
    pub hits: u64,
    /// Monsters killed with it.
    pub kills: u64,
}

/// Adds `amount` to `count`. The sum saturates, because a count read from a file can have any value.
pub(super) fn saturating_increment(count: &mut u64, amount: u64) {
    *count = count.saturating_add(amount);
}

impl WeaponTally {
    /// Returns the fraction of shots that hit, from 0 to 1, or `None` if no shot was fired.
    pub fn accuracy(&self) -> Option<f32> {
        (self.shots > 0).then(|| self.hits as f32 / self.shots as f32)
    }

    fn merge(&mut self, other: &Self) {
        saturating_increment(&mut self.shots, other.shots);
        saturating_increment(&mut self.hits, other.hits);
        saturating_increment(&mut self.kills, other.kills);
    }
}

impl Tally {
    /// Returns the number of kills of all monster kinds.
    pub fn total_kills(&self) -> u64 {
        self.kills.values().copied().fold(0, u64::saturating_add)
    }

    /// Returns the fraction of all weapons' shots that hit, from 0 to 1, or `None` if no shot was fired.
    pub fn accuracy(&self) -> Option<f32> {
        let mut all = WeaponTally::default();
        self.weapons.values().for_each(|weapon| all.merge(weapon));
        all.accuracy()
    }

    fn record_event(&mut self, statistic: StatisticEvent, amount: u64) {
        let count = match statistic {
            StatisticEvent::Kill(monster, weapon) => {
                if let Some(weapon) = weapon {
                    saturating_increment(&mut self.weapons.entry(weapon).or_default().kills, amount);
                }
                self.kills.entry(monster).or_default()
            }
            StatisticEvent::Shot(weapon) => &mut self.weapons.entry(weapon).or_default().shots,
            StatisticEvent::Hit(weapon) => &mut self.weapons.entry(weapon).or_default().hits,
            StatisticEvent::DamageDealt => &mut self.damage_dealt,
            StatisticEvent::DamageTaken => &mut self.damage_taken,
            StatisticEvent::Pickup(_) => &mut self.pickups,
            StatisticEvent::Secret => &mut self.secrets,
            StatisticEvent::Death => &mut self.deaths,
            StatisticEvent::Exit { .. } => &mut self.exits,
            StatisticEvent::Infight(_) => return,
        };
        saturating_increment(count, amount);
    }

    fn merge(&mut self, other: &Self) {
        other.kills.iter().for_each(|(&monster, &kills)| {
            saturating_increment(self.kills.entry(monster).or_default(), kills)
        });
        other
            .weapons
            .iter()
            .for_each(|(&weapon, tally)| self.weapons.entry(weapon).or_default().merge(tally));
        saturating_increment(&mut self.damage_dealt, other.damage_dealt);
        saturating_increment(&mut self.damage_taken, other.damage_taken);
        saturating_increment(&mut self.pickups, other.pickups);
        saturating_increment(&mut self.secrets, other.secrets);
        saturating_increment(&mut self.deaths, other.deaths);
        saturating_increment(&mut self.exits, other.exits);
    }
}

impl Statistics {
    pub(super) fn record_event(&mut self, level: LevelKey, statistic: StatisticEvent, amount: u64) {
        self.all_time.record_event(statistic, amount);
        self.levels.entry(level).or_default().tally.record_event(statistic, amount);
    }

    pub(super) fn record_level_time(&mut self, level: LevelKey, skill: Skill, time: Tics) {
        let best = self.levels.entry(level).or_default().best_times.entry(skill).or_insert(time);
        *best = time.min(*best);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.all_time.merge(&other.all_time);
        for (name, &count) in &other.counters {
            saturating_increment(self.counters.entry(name.clone()).or_default(), count);
        }
        for (&key, level) in &other.levels {
            self.levels.entry(key).or_default().tally.merge(&level.tally);
            level.best_times.iter().for_each(|(&skill, &time)| self.record_level_time(key, skill, time));
        }
    }
}
