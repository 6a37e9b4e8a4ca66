//! Parses the GENMIDI lump, which holds the chip's register values for each instrument.

use alloc::sync::Arc;
use core::{fmt, ops::RangeInclusive};

use crate::Error;

const MAGIC: &[u8] = b"#OPL_II#";
const MELODIC_COUNT: usize = 128;
const PERCUSSION_KEYS: RangeInclusive<u8> = 35..=81;
const INSTRUMENT_COUNT: usize = 175;
const INSTRUMENT_SIZE: usize = 36;

const FIXED_NOTE_FLAG: u8 = 0x01;
const TWO_VOICES_FLAG: u8 = 0x04;

/// One operator's register values.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct OperatorPatch {
    pub characteristic: u8,
    pub attack_decay: u8,
    pub sustain_release: u8,
    pub waveform: u8,
    /// The key scale level: the upper two bits of the level register.
    pub key_scale_level: u8,
    pub attenuation: u8,
}

impl OperatorPatch {
    fn parse(bytes: &[u8]) -> Self {
        let [characteristic, attack_decay, sustain_release, waveform, key_scale_level, attenuation] =
            core::array::from_fn(|i| bytes[i]);
        Self { characteristic, attack_decay, sustain_release, waveform, key_scale_level, attenuation }
    }
}

/// The register values of one voice.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct VoicePatch {
    pub modulator: OperatorPatch,
    pub carrier: OperatorPatch,
    /// The feedback and connection register, without the left and right output bits.
    pub connection: u8,
    pub note_offset: i16,
}

impl VoicePatch {
    fn parse(bytes: &[u8]) -> Self {
        Self {
            modulator: OperatorPatch::parse(bytes),
            connection: bytes[6],
            carrier: OperatorPatch::parse(&bytes[7..]),
            note_offset: i16::from_le_bytes([bytes[14], bytes[15]]),
        }
    }
}

/// An instrument, which plays on one or two voices.
#[derive(Clone, Copy, Default)]
pub(crate) struct Instrument {
    /// The instrument's index in the bank.
    pub index: u8,
    pub first: VoicePatch,
    pub second: Option<VoicePatch>,
    /// The detuning of the second voice, in units of 1/32 semitone.
    pub detune: i32,
    pub fixed_note: Option<u8>,
}

/// A WAD's 128 melodic and 47 percussion instruments. Clones share the data.
///
/// The default bank is silent. Use it for a WAD that has no valid GENMIDI lump.
#[derive(Clone)]
pub struct Bank(Arc<[Instrument; INSTRUMENT_COUNT]>);

impl Bank {
    /// Parses a GENMIDI lump.
    ///
    /// # Errors
    ///
    /// Fails if `lump` lacks the `#OPL_II#` signature or has fewer than 175 instruments.
    pub fn parse(lump: &[u8]) -> Result<Self, Error> {
        let body = lump.strip_prefix(MAGIC).ok_or(Error::WrongFormat("a GENMIDI instrument bank"))?;
        let records = body.as_chunks::<INSTRUMENT_SIZE>().0;
        let records = records
            .first_chunk::<INSTRUMENT_COUNT>()
            .ok_or(Error::Damaged("the bank has fewer than 175 instruments"))?;
        Ok(Self(Arc::new(core::array::from_fn(|index| {
            let [flags, _, fine_tuning, note, ref patches @ ..] = records[index];
            Instrument {
                index: index as u8,
                first: VoicePatch::parse(patches),
                second: (flags & TWO_VOICES_FLAG != 0)
                    .then(|| VoicePatch::parse(&patches[patches.len() / 2..])),
                detune: i32::from(fine_tuning / 2) - 64,
                fixed_note: (flags & FIXED_NOTE_FLAG != 0).then_some(note),
            }
        }))))
    }

    pub(crate) fn get_melodic_instrument(&self, program: u8) -> Instrument {
        self.0[usize::from(program) % MELODIC_COUNT]
    }

    pub(crate) fn get_percussion_instrument(&self, key: u8) -> Option<Instrument> {
        PERCUSSION_KEYS
            .contains(&key)
            .then(|| self.0[MELODIC_COUNT + usize::from(key - PERCUSSION_KEYS.start())])
    }
}

impl Default for Bank {
    fn default() -> Self {
        Self(Arc::new([Instrument::default(); INSTRUMENT_COUNT]))
    }
}

impl fmt::Debug for Bank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bank").finish_non_exhaustive()
    }
}
