//! Loads Freedoom's lumps, and plays register logs on this crate's chip or on `nuked-opl3`. The benchmark
//! shares this file.

use doom_synth::{Bank, Opl3, RegisterWrite, SampleRate, Song};
use nuked_opl3::Opl3Chip;

pub struct Wad(Vec<u8>);

impl Wad {
    pub fn load_freedoom(phase: u8) -> Self {
        let directories = std::env::var("DOOMWADDIR").into_iter().chain(["/usr/share/games/doom".into()]);
        let mut paths = directories.map(|directory| format!("{directory}/freedoom{phase}.wad"));
        let path = paths.find(|path| std::path::Path::new(path).is_file());
        Self::read(&path.expect("no Freedoom: run scripts/test, or set DOOMWADDIR"))
    }

    pub fn read(path: &str) -> Self {
        Self(std::fs::read(path).unwrap_or_else(|error| panic!("{path}: {error}")))
    }

    pub fn find_lumps(&self, prefix: &str) -> impl Iterator<Item = (&str, &[u8])> {
        let read_u32 = |bytes: &[u8]| u32::from_le_bytes(*bytes.first_chunk().unwrap()) as usize;
        let directory = self.0[read_u32(&self.0[8..])..].chunks(16).take(read_u32(&self.0[4..]));
        directory.filter(move |entry| entry[8..].starts_with(prefix.as_bytes())).map(move |entry| {
            let name = str::from_utf8(&entry[8..]).unwrap().trim_end_matches('\0');
            (name, &self.0[read_u32(entry)..][..read_u32(&entry[4..])])
        })
    }

    pub fn parse_bank(&self) -> Bank {
        Bank::parse(self.find_lumps("GENMIDI").next().unwrap().1).unwrap()
    }

    pub fn parse_songs(&self) -> impl Iterator<Item = (&str, Song)> {
        self.find_lumps("D_")
            .map(|(name, lump)| (name, Song::parse(lump).unwrap_or_else(|error| panic!("{name}: {error}"))))
    }
}

pub trait Chip {
    fn write_register(&mut self, register: u16, value: u8);
    fn generate_frames(&mut self, frames: &mut [[i16; 2]]);

    /// Plays `log` into `frames`, which must reach its last write.
    fn play_log(&mut self, log: &[RegisterWrite], frames: &mut [[i16; 2]]) {
        let mut position = 0;
        for write in log {
            let write_position = convert_to_samples(write.micros);
            self.generate_frames(&mut frames[position..write_position]);
            self.write_register(write.register, write.value);
            position = write_position;
        }
        self.generate_frames(&mut frames[position..]);
    }
}

fn convert_to_samples(micros: u32) -> usize {
    (u64::from(micros) * u64::from(SampleRate::CHIP.hz()) / 1_000_000) as usize
}

/// Allocates enough frames for `log` plus half a second.
pub fn allocate_frames(log: &[RegisterWrite]) -> Vec<[i16; 2]> {
    vec![[0; 2]; convert_to_samples(log.last().unwrap().micros + 500_000)]
}

impl Chip for Opl3 {
    fn write_register(&mut self, register: u16, value: u8) {
        self.write_register(register, value);
    }

    fn generate_frames(&mut self, frames: &mut [[i16; 2]]) {
        self.generate_frames(frames);
    }
}

impl Chip for Opl3Chip {
    fn write_register(&mut self, register: u16, value: u8) {
        self.write_register(register, value);
    }

    fn generate_frames(&mut self, frames: &mut [[i16; 2]]) {
        for frame in frames {
            Opl3Chip::generate(self, frame).unwrap();
        }
    }
}

pub fn create_reference_chip() -> Opl3Chip {
    Opl3Chip::new(SampleRate::CHIP.hz())
}

/// Returns a chip for each SIMD kernel that this processor supports, widest first.
pub fn list_kernels() -> Vec<(&'static str, Opl3)> {
    let best = fearless_simd::Level::new();
    let levels = [
        Some(("default", best)),
        #[cfg(target_arch = "x86_64")]
        best.as_avx2().map(|avx2| ("AVX2", fearless_simd::Level::Avx2(avx2))),
        Some(("baseline", fearless_simd::Level::baseline())),
    ];
    levels.into_iter().flatten().map(|(name, level)| (name, Opl3::with_level(level))).collect()
}
