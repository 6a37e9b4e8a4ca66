//! Decodes a song that is an audio file into a ring buffer, while it plays.

use std::sync::Arc;
use std::time::Duration;

use doom_sim::{Content, LumpName};
use doom_synth::{Frame, SampleRate, Song};
use rtrb::{Producer, RingBuffer};

use super::audio_file::AudioFileReader;
use super::{AudioFileError, StreamPlayer};

/// The ring buffer's capacity. Playback continues for this long without a call of `fill_buffer`.
const BUFFER_DURATION: Duration = Duration::from_secs(1);
/// The audio that is decoded when a stream starts, or when it is decoded on demand.
const MIN_BUFFERED_DURATION: Duration = Duration::from_millis(200);
/// Shorter songs are padded to this duration, which bounds the work of looping them.
const MIN_SONG_DURATION: Duration = Duration::from_millis(100);

/// A lump's bytes, which this keeps alive.
#[derive(Clone)]
struct LumpBytes(Arc<Content>, LumpName);

impl AsRef<[u8]> for LumpBytes {
    fn as_ref(&self) -> &[u8] {
        self.0.find_lump(self.1).unwrap_or_default()
    }
}

/// A music lump in Ogg Vorbis, FLAC, MP3 or WAV format. It holds no samples, and no reference to its [`Content`].
#[derive(Clone, Copy, Debug)]
pub struct StreamedSong {
    name: LumpName,
    rate: SampleRate,
    frame_count: u64,
}

impl StreamedSong {
    /// Checks that the lump has audio, and measures its length without decoding it. The length in the header is
    /// not used, because it is optional, and wrong in a truncated file.
    pub(super) fn parse_lump(name: LumpName, bytes: &[u8]) -> Result<Self, AudioFileError> {
        let (mut reader, mut frames) = (AudioFileReader::open_bytes(bytes)?, Vec::new());
        if !reader.decode_packet(&mut frames) {
            return Err(doom_synth::Error::Empty.into());
        }
        let [min, max] = [MIN_SONG_DURATION, Song::MAX_DURATION].map(|time| count_frames(time, reader.rate));
        match reader.count_remaining_frames(max).saturating_add(frames.len() as u64) {
            frame_count if frame_count > max => Err(doom_synth::Error::TooLong.into()),
            frame_count => Ok(Self { name, rate: reader.rate, frame_count: frame_count.max(min) }),
        }
    }

    /// The duration of one repetition.
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.frame_count) / self.rate.hz()
    }

    /// Starts playback at `position`, which wraps around if `is_looping`. `content` must be the one that
    /// has the lump, and `volume` is from 0 to 127.
    ///
    /// The player can move to an audio callback. Keep the decoder on another thread, and call
    /// [`SongDecoder::fill_buffer`] several times a second. To seek, start another stream.
    pub fn start_stream(
        self,
        content: &Arc<Content>,
        position: Duration,
        is_looping: bool,
        volume: u8,
    ) -> (SongDecoder, StreamPlayer) {
        let (producer, consumer) = RingBuffer::new(count_frames(BUFFER_DURATION, self.rate) as usize);
        let index = count_frames(position, self.rate);
        let mut decoder = SongDecoder {
            song: self,
            bytes: LumpBytes(content.clone(), self.name),
            reader: None,
            next_index: 0,
            is_looping,
            pending_frames: Vec::new(),
            producer,
        };
        decoder.open_at_frame(if is_looping { index % self.frame_count } else { index });
        decoder.fill_buffer_to(MIN_BUFFERED_DURATION);
        (decoder, StreamPlayer::new(consumer, self.rate, volume))
    }
}

fn count_frames(time: Duration, rate: SampleRate) -> u64 {
    (time.as_secs_f64() * f64::from(rate.hz())).round() as u64
}

/// Decodes a [`StreamedSong`] for its [`StreamPlayer`]. Decoding allocates.
pub struct SongDecoder {
    song: StreamedSong,
    bytes: LumpBytes,
    /// `None` once the file has ended, or if a seek failed.
    reader: Option<AudioFileReader<'static>>,
    /// The index in the song of the frame that follows `pending_frames`.
    next_index: u64,
    is_looping: bool,
    /// Decoded frames that are not in the ring buffer yet.
    pending_frames: Vec<Frame>,
    producer: Producer<Frame>,
}

impl SongDecoder {
    /// Decodes until the player has one second of audio, or the song has ended.
    pub fn fill_buffer(&mut self) {
        self.fill_buffer_to(BUFFER_DURATION);
    }

    /// Adds any number of `player`'s frames at `rate` to `frames`, and decodes as needed, so that none is missing.
    pub fn decode_and_mix(&mut self, player: &mut StreamPlayer, frames: &mut [Frame], rate: SampleRate) {
        for block in frames.chunks_mut(count_frames(MIN_BUFFERED_DURATION / 2, rate) as usize) {
            self.fill_buffer_to(MIN_BUFFERED_DURATION);
            player.mix_into(block, rate);
        }
    }

    fn fill_buffer_to(&mut self, duration: Duration) {
        let buffered_count = self.producer.buffer().capacity() - self.producer.slots();
        let mut missing_count =
            (count_frames(duration, self.song.rate) as usize).saturating_sub(buffered_count);
        while missing_count > 0 && (!self.pending_frames.is_empty() || self.decode_frames()) {
            let count = missing_count.min(self.pending_frames.len());
            self.pending_frames.drain(..count).for_each(|frame| _ = self.producer.push(frame));
            missing_count -= count;
        }
    }

    /// Fills the empty `pending_frames`, or returns false if the song has ended.
    fn decode_frames(&mut self) -> bool {
        let min_frame_count = count_frames(MIN_SONG_DURATION, self.song.rate);
        while !self.reader.as_mut().is_some_and(|reader| reader.decode_packet(&mut self.pending_frames)) {
            self.reader = None;
            if self.next_index < min_frame_count {
                self.pending_frames.resize((min_frame_count - self.next_index) as usize, Frame::default());
                break;
            } else if !self.is_looping {
                return false;
            }
            self.open_at_frame(0);
        }
        self.next_index += self.pending_frames.len() as u64;
        true
    }

    fn open_at_frame(&mut self, index: u64) {
        self.next_index = index;
        self.reader = AudioFileReader::open_bytes(self.bytes.clone()).ok();
        self.reader
            .take_if(|reader| index > 0 && (index >= self.song.frame_count || !reader.seek_to_frame(index)));
    }
}
