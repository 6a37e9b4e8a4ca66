//! Tests of scripts, run through `simulate` and `trace`.

use std::fs;

use serde_json::Value;
use wait4::Wait4;

use crate::{TestDirectory, extract_columns};

const SIMULATE: &str = "simulate -iwad freedoom1 -script script.ron -out out";

/// A scenario's first line may be a comment with more options.
#[test]
fn all_scenarios_pass() {
    let scenarios: Vec<_> =
        fs::read_dir("tests/scenarios").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!scenarios.is_empty());
    for path in scenarios {
        let (directory, script) = (TestDirectory::new(), fs::read_to_string(&path).unwrap());
        let name = path.file_name().unwrap().to_str().unwrap();
        directory.write_file(name, &script);
        let options = script.lines().next().unwrap().strip_prefix("//").filter(|line| line.starts_with(" -"));
        directory.run_successfully(&(SIMULATE.replace("script.ron", name) + options.unwrap_or_default()));
    }
}

#[test]
fn simulate_writes_events_screenshot_state_and_demo() {
    let directory = TestDirectory::new();
    directory.write_file(
        "script.ron",
        r#"[Wait(70), Press("ctrl"), Wait(33), Screenshot("shot"), DumpState("end")]"#,
    );
    directory.run_successfully(&format!("{SIMULATE} -warp 1 1 -size 640x400 -record"));

    let events = String::from_utf8(directory.read_file("out/events.jsonl")).unwrap();
    let events: Vec<Value> = events.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().any(|event| event["kind"]["WeaponFired"]["ammo_left"] == 49));
    assert_eq!(
        directory.read_file("out/shot.png")[16..24],
        [640_u32.to_be_bytes(), 400_u32.to_be_bytes()].concat()
    );
    let state: Value = serde_json::from_slice(&directory.read_file("out/end.json")).unwrap();
    let replay = directory.run_successfully("trace -iwad freedoom1 -demo out/demo.lmp -no-draw");
    assert_eq!(extract_columns(&replay, 2..3).last().unwrap(), &[state["game_random"].to_string()]);
}

#[test]
fn wav_matches_run_duration_and_contains_music_and_effects() {
    let directory = TestDirectory::new();
    let measure_energy_per_second = |key: &str| {
        directory.write_file("script.ron", format!(r#"[Wait(70), Down("{key}"), Wait(35)]"#));
        directory.run_successfully(&format!("{SIMULATE} -warp 1 1 -nomonsters -wav"));
        let mut wav = hound::WavReader::open(directory.0.path().join("out/sound.wav")).unwrap();
        assert_eq!((wav.duration(), wav.spec().channels), (3 * wav.spec().sample_rate, 2));
        let power: Vec<_> = wav.samples::<i16>().map(|sample| f64::from(sample.unwrap()).powi(2)).collect();
        power.chunks(power.len() / 3).map(|second| second.iter().sum()).collect::<Vec<f64>>()
    };
    let (music, with_shot) = (measure_energy_per_second("x"), measure_energy_per_second("ctrl"));
    assert!(music[1] > 0.0 && music[..2] == with_shot[..2] && with_shot[2] > 1.2 * music[2]);
}

#[test]
fn failure_reports_step_number_and_actual_value() {
    let directory = TestDirectory::new();
    directory.write_file("half.save", "");
    for (step, expected_message) in [
        (r#"Assert("player.health > 100")"#, "player.health is 100"),
        (r#"Assert("player.helth > 1")"#, "unknown field \"helth\""),
        (r#"Assert("objects.health > 1")"#, "expected an index into objects"),
        (r#"AssertEvent("PlayerDied")"#, "no matching event has occurred"),
        (r#"AssertNoEvent("LevelLoaded")"#, "expected 0 matching events, found 1"),
        (r#"WaitFor("PlayerDied", 0)"#, "no matching event occurred within 0 tics"),
        ("Edit(Remove(id: 999999))", "mobj 999999"),
        (r#"LoadFrom("half.save")"#, "half.save"),
    ] {
        directory.write_file("script.ron", format!("[Wait(3), {step}]"));
        let message = directory.run_expecting_error(&format!("{SIMULATE} -warp 1 1"));
        assert!(message.contains("script.ron: step 2, ") && message.contains(expected_message), "{message}");
    }
}

#[test]
fn parse_error_reports_line_number() {
    let directory = TestDirectory::new();
    for step in ["Wiat(1)", r#"Press("retrun")"#, r#"AssertEvent("Nothing")"#, r#"Screenshot("../outside")"#]
    {
        directory.write_file("script.ron", format!("[\n  Wait(1),\n  {step},\n]"));
        assert!(directory.run_expecting_error(SIMULATE).starts_with("error: script.ron:3:"));
    }
}

#[test]
fn trace_accepts_scripts() {
    let directory = TestDirectory::new();
    directory.write_file("script.ron", r#"[Wait(3), Type("ab"), Mouse(dx: 5), Assert("tic == 7")]"#);
    assert_eq!(
        extract_columns(&directory.run_successfully("trace -iwad freedoom1 -script script.ron"), 0..2)[7..],
        [["7", "title"]]
    );
}

#[test]
fn assert_reads_list_elements_that_dump_state_writes() {
    let directory = TestDirectory::new();
    directory.write_file("script.ron", r#"[Wait(3), DumpState("state")]"#);
    directory.run_successfully(&format!("{SIMULATE} -warp 1 1"));
    let state: Value = serde_json::from_slice(&directory.read_file("out/state.json")).unwrap();
    for (list, field) in [("objects", "id"), ("sectors", "light"), ("lines", "special")] {
        let length = state[list].as_array().unwrap().len();
        let last_value = state[list][length - 1][field].as_i64().unwrap();
        let conditions = format!(
            "{list}.{}.{field} == {last_value} and {list}.{length} == null and {list} != null",
            length - 1
        );
        directory.write_file("script.ron", format!("[Wait(3), Assert({conditions:?})]"));
        directory.run_successfully(&format!("{SIMULATE} -warp 1 1"));
    }
}

#[test]
fn assert_and_dump_state_use_little_memory_with_many_mobjs() {
    let directory = TestDirectory::new();
    let spawns = "Spawn(HealthBonus, 64),".repeat(20_000);
    let measure_peak_bytes = |steps: &str| {
        directory.write_file("script.ron", format!("[Wait(1), {spawns} {steps}]"));
        let usage =
            directory.build_command(&format!("{SIMULATE} -warp 1 1")).spawn().unwrap().wait4().unwrap();
        assert!(usage.status.success());
        usage.rusage.maxrss
    };
    let baseline = measure_peak_bytes("");
    let peak = measure_peak_bytes(r#"Assert("objects.20000.kind == HealthBonus"), DumpState("state")"#);
    // A JSON tree of all the mobjs takes about 90 MB.
    assert!(peak < baseline + 8_000_000, "peak is {peak} bytes, and the baseline is {baseline}");
}

#[test]
fn spawn_fails_where_the_object_does_not_fit_unless_forced() {
    let directory = TestDirectory::new();
    let arguments = format!("{SIMULATE} -warp 1 1 -nomonsters");
    directory.write_file("script.ron", "[Spawn(Imp, 64), Spawn(Imp, 64)]");
    assert!(directory.run_expecting_error(&arguments).contains("step 2, "));
    let steps = r#"[Spawn(Imp, 64), ForceSpawn(Imp, 64), AssertObjects("kind == Imp", 2),
        Edit(SetLight(sector: 0, level: 7)), Assert("sectors.0.light == 7")]"#;
    directory.write_file("script.ron", steps);
    directory.run_successfully(&arguments);
}
