//! Provides a game's sound effects as Bevy assets.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_kira_audio::AudioSource;
use doom_sim::{Content, LumpName};

use super::cache::SoundCaches;

/// A system parameter that provides the sound effects of a game's files as bevy_kira_audio sources.
///
/// Each effect is decoded once, and shared with the playback of all games that have the same [`Content`].
#[derive(SystemParam)]
pub struct DoomSounds<'w> {
    caches: ResMut<'w, SoundCaches>,
    sources: Option<ResMut<'w, Assets<AudioSource>>>,
}

impl DoomSounds<'_> {
    /// Returns the effect in `lump`, such as `"DSPISTOL"`, and decodes it if this is its first use.
    ///
    /// Returns `None` if the lump is missing or is not a sound, or if the app has no bevy_kira_audio plugin. This
    /// crate adds that plugin only if there is an audio device.
    pub fn get_effect(
        &mut self,
        content: &Arc<Content>,
        lump: impl Into<LumpName>,
    ) -> Option<Handle<AudioSource>> {
        let sources = self.sources.as_mut()?;
        self.caches.get_or_insert(content).get_effect(content, lump.into(), sources)
    }
}
