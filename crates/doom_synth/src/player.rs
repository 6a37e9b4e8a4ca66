//! Plays music at the host's sample rate, with pause, seek and volume controls.

use core::time::Duration;

use crate::{Bank, ChipKind, Frame, SampleRate, Song, resampler::Resampler, sequencer::Sequencer};

/// The duration of the fade on pause, stop and resume, which prevents clicks.
const FADE_SECONDS: f32 = 0.005;

/// Plays one song at a time on an emulated chip.
///
/// Only [`Self::new`] allocates and only dropping frees, so a player can run on an audio thread. It
/// synthesizes nothing while it is paused, stopped or at volume 0.
pub struct MusicPlayer {
    sequencer: Sequencer,
    resampler: Resampler,
    is_paused: bool,
    is_stopped: bool,
    /// The current fade gain, from 0 to 1.
    fade_gain: f32,
}

impl MusicPlayer {
    /// Creates a stopped player at [`DEFAULT_VOLUME`](crate::DEFAULT_VOLUME), with the output sample rate
    /// `rate`.
    pub fn new(bank: Bank, chip: ChipKind, rate: SampleRate) -> Self {
        let (sequencer, resampler) = (Sequencer::new(bank, chip), Resampler::new(rate));
        Self { sequencer, resampler, is_paused: false, is_stopped: true, fade_gain: 0.0 }
    }

    /// Plays `song` from its start, even if the player was paused.
    ///
    /// Returns the previous song, so that the caller can drop it outside the audio thread.
    pub fn play(&mut self, song: Song, is_looping: bool) -> Option<Song> {
        if self.fade_gain == 0.0 {
            self.sequencer.reset_chip();
            self.resampler.clear_input();
            self.fade_gain = if self.sequencer.volume() > 0 { 1.0 } else { 0.0 };
        }
        (self.is_paused, self.is_stopped) = (false, false);
        self.sequencer.play_song(song, is_looping)
    }

    /// Stops the song.
    pub fn stop(&mut self) {
        self.sequencer.stop_song();
        self.is_stopped = true;
    }

    /// Pauses the song, or resumes it from the same position.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    /// Sets the volume, from 0 to 127, as DMX does: as a cap on the volume of each of the song's channels.
    pub fn set_volume(&mut self, volume: u8) {
        self.sequencer.set_volume(volume);
    }

    /// Seeks to `time` from the start of the song. For a looping song, `time` wraps around its duration.
    pub fn seek(&mut self, time: Duration) {
        if !self.is_stopped {
            self.sequencer.seek_to(time);
        }
    }

    /// Whether a song has begun and has neither been stopped nor reached its end. A paused song counts.
    pub fn is_playing(&self) -> bool {
        self.sequencer.is_playing()
    }

    /// The sample rate of the frames that [`Self::render`] produces.
    pub fn rate(&self) -> SampleRate {
        self.resampler.rate()
    }

    /// Changes the output sample rate, without allocating.
    pub fn set_rate(&mut self, rate: SampleRate) {
        if rate != self.rate() {
            self.resampler.set_rate(rate);
        }
    }

    /// Overwrites `frames` with the next frames of music.
    pub fn render(&mut self, frames: &mut [Frame]) {
        let is_audible = !self.is_paused
            && !self.is_stopped
            && self.sequencer.volume() > 0
            && !self.sequencer.is_finished();
        let fade_step = 1.0 / (FADE_SECONDS * self.rate().hz() as f32);
        let audible_count = if is_audible {
            frames.len()
        } else {
            frames.len().min(libm::ceilf(self.fade_gain / fade_step) as usize)
        };
        let (audible_frames, silent_frames) = frames.split_at_mut(audible_count);

        self.resampler.render_frames(audible_frames, |block| self.sequencer.generate_frames(block));
        if !is_audible || self.fade_gain < 1.0 {
            for frame in audible_frames {
                self.fade_gain =
                    (self.fade_gain + if is_audible { fade_step } else { -fade_step }).clamp(0.0, 1.0);
                *frame = frame.map(|sample| sample * self.fade_gain);
            }
        }
        if !silent_frames.is_empty() {
            silent_frames.fill([0.0; 2]);
            self.skip(silent_frames.len());
        }
    }

    /// Advances the song by `frame_count` frames without synthesizing them, which is much cheaper than
    /// rendering. The music fades in when it is next rendered.
    pub fn skip(&mut self, frame_count: usize) {
        self.fade_gain = 0.0;
        if !self.is_paused {
            self.sequencer.skip_samples(self.resampler.skip_frames(frame_count));
        }
    }
}
