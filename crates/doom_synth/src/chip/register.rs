//! The chip's register map, read by the chip and written by the driver.

/// The number of voices in each of the two register banks.
const VOICES_PER_BANK: usize = 9;
const SECOND_BANK: u16 = 0x100;

/// In [`Register::Key`]: the key-on bit.
pub const KEY_ON: u8 = 0x20;
/// In [`Register::Connection`]: the modulator is added to the carrier's output instead of modulating it.
pub const ADDITIVE: u8 = 0x01;
/// In [`Register::Connection`]: the voice is routed to the left channel.
pub const LEFT: u8 = 0x10;
/// In [`Register::Connection`]: the voice is routed to the right channel.
pub const RIGHT: u8 = 0x20;
/// In [`Register::Mode`]: enables stereo and the upper four waveforms.
pub const OPL3_MODE: u8 = 0x01;
/// In [`Register::Keyboard`]: selects the frequency bit that splits the octave for key scaling.
pub const NOTE_SELECT: u8 = 0x40;
/// In [`OperatorRegister::Level`]: the mask of the attenuation, which is also its maximum.
pub const ATTENUATION: u8 = 0x3f;

/// Selects one of a voice's two operators.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OperatorRole {
    Modulator,
    Carrier,
}

/// An operator's registers. Each discriminant is the register's address for the first operator.
#[derive(Clone, Copy)]
pub enum OperatorRegister {
    /// The tremolo, vibrato, sustain and key scale rate flags, and the frequency multiplier.
    Characteristic = 0x20,
    /// The key scale level and the attenuation (total level).
    Level = 0x40,
    AttackDecay = 0x60,
    SustainRelease = 0x80,
    Waveform = 0xe0,
}

/// A decoded register address. Each `usize` is a voice index.
#[derive(Clone, Copy)]
pub enum Register {
    Operator(usize, OperatorRole, OperatorRegister),
    /// The frequency number's low byte.
    Frequency(usize),
    /// The key-on bit, the octave, and the frequency number's top two bits.
    Key(usize),
    /// The left and right output bits, the feedback depth, and the connection type.
    Connection(usize),
    Mode,
    Keyboard,
}

impl Register {
    /// Decodes an address. Operators come in groups of eight addresses: three modulators, their three
    /// carriers, and a gap.
    pub fn from_address(address: u16) -> Option<Self> {
        let first_voice = if address & SECOND_BANK == 0 { 0 } else { VOICES_PER_BANK };
        let voice = |index: usize| (index < VOICES_PER_BANK).then_some(first_voice + index);
        let low = usize::from(address & 0xff);
        let field = match low {
            0x05 if first_voice != 0 => return Some(Self::Mode),
            0x08 if first_voice == 0 => return Some(Self::Keyboard),
            0xa0..0xb0 => return voice(low & 0xf).map(Self::Frequency),
            0xb0..0xc0 => return voice(low & 0xf).map(Self::Key),
            0xc0..0xd0 => return voice(low & 0xf).map(Self::Connection),
            0x20..0x40 => OperatorRegister::Characteristic,
            0x40..0x60 => OperatorRegister::Level,
            0x60..0x80 => OperatorRegister::AttackDecay,
            0x80..0xa0 => OperatorRegister::SustainRelease,
            0xe0.. => OperatorRegister::Waveform,
            _ => return None,
        };
        let (group, offset) = (low >> 3 & 3, low & 7);
        let role = *[OperatorRole::Modulator, OperatorRole::Carrier].get(offset / 3)?;
        Some(Self::Operator(voice(3 * group + offset % 3)?, role, field))
    }

    /// The inverse of [`Self::from_address`].
    pub fn to_address(self) -> u16 {
        let add_bank = |voice: usize, low: usize| (voice / VOICES_PER_BANK) as u16 * SECOND_BANK + low as u16;
        match self {
            Self::Operator(voice, role, field) => {
                let index = voice % VOICES_PER_BANK;
                add_bank(voice, field as usize + index / 3 * 8 + index % 3 + 3 * role as usize)
            }
            Self::Frequency(voice) => add_bank(voice, 0xa0 + voice % VOICES_PER_BANK),
            Self::Key(voice) => add_bank(voice, 0xb0 + voice % VOICES_PER_BANK),
            Self::Connection(voice) => add_bank(voice, 0xc0 + voice % VOICES_PER_BANK),
            Self::Mode => SECOND_BANK + 0x05,
            Self::Keyboard => 0x08,
        }
    }
}
