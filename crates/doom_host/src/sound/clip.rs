//! Decodes a sound effect in any supported format.

use doom_synth::{Effect, Frame, SampleRate};

use super::AudioFileError;
use super::audio_file::AudioFileReader;

/// A completely decoded Ogg Vorbis, FLAC, MP3 or WAV file.
#[derive(Clone, Debug)]
pub struct AudioClip {
    /// The file's sample rate.
    pub rate: SampleRate,
    /// The first two channels, or a mono file's one channel twice. There is at least one frame.
    pub frames: Vec<Frame>,
}

impl AudioClip {
    /// The maximum length, which is 95 seconds at 44.1 kHz. The limit is on decoded frames, because a small file
    /// can hold hours of silence.
    pub const MAX_FRAMES: usize = 1 << 22;

    /// Decodes the intact packets of `bytes`.
    ///
    /// # Errors
    ///
    /// Fails if the format or the sample rate is unsupported, if there is no intact packet, or if the file
    /// exceeds [`Self::MAX_FRAMES`].
    pub fn decode_file(bytes: &[u8]) -> Result<Self, AudioFileError> {
        let (mut reader, mut frames) = (AudioFileReader::open_bytes(bytes)?, Vec::new());
        while reader.decode_packet(&mut frames) {
            if frames.len() > Self::MAX_FRAMES {
                return Err(AudioFileError::TooLong(Self::MAX_FRAMES));
            }
        }
        if frames.is_empty() {
            Err(doom_synth::Error::Empty.into())
        } else {
            Ok(Self { rate: reader.rate, frames })
        }
    }

    /// Decodes an effect lump in DMX format, or else an audio file, whose channels are averaged.
    pub(super) fn decode_mono_effect(bytes: &[u8]) -> Result<Effect, AudioFileError> {
        match Effect::parse(bytes) {
            Err(doom_synth::Error::WrongFormat(_)) => {
                let Self { rate, frames } = Self::decode_file(bytes)?;
                Ok(Effect::from_samples(rate, frames.into_iter().map(|[left, right]| left.midpoint(right))))
            }
            result => Ok(result?),
        }
    }
}
