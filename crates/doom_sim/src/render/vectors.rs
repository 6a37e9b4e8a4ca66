//! Selects the SIMD instruction set for drawing.

use fearless_simd::Level;
use strum::{Display, EnumString, VariantArray};

/// An upper limit on the SIMD instruction set used for drawing, for benchmarks and tests. Every value
/// produces the same pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Vectors {
    /// The widest instruction set that the processor supports.
    #[default]
    Best,
    /// At most AVX2. On other architectures than x86, the same as `Best`.
    Avx2,
    /// At most SSE4.2. On other architectures than x86, the same as `Best`.
    Sse4,
    /// Only the instructions that the compilation target guarantees.
    Baseline,
}

impl Vectors {
    pub(super) fn detect_level(self) -> Level {
        let best = Level::try_detect().unwrap_or(Level::baseline());
        match self {
            Self::Baseline => Level::baseline(),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => best.as_avx2().map_or(best, Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse4 => best.as_sse4_2().map_or(best, Level::Sse4_2),
            _ => best,
        }
    }
}
