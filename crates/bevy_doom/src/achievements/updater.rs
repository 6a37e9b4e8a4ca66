//! Applies changes to the profile, queues them for storage and sends the unlock events.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::storage::Storage;
use super::{AchievementUnlocked, Achievements, Profile};

#[derive(SystemParam)]
pub(super) struct ProfileUpdater<'w, 's> {
    pub list: Res<'w, Achievements>,
    pub profile: ResMut<'w, Profile>,
    storage: Option<ResMut<'w, Storage>>,
    commands: Commands<'w, 's>,
}

impl ProfileUpdater<'_, '_> {
    /// Merges `delta` into the profile, and sends [`AchievementUnlocked`] to `entity` for each new unlock.
    pub fn apply_delta(&mut self, entity: Entity, mut delta: Profile) {
        delta.unlocked.retain(|id| !self.profile.is_unlocked(id));
        if delta == Profile::default() {
            return;
        }

        self.profile.merge(&delta);
        if let Some(storage) = &mut self.storage {
            storage.queue_delta(&delta);
        }
        for achievement in self.list.iter().filter(|achievement| delta.is_unlocked(&achievement.id)) {
            let unlocked = AchievementUnlocked { entity, achievement: achievement.clone() };
            self.commands.trigger(unlocked.clone());
            self.commands.write_message(unlocked);
        }
    }
}
