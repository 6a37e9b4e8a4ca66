//! Computes DOOM's trigonometric tables.
//!
//! The roundings to `f32` and the inexact value of pi make each entry equal to the original's. `libm`
//! produces the same bits on every build machine.

use std::{env, fs, io, path::Path};

/// The inexact value of pi that the original tables were generated with.
const PI: f64 = 3.141_592_657;

fn round_to_f32(value: f64) -> f64 {
    f64::from(value as f32)
}

fn to_radians(fine_angle: f64) -> f64 {
    round_to_f32((fine_angle + 0.5) * PI * 2.0 / 8192.0)
}

fn write_table(file_name: &str, entry_count: u16, compute_entry: impl Fn(f64) -> f64) -> io::Result<()> {
    let values: Vec<i64> = (0..entry_count).map(|i| compute_entry(f64::from(i)) as i64).collect();
    let output_directory = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&output_directory).join(file_name), format!("{values:?}"))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    write_table("sine.rs", 10_240, |i| 65536.0 * libm::sin(to_radians(i)))?;
    write_table("tangent.rs", 4096, |i| round_to_f32(65536.0 * libm::tan(to_radians(i - 2048.0))))?;
    write_table("arctangent.rs", 2049, |i| {
        round_to_f32(f64::from(u32::MAX) * round_to_f32(libm::atan(i / 2048.0) / (PI * 2.0)))
    })
}
