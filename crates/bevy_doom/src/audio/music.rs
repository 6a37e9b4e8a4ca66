//! Synchronizes one game's music playback with the engine's `MusicStatus`.

use std::sync::Arc;

use bevy::prelude::*;
use doom_host::{MusicLump, SongDecoder, get_music_position};
use doom_sim::{Content, EventKind, LumpName, MusicStatus};
use kira::track::TrackHandle;

use super::cache::SoundCache;
use super::mix::GameAudioMix;
use super::synth::{MusicControls, StreamedMusic, SynthHandle, SynthMusic};

/// The kira track on which all games' music plays.
///
/// The plugin opens the audio device and creates this track, unless the app inserts the resource before it
/// runs.
#[derive(Resource)]
pub struct DoomMusicTrack(pub TrackHandle);

/// One game's music playback. Dropping it stops the song.
#[derive(Default)]
pub(super) struct MusicPlayback {
    /// The current song's lump, and whether it loops.
    song: Option<(LumpName, bool)>,
    /// `None` if the song cannot be played.
    handle: Option<SynthHandle>,
    /// If the song is an audio file, this decodes it on the main thread, ahead of the audio thread.
    decoder: Option<SongDecoder>,
    controls: MusicControls,
    /// Whether the game restarted the song or was rewound since the last update.
    needs_seek: bool,
}

impl MusicPlayback {
    pub fn handle_event(&mut self, event: &EventKind) {
        self.needs_seek |= matches!(event, EventKind::MusicStarted(_) | EventKind::Rewound(_));
    }

    /// Starts, seeks or adjusts playback on `track` to match `status`.
    pub fn update_output(
        &mut self,
        status: MusicStatus,
        track: &mut TrackHandle,
        content: &Arc<Content>,
        cache: &mut SoundCache,
        game_mix: GameAudioMix,
    ) {
        let MusicStatus { lump, looping, paused, volume, .. } = status;
        let controls = MusicControls { volume, paused, gain: game_mix.gain, pan: game_mix.pan };
        let have_controls_changed = std::mem::replace(&mut self.controls, controls) != controls;
        let has_song_changed = self.song.replace((lump, looping)) != Some((lump, looping));
        let needs_seek = std::mem::take(&mut self.needs_seek);
        // A stream seeks by starting again at the new position.
        if has_song_changed || needs_seek && self.decoder.is_some() {
            return self.start_song(status, track, content, cache);
        }
        self.decoder.iter_mut().for_each(SongDecoder::fill_buffer);
        let Some(handle) = &mut self.handle else { return };
        if needs_seek {
            handle.seek(get_music_position(&status));
        }
        if have_controls_changed {
            handle.set_controls(controls);
        }
    }

    fn start_song(
        &mut self,
        status: MusicStatus,
        track: &mut TrackHandle,
        content: &Arc<Content>,
        cache: &mut SoundCache,
    ) {
        let (start, looping, controls) = (get_music_position(&status), status.looping, self.controls);
        (self.handle, self.decoder) = (None, None);
        let result = match cache.get_song(content, status.lump) {
            None => return,
            Some(MusicLump::Synthesized(song)) => track.play(SynthMusic {
                looping,
                start,
                controls,
                ..SynthMusic::new(song, cache.get_bank(content))
            }),
            Some(MusicLump::Streamed(song)) => {
                let (decoder, player) = song.start_stream(content, start, looping, controls.volume);
                self.decoder = Some(decoder);
                track.play(StreamedMusic { player, controls })
            }
        };
        self.handle = result.inspect_err(|error| warn_once!("cannot start DOOM music: {error}")).ok();
    }
}
