//! Decodes an Ogg Vorbis, FLAC, MP3 or WAV file, one packet at a time.
//!
//! kira's loaders are unsuitable: the static one has no size limit and rejects a file with one bad packet, and
//! the streaming one loops forever on a truncated file.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use doom_synth::{Frame, SampleRate};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error as FormatError;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;
use symphonia::core::units::Timestamp;

/// The file is treated as ended after this many consecutive packets without audio. This bounds the work for
/// one decoded packet.
const MAX_SKIPPED_PACKETS: usize = 256;

/// Why a sound lump cannot be played. The message is written to follow the lump's name and a colon.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AudioFileError {
    /// The lump is in no supported format, or its header is damaged. The value is the decoder's message.
    #[error("it is neither in DOOM's format nor a readable audio file ({0})")]
    Format(String),
    /// An effect has more samples than the value.
    #[error("it exceeds the limit of {0} samples per channel")]
    TooLong(usize),
    /// The lump is empty or damaged, or exceeds another limit.
    #[error(transparent)]
    Unplayable(#[from] doom_synth::Error),
}

/// Reads the first two channels of a file's audio track. In each supported format, a timestamp counts frames.
pub(super) struct AudioFileReader<'a> {
    reader: Box<dyn FormatReader + 'a>,
    decoder: Box<dyn AudioDecoder>,
    track_id: u32,
    /// The timestamp of the first frame to play, which is not 0 in a file that was cut from a stream.
    origin: Timestamp,
    /// After a seek, the timestamp before which decoded frames are discarded.
    seek_target: Option<Timestamp>,
    channels: Vec<Vec<f32>>,
    pub rate: SampleRate,
}

impl<'a> AudioFileReader<'a> {
    pub fn open_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'a) -> Result<Self, AudioFileError> {
        let open_track = || {
            const NO_AUDIO_TRACK: FormatError = FormatError::Unsupported("it has no audio track");
            let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
            let probe = symphonia::default::get_probe();
            let reader = probe.probe(&Default::default(), stream, Default::default(), Default::default())?;
            let track = reader.default_track(TrackType::Audio).ok_or(NO_AUDIO_TRACK)?;
            let codec = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or(NO_AUDIO_TRACK)?;
            let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default())?;
            Ok((track.id, track.start_ts.max(Timestamp::ZERO), decoder, reader))
        };
        let (track_id, origin, decoder, reader) = catch_panic(open_track)
            .ok_or(doom_synth::Error::Damaged("the decoder panicked"))?
            .map_err(|error: FormatError| AudioFileError::Format(error.to_string()))?;
        let rate = SampleRate::new(decoder.codec_params().sample_rate.unwrap_or(0))?;
        Ok(Self { reader, decoder, track_id, origin, seek_target: None, channels: Vec::new(), rate })
    }

    /// Appends the frames of the next intact packet to `frames`. Returns false at the end of the file.
    pub fn decode_packet(&mut self, frames: &mut Vec<Frame>) -> bool {
        let old_length = frames.len();
        for _ in 0..MAX_SKIPPED_PACKETS {
            let Some(packet) = self.read_packet() else { break };
            catch_panic(|| self.append_frames(&packet, frames));
            if frames.len() > old_length {
                return true;
            }
        }
        false
    }

    /// Reads the rest of the file without decoding it, and returns its number of frames. It stops counting
    /// above `limit`.
    pub fn count_remaining_frames(&mut self, limit: u64) -> u64 {
        let mut frame_count = 0_u64;
        while frame_count <= limit
            && let Some(packet) = self.read_packet()
        {
            frame_count = frame_count.saturating_add(packet.dur.get());
        }
        frame_count
    }

    /// Seeks to the frame `index`, and returns whether that succeeded. After a failure, the position is unknown.
    pub fn seek_to_frame(&mut self, index: u64) -> bool {
        let ts = self.origin.saturating_add(index.into());
        self.seek_target = Some(ts);
        self.decoder.reset();
        let target = SeekTo::Timestamp { ts, track_id: self.track_id };
        catch_panic(|| self.reader.seek(SeekMode::Accurate, target).is_ok()).unwrap_or(false)
    }

    /// Returns the track's next packet, or `None` at the end or at a truncated packet.
    fn read_packet(&mut self) -> Option<Packet> {
        let packets = std::iter::from_fn(|| catch_panic(|| self.reader.next_packet())?.ok()?);
        packets.take(MAX_SKIPPED_PACKETS).find(|packet| packet.track_id == self.track_id)
    }

    fn append_frames(&mut self, packet: &Packet, frames: &mut Vec<Frame>) {
        let Ok(buffer) = self.decoder.decode(packet) else { return };
        buffer.copy_to_vecs_planar(&mut self.channels);
        let start = packet.pts.saturating_add(packet.trim_start);
        let skipped_count = self.seek_target.and_then(|target| target.duration_from(start));
        let skipped_count = skipped_count.map_or(0, |count| count.get() as usize);
        if let [left @ right] | [left, right, ..] = &self.channels[..] {
            // A floating-point WAV file can hold any value, including NaN.
            let sanitize = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
            frames.extend(
                left.iter().zip(right).skip(skipped_count).map(|(&left, &right)| [left, right].map(sanitize)),
            );
        }
    }
}

/// symphonia overflows on some invalid files, which panics in a debug build.
fn catch_panic<T>(call_decoder: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(call_decoder)).ok()
}
