//! The DMX 1.9 music driver, which allocates the chip's voices to a song's notes and writes their registers.

mod tables;
mod voice;

use alloc::{collections::VecDeque, vec::Vec};

use self::voice::{Note, Voice};
use crate::{
    Bank, MAX_VOLUME, Song,
    bank::Instrument,
    chip::{
        VOICE_COUNT,
        register::{LEFT, NOTE_SELECT, OPL3_MODE, RIGHT, Register},
    },
    song::{CHANNEL_COUNT, ChannelMessage, Event, PERCUSSION_CHANNEL},
};

/// The note that percussion plays, unless the instrument has a fixed note.
const PERCUSSION_NOTE: u8 = 60;

/// The FM chip that the driver targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ChipKind {
    /// Nine voices in mono, as on an AdLib or an early Sound Blaster.
    Opl2,
    /// Eighteen voices in stereo.
    #[default]
    Opl3,
}

/// One of the driver's writes to the chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegisterWrite {
    /// Microseconds since the song began.
    pub micros: u32,
    /// The register address. Addresses from `0x100` are in the second bank.
    pub register: u16,
    /// The value written to the register.
    pub value: u8,
}

/// Returns every register write that the driver makes to a freshly reset chip while it plays `song` once.
/// `volume` is from 0 to 127.
pub fn log_register_writes(song: &Song, bank: &Bank, chip: ChipKind, volume: u8) -> Vec<RegisterWrite> {
    let mut driver = Driver::new(bank.clone(), chip, volume);
    let mut log = Vec::new();
    let mut record_writes = |driver: &mut Driver, micros| {
        log.extend(driver.queue.0.drain(..).map(|(register, value)| RegisterWrite {
            micros,
            register,
            value,
        }));
    };
    record_writes(&mut driver, 0);
    for event in song.events() {
        driver.handle_event(event);
        record_writes(&mut driver, event.micros);
    }
    log
}

/// The register writes that have not yet been sent to the chip.
pub(crate) struct WriteQueue(VecDeque<(u16, u8)>);

impl WriteQueue {
    /// Enough for the writes of any one driver call, so that a drained queue never reallocates.
    const CAPACITY: usize = 4 * VOICE_COUNT;

    fn push_write(&mut self, target: Register, value: u8) {
        self.0.push_back((target.to_address(), value));
    }
}

#[derive(Clone, Copy)]
struct Channel {
    program: u8,
    volume: u8,
    /// The connection register's bits for left and right.
    output_mask: u8,
    bend: i8,
}

impl Channel {
    const INITIAL: Self = Self { program: 0, volume: 100, output_mask: LEFT | RIGHT, bend: 0 };
}

/// Converts a song's events into register writes. Drain them with [`Self::pop_write`] after each call.
pub(crate) struct Driver {
    bank: Bank,
    chip: ChipKind,
    volume: u8,
    channels: [Channel; CHANNEL_COUNT],
    /// The free voices, least recently used first, so that released notes have time to decay.
    free_voices: VecDeque<Voice>,
    /// The active voices, oldest first.
    active_voices: VecDeque<Voice>,
    queue: WriteQueue,
}

impl Driver {
    pub fn new(bank: Bank, chip: ChipKind, volume: u8) -> Self {
        let mut driver = Self {
            bank,
            chip,
            volume: volume.min(MAX_VOLUME),
            channels: [Channel::INITIAL; CHANNEL_COUNT],
            free_voices: VecDeque::with_capacity(VOICE_COUNT),
            active_voices: VecDeque::with_capacity(VOICE_COUNT),
            queue: WriteQueue(VecDeque::with_capacity(WriteQueue::CAPACITY)),
        };
        driver.reset_state();
        driver
    }

    /// Resets the driver's state to match a freshly reset chip.
    pub fn reset_state(&mut self) {
        self.channels = [Channel::INITIAL; CHANNEL_COUNT];
        self.active_voices.clear();
        self.free_voices.clear();
        self.queue.0.clear();
        self.queue.push_write(Register::Keyboard, NOTE_SELECT);
        match self.chip {
            ChipKind::Opl2 => self.free_voices.extend((0..VOICE_COUNT / 2).map(Voice::new)),
            ChipKind::Opl3 => {
                self.free_voices.extend((0..VOICE_COUNT).map(Voice::new));
                self.queue.push_write(Register::Mode, OPL3_MODE);
            }
        }
    }

    pub fn pop_write(&mut self) -> Option<(u16, u8)> {
        self.queue.0.pop_front()
    }

    /// Releases every note and resets the channels to their initial state.
    pub fn reset_channels(&mut self) {
        self.release_notes(|_| true);
        self.channels = [Channel::INITIAL; CHANNEL_COUNT];
    }

    pub fn volume(&self) -> u8 {
        self.volume
    }

    pub fn set_volume(&mut self, volume: u8) {
        self.volume = volume.min(MAX_VOLUME);
        for voice in &mut self.active_voices {
            voice.set_volume(
                &mut self.queue,
                self.channels[usize::from(voice.note.channel)].volume.min(self.volume),
            );
        }
    }

    pub fn handle_event(&mut self, &Event { channel: channel_index, message, .. }: &Event) {
        let channel = &mut self.channels[usize::from(channel_index)];
        let voices = self.active_voices.iter_mut().filter(|voice| voice.note.channel == channel_index);
        match message {
            ChannelMessage::NoteOn { key, volume } => self.start_note(channel_index, key, volume),
            ChannelMessage::NoteOff { key } => {
                self.release_notes(|note| (note.channel, note.key) == (channel_index, key))
            }
            ChannelMessage::AllNotesOff => self.release_notes(|note| note.channel == channel_index),
            ChannelMessage::Program(program) => channel.program = program,
            ChannelMessage::Volume(volume) => {
                channel.volume = volume;
                voices.for_each(|voice| voice.set_volume(&mut self.queue, volume.min(self.volume)));
            }
            ChannelMessage::Pan(pan) => {
                // DMX swaps left and right.
                let output_mask = match pan {
                    96.. => LEFT,
                    ..=48 => RIGHT,
                    _ => LEFT | RIGHT,
                };
                if self.chip == ChipKind::Opl3 && output_mask != channel.output_mask {
                    channel.output_mask = output_mask;
                    voices.for_each(|voice| voice.set_output_mask(&mut self.queue, output_mask));
                }
            }
            ChannelMessage::Bend(bend) => {
                channel.bend = bend;
                voices.for_each(|voice| voice.set_bend(&mut self.queue, bend));
                // A pitch bend moves the channel's voices to the end of the active list.
                self.remove_voices(
                    |note| note.channel == channel_index,
                    |driver, voice| driver.active_voices.push_back(voice),
                );
            }
        }
    }

    fn start_note(&mut self, channel: u8, key: u8, volume: u8) {
        let state = self.channels[usize::from(channel)];
        let (instrument, note_number) = match channel {
            PERCUSSION_CHANNEL => (self.bank.get_percussion_instrument(key), PERCUSSION_NOTE),
            _ => (Some(self.bank.get_melodic_instrument(state.program)), key),
        };
        let Some(Instrument { index: instrument, first, second, detune, fixed_note }) = instrument else {
            return;
        };
        if self.free_voices.is_empty() {
            self.steal_voice();
        }
        for (patch, is_second) in [(Some(first), false), (second, true)] {
            let Some(patch) = patch else { break };
            let Some(mut voice) = self.free_voices.pop_front() else { break };
            let semitone =
                fixed_note.map_or(i32::from(note_number) + i32::from(patch.note_offset), i32::from);
            let detune = if is_second { detune } else { 0 };
            let note = Note { channel, key, volume, instrument, is_second, patch, semitone, detune };
            voice.start_note(&mut self.queue, note, &state, self.volume);
            self.active_voices.push_back(voice);
        }
    }

    /// Releases one voice for reuse. It prefers second voices, high channel numbers and recent notes.
    fn steal_voice(&mut self) {
        let notes = self.active_voices.iter().map(|voice| &voice.note).enumerate();
        let selected = notes.reduce(|selected, next| {
            if next.1.is_second || next.1.channel >= selected.1.channel { next } else { selected }
        });
        if let Some(voice) =
            selected.map(|(index, _)| index).and_then(|index| self.active_voices.remove(index))
        {
            self.release_voice(voice);
        }
    }

    fn release_voice(&mut self, voice: Voice) {
        voice.release_note(&mut self.queue);
        self.free_voices.push_back(voice);
    }

    fn release_notes(&mut self, predicate: impl Fn(&Note) -> bool) {
        self.remove_voices(predicate, Self::release_voice);
    }

    /// Removes the active voices that match `predicate`, oldest first, and passes each to `process`.
    fn remove_voices(&mut self, predicate: impl Fn(&Note) -> bool, process: impl Fn(&mut Self, Voice)) {
        let mut index = 0;
        for _ in 0..self.active_voices.len() {
            if !predicate(&self.active_voices[index].note) {
                index += 1;
            } else if let Some(voice) = self.active_voices.remove(index) {
                process(self, voice);
            }
        }
    }
}
