//! Routes the modulators to the carriers, and mixes the voices to stereo.

use fearless_simd::{Simd, i16x32, prelude::*};

use super::{
    VOICE_COUNT,
    lanes::Lanes,
    register::{LEFT, RIGHT},
};

/// The real chip evaluates its operators in sequence, and sums each output channel partway through. These
/// modulators and carriers are evaluated after the sum, so their output is delayed by one sample.
static DELAYED_ON_LEFT: [Lanes; 2] =
    [Lanes::from_voice_range(9..VOICE_COUNT), Lanes::from_voice_range(6..VOICE_COUNT)];
static DELAYED_ON_RIGHT: [Lanes; 2] =
    [Lanes::from_voice_range(0..0), Lanes::from_voice_range(15..VOICE_COUNT)];

/// The routing of every voice, as lane masks.
#[derive(Clone)]
pub struct Output {
    additive: Lanes,
    left: Lanes,
    right: Lanes,
    /// The right channel's sum, which the chip outputs one sample later.
    next_right: i16,
}

impl Default for Output {
    fn default() -> Self {
        let all = Lanes::from_voice_range(0..VOICE_COUNT);
        Self { additive: Lanes::default(), left: all, right: all, next_right: 0 }
    }
}

impl Output {
    pub fn set_routing(&mut self, voice: usize, additive: bool, output_mask: u8) {
        self.additive.set_mask(voice, additive);
        self.left.set_mask(voice, output_mask & LEFT != 0);
        self.right.set_mask(voice, output_mask & RIGHT != 0);
    }

    /// Returns the phase modulation of each carrier, which is 0 for additive voices.
    #[inline(always)]
    pub fn select_modulation<S: Simd>(&self, simd: S, modulators: i16x32<S>) -> i16x32<S> {
        modulators & !self.additive.load_vector(simd)
    }

    /// Mixes one frame. `current` and `previous` hold the modulator and carrier outputs of this sample and
    /// the previous one.
    #[inline(always)]
    pub fn mix_frame<S: Simd>(
        &mut self,
        simd: S,
        current: [i16x32<S>; 2],
        previous: [i16x32<S>; 2],
    ) -> [i16; 2] {
        let left = self.sum_channel(simd, &self.left, &DELAYED_ON_LEFT, current, previous);
        let right = self.sum_channel(simd, &self.right, &DELAYED_ON_RIGHT, current, previous);
        [left, core::mem::replace(&mut self.next_right, right)]
    }

    #[inline(always)]
    fn sum_channel<S: Simd>(
        &self,
        simd: S,
        channel_mask: &Lanes,
        delayed: &[Lanes; 2],
        current: [i16x32<S>; 2],
        previous: [i16x32<S>; 2],
    ) -> i16 {
        let modulators = current[0] ^ ((current[0] ^ previous[0]) & delayed[0].load_vector(simd));
        let carriers = current[1] ^ ((current[1] ^ previous[1]) & delayed[1].load_vector(simd));
        let voices = carriers + (modulators & self.additive.load_vector(simd));
        // A set mask lane is -1, so the dot product is the negated sum of the channel's voices.
        let total = -voices.pairwise_dot_product(channel_mask.load_vector(simd)).reduce_sum();
        total.clamp(i16::MIN.into(), i16::MAX.into()) as i16
    }
}
