//! Achievement goals, and the conditions that are evaluated when a level is completed.

use std::num::NonZeroU32;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use doom_sim::event::{LevelCompleted, Score};
use doom_sim::{LevelId, Skill, TICS_PER_SECOND};
use serde::{Deserialize, Deserializer, de};

use super::statistic_event::{Feat, StatisticEvent};

/// The requirement for unlocking an achievement.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum Goal {
    /// Reach this count of a statistic, summed over all games.
    Total(NonZeroU32, Feat),
    /// Reach a count of a statistic within a time window.
    Burst {
        /// The required count.
        count: NonZeroU32,
        /// The statistic to count.
        of: Feat,
        /// The length of the window, in seconds of level time.
        seconds: NonZeroU32,
    },
    /// Complete a level with all of these conditions satisfied.
    Level(Vec<Condition>),
    /// Reach this value of the app's counter with this name: see [`IncrementCounter`](super::IncrementCounter).
    Counter(NonZeroU32, String),
    /// Only the app unlocks it, with [`UnlockAchievement`](super::UnlockAchievement).
    Manual,
}

/// A predicate on a completed level.
///
/// `Accuracy`, `AtLeast`, `AtMost` and `No` depend on the whole attempt at the level, so they are false if a
/// save was loaded or the game was rewound during it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Reflect)]
#[non_exhaustive]
pub enum Condition {
    /// The level is this one, written as `"E1M1"` or `"MAP01"`.
    Map(#[serde(deserialize_with = "deserialize_level_name")] LevelId),
    /// The skill is this or harder.
    Skill(Skill),
    /// The level has at least this many monsters.
    Monsters(u32),
    /// At least this percentage of the monsters were killed.
    Killed(Percent),
    /// At least this percentage of the items were picked up.
    Collected(Percent),
    /// At least this percentage of the secrets were found.
    Discovered(Percent),
    /// The level has a par time, and was completed within it.
    Par,
    /// The level was completed within this many seconds.
    Seconds(u32),
    /// At least this percentage of the shots hit.
    Accuracy(Percent),
    /// The statistic's count in this attempt is at least this value.
    AtLeast(u32, Feat),
    /// The statistic's count in this attempt is at most this value.
    AtMost(u32, Feat),
    /// The statistic's count in this attempt is zero.
    No(Feat),
}

/// A percentage, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
pub struct Percent(pub u8);

impl Percent {
    /// Returns whether `part` is at least this percentage of `whole`. This is true if `whole` is 0, as on a
    /// level without secrets.
    fn is_reached(self, part: impl Into<i128>, whole: impl Into<i128>) -> bool {
        part.into() * 100 >= whole.into() * i128::from(self.0)
    }
}

impl<'de> Deserialize<'de> for Percent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match i64::deserialize(deserializer)? {
            percent @ 0..=100 => Ok(Self(percent as u8)),
            other => Err(de::Error::custom(format!("a percentage must be from 0 to 100, but is {other}"))),
        }
    }
}

fn deserialize_level_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<LevelId, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}

/// The count of each statistic event since the level started.
#[derive(Default)]
pub(super) struct LevelAttempt(HashMap<StatisticEvent, u64>);

impl LevelAttempt {
    pub fn record_event(&mut self, statistic: StatisticEvent, amount: u64) {
        *self.0.entry(statistic).or_default() += amount;
    }

    fn count_matching(&self, feat: &Feat) -> u64 {
        self.0.iter().filter(|(statistic, _)| feat.matches_event(**statistic)).map(|(_, amount)| amount).sum()
    }
}

pub(super) fn seconds_to_tics(seconds: u32) -> i64 {
    i64::from(seconds) * i64::from(TICS_PER_SECOND)
}

impl Condition {
    /// `attempt` is `None` if the level was interrupted by a load or a rewind.
    pub(super) fn is_satisfied(
        &self,
        completion: &LevelCompleted,
        score: &Score,
        attempt: Option<&LevelAttempt>,
    ) -> bool {
        match self {
            Self::Map(level) => completion.level == *level,
            Self::Skill(skill) => completion.skill >= *skill,
            Self::Monsters(min) => i64::from(completion.totals.kills) >= i64::from(*min),
            Self::Killed(percent) => percent.is_reached(score.kills, completion.totals.kills),
            Self::Collected(percent) => percent.is_reached(score.items, completion.totals.items),
            Self::Discovered(percent) => percent.is_reached(score.secrets, completion.totals.secrets),
            Self::Par => completion.par.is_some_and(|par| completion.time <= par),
            Self::Seconds(max) => i64::from(completion.time) <= seconds_to_tics(*max),
            Self::Accuracy(percent) => attempt.is_some_and(|attempt| {
                let (hits, shots) = (Feat::Hits { with: vec![] }, Feat::Shots { with: vec![] });
                percent.is_reached(attempt.count_matching(&hits), attempt.count_matching(&shots).max(1))
            }),
            Self::AtLeast(min, feat) => {
                attempt.is_some_and(|attempt| attempt.count_matching(feat) >= u64::from(*min))
            }
            Self::AtMost(max, feat) => {
                attempt.is_some_and(|attempt| attempt.count_matching(feat) <= u64::from(*max))
            }
            Self::No(feat) => attempt.is_some_and(|attempt| attempt.count_matching(feat) == 0),
        }
    }
}
