//! The part of the client that belongs to one moment of a game, which saves and checkpoints hold.

use super::Client;
pub use super::audio::Song;
pub use super::automap::{Automap, RevealMode, Viewport};
pub use super::face::{Expression, Face, FaceKind, FacePriority};
pub use super::hud::Hud;
pub use super::intermission_animations::{AnimationState, IntermissionAnimations};
pub use super::messages::Messages;
use super::music_changer::MusicChanger;
pub use super::wipe::ScreenWipe;
use crate::id::MAX_PLAYERS;
use crate::math::Random;

/// The saved state of a client. It omits the settings, the menu, the save slots, held controls and playing sound
/// effects.
#[derive(Clone, Default)]
pub struct ClientState {
    pub huds: [Hud; MAX_PLAYERS],
    pub wipe: Option<ScreenWipe>,
    pub is_wipe_pending: bool,
    pub random: Random,
    pub song: Option<Song>,
    pub music_changer: MusicChanger,
    pub intermission_animations: Option<IntermissionAnimations>,
}

impl ClientState {
    /// Replaces the song with the one that a music changer is about to start, for a save, which has no countdown.
    pub fn complete_music_change(self) -> Self {
        let pending_song = self.music_changer.pending_song().map(|music| Song {
            music,
            is_looping: true,
            is_paused: self.song.is_some_and(|song| song.is_paused),
            tics: 0,
        });
        Self { song: pending_song.or(self.song), ..self }
    }
}

impl Client {
    pub fn capture_state(&self) -> ClientState {
        ClientState {
            huds: self.huds.clone(),
            wipe: self.wipe,
            is_wipe_pending: self.is_wipe_pending,
            random: self.audio.random,
            song: self.audio.song(),
            music_changer: self.music_changer,
            intermission_animations: self.intermission_animations,
        }
    }

    /// Replaces the client's state with `state`. Sound effects stop, and the song restarts only if it differs.
    pub fn restore_state(&mut self, state: &ClientState) {
        self.huds.clone_from(&state.huds);
        self.huds.iter_mut().for_each(|hud| hud.automap.release_keys());
        self.close_forbidden_automaps();
        self.holds_frame = false;
        (self.wipe, self.is_wipe_pending) = (state.wipe.filter(|_| self.uses_wipes), state.is_wipe_pending);
        (self.audio.random, self.intermission_animations) = (state.random, state.intermission_animations);
        self.music_changer = state.music_changer;
        self.audio.stop_effects(&mut self.events);
        self.audio.restore_song(state.song, &mut self.events);
    }
}
