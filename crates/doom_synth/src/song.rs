//! The format-independent event list that the driver plays.

mod midi;
mod mus;

use alloc::{sync::Arc, vec::Vec};
use core::{fmt, time::Duration};

use crate::{Error, limits};

pub(crate) const CHANNEL_COUNT: usize = 16;
/// The percussion channel, on which the key number selects the instrument.
pub(crate) const PERCUSSION_CHANNEL: u8 = 15;

/// The number of leading bytes of a lump that are searched for a song header.
const HEADER_SEARCH_SIZE: usize = 64 << 10;
const MICROS_PER_SECOND: u64 = 1_000_000;
/// Shorter songs are padded to this duration, which bounds the work of looping them.
const MIN_MICROS: u64 = 100_000;

/// A message to one channel. Every value is at most 127.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChannelMessage {
    NoteOn {
        key: u8,
        volume: u8,
    },
    NoteOff {
        key: u8,
    },
    AllNotesOff,
    Program(u8),
    Volume(u8),
    Pan(u8),
    /// A pitch bend, in units of 1/32 semitone.
    Bend(i8),
}

impl ChannelMessage {
    /// In both MUS and MIDI, a note-on with a `volume` of 0 is a note-off.
    fn from_note(key: u8, volume: u8) -> Self {
        if volume == 0 { Self::NoteOff { key } } else { Self::NoteOn { key, volume } }
    }

    /// Converts the upper seven bits of the pitch wheel's position to a pitch bend.
    fn from_pitch_wheel(position: u8) -> Self {
        Self::Bend(position as i8 - 64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub micros: u32,
    pub channel: u8,
    pub message: ChannelMessage,
}

/// A parsed MUS or MIDI song. Clones share the events.
#[derive(Clone)]
pub struct Song {
    events: Arc<[Event]>,
    duration: Duration,
}

impl Song {
    /// The maximum duration of a song.
    pub const MAX_DURATION: Duration = Duration::from_mins(limits::MAX_SONG_MINUTES);
    /// The maximum number of events per second, averaged over the song.
    pub const MAX_EVENTS_PER_SECOND: u64 = limits::MAX_EVENTS_PER_SECOND;

    /// Parses a MUS lump or a standard MIDI file of type 0, 1 or 2.
    ///
    /// The song's header may start anywhere in the first 64 KiB of `lump`, so RIFF MIDI files and lumps with
    /// leading bytes are accepted.
    ///
    /// # Errors
    ///
    /// Fails if `lump` is in neither format, is malformed or truncated, has no notes, or exceeds
    /// [`Self::MAX_DURATION`] or [`Self::MAX_EVENTS_PER_SECOND`].
    pub fn parse(lump: &[u8]) -> Result<Self, Error> {
        if lump.len() < mus::SIGNATURE.len() {
            return Err(Error::Empty);
        }
        let file = skip_to_header(lump).ok_or(Error::WrongFormat("a MUS or MIDI song"))?;
        let mut builder = SongBuilder::default();
        if file.starts_with(mus::SIGNATURE) {
            mus::parse_mus(file, &mut builder)?;
        } else {
            midi::parse_midi(file, &mut builder)?;
        }
        builder.build_song()
    }

    /// The duration without looping.
    pub fn duration(&self) -> Duration {
        self.duration
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }
}

impl fmt::Debug for Song {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Song").field("events", &self.events.len()).field("duration", &self.duration).finish()
    }
}

/// Returns `lump` from its first MUS or MIDI header onward.
///
/// After offset 0, a signature alone is not enough, because compressed audio can contain one by chance.
fn skip_to_header(lump: &[u8]) -> Option<&[u8]> {
    if lump.starts_with(mus::SIGNATURE) || lump.starts_with(midi::SIGNATURE) {
        return Some(lump);
    }
    let mut suffixes = (1..lump.len().min(HEADER_SEARCH_SIZE)).map(|offset| &lump[offset..]);
    suffixes.find(|bytes| mus::has_valid_header(bytes) || midi::has_valid_header(bytes))
}

/// Collects a song's events during parsing.
#[derive(Default)]
struct SongBuilder {
    events: Vec<Event>,
    micros: u32,
}

impl SongBuilder {
    fn set_time(&mut self, micros: u64) -> Result<(), Error> {
        if Duration::from_micros(micros) > Song::MAX_DURATION {
            return Err(Error::TooLong);
        }
        self.micros = micros as u32;
        Ok(())
    }

    fn add_event(&mut self, channel: u8, message: ChannelMessage) {
        self.events.push(Event { micros: self.micros, channel, message });
    }

    fn build_song(self) -> Result<Song, Error> {
        if !self.events.iter().any(|event| matches!(event.message, ChannelMessage::NoteOn { .. })) {
            return Err(Error::Empty);
        }
        let micros = u64::from(self.micros).max(MIN_MICROS);
        if self.events.len() as u64 > micros * Song::MAX_EVENTS_PER_SECOND / MICROS_PER_SECOND {
            return Err(Error::TooDense);
        }
        Ok(Song { events: self.events.into(), duration: Duration::from_micros(micros) })
    }
}
