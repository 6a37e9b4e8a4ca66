//! The stored record of a player's statistics and achievements.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::statistics::saturating_increment;
use super::{Achievement, Goal, Statistics};

/// A player's statistics, achievements and progress. It is loaded from its file when the plugin is added.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[reflect(Resource, Default)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    version: FormatVersion,
    /// The ids of unlocked achievements. Ids that are not in the active list are preserved, here and in the two
    /// maps below, because a later list may contain them.
    #[serde(default)]
    pub(super) unlocked: BTreeSet<String>,
    /// The count for each [`Goal::Total`], by achievement id.
    #[serde(default)]
    pub(super) totals: BTreeMap<String, u64>,
    /// The highest count for each [`Goal::Burst`], by achievement id.
    #[serde(default)]
    pub(super) bursts: BTreeMap<String, u64>,
    #[serde(default)]
    pub(super) statistics: Statistics,
}

/// Progress toward an achievement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
pub struct Progress {
    /// The count so far, or the highest count in one burst. It never exceeds `target`.
    pub current: u64,
    /// The count that unlocks the achievement. It is 1 for a goal that has no count.
    pub target: u64,
}

impl Progress {
    /// Returns `current / target`, from 0 to 1.
    pub fn fraction(self) -> f32 {
        self.current as f32 / self.target as f32
    }
}

impl Profile {
    /// The player's statistics.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Returns whether the achievement `id` is unlocked.
    pub fn is_unlocked(&self, id: &str) -> bool {
        self.unlocked.contains(id)
    }

    /// Returns the progress toward `achievement`.
    pub fn get_progress(&self, achievement: &Achievement) -> Progress {
        let id = &achievement.id;
        let (current, target) = match &achievement.goal {
            Goal::Total(count, _) => (self.totals.get(id), count.get().into()),
            Goal::Burst { count, .. } => (self.bursts.get(id), count.get().into()),
            Goal::Counter(count, name) => (self.statistics.counters.get(name), count.get().into()),
            Goal::Level(_) | Goal::Manual => (None, 1),
        };
        let current =
            if self.is_unlocked(id) { target } else { current.map_or(0, |&current| target.min(current)) };
        Progress { current, target }
    }

    /// Adds the counts and unlocks in `delta` to this profile.
    pub(super) fn merge(&mut self, delta: &Self) {
        self.unlocked.extend(delta.unlocked.iter().cloned());
        delta
            .totals
            .iter()
            .for_each(|(id, &count)| saturating_increment(self.totals.entry(id.clone()).or_default(), count));
        for (id, &count) in &delta.bursts {
            let best = self.bursts.entry(id.clone()).or_default();
            *best = count.max(*best);
        }
        self.statistics.merge(&delta.statistics);
    }
}

/// The version of the file format. Other versions are rejected, so a file from a later release is not
/// overwritten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[serde(try_from = "u32", into = "u32")]
struct FormatVersion;

impl FormatVersion {
    const NUMBER: u32 = 1;
}

impl From<FormatVersion> for u32 {
    fn from(_: FormatVersion) -> Self {
        FormatVersion::NUMBER
    }
}

impl TryFrom<u32> for FormatVersion {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        match number {
            Self::NUMBER => Ok(Self),
            _ => Err(format!(
                "the profile has version {number}, but this program supports only version {}",
                Self::NUMBER
            )),
        }
    }
}
