//! Converts a game's sound events into audio samples, for hosts that have no mixer of their own.

use doom_sim::{AudioSources, Doom, EventKind, INSTRUMENT_BANK_LUMP, TICS_PER_SECOND, Warning};
use doom_synth::{Bank, ChipKind, Effect, Frame, Mixer, PlaybackParameters, SampleRate};

use super::{AudioClip, MusicLump, SongDecoder, SoundLumpCache, StreamPlayer, get_music_position};

/// Mixes one game's sound effects and music to stereo.
///
/// Pass each of the game's events to [`Self::handle_event`], and read the samples with [`Self::render`] or
/// [`Self::render_tic`]. As in DOOM 1.9, effects play at their recorded pitch.
pub struct GameMixer {
    mixer: Mixer,
    sources: AudioSources,
    effects: SoundLumpCache<Effect>,
    songs: SoundLumpCache<MusicLump>,
    /// The current song, if it is an audio file.
    stream: Option<(SongDecoder, StreamPlayer)>,
    warnings: Vec<Warning>,
    tic_frames: Vec<Frame>,
    /// The fraction of an audio frame carried over from the previous tic, in units of 1/35 frame.
    remainder: u32,
}

impl GameMixer {
    /// Creates a mixer with the output sample rate `rate`. If `doom` is already playing a song, the mixer
    /// starts at its current position.
    pub fn new(doom: &Doom, rate: SampleRate) -> Self {
        Self::with_sources(doom, rate, AudioSources::ALL)
    }

    /// Like [`Self::new`], but mixes only `sources`.
    pub fn with_sources(doom: &Doom, rate: SampleRate, sources: AudioSources) -> Self {
        let mut warnings = Vec::new();
        let bank = SoundLumpCache::default().get_or_decode(
            doom.content(),
            INSTRUMENT_BANK_LUMP,
            Bank::parse,
            |warning| warnings.push(warning),
        );
        let mut mixer = Self {
            mixer: Mixer::new(bank.unwrap_or_default(), ChipKind::default(), rate),
            sources,
            effects: SoundLumpCache::default(),
            songs: SoundLumpCache::default(),
            stream: None,
            warnings,
            tic_frames: Vec::new(),
            remainder: 0,
        };
        mixer.synchronize_music(doom);
        mixer
    }

    /// Applies one of `doom`'s events. Events that do not concern sound are ignored.
    pub fn handle_event(&mut self, event: &EventKind, doom: &Doom) {
        let build_parameters =
            |volume, separation| PlaybackParameters { volume, separation, ..PlaybackParameters::default() };
        match event {
            _ if !self.sources.allows_event(event) => {}
            EventKind::SoundStarted(start) => {
                let warn = |warning| self.warnings.push(warning);
                if let Some(effect) = self.effects.get_or_decode(
                    doom.content(),
                    start.lump,
                    AudioClip::decode_mono_effect,
                    warn,
                ) {
                    self.mixer.start_effect(
                        start.handle,
                        effect,
                        build_parameters(start.volume, start.separation),
                    );
                }
            }
            EventKind::SoundUpdated(update) => {
                self.mixer.update_effect(update.handle, build_parameters(update.volume, update.separation));
            }
            EventKind::SoundStopped(stop) => self.mixer.stop_effect(stop.handle),
            EventKind::MusicStarted(_) | EventKind::Rewound(_) => self.synchronize_music(doom),
            EventKind::MusicStopped(_) => self.stop_music(),
            EventKind::MusicPaused(_) => self.set_music_paused(true),
            EventKind::MusicResumed(_) => self.set_music_paused(false),
            EventKind::MusicVolumeChanged(change) => self.set_music_volume(change.volume),
            _ => {}
        }
    }

    /// Decodes the next second of the song, if it is an audio file. If [`Self::render`] runs in an audio callback,
    /// call this after each tic.
    pub fn decode_ahead(&mut self) {
        self.stream.iter_mut().for_each(|(decoder, _)| decoder.fill_buffer());
    }

    /// Overwrites `frames` with the next audio frames. It never allocates, locks or frees, unless it must decode
    /// an audio file because less than 0.2 s remains of what [`Self::decode_ahead`] decoded.
    pub fn render(&mut self, frames: &mut [Frame]) {
        let rate = self.mixer.music().rate();
        self.mixer.render_with_source(frames, |frames| {
            if let Some((decoder, player)) = &mut self.stream {
                decoder.decode_and_mix(player, frames, rate);
            }
        });
    }

    /// Renders one tic (1/35 s) of audio. The length varies by one frame, so that 35 tics total exactly one
    /// second.
    pub fn render_tic(&mut self) -> &[Frame] {
        let scaled_frame_count = self.remainder + self.mixer.music().rate().hz();
        self.remainder = scaled_frame_count % TICS_PER_SECOND as u32;
        let mut frames = std::mem::take(&mut self.tic_frames);
        frames.resize((scaled_frame_count / TICS_PER_SECOND as u32) as usize, Frame::default());
        self.render(&mut frames);
        self.tic_frames = frames;
        &self.tic_frames
    }

    /// Removes and returns the pending warnings. There is one for each lump that could not be played.
    pub fn drain_warnings(&mut self) -> impl Iterator<Item = Warning> {
        self.warnings.drain(..)
    }

    /// Restarts the music at `doom`'s current song, position, volume and pause state.
    fn synchronize_music(&mut self, doom: &Doom) {
        self.stop_music();
        let Some(status) = doom.music().filter(|_| self.sources.music) else { return };
        let parse_lump = |bytes: &[u8]| MusicLump::parse_lump(status.lump, bytes);
        let warn = |warning| self.warnings.push(warning);
        let (song, position) = (
            self.songs.get_or_decode(doom.content(), status.lump, parse_lump, warn),
            get_music_position(&status),
        );
        match song {
            Some(MusicLump::Synthesized(song)) => {
                let music = self.mixer.music_mut();
                music.set_volume(status.volume);
                music.play(song, status.looping);
                music.seek(position);
            }
            Some(MusicLump::Streamed(song)) => {
                self.stream =
                    Some(song.start_stream(doom.content(), position, status.looping, status.volume));
            }
            None => return,
        }
        self.set_music_paused(status.paused);
    }

    fn stop_music(&mut self) {
        self.mixer.music_mut().stop();
        self.stream = None;
    }

    fn set_music_paused(&mut self, is_paused: bool) {
        self.mixer.music_mut().set_paused(is_paused);
        self.stream.iter_mut().for_each(|(_, player)| player.set_paused(is_paused));
    }

    fn set_music_volume(&mut self, volume: u8) {
        self.mixer.music_mut().set_volume(volume);
        self.stream.iter_mut().for_each(|(_, player)| player.set_volume(volume));
    }
}
