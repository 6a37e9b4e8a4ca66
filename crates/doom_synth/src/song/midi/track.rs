//! Parses the events of one MIDI track.
//!
//! The parser accepts three violations of the MIDI file specification that real songs contain: data bytes
//! above 127, running status after a meta or system exclusive event, and system messages inside a track. Any
//! other malformed event is an error, so a track is never shortened silently.

use alloc::vec::Vec;

use crate::{
    Error,
    song::{ChannelMessage, PERCUSSION_CHANNEL},
};

pub(super) const TRUNCATED: Error = Error::Damaged("a MIDI track is truncated");

const MIDI_PERCUSSION_CHANNEL: u8 = 9;
const MAX_DATA_VALUE: u8 = 0x7f;
const MAX_QUANTITY_SIZE: usize = 4;

// The upper four bits of a channel message's status byte.
const NOTE_OFF: u8 = 0x8;
const NOTE_ON: u8 = 0x9;
const CONTROL_CHANGE: u8 = 0xb;
const PROGRAM_CHANGE: u8 = 0xc;
const CHANNEL_PRESSURE: u8 = 0xd;
const PITCH_BEND: u8 = 0xe;

// Status bytes that are followed by data.
const SYSTEM_EXCLUSIVE: u8 = 0xf0;
const QUARTER_FRAME: u8 = 0xf1;
const SONG_POSITION: u8 = 0xf2;
const SONG_SELECT: u8 = 0xf3;
const ESCAPE: u8 = 0xf7;
const META: u8 = 0xff;

// Meta event types.
const END_OF_TRACK: u8 = 0x2f;
const SET_TEMPO: u8 = 0x51;

// The controllers that the driver supports.
const VOLUME: u8 = 7;
const PAN: u8 = 10;
const ALL_NOTES_OFF: u8 = 123;

/// A track event, reduced to what affects playback.
#[derive(Clone, Copy)]
pub(super) enum TrackEvent {
    /// `channel` is in the driver's numbering.
    Message {
        channel: u8,
        message: ChannelMessage,
    },
    Tempo {
        micros_per_beat: u32,
    },
    EndOfTrack,
    /// An event that has no effect apart from its delta time.
    Ignored,
}

/// The events of one track.
pub(super) struct Track {
    /// Each event, with its delta time in ticks.
    pub events: Vec<(u32, TrackEvent)>,
    /// The number of bytes that the events occupy.
    pub size: usize,
}

impl Track {
    /// Parses events up to the first End of Track event, or else to the end of `bytes`.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = EventReader { bytes, running_status: None };
        let mut track = Self { events: Vec::new(), size: 0 };
        while !reader.bytes.is_empty() && !track.is_terminated() {
            track.events.push((reader.read_quantity()?, reader.read_event()?));
        }
        track.size = bytes.len() - reader.bytes.len();
        Ok(track)
    }

    /// Whether the last event is End of Track.
    pub fn is_terminated(&self) -> bool {
        matches!(self.events.last(), Some((_, TrackEvent::EndOfTrack)))
    }
}

struct EventReader<'a> {
    bytes: &'a [u8],
    /// The status byte of the last channel message, which the next one may omit.
    running_status: Option<u8>,
}

impl<'a> EventReader<'a> {
    fn read_event(&mut self) -> Result<TrackEvent, Error> {
        let status = match *self.bytes.first().ok_or(TRUNCATED)? {
            ..=MAX_DATA_VALUE => {
                self.running_status.ok_or(Error::Damaged("a MIDI event has no status byte"))?
            }
            _ => self.read_byte()?,
        };
        let data_size = match status {
            ..SYSTEM_EXCLUSIVE => return self.read_channel_message(status),
            META => return self.read_meta_event(),
            SYSTEM_EXCLUSIVE | ESCAPE => self.read_quantity()?,
            SONG_POSITION => 2,
            QUARTER_FRAME | SONG_SELECT => 1,
            _ => 0,
        };
        self.read_bytes(data_size).map(|_| TrackEvent::Ignored)
    }

    fn read_channel_message(&mut self, status: u8) -> Result<TrackEvent, Error> {
        self.running_status = Some(status);
        let message_type = status >> 4;
        let first = self.read_data_byte()?;
        let has_one_byte = matches!(message_type, PROGRAM_CHANGE | CHANNEL_PRESSURE);
        let second = if has_one_byte { 0 } else { self.read_data_byte()? };
        let message = match (message_type, first) {
            (NOTE_OFF, key) => ChannelMessage::NoteOff { key },
            (NOTE_ON, key) => ChannelMessage::from_note(key, second),
            (CONTROL_CHANGE, VOLUME) => ChannelMessage::Volume(second),
            (CONTROL_CHANGE, PAN) => ChannelMessage::Pan(second),
            (CONTROL_CHANGE, ALL_NOTES_OFF) => ChannelMessage::AllNotesOff,
            (PROGRAM_CHANGE, program) => ChannelMessage::Program(program),
            (PITCH_BEND, _) => ChannelMessage::from_pitch_wheel(second),
            _ => return Ok(TrackEvent::Ignored),
        };
        let channel = match status & 0xf {
            MIDI_PERCUSSION_CHANNEL => PERCUSSION_CHANNEL,
            PERCUSSION_CHANNEL => MIDI_PERCUSSION_CHANNEL,
            channel => channel,
        };
        Ok(TrackEvent::Message { channel, message })
    }

    fn read_meta_event(&mut self) -> Result<TrackEvent, Error> {
        let meta_type = self.read_byte()?;
        if meta_type == END_OF_TRACK {
            // The length is not read, so a file that lacks only this last byte is accepted.
            return Ok(TrackEvent::EndOfTrack);
        }
        let data_size = self.read_quantity()?;
        Ok(match (meta_type, self.read_bytes(data_size)?) {
            (SET_TEMPO, &[high, middle, low, ..]) => {
                TrackEvent::Tempo { micros_per_beat: u32::from_be_bytes([0, high, middle, low]) }
            }
            _ => TrackEvent::Ignored,
        })
    }

    /// Reads a variable-length quantity: seven bits per byte, with the top bit set in all but the last byte.
    fn read_quantity(&mut self) -> Result<u32, Error> {
        let mut quantity = 0;
        for _ in 0..MAX_QUANTITY_SIZE {
            let byte = self.read_byte()?;
            quantity = quantity << 7 | u32::from(byte & MAX_DATA_VALUE);
            if byte <= MAX_DATA_VALUE {
                return Ok(quantity);
            }
        }
        Err(Error::Damaged("a MIDI variable-length quantity is longer than 4 bytes"))
    }

    fn read_data_byte(&mut self) -> Result<u8, Error> {
        Ok(self.read_byte()?.min(MAX_DATA_VALUE))
    }

    fn read_byte(&mut self) -> Result<u8, Error> {
        self.bytes.split_off_first().copied().ok_or(TRUNCATED)
    }

    fn read_bytes(&mut self, count: u32) -> Result<&'a [u8], Error> {
        self.bytes.split_off(..count as usize).ok_or(TRUNCATED)
    }
}
