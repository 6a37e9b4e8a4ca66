//! The eight waveforms, expressed as bit masks so that the lanes of one vector can use different waveforms.
//!
//! A phase has ten bits. The chip stores only the first quarter of a sine, as attenuations.

use fearless_simd::{Simd, i16x32, prelude::*};

use super::lanes::Lanes;

const SECOND_HALF: i16 = 0x200;
const ODD_QUARTER: i16 = 0x100;
/// The last index of the stored quarter period, where the sine has its peak.
const PEAK_INDEX: i16 = 0xff;

/// The masks that derive a waveform from the quarter sine. `T` is `i16` for one waveform, or [`Lanes`] for a
/// row.
#[derive(Clone, Copy, Default)]
pub struct Waveform<T = i16> {
    /// The number of sine periods per cycle.
    period_count: T,
    /// XORed with the sine index in falling quarters, to read the table backward.
    mirror_mask: T,
    /// ORed into the sine index.
    index_mask: T,
    /// The phase's bit that makes the wave negative.
    sign_bit: T,
    /// The phase's bit that silences the wave.
    mute_bit: T,
    /// The phase's bits that attenuate the wave directly.
    ramp_mask: T,
}

impl Waveform {
    const SINE: Self = Self {
        period_count: 1,
        mirror_mask: PEAK_INDEX,
        index_mask: 0,
        sign_bit: SECOND_HALF,
        mute_bit: 0,
        ramp_mask: 0,
    };
    const RECTIFIED: Self = Self { sign_bit: 0, ..Self::SINE };
    const ALTERNATING: Self = Self {
        period_count: 2,
        mirror_mask: PEAK_INDEX - 1,
        sign_bit: ODD_QUARTER,
        mute_bit: SECOND_HALF,
        ..Self::SINE
    };
    const SQUARE: Self = Self { index_mask: PEAK_INDEX, ..Self::SINE };

    /// In the order of the waveform register's values.
    pub const ALL: [Self; 8] = [
        Self::SINE,
        Self { mute_bit: SECOND_HALF, ..Self::RECTIFIED },
        Self::RECTIFIED,
        Self { mute_bit: ODD_QUARTER, ..Self::RECTIFIED },
        Self::ALTERNATING,
        Self { sign_bit: 0, ..Self::ALTERNATING },
        Self::SQUARE,
        Self { ramp_mask: SECOND_HALF - 1, ..Self::SQUARE },
    ];
}

/// The table inputs of each lane for one sample.
pub struct WaveformSample<S: Simd> {
    /// The index into the quarter sine, in the low byte.
    pub sine_index: i16x32<S>,
    /// The attenuation that is added to the sine table's.
    pub attenuation: i16x32<S>,
    /// All bits set where the wave is negative.
    pub sign: i16x32<S>,
}

impl Waveform<Lanes> {
    pub fn set_lane(&mut self, voice: usize, waveform: Waveform) {
        self.period_count[voice] = waveform.period_count;
        self.mirror_mask[voice] = waveform.mirror_mask;
        self.index_mask[voice] = waveform.index_mask;
        self.sign_bit[voice] = waveform.sign_bit;
        self.mute_bit[voice] = waveform.mute_bit;
        self.ramp_mask[voice] = waveform.ramp_mask;
    }

    #[inline(always)]
    pub fn evaluate_phase<S: Simd>(&self, simd: S, phase: i16x32<S>) -> WaveformSample<S> {
        let angle = phase * self.period_count.load_vector(simd);
        let falling = (angle << 7) >> 15;
        let sine_index =
            (angle ^ (falling & self.mirror_mask.load_vector(simd))) | self.index_mask.load_vector(simd);
        let mute_bit = phase & self.mute_bit.load_vector(simd);
        let sign = (phase & self.sign_bit.load_vector(simd)).simd_gt(mute_bit).to_vector();
        // After the shift, a set mute bit alone exceeds the inaudible attenuation.
        let attenuation = (((phase ^ sign) & self.ramp_mask.load_vector(simd)) + mute_bit + mute_bit) << 3;
        WaveformSample { sine_index, attenuation, sign }
    }
}
