//! Parses MUS, the song format of DMX.

use super::{CHANNEL_COUNT, ChannelMessage, MICROS_PER_SECOND, PERCUSSION_CHANNEL, SongBuilder};
use crate::{Error, MAX_VOLUME};

pub(super) const SIGNATURE: &[u8] = b"MUS\x1a";
const TICKS_PER_SECOND: u64 = 140;
/// The position of the header field that holds the offset of the first event.
const SCORE_OFFSET: usize = 6;
/// The position of the header's two 16-bit counts of primary and secondary channels.
const CHANNEL_COUNTS_OFFSET: usize = 8;

// Event types.
const RELEASE: u8 = 0;
const PLAY: u8 = 1;
const BEND: u8 = 2;
const SYSTEM: u8 = 3;
const CONTROL: u8 = 4;
const END_OF_MEASURE: u8 = 5;
const END_OF_SCORE: u8 = 6;

// The controllers and system events that the driver supports.
const PROGRAM: u8 = 0;
const VOLUME: u8 = 3;
const PAN: u8 = 4;
const ALL_NOTES_OFF: u8 = 11;

const TRUNCATED: Error = Error::Damaged("the MUS score has no end event");

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn read_byte(&mut self) -> Result<u8, Error> {
        self.0.split_off_first().copied().ok_or(TRUNCATED)
    }

    /// Reads a byte as a 7-bit value and a flag in the top bit.
    fn read_flagged_value(&mut self) -> Result<(u8, bool), Error> {
        self.read_byte().map(|byte| (byte & 0x7f, byte & 0x80 != 0))
    }

    fn read_delay(&mut self) -> Result<u64, Error> {
        let mut ticks = 0_u32;
        loop {
            let (digit, has_more) = self.read_flagged_value()?;
            ticks = ticks.checked_mul(128).ok_or(Error::TooLong)? + u32::from(digit);
            if !has_more {
                return Ok(ticks.into());
            }
        }
    }
}

/// Renumbers channels in order of first use. The driver steals voices from the highest numbers first.
#[derive(Default)]
struct ChannelMap {
    numbers: [Option<u8>; CHANNEL_COUNT],
    used_count: u8,
}

impl ChannelMap {
    fn map_channel(&mut self, channel: u8) -> u8 {
        if channel == PERCUSSION_CHANNEL {
            return PERCUSSION_CHANNEL;
        }
        *self.numbers[usize::from(channel)].get_or_insert_with(|| {
            self.used_count += 1;
            self.used_count - 1
        })
    }
}

/// Whether `bytes` starts with a MUS header whose channel counts are in range.
pub(super) fn has_valid_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
        && matches!(bytes.get(CHANNEL_COUNTS_OFFSET..), Some([0..=16, 0, 0..=16, 0, ..]))
}

/// Parses `lump`, which starts with [`SIGNATURE`], into `builder`.
pub(super) fn parse_mus(lump: &[u8], builder: &mut SongBuilder) -> Result<(), Error> {
    let mut header = Reader(lump.get(SCORE_OFFSET..).ok_or(TRUNCATED)?);
    let start = u16::from_le_bytes([header.read_byte()?, header.read_byte()?]);
    let mut reader = Reader(lump.get(usize::from(start)..).ok_or(TRUNCATED)?);
    let mut channels = ChannelMap::default();
    let mut note_volumes = [MAX_VOLUME; CHANNEL_COUNT];
    let mut ticks = 0;
    loop {
        let (descriptor, delay_follows) = reader.read_flagged_value()?;
        let channel = channels.map_channel(descriptor & 0xf);
        let message = match descriptor >> 4 {
            RELEASE => Some(ChannelMessage::NoteOff { key: reader.read_flagged_value()?.0 }),
            PLAY => {
                let (key, volume_follows) = reader.read_flagged_value()?;
                let volume = &mut note_volumes[usize::from(channel)];
                if volume_follows {
                    *volume = reader.read_flagged_value()?.0;
                }
                Some(ChannelMessage::from_note(key, *volume))
            }
            BEND => Some(ChannelMessage::from_pitch_wheel(reader.read_byte()? / 2)),
            SYSTEM => (reader.read_byte()? == ALL_NOTES_OFF).then_some(ChannelMessage::AllNotesOff),
            CONTROL => match (reader.read_byte()?, reader.read_byte()?) {
                (PROGRAM, program) => Some(ChannelMessage::Program(program & 0x7f)),
                (VOLUME, volume) => Some(ChannelMessage::Volume(volume.min(MAX_VOLUME))),
                (PAN, pan) => Some(ChannelMessage::Pan(pan.min(0x7f))),
                _ => None,
            },
            END_OF_MEASURE => None,
            END_OF_SCORE => return Ok(()),
            _ => return Err(Error::Damaged("a MUS event has the undefined type 7")),
        };
        if let Some(message) = message {
            builder.add_event(channel, message);
        }
        if delay_follows {
            ticks += reader.read_delay()?;
            builder.set_time(ticks * MICROS_PER_SECOND / TICKS_PER_SECOND)?;
        }
    }
}
