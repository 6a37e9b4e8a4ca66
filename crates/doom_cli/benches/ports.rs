//! Compares `doom-cli timedemo` with Chocolate Doom and Crispy Doom, which must be in `/usr/games`.
//!
//! `cargo bench -p doom_cli --bench ports`
//!
//! Each figure is the minimum CPU time of several runs, minus that of the same command on a one-tic demo. The
//! workloads are Freedoom 2's demos, repeated to a fixed length, with enough health that the player survives.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use doom_sim::{Content, WadFile};
use wait4::Wait4;

const IWAD: &str = "/usr/share/games/doom/freedoom2.wad";
const DEMOS: [&str; 4] = ["DEMO1", "DEMO2", "DEMO3", "DEMO4"];
const RUN_COUNT: usize = 7;
const DEMO_HEADER_SIZE: usize = 13;
const TIC_BYTES: usize = 4;
const END_OF_DEMO: u8 = 0x80;
const HIGH_HEALTH_PATCH: &str = "Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Health = 30000\n";
const PORT_SETTINGS: &str =
    "screenblocks 10\nshow_endoom 0\nshow_diskicon 0\ncrispy_uncapped 0\ncrispy_hires 1\n";

struct Benchmark {
    name: &'static str,
    tic_count: usize,
    port: &'static str,
    port_options: &'static str,
    our_options: &'static str,
    iwad: &'static str,
}

const DRAWN: Benchmark = Benchmark {
    name: "drawn",
    tic_count: 4000,
    port: "chocolate-doom",
    port_options: "",
    our_options: "",
    iwad: IWAD,
};
const BENCHMARKS: [Benchmark; 4] = [
    Benchmark {
        name: "not drawn",
        tic_count: 40_000,
        port_options: "-nodraw",
        our_options: "--no-draw",
        ..DRAWN
    },
    DRAWN,
    Benchmark { name: "drawn, AVX2", our_options: "--vectors avx2", ..DRAWN },
    Benchmark {
        name: "640x400",
        tic_count: 2000,
        port: "crispy-doom",
        our_options: "--size 640x400",
        ..DRAWN
    },
];

fn main() -> Result<()> {
    let content = Content::new(WadFile::new(IWAD, fs::read(IWAD).context(IWAD)?)?, [], [], None)?;
    let directory = tempfile::tempdir()?;
    fs::write(directory.path().join("health.deh"), HIGH_HEALTH_PATCH)?;
    let measure_demo = |benchmark: &Benchmark, demo: &str, tic_count: usize| {
        let (header, commands) = content
            .find_lump(demo)
            .with_context(|| format!("cannot find lump {demo}"))?
            .split_at(DEMO_HEADER_SIZE);
        let commands = commands.chunks_exact(TIC_BYTES).take_while(|tic| tic[0] != END_OF_DEMO);
        let bytes = header.iter().chain(commands.cycle().take(tic_count).flatten()).chain(&[END_OF_DEMO]);
        fs::write(directory.path().join("demo.lmp"), Vec::from_iter(bytes.copied()))?;
        measure_cpu_seconds(benchmark, directory.path())
    };

    println!("{:<22} {:>10} {:>10} {:>8}", "µs a tic", "the port", "doom-cli", "ratio");
    for benchmark in &BENCHMARKS {
        let mut product = 1.0;
        for demo in DEMOS {
            let (total, startup) =
                (measure_demo(benchmark, demo, benchmark.tic_count)?, measure_demo(benchmark, demo, 1)?);
            let [port, ours] =
                [0, 1].map(|side| (total[side] - startup[side]) * 1e6 / benchmark.tic_count as f64);
            println!(
                "{:<22} {port:>10.1} {ours:>10.1} {:>7.1}x",
                format!("{} {demo}", benchmark.name),
                port / ours
            );
            product *= port / ours;
        }
        println!(
            "{:<44} {:>7.1}x",
            format!("{}, mean", benchmark.name),
            product.powf(1.0 / DEMOS.len() as f64)
        );
    }
    fs::copy(IWAD, directory.path().join("copy.wad"))?;
    for (name, iwad) in [("ms to the first frame", IWAD), ("from a user's copy", "copy.wad")] {
        let [port, ours] =
            measure_demo(&Benchmark { iwad, ..DRAWN }, DEMOS[0], 1)?.map(|seconds| seconds * 1e3);
        println!("{name:<22} {port:>10.1} {ours:>10.1} {:>7.1}x", port / ours);
    }
    Ok(())
}

/// Returns the CPU seconds that the port and `doom-cli` take to play `demo.lmp` in `directory`.
fn measure_cpu_seconds(benchmark: &Benchmark, directory: &Path) -> Result<[f64; 2]> {
    let port_options = "-timedemo demo.lmp -nosound -noblit -nogui -config port.cfg -extraconfig port.cfg";
    let commands = [
        (format!("/usr/games/{}", benchmark.port), format!("{port_options} {}", benchmark.port_options)),
        (
            env!("CARGO_BIN_EXE_doom-cli").into(),
            format!("timedemo --demo demo.lmp {}", benchmark.our_options),
        ),
    ];
    let mut min_seconds = [f64::INFINITY; 2];
    for _ in 0..RUN_COUNT {
        for ((program, options), min_seconds) in commands.iter().zip(&mut min_seconds) {
            fs::write(directory.join("port.cfg"), PORT_SETTINGS)?;
            let mut child = Command::new(program)
                .args(options.split_whitespace())
                .args(["-iwad", benchmark.iwad, "-deh", "health.deh"])
                .envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")])
                .env("HOME", directory)
                .current_dir(directory)
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()
                .with_context(|| format!("cannot run {program}"))?;
            let report = std::io::read_to_string(child.stderr.take().context("stderr is not piped")?)?;
            let usage = child.wait4()?;
            // The ports exit from a timed demo with an error message that contains its length.
            anyhow::ensure!(usage.status.success() || report.contains("gametics"), "{program}: {report}");
            *min_seconds = min_seconds.min((usage.rusage.utime + usage.rusage.stime).as_secs_f64());
        }
    }
    Ok(min_seconds)
}
