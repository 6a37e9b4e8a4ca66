//! Sends a song's events through the driver to the chip, with sample-accurate timing.

use core::time::Duration;

use crate::{
    Bank, ChipKind, DEFAULT_VOLUME, Opl3, SampleRate, Song,
    driver::Driver,
    song::{ChannelMessage, Event},
};

/// The approximate number of samples that a real chip takes to accept a register write. Without this delay, a
/// stolen voice would get its key-off and key-on within one sample, and would not restart its attack.
const SAMPLES_PER_WRITE: usize = 2;

fn convert_to_samples(time: Duration) -> u64 {
    u64::try_from(time.as_micros() * u128::from(SampleRate::CHIP.hz()) / 1_000_000).unwrap_or(u64::MAX)
}

fn get_event_position(event: &Event) -> u64 {
    u64::from(event.micros) * u64::from(SampleRate::CHIP.hz()) / 1_000_000
}

/// The playback state of a song, with the driver and chip that play it.
pub struct Sequencer {
    chip: Opl3,
    driver: Driver,
    /// Retained after playback ends, so that it is never freed during rendering.
    song: Option<Song>,
    is_playing: bool,
    is_looping: bool,
    /// The song's length, in samples.
    length: u64,
    position: u64,
    next_event_index: usize,
    /// The number of samples until the next register write may be due.
    samples_until_write: usize,
}

impl Sequencer {
    pub fn new(bank: Bank, chip: ChipKind) -> Self {
        Self {
            chip: Opl3::default(),
            driver: Driver::new(bank, chip, DEFAULT_VOLUME),
            song: None,
            is_playing: false,
            is_looping: false,
            length: 0,
            position: 0,
            next_event_index: 0,
            samples_until_write: 0,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Whether the song has ended and its last notes have decayed to silence.
    pub fn is_finished(&self) -> bool {
        !self.is_playing && self.chip.is_silent()
    }

    pub fn volume(&self) -> u8 {
        self.driver.volume()
    }

    pub fn set_volume(&mut self, volume: u8) {
        if volume != self.volume() {
            self.flush_writes();
            self.driver.set_volume(volume);
        }
    }

    /// Starts `song`, and returns the previous song.
    pub fn play_song(&mut self, song: Song, is_looping: bool) -> Option<Song> {
        (self.length, self.is_looping) = (convert_to_samples(song.duration()), is_looping);
        let previous = self.song.replace(song);
        self.seek_to(Duration::ZERO);
        previous
    }

    /// Stops the song. Its active notes enter their release phase.
    pub fn stop_song(&mut self) {
        self.flush_writes();
        self.driver.reset_channels();
        self.is_playing = false;
    }

    /// Resets the chip and the driver, which silences notes in their release phase.
    pub fn reset_chip(&mut self) {
        self.chip = Opl3::default();
        self.driver.reset_state();
    }

    /// Seeks to `time`. The channels get their state at that time, and no notes are active.
    pub fn seek_to(&mut self, time: Duration) {
        self.stop_song();
        let Some(song) = &self.song else { return };
        self.position = if self.is_looping {
            convert_to_samples(time) % self.length
        } else {
            convert_to_samples(time).min(self.length)
        };
        self.next_event_index =
            song.events().partition_point(|event| get_event_position(event) < self.position);
        for event in &song.events()[..self.next_event_index] {
            if !matches!(event.message, ChannelMessage::NoteOn { .. }) {
                self.driver.handle_event(event);
            }
        }
        (self.is_playing, self.samples_until_write) = (self.position < self.length, 0);
    }

    pub fn generate_frames(&mut self, mut frames: &mut [[i16; 2]]) {
        self.advance_samples(frames.len(), |chip, count| {
            if let Some(span) = frames.split_off_mut(..count) {
                chip.generate_frames(span);
            }
        });
    }

    /// Advances the song by `sample_count` samples without synthesizing them.
    pub fn skip_samples(&mut self, sample_count: usize) {
        self.advance_samples(sample_count, |_, _| {});
    }

    /// Advances by `sample_count` samples, and calls `process` for each span between register writes.
    fn advance_samples(&mut self, mut sample_count: usize, mut process: impl FnMut(&mut Opl3, usize)) {
        while sample_count > 0 {
            if self.samples_until_write == 0 {
                self.samples_until_write = self.write_next_register();
            }
            let count = sample_count.min(self.samples_until_write);
            process(&mut self.chip, count);
            self.position += count as u64;
            self.samples_until_write -= count;
            sample_count -= count;
        }
    }

    /// Performs the next register write if one is due, and returns the number of samples to wait.
    fn write_next_register(&mut self) -> usize {
        loop {
            if let Some((register, value)) = self.driver.pop_write() {
                self.chip.write_register(register, value);
                return SAMPLES_PER_WRITE;
            }
            let Some(song) = self.song.as_ref().filter(|_| self.is_playing) else { return usize::MAX };
            let event = song.events().get(self.next_event_index);
            let due_position = event.map_or(self.length, get_event_position);
            if due_position > self.position {
                return (due_position - self.position) as usize;
            }
            if let Some(event) = event {
                self.driver.handle_event(event);
                self.next_event_index += 1;
            } else {
                self.driver.reset_channels();
                (self.is_playing, self.next_event_index) = (self.is_looping, 0);
                self.position %= self.length;
            }
        }
    }

    /// Performs all queued writes at once, so that the queue has capacity for the next driver call.
    fn flush_writes(&mut self) {
        while let Some((register, value)) = self.driver.pop_write() {
            self.chip.write_register(register, value);
        }
        self.samples_until_write = 0;
    }
}
