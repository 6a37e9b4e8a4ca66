//! Events by which the app adds to its own counters and unlocks achievements.

use bevy::prelude::*;

use super::updater::ProfileUpdater;
use super::{Goal, Profile};

/// Trigger this event to add to one of the app's own [counters](super::Statistics::counters), and to unlock
/// each [`Goal::Counter`] that it reaches.
///
/// It always counts: demos, cheats, rewinds and [`Earner`](super::Earner) are the app's to consider.
#[derive(EntityEvent, Clone, Debug, PartialEq, Eq, Reflect)]
pub struct IncrementCounter {
    /// The target of any resulting [`AchievementUnlocked`](super::AchievementUnlocked). It need not be a game.
    pub entity: Entity,
    /// The counter's name. A counter starts at 0 when it is first used.
    pub name: String,
    /// The amount to add. The sum saturates at `u64::MAX`.
    pub amount: u64,
}

/// Trigger this event to unlock an achievement, whatever its goal. It does nothing if that is already unlocked.
///
/// If `id` is not in the active list, as while the list is loading, the unlock is stored and a warning is
/// logged, but no [`AchievementUnlocked`](super::AchievementUnlocked) is sent.
#[derive(EntityEvent, Clone, Debug, PartialEq, Eq, Reflect)]
pub struct UnlockAchievement {
    /// The target of the resulting [`AchievementUnlocked`](super::AchievementUnlocked). It need not be a game.
    pub entity: Entity,
    /// The achievement's id.
    pub id: String,
}

pub(super) fn plugin(app: &mut App) {
    app.register_type::<(IncrementCounter, UnlockAchievement)>()
        .add_observer(increment_counter)
        .add_observer(unlock_achievement);
}

fn increment_counter(request: On<IncrementCounter>, mut updater: ProfileUpdater) {
    let previous = updater.profile.statistics.counters.get(&request.name).copied().unwrap_or(0);
    let count = previous.saturating_add(request.amount);
    let reached = updater.list.iter().filter(|achievement| match &achievement.goal {
        Goal::Counter(target, name) => *name == request.name && count >= target.get().into(),
        _ => false,
    });

    let mut delta = Profile::default();
    delta.statistics.counters.insert(request.name.clone(), request.amount);
    delta.unlocked.extend(reached.map(|achievement| achievement.id.clone()));
    updater.apply_delta(request.entity, delta);
}

fn unlock_achievement(request: On<UnlockAchievement>, mut updater: ProfileUpdater) {
    if updater.list.iter().all(|achievement| achievement.id != request.id) {
        warn!("unlocking achievement {:?}, which is not in the active list", request.id);
    }
    let mut delta = Profile::default();
    delta.unlocked.insert(request.id.clone());
    updater.apply_delta(request.entity, delta);
}
