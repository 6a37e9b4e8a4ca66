//! The checksum of a simulation.

use core::hash::{Hash, Hasher};

use super::{Progression, Simulation};

/// A multiplicative hash of 64-bit words, which gives the same result on 32-bit and 64-bit targets.
struct StateHasher(u64);

/// Implements `Hasher` methods that each hash their value as one word.
macro_rules! write_as_word {
    ($($method:ident: $integer:ty),*) => {$(
        #[inline]
        fn $method(&mut self, value: $integer) {
            self.write_u64(value as u64);
        }
    )*};
}

impl Hasher for StateHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    write_as_word!(write_u8: u8, write_u16: u16, write_u32: u32, write_usize: usize);

    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        rest.iter().for_each(|&byte| self.write_u8(byte));
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}

impl Simulation {
    /// A hash of the state that later tics depend on, for detecting a desync.
    ///
    /// It leaves out where the ticcmds come from and the setup's overflow flags, so a game and the playback of
    /// its demo have equal checksums. Its values may change between releases.
    pub fn compute_checksum(&self) -> u32 {
        let Progression { game_state, tic, is_paused, action, next_level, .. } = &self.progression;
        let mut hasher = StateHasher(1);
        (game_state, tic, is_paused, action, next_level).hash(&mut hasher);
        if let Some(world) = self.active_world() {
            world.hash_state(&mut hasher);
        }
        hasher.finish() as u32
    }
}
