//! The trigonometric tables, which `build.rs` computes.

use super::Fixed;

/// Covers 450°, because some cosines of the last quadrant differ from the sines of the first quadrant.
static SINE: [i32; 10_240] = include!(concat!(env!("OUT_DIR"), "/sine.rs"));
static TANGENT: [i32; 4096] = include!(concat!(env!("OUT_DIR"), "/tangent.rs"));
pub static ARCTANGENT: [u32; 2049] = include!(concat!(env!("OUT_DIR"), "/arctangent.rs"));

/// Returns the sine of `fine_index`, which is in units of 1/8,192 turn.
#[inline]
pub fn fine_sine(fine_index: usize) -> Fixed {
    Fixed(SINE[fine_index % 8192])
}

/// Returns the cosine of `fine_index`, which is in units of 1/8,192 turn.
#[inline]
pub fn fine_cosine(fine_index: usize) -> Fixed {
    Fixed(SINE[fine_index % 8192 + 2048])
}

/// Returns the tangent of -90° plus `fine_index`, which is in units of 1/8,192 turn.
#[inline]
pub fn fine_tangent(fine_index: usize) -> Fixed {
    Fixed(TANGENT[fine_index % 4096])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_match_vanilla_checksums() {
        assert_eq!(crc32fast::hash(SINE.map(i32::to_le_bytes).as_flattened()), 0x2fe0_55da);
        assert_eq!(crc32fast::hash(TANGENT.map(i32::to_le_bytes).as_flattened()), 0x35f9_664b);
        assert_eq!(crc32fast::hash(ARCTANGENT.map(u32::to_le_bytes).as_flattened()), 0xee42_ab92);
    }
}
