//! The chip's sample counter, and the tremolo, vibrato and envelope timing derived from it.

const SAMPLES_PER_TREMOLO_STEP: u64 = 64;
const TREMOLO_STEP_COUNT: u64 = 210;
const SAMPLES_PER_VIBRATO_STEP: u64 = 1024;

/// A bit set of the envelope clock's dividers. Divider `n`, from 1 to 13, fires once every `2 << n` samples,
/// and no two of those fire on the same sample.
pub type DividerMask = u16;

/// The divider that fires on every sample.
pub const EVERY_SAMPLE: DividerMask = 1 << 15;
const SLOW_DIVIDERS: DividerMask = (1 << 14) - 1;

/// The number of samples that the chip has generated.
#[derive(Clone, Copy, Default)]
pub struct Clock(u64);

impl Clock {
    #[inline(always)]
    pub fn advance_sample(&mut self) {
        self.0 += 1;
    }

    /// The number of samples until tremolo or vibrato can next change.
    pub fn samples_until_lfo_step(self) -> usize {
        (SAMPLES_PER_TREMOLO_STEP - self.0 % SAMPLES_PER_TREMOLO_STEP) as usize
    }

    /// The tremolo's attenuation, a slow triangle wave, in the units of the log-sine table.
    #[inline(always)]
    pub fn tremolo_attenuation(self) -> i16 {
        let step = self.0 / SAMPLES_PER_TREMOLO_STEP % TREMOLO_STEP_COUNT;
        (step.min(TREMOLO_STEP_COUNT - step) >> 4 << 3) as i16
    }

    pub fn is_vibrato_step(self) -> bool {
        self.0.is_multiple_of(SAMPLES_PER_VIBRATO_STEP)
    }

    /// Applies the current vibrato offset to the frequency number `frequency`.
    pub fn apply_vibrato(self, frequency: u16) -> u16 {
        let (half, full) = (frequency >> 9, frequency >> 8);
        let step = self.0 / SAMPLES_PER_VIBRATO_STEP;
        let offset = [0, half, full, half][step as usize % 4];
        if step % 8 < 4 { frequency + offset } else { frequency - offset }
    }

    /// The envelope timer, which counts pairs of samples and lags by one pair.
    #[inline(always)]
    pub fn envelope_timer(self) -> u16 {
        (self.0 / 2).saturating_sub(1) as u16
    }

    #[inline(always)]
    pub fn is_odd(self) -> bool {
        self.0 % 2 == 1
    }

    /// The dividers that fire on this sample.
    #[inline(always)]
    pub fn active_dividers(self) -> DividerMask {
        let timer = if self.is_odd() { self.envelope_timer() } else { 0 };
        let lowest_bit = timer & timer.wrapping_neg();
        EVERY_SAMPLE | lowest_bit << 1 & SLOW_DIVIDERS
    }
}
