//! Emulates the Yamaha OPL3 (YMF262) FM synthesis chip.
//!
//! Each of the 18 voices has two operators: a modulator and a carrier. Register writes and envelope steps are
//! rare, so they are scalar code for one [`operator`]. Sample generation is the same arithmetic for every
//! voice, so it processes a whole [`row`] of operators at once, with one operator per SIMD lane.

mod clock;
mod envelope;
mod lanes;
mod operator;
mod output;
pub(crate) mod register;
mod rom;
mod row;
mod waveform;

use fearless_simd::{Level, Simd, dispatch, i16x32, prelude::*};

use self::{
    clock::Clock,
    lanes::Lanes,
    operator::Pitch,
    output::Output,
    register::{OperatorRole, Register},
    row::OperatorRow,
};

/// The number of two-operator voices.
pub(crate) const VOICE_COUNT: usize = 18;

/// An OPL3 emulator that is sample-exact for every feature that DOOM's music driver uses.
///
/// It has the 18 two-operator voices, all eight waveforms, stereo, and the OPL2 mode in which the chip
/// starts. It ignores what the driver never enables: four-operator voices, rhythm mode, deep tremolo and
/// vibrato, the rear outputs and the timers.
#[derive(Clone)]
pub struct Opl3 {
    modulators: OperatorRow,
    carriers: OperatorRow,
    pitches: [Pitch; VOICE_COUNT],
    /// Each modulator's feedback factor, which scales the sum of its previous two outputs.
    feedback: Lanes,
    /// Each modulator's output two samples ago.
    second_last_output: Lanes,
    output: Output,
    clock: Clock,
    opl3_mode: bool,
    note_select: bool,
    level: Level,
}

impl Default for Opl3 {
    fn default() -> Self {
        let mut chip = Self {
            modulators: OperatorRow::default(),
            carriers: OperatorRow::default(),
            pitches: [Pitch::default(); VOICE_COUNT],
            feedback: Lanes::default(),
            second_last_output: Lanes::default(),
            output: Output::default(),
            clock: Clock::default(),
            opl3_mode: false,
            note_select: false,
            level: crate::detect_simd_level(),
        };
        chip.configure_all_voices();
        chip
    }
}

impl Opl3 {
    /// Creates a chip that uses the SIMD instruction set `level`, so that tests and benchmarks can run each
    /// kernel.
    #[doc(hidden)]
    pub fn with_level(level: Level) -> Self {
        Self { level, ..Self::default() }
    }

    /// Writes `value` to `register`, with effect from the next sample. Addresses from `0x100` are in the
    /// second bank. Writes to unsupported registers are ignored.
    pub fn write_register(&mut self, register: u16, value: u8) {
        match Register::from_address(register) {
            Some(Register::Operator(voice, role, field)) => {
                let row = match role {
                    OperatorRole::Modulator => &mut self.modulators,
                    OperatorRole::Carrier => &mut self.carriers,
                };
                row.operator_mut(voice).write_register(field, value, self.opl3_mode);
                row.configure_lane(voice, self.pitches[voice], self.clock);
            }
            Some(Register::Frequency(voice)) => {
                self.pitches[voice].write_low(value, self.note_select);
                self.configure_voice(voice);
            }
            Some(Register::Key(voice)) => {
                self.pitches[voice].write_high(value, self.note_select);
                self.configure_voice(voice);
            }
            Some(Register::Connection(voice)) => {
                self.feedback[voice] = (1 << (value >> 1 & 7)) >> 1;
                let output_mask = if self.opl3_mode { value } else { register::LEFT | register::RIGHT };
                self.output.set_routing(voice, value & register::ADDITIVE != 0, output_mask);
            }
            Some(Register::Mode) => self.opl3_mode = value & register::OPL3_MODE != 0,
            Some(Register::Keyboard) => self.note_select = value & register::NOTE_SELECT != 0,
            None => {}
        }
    }

    /// Fills `frames` with left and right samples at [`SampleRate::CHIP`](crate::SampleRate::CHIP).
    pub fn generate_frames(&mut self, mut frames: &mut [[i16; 2]]) {
        while !frames.is_empty() {
            let (span, rest) = frames.split_at_mut(frames.len().min(self.clock.samples_until_lfo_step()));
            dispatch!(self.level, simd => self.generate_span(simd, span));
            if self.clock.is_vibrato_step() {
                self.configure_all_voices();
            }
            frames = rest;
        }
    }

    /// Whether every note has been released and has decayed to silence.
    pub fn is_silent(&self) -> bool {
        self.modulators.is_idle() && self.carriers.is_idle()
    }

    fn configure_all_voices(&mut self) {
        (0..VOICE_COUNT).for_each(|voice| self.configure_voice(voice));
    }

    fn configure_voice(&mut self, voice: usize) {
        self.modulators.configure_lane(voice, self.pitches[voice], self.clock);
        self.carriers.configure_lane(voice, self.pitches[voice], self.clock);
    }

    /// Generates a span of frames during which tremolo and vibrato are constant.
    #[inline(always)]
    fn generate_span<S: Simd>(&mut self, simd: S, frames: &mut [[i16; 2]]) {
        let tremolo = i16x32::splat(simd, self.clock.tremolo_attenuation());
        let mut second_last_output = self.second_last_output.load_vector(simd);
        let mut last_output =
            [self.modulators.last_output.load_vector(simd), self.carriers.last_output.load_vector(simd)];
        let mut modulators = self.compute_modulators(simd, last_output[0] + second_last_output, tremolo);
        for frame in frames {
            // The modulators are computed one sample ahead, which gives the processor two independent
            // dependency chains.
            self.modulators.advance_sample(simd, self.clock);
            let next = self.compute_modulators(simd, modulators + last_output[0], tremolo);
            let carriers =
                self.carriers.compute_output(simd, self.output.select_modulation(simd, modulators), tremolo);
            self.carriers.advance_sample(simd, self.clock);
            self.clock.advance_sample();

            *frame = self.output.mix_frame(simd, [modulators, carriers], last_output);
            (second_last_output, last_output, modulators) = (last_output[0], [modulators, carriers], next);
        }
        self.second_last_output.store_vector(second_last_output);
        self.modulators.last_output.store_vector(last_output[0]);
        self.carriers.last_output.store_vector(last_output[1]);
    }

    /// Computes the modulators' outputs. `feedback_sum` is the sum of their previous two outputs.
    #[inline(always)]
    fn compute_modulators<S: Simd>(&self, simd: S, feedback_sum: i16x32<S>, tremolo: i16x32<S>) -> i16x32<S> {
        // The multiplication replaces a per-lane variable shift, which few instruction sets have. Only the
        // ten bits of the phase need to be correct.
        self.modulators.compute_output(
            simd,
            ((feedback_sum >> 2) * self.feedback.load_vector(simd)) >> 6,
            tremolo,
        )
    }
}
