//! Per-voice values in a layout that loads as one SIMD vector.

use core::ops::{Index, IndexMut, Range};

use fearless_simd::{Simd, i16x32, prelude::*};

/// One value per voice. The lanes after the last voice do not contribute to the output.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes([i16; 32]);

impl Lanes {
    /// Creates a mask with all bits set in the lanes of `voices`, and zero elsewhere.
    pub const fn from_voice_range(mut voices: Range<usize>) -> Self {
        let mut lanes = [0; 32];
        while voices.start < voices.end {
            lanes[voices.start] = !0;
            voices.start += 1;
        }
        Self(lanes)
    }

    /// Sets all bits of lane `voice` if `is_set`, and clears them otherwise.
    pub fn set_mask(&mut self, voice: usize, is_set: bool) {
        self.0[voice] = -i16::from(is_set);
    }

    #[inline(always)]
    pub fn load_vector<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store_vector<S: Simd>(&mut self, vector: i16x32<S>) {
        vector.store_array(&mut self.0);
    }
}

impl Index<usize> for Lanes {
    type Output = i16;

    #[inline(always)]
    fn index(&self, voice: usize) -> &i16 {
        &self.0[voice]
    }
}

impl IndexMut<usize> for Lanes {
    #[inline(always)]
    fn index_mut(&mut self, voice: usize) -> &mut i16 {
        &mut self.0[voice]
    }
}

/// A bit set of voice indices, which iterates over its members.
#[derive(Clone, Copy, Default)]
pub struct VoiceSet(pub u32);

impl VoiceSet {
    #[inline(always)]
    pub fn set_member(&mut self, voice: usize, is_member: bool) {
        self.0 = self.0 & !(1 << voice) | u32::from(is_member) << voice;
    }
}

impl Iterator for VoiceSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let voice = core::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(voice as usize)
    }
}
