//! Decodes an operator's registers into a phase increment, an attenuation and envelope parameters.

use super::{
    clock::Clock,
    envelope::{EnvelopeParameters, Rate},
    register::{ATTENUATION, KEY_ON, OperatorRegister},
    waveform::Waveform,
};

const TREMOLO: u8 = 0x80;
const VIBRATO: u8 = 0x40;
const SUSTAINED: u8 = 0x20;
const KEY_SCALE_RATE: u8 = 0x10;

/// Twice the operator's frequency multiplier, indexed by the register's low four bits.
const FREQUENCY_MULTIPLIERS: [u32; 16] = [1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20, 24, 24, 30, 30];
/// The key scale level of a note within its octave, in eighths of an octave, indexed by the top four bits of
/// the frequency number.
const KEY_SCALE_LEVELS: [u16; 16] = [0, 32, 40, 45, 48, 51, 53, 55, 56, 58, 59, 60, 61, 62, 63, 64];

/// The frequency and key state that a voice's two operators share.
#[derive(Clone, Copy, Default)]
pub struct Pitch {
    frequency: u16,
    octave: u8,
    /// The key scale number: the pitch in half octaves. It is latched when the frequency is written.
    key_scale_number: u8,
    is_key_on: bool,
}

impl Pitch {
    pub fn write_low(&mut self, value: u8, note_select: bool) {
        self.set_frequency(self.frequency & 0x300 | u16::from(value), note_select);
    }

    pub fn write_high(&mut self, value: u8, note_select: bool) {
        self.is_key_on = value & KEY_ON != 0;
        self.octave = value >> 2 & 7;
        self.set_frequency(u16::from(value & 3) << 8 | self.frequency & 0xff, note_select);
    }

    fn set_frequency(&mut self, frequency: u16, note_select: bool) {
        self.frequency = frequency;
        self.key_scale_number = 2 * self.octave + (frequency >> if note_select { 8 } else { 9 } & 1) as u8;
    }
}

/// An operator's five registers.
#[derive(Clone, Copy, Default)]
pub struct Operator {
    characteristic: u8,
    level: u8,
    attack_decay: u8,
    sustain_release: u8,
    waveform: u8,
}

impl Operator {
    pub fn write_register(&mut self, field: OperatorRegister, value: u8, opl3_mode: bool) {
        match field {
            OperatorRegister::Characteristic => self.characteristic = value,
            OperatorRegister::Level => self.level = value,
            OperatorRegister::AttackDecay => self.attack_decay = value,
            OperatorRegister::SustainRelease => self.sustain_release = value,
            OperatorRegister::Waveform => self.waveform = value & if opl3_mode { 7 } else { 3 },
        }
    }

    pub fn waveform(&self) -> Waveform {
        Waveform::ALL[usize::from(self.waveform)]
    }

    pub fn has_tremolo(&self) -> bool {
        self.characteristic & TREMOLO != 0
    }

    /// Returns the phase increment per sample. A full cycle is `1 << 19`.
    pub fn compute_phase_step(&self, pitch: Pitch, clock: Clock) -> u32 {
        let has_vibrato = self.characteristic & VIBRATO != 0;
        let frequency = if has_vibrato { clock.apply_vibrato(pitch.frequency) } else { pitch.frequency };
        (u32::from(frequency) << pitch.octave) / 2
            * FREQUENCY_MULTIPLIERS[usize::from(self.characteristic & 0xf)]
            / 2
    }

    /// Returns the attenuation that is added to the envelope's: the total level plus key scaling.
    pub fn compute_attenuation(&self, pitch: Pitch) -> u16 {
        let key_scale_level =
            KEY_SCALE_LEVELS[usize::from(pitch.frequency >> 6)] + 8 * u16::from(pitch.octave);
        // The slope is 0, 3, 1.5 or 6 dB per octave.
        let slope = [0, 2, 1, 4][usize::from(self.level >> 6)];
        4 * u16::from(self.level & ATTENUATION) + slope * key_scale_level.saturating_sub(64)
    }

    pub fn decode_envelope_parameters(&self, pitch: Pitch) -> EnvelopeParameters {
        let scaling = if self.characteristic & KEY_SCALE_RATE != 0 {
            pitch.key_scale_number
        } else {
            pitch.key_scale_number / 4
        };
        let release = self.sustain_release & 0xf;
        let sustain = if self.characteristic & SUSTAINED != 0 { 0 } else { release };
        let settings = [self.attack_decay >> 4, self.attack_decay & 0xf, sustain, release];
        EnvelopeParameters {
            rates: settings.map(|setting| Rate::new(setting, scaling)),
            // The maximum setting means 93 dB (silence), not 45 dB.
            sustain_level: match self.sustain_release >> 4 {
                15 => 31,
                level => level.into(),
            },
            is_key_on: pitch.is_key_on,
        }
    }
}
