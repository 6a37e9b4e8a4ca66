//! An operator's envelope generator (attack, decay, sustain and release).
//!
//! An envelope changes on few samples. It reports the clock dividers on which it can change, and is skipped
//! on all other samples.

use super::clock::{Clock, DividerMask, EVERY_SAMPLE};

/// The attenuation of an idle envelope, in units of 3/16 dB.
const MAX_ATTENUATION: u16 = 0x1ff;
/// Outside the attack stage, an attenuation of at least this value jumps to [`MAX_ATTENUATION`].
const SILENCE_THRESHOLD: u16 = 0x1f8;

/// An envelope's effective rate. An increase of 4 doubles the speed, and 0 stops the envelope.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rate(u8);

impl Rate {
    /// At this rate and above, the envelope steps on every timer count, and only the step size grows.
    const FAST: Self = Self(48);
    /// At this rate and above, the attack is instantaneous.
    const INSTANT: Self = Self(60);

    /// Combines the 4-bit register value `setting` with `scaling`, the key scale offset for high notes.
    pub fn new(setting: u8, scaling: u8) -> Self {
        Self(if setting == 0 { 0 } else { 4 * setting + scaling })
    }

    #[inline(always)]
    fn divider_mask(self) -> DividerMask {
        match self {
            Self(0) => 0,
            _ if self >= Self::FAST => EVERY_SAMPLE,
            // The two low bits add the dividers that fire half and a quarter as often.
            Self(rate) => [0b001, 0b101, 0b011, 0b111][usize::from(rate % 4)] << (12 - rate / 4),
        }
    }

    /// Returns the step size for this sample, from 0 (no step) to 3.
    #[inline(always)]
    fn compute_step_size(self, clock: Clock) -> u8 {
        if self < Self::FAST {
            return u8::from(self.divider_mask() & clock.active_dividers() != 0);
        }
        // The two low bits select which of four timer counts use the next larger step.
        let larger =
            [0b0000, 0b0001, 0b0101, 0b0111][usize::from(self.0 % 4)] >> (clock.envelope_timer() % 4) & 1;
        ((self.0 - Self::FAST.0) / 4 + larger).clamp(u8::from(clock.is_odd()), 3)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Attack,
    Decay,
    Sustain,
    Release,
}

/// The envelope parameters, decoded from the registers.
#[derive(Clone, Copy, Default)]
pub struct EnvelopeParameters {
    /// The attack, decay, sustain and release rates.
    pub rates: [Rate; 4],
    /// The attenuation at which the decay stage ends, in units of 3 dB.
    pub sustain_level: u16,
    pub is_key_on: bool,
}

/// The current stage and attenuation of one operator's envelope.
#[derive(Clone, Copy)]
pub struct Envelope {
    pub parameters: EnvelopeParameters,
    stage: Stage,
    attenuation: u16,
}

impl Default for Envelope {
    fn default() -> Self {
        Self {
            parameters: EnvelopeParameters::default(),
            stage: Stage::Release,
            attenuation: MAX_ATTENUATION,
        }
    }
}

impl Envelope {
    #[inline(always)]
    pub fn attenuation(&self) -> u16 {
        self.attenuation
    }

    pub fn is_idle(&self) -> bool {
        !self.parameters.is_key_on && self.attenuation == MAX_ATTENUATION
    }

    /// Whether a key-on is pending, so that the next step starts the attack.
    #[inline(always)]
    pub fn is_key_on_pending(&self) -> bool {
        self.parameters.is_key_on && self.stage == Stage::Release
    }

    /// The dividers on which [`Self::advance_sample`] can change the envelope.
    #[inline(always)]
    pub fn update_dividers(&self) -> DividerMask {
        let has_key_changed = self.parameters.is_key_on == (self.stage == Stage::Release);
        match (self.stage, self.attenuation) {
            _ if has_key_changed || self.is_stage_complete() => EVERY_SAMPLE,
            (Stage::Attack, _) => self.current_rate().divider_mask(),
            (_, MAX_ATTENUATION) => 0,
            (_, SILENCE_THRESHOLD..) => EVERY_SAMPLE,
            _ => self.current_rate().divider_mask(),
        }
    }

    /// Advances the envelope by one sample.
    #[inline(always)]
    pub fn advance_sample(&mut self, clock: Clock) {
        if self.is_key_on_pending() {
            self.stage = Stage::Attack;
            if self.current_rate() >= Rate::INSTANT {
                self.attenuation = 0;
            }
            return;
        }
        let is_complete = self.is_stage_complete();
        let step_size = if is_complete { 0 } else { self.current_rate().compute_step_size(clock) };
        if self.stage != Stage::Attack {
            self.attenuation = match self.attenuation {
                SILENCE_THRESHOLD.. => MAX_ATTENUATION,
                attenuation => attenuation + (1 << step_size >> 1),
            };
        } else if step_size > 0 && self.parameters.is_key_on && self.current_rate() < Rate::INSTANT {
            self.attenuation -= (self.attenuation >> (4 - step_size)) + 1;
        }
        self.stage = match self.stage {
            _ if !self.parameters.is_key_on => Stage::Release,
            Stage::Attack if is_complete => Stage::Decay,
            Stage::Decay if is_complete => Stage::Sustain,
            stage => stage,
        };
    }

    #[inline(always)]
    fn current_rate(&self) -> Rate {
        self.parameters.rates[self.stage as usize]
    }

    #[inline(always)]
    fn is_stage_complete(&self) -> bool {
        match self.stage {
            Stage::Attack => self.attenuation == 0,
            Stage::Decay => self.attenuation >> 4 == self.parameters.sustain_level,
            Stage::Sustain | Stage::Release => false,
        }
    }
}
