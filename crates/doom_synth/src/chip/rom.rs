//! The chip's log-sine and exponential tables, which convert a sine index and an attenuation to an amplitude.
//!
//! The chip multiplies by adding logarithms. An attenuation of 256 halves the amplitude.

use fearless_simd::{Simd, i16x32, prelude::*, u8x64};

use super::lanes::{Lanes, VoiceSet};

/// The attenuation at which every amplitude is zero.
pub const INAUDIBLE_ATTENUATION: i16 = 12 * 256;

/// The first quarter period of a sine wave, as attenuations.
static LOG_SINE: Rom = Rom::new(include!(concat!(env!("OUT_DIR"), "/log_sine.rs")));
/// The amplitude for each attenuation from 0 to 255.
static POWER: Rom = Rom::new(include!(concat!(env!("OUT_DIR"), "/power.rs")));

#[repr(C, align(64))]
struct Rom {
    low_bytes: [[u8; 64]; 4],
    high_bytes: [[u8; 64]; 4],
    words: [u16; 256],
}

impl Rom {
    const fn new(words: [u16; 256]) -> Self {
        let mut rom = Self { low_bytes: [[0; 64]; 4], high_bytes: [[0; 64]; 4], words };
        let mut i = 0;
        while i < words.len() {
            [rom.low_bytes[i / 64][i % 64], rom.high_bytes[i / 64][i % 64]] = words[i].to_le_bytes();
            i += 1;
        }
        rom
    }

    /// Looks up the low byte of each lane of `index`, by permuting register pairs that each hold half of the
    /// table.
    #[inline(always)]
    fn look_up<S: Simd>(&self, simd: S, index: i16x32<S>) -> i16x32<S> {
        let upper_half = (index & 0x80).simd_ne(0);
        let index = (index & 0x7f).to_bytes();
        let [low, high] = [&self.low_bytes, &self.high_bytes];
        let low = upper_half.select(permute_half(simd, low, 2, index), permute_half(simd, low, 0, index));
        let high = upper_half.select(permute_half(simd, high, 2, index), permute_half(simd, high, 0, index));
        (low & 0xff) | (high << 8)
    }
}

#[inline(always)]
fn permute_half<S: Simd>(simd: S, table: &[[u8; 64]; 4], first: usize, index: u8x64<S>) -> i16x32<S> {
    let second = u8x64::load_array_ref(simd, &table[first + 1]);
    u8x64::load_array_ref(simd, &table[first]).concat_swizzle_dyn(second, index).bitcast()
}

/// Computes the amplitude of each lane. Lanes outside `audible` must have an amplitude of 0, and may be
/// skipped.
#[inline(always)]
pub fn compute_amplitude<S: Simd>(
    simd: S,
    sine_index: i16x32<S>,
    attenuation: i16x32<S>,
    audible: VoiceSet,
) -> i16x32<S> {
    let attenuation = attenuation.min(INAUDIBLE_ATTENUATION);
    // With 64-byte registers, a lookup takes only a few permutes. With narrower ones, scalar loads are
    // faster.
    if S::u8s::LEN == 64 {
        let total = LOG_SINE.look_up(simd, sine_index) + attenuation;
        return POWER.look_up(simd, total) >> (total.min(INAUDIBLE_ATTENUATION) >> 8);
    }
    let [mut sine_indices, mut attenuations, mut amplitudes] = [Lanes::default(); 3];
    sine_indices.store_vector(sine_index);
    attenuations.store_vector(attenuation);
    for voice in audible {
        let total =
            u32::from(LOG_SINE.words[usize::from(sine_indices[voice] as u8)]) + attenuations[voice] as u32;
        amplitudes[voice] = u32::from(POWER.words[usize::from(total as u8)]).wrapping_shr(total >> 8) as i16;
    }
    amplitudes.load_vector(simd)
}
