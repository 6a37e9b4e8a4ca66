//! Tests of `trace`, `timedemo`, `lumps` and error reporting.

use std::process::Stdio;

use serde_json::Value;

use crate::{TestDirectory, extract_columns};

/// A version 1.9 demo of one player who walks and fires on the first level.
pub fn build_demo(tic_count: usize) -> Vec<u8> {
    [&[109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0][..], &[25, 0, 0, 1].repeat(tic_count), &[0x80]].concat()
}

#[test]
fn trace_has_one_row_per_tic_and_state_is_independent_of_frame_size() {
    let directory = TestDirectory::new();
    directory.write_file("walk.lmp", build_demo(60));
    let trace = |extra_arguments: &str| {
        directory.run_successfully(&format!("trace -iwad freedoom1 -demo walk{extra_arguments}"))
    };
    let (classic, wide, undrawn) = (trace(""), trace(" --size 854x480"), trace(" --no-draw"));
    assert_eq!(extract_columns(&classic, 0..2)[60..], [["60", "E1M1"]]);
    assert!(classic.contains("pistol:64:128"));
    assert_eq!(extract_columns(&classic, 0..14), extract_columns(&wide, 0..14));
    assert_eq!(extract_columns(&classic, 0..14), extract_columns(&undrawn, 0..14));
    assert_ne!(extract_columns(&classic, 15..17)[1], extract_columns(&wide, 15..17)[1]);
    assert_eq!(extract_columns(&undrawn, 14..17)[1], [""; 3]);
}

#[test]
fn timedemo_reports_tic_count() {
    let directory = TestDirectory::new();
    directory.write_file("walk.lmp", build_demo(35));
    assert!(
        directory
            .run_successfully("timedemo --iwad freedoom2.wad --demo walk.lmp")
            .starts_with("35 tics in ")
    );
}

#[test]
fn original_command_line_without_a_command_times_a_demo() {
    let directory = TestDirectory::new();
    directory.write_file("walk.lmp", build_demo(200));
    directory.write_file("empty.wad", b"IWAD\0\0\0\0\x0c\0\0\0");
    directory.write_file("quiet.rsp", "-nosound -nomusic -nosfx -nomouse -window");
    for arguments in ["-timedemo walk @quiet.rsp", "empty.wad -FASTDEMO walk", "timedemo walk.lmp empty.wad"]
    {
        assert!(directory.run_successfully(arguments).starts_with("200 tics in "), "{arguments}");
    }
    assert!(directory.run_expecting_error("empty.wad -warp 1").contains("play needs a terminal"));
}

#[test]
fn simulate_applies_sound_options() {
    let directory = TestDirectory::new();
    directory.write_file("walk.lmp", build_demo(35));
    let [both, effects, music, neither] = ["-fast", "-nomusic", "-nosfx", "-nosound"].map(|option| {
        directory.run_successfully(&format!("simulate -iwad freedoom1 -demo walk -out . -wav {option}"));
        directory.read_file("sound.wav").split_off(100)
    });
    assert!(neither.iter().all(|&byte| byte == 0));
    assert!(effects != music && [effects, music].iter().all(|sound| *sound != both && *sound != neither));
}

#[test]
fn simulate_uses_named_settings_and_saves_and_records_a_replay() {
    let directory = TestDirectory::new();
    directory.write_file("mine.ron", "(game: (gamma: 3), picture: (melt: false))");
    directory.write_file(
        "save.ron",
        r#"[Type("iddqd"), Press("f2"), Press("enter"), Type("a"), Press("enter"), Wait(2)]"#,
    );
    directory.write_file("check.ron", r#"[Assert("settings.gamma == 3 and cheated == true")]"#);
    let run_script = |arguments: &str| {
        directory.run_successfully(&format!(
            "simulate -iwad freedoom1 -out . -config mine.ron -savedir slots {arguments}"
        ))
    };
    run_script("-script save.ron -warp 1 2 -record-replay");
    run_script("-script check.ron -loadgame 0");
    let trace = directory.run_successfully("trace -iwad freedoom1 game.replay -nodraw");
    assert_eq!(extract_columns(&trace, 0..2).last().unwrap(), &["20", "E1M2"]);
}

#[test]
fn lumps_text_and_json_have_same_row_count() {
    let directory = TestDirectory::new();
    let text = directory.run_successfully("lumps -iwad freedoom2");
    let json: Vec<Value> =
        serde_json::from_str(&directory.run_successfully("lumps -iwad freedoom2 -json")).unwrap();
    assert_eq!(text.lines().count(), json.len() + 1);
    assert!(json.iter().any(|lump| lump["name"] == "PLAYPAL" && lump["size"] == 14 * 768));
}

#[test]
fn lumps_escapes_control_characters_in_names() {
    let directory = TestDirectory::new();
    directory.write_file("odd.wad", b"PWAD\x01\0\0\0\x0c\0\0\0\0\0\0\0\0\0\0\0\x1b[2J\0\0\0\0");
    let text = directory.run_successfully("lumps odd.wad");
    assert!(text.contains("[2J") && !text.contains('\x1b'));
}

#[test]
fn error_message_names_invalid_file() {
    let directory = TestDirectory::new();
    directory.write_file("page.wad", "<html>404</html>");
    directory.write_file("addon.wad", b"PWAD\0\0\0\0\x0c\0\0\0");
    directory.write_file("boom.lmp", [202; 200]);
    for (arguments, expected_message) in [
        ("lumps -iwad page.wad", "page.wad: this is not a WAD"),
        ("lumps -iwad addon.wad", "addon.wad: this is an add-on"),
        ("lumps -iwad freedoom1 -file addon.wad absent.wad", "cannot find absent.wad"),
        ("timedemo -iwad freedoom1 -demo boom.lmp", "boom.lmp: "),
        ("timedemo -iwad freedoom1 -demo DEMO9", "DEMO9: there is no demo"),
        ("play -iwad freedoom1", "needs a terminal"),
    ] {
        let message = directory.run_expecting_error(arguments);
        assert!(message.contains(expected_message), "{arguments}: {message}");
    }
}

#[test]
fn broken_pipe_is_not_an_error() {
    let directory = TestDirectory::new();
    for arguments in ["trace -iwad freedoom1 -demo DEMO1 -no-draw", "lumps -iwad freedoom1 -json"] {
        let mut child =
            directory.build_command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
