//! Parses standard MIDI files: merges their tracks, and converts ticks to microseconds.

mod track;

use alloc::vec::Vec;

use self::track::{TRUNCATED, Track, TrackEvent};
use super::{MICROS_PER_SECOND, SongBuilder};
use crate::Error;

pub(super) const SIGNATURE: &[u8] = b"MThd";
const TRACK_SIGNATURE: &[u8; 4] = b"MTrk";
const CHUNK_HEADER_SIZE: usize = 8;
/// The format whose tracks play one after another instead of simultaneously.
const SEQUENTIAL_FORMAT: u16 = 2;
/// 120 beats per minute.
const DEFAULT_MICROS_PER_BEAT: u64 = 500_000;

/// Whether `bytes` starts with a MIDI header chunk of the standard length.
pub(super) fn has_valid_header(bytes: &[u8]) -> bool {
    bytes.starts_with(b"MThd\0\0\0\x06")
}

/// Parses `file`, which starts with [`SIGNATURE`], into `builder`.
pub(super) fn parse_midi(file: &[u8], builder: &mut SongBuilder) -> Result<(), Error> {
    let (header, body) = file
        .get(CHUNK_HEADER_SIZE..)
        .and_then(<[u8]>::split_first_chunk::<6>)
        .ok_or(Error::Damaged("the MIDI header is truncated"))?;
    let [format, track_count, division] =
        core::array::from_fn(|index| u16::from_be_bytes([header[2 * index], header[2 * index + 1]]));

    // A file with SMPTE timing is treated as having one-second beats, and ignores tempo changes.
    let is_smpte = division.cast_signed() < 0;
    let (ticks_per_beat, mut micros_per_beat) = if is_smpte {
        (decode_smpte_division(division)?, MICROS_PER_SECOND)
    } else {
        (u64::from(division), DEFAULT_MICROS_PER_BEAT)
    };
    if ticks_per_beat == 0 {
        return Err(Error::Damaged("the MIDI time division is 0 ticks"));
    }

    // `scaled_micros` is multiplied by `ticks_per_beat`, so that rounding errors do not accumulate.
    let (mut previous_tick, mut scaled_micros) = (0, 0);
    for (tick, event) in merge_tracks(body, format, track_count)? {
        scaled_micros += (tick - previous_tick) * micros_per_beat;
        previous_tick = tick;
        builder.set_time(scaled_micros / ticks_per_beat)?;
        match event {
            TrackEvent::Message { channel, message } => builder.add_event(channel, message),
            TrackEvent::Tempo { micros_per_beat: tempo } if !is_smpte => micros_per_beat = tempo.into(),
            _ => {}
        }
    }
    Ok(())
}

/// Returns the ticks per second of `division`, which holds the negated frame rate and the ticks per frame.
fn decode_smpte_division(division: u16) -> Result<u64, Error> {
    let [negated_frame_rate, ticks_per_frame] = division.to_be_bytes();
    match negated_frame_rate.wrapping_neg() {
        frame_rate @ (24 | 25 | 29 | 30) => Ok(u64::from(frame_rate) * u64::from(ticks_per_frame)),
        _ => Err(Error::Damaged("the SMPTE frame rate is not 24, 25, 29 or 30")),
    }
}

/// Returns the events of every track in `chunks`, sorted by absolute time in ticks.
fn merge_tracks(
    mut chunks: &[u8],
    format: u16,
    min_track_count: u16,
) -> Result<Vec<(u64, TrackEvent)>, Error> {
    let (mut events, mut tick, mut track_count) = (Vec::new(), 0, 0);
    while let Some(offset) = find_track_chunk(chunks) {
        let chunk = &chunks[offset + TRACK_SIGNATURE.len()..];
        let (&declared_size, body) = chunk.split_first_chunk().ok_or(TRUNCATED)?;
        let track = parse_track_chunk(body, u32::from_be_bytes(declared_size) as usize)?;
        chunks = &body[track.size..];
        track_count += 1;
        if format != SEQUENTIAL_FORMAT {
            tick = 0;
        }
        for (delta_ticks, event) in track.events {
            tick += u64::from(delta_ticks);
            events.push((tick, event));
        }
    }
    if track_count < usize::from(min_track_count) {
        return Err(Error::Damaged("the MIDI file has fewer tracks than its header declares"));
    }
    events.sort_by_key(|&(tick, _)| tick);
    Ok(events)
}

/// Parses the track at the start of `body`, which extends to the end of the file.
///
/// Some files have a wrong `declared_size`. If there is no End of Track event within it, one is accepted
/// anywhere before the next track chunk.
fn parse_track_chunk(body: &[u8], declared_size: usize) -> Result<Track, Error> {
    let declared_track = body.get(..declared_size).ok_or(TRUNCATED).and_then(Track::parse);
    if declared_track.as_ref().is_ok_and(Track::is_terminated) {
        return declared_track;
    }
    match Track::parse(&body[..find_track_chunk(body).unwrap_or(body.len())]) {
        Ok(track) if track.is_terminated() => Ok(track),
        _ => declared_track,
    }
}

/// Returns the offset of the next track chunk in `bytes`, which skips padding and chunks of other types.
fn find_track_chunk(bytes: &[u8]) -> Option<usize> {
    bytes.array_windows().position(|window| window == TRACK_SIGNATURE)
}
