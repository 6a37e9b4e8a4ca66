//! Generates the chip's two ROM tables and the driver's frequency table. `libm` gives identical results on
//! every platform.

use std::{env, f64::consts::PI, fs, io, path::Path};

use libm::{exp2, log2, round, sin};

/// The first entry of the frequency table, fitted so that truncating the exponential curve reproduces every
/// entry of DMX's table.
const LOWEST_FREQUENCY: f64 = 307.2455;

fn write_table(name: &str, entry_count: u16, compute_entry: impl Fn(f64) -> f64) -> io::Result<()> {
    let values: Vec<u16> = (0..entry_count).map(|i| compute_entry(f64::from(i)) as u16).collect();
    let output_directory = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&output_directory).join(name), format!("{values:?}"))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    write_table("log_sine.rs", 256, |i| round(-256.0 * log2(sin((i + 0.5) * PI / 512.0))))?;
    write_table("power.rs", 256, |i| 2.0 * round(1024.0 * exp2((255.0 - i) / 256.0)))?;
    write_table("frequency.rs", 667, |i| LOWEST_FREQUENCY * exp2(i / 384.0))
}
