//! The modulators or the carriers of all voices, with one operator per SIMD lane.

use fearless_simd::{Simd, i16x32, prelude::*};

use super::{
    VOICE_COUNT,
    clock::Clock,
    envelope::Envelope,
    lanes::{Lanes, VoiceSet},
    operator::{Operator, Pitch},
    rom,
    waveform::Waveform,
};

const FRACTION_BITS: u32 = 9;
const FRACTION_MASK: i16 = (1 << FRACTION_BITS) - 1;

/// A 19-bit phase, split to fit 16-bit lanes. Only the low ten bits of `whole` matter.
#[derive(Clone, Default)]
struct Phase {
    whole: Lanes,
    fraction: Lanes,
}

/// One operator of each voice.
#[derive(Clone, Default)]
pub struct OperatorRow {
    operators: [Operator; VOICE_COUNT],
    envelopes: [Envelope; VOICE_COUNT],
    /// The attenuation that the registers add to each envelope's.
    levels: [u16; VOICE_COUNT],
    /// The sum of level and envelope, in the units of the log-sine table.
    attenuation: Lanes,
    audible: VoiceSet,
    /// The clock dividers on which each envelope must be stepped.
    update_dividers: Lanes,
    has_tremolo: Lanes,
    waveforms: Waveform<Lanes>,
    phase: Phase,
    phase_step: Phase,
    /// Each operator's output on the previous sample.
    pub last_output: Lanes,
}

impl OperatorRow {
    /// Returns the registers of the operator of `voice`. Call [`Self::configure_lane`] after changing them.
    pub fn operator_mut(&mut self, voice: usize) -> &mut Operator {
        &mut self.operators[voice]
    }

    /// Recomputes lane `voice` from its registers.
    pub fn configure_lane(&mut self, voice: usize, pitch: Pitch, clock: Clock) {
        let operator = self.operators[voice];
        let step = operator.compute_phase_step(pitch, clock);
        self.phase_step.whole[voice] = (step >> FRACTION_BITS) as i16;
        self.phase_step.fraction[voice] = step as i16 & FRACTION_MASK;
        self.waveforms.set_lane(voice, operator.waveform());
        self.has_tremolo.set_mask(voice, operator.has_tremolo());
        self.levels[voice] = operator.compute_attenuation(pitch);
        self.envelopes[voice].parameters = operator.decode_envelope_parameters(pitch);
        self.apply_envelope(voice);
    }

    pub fn is_idle(&self) -> bool {
        self.envelopes.iter().all(Envelope::is_idle)
    }

    /// Computes each operator's output, with `modulation` added to its phase.
    #[inline(always)]
    pub fn compute_output<S: Simd>(&self, simd: S, modulation: i16x32<S>, tremolo: i16x32<S>) -> i16x32<S> {
        let point = self.waveforms.evaluate_phase(simd, self.phase.whole.load_vector(simd) + modulation);
        let attenuation = self.attenuation.load_vector(simd) + (tremolo & self.has_tremolo.load_vector(simd));
        // The chip negates with a bitwise NOT, so even a silent operator outputs -1 for half of each cycle.
        rom::compute_amplitude(simd, point.sine_index, point.attenuation + attenuation, self.audible)
            ^ point.sign
    }

    /// Advances the envelopes and phases by one sample.
    #[inline(always)]
    pub fn advance_sample<S: Simd>(&mut self, simd: S, clock: Clock) {
        let due = (self.update_dividers.load_vector(simd) & clock.active_dividers() as i16).simd_ne(0);
        for voice in VoiceSet(due.to_bitmask() as u32) {
            if self.envelopes[voice].is_key_on_pending() {
                (self.phase.whole[voice], self.phase.fraction[voice]) = (0, 0);
            }
            self.envelopes[voice].advance_sample(clock);
            self.apply_envelope(voice);
        }
        let fraction = self.phase.fraction.load_vector(simd) + self.phase_step.fraction.load_vector(simd);
        let whole = self.phase.whole.load_vector(simd) + self.phase_step.whole.load_vector(simd);
        self.phase.whole.store_vector(whole + (fraction >> FRACTION_BITS));
        self.phase.fraction.store_vector(fraction & FRACTION_MASK);
    }

    #[inline(always)]
    fn apply_envelope(&mut self, voice: usize) {
        let envelope = &self.envelopes[voice];
        let attenuation = ((envelope.attenuation() + self.levels[voice]) << 3) as i16;
        self.attenuation[voice] = attenuation;
        self.audible.set_member(voice, attenuation < rom::INAUDIBLE_ATTENUATION);
        self.update_dividers[voice] = envelope.update_dividers() as i16;
    }
}
