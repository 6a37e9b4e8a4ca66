//! The command-line syntax of other DOOM ports.

use std::fs;
use std::path::PathBuf;

use doom_sim::{AudioSources, Skill};
use tempfile::TempDir;

use crate::{parse_options, try_parse_options};

fn join_paths(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| path.to_str().unwrap()).collect::<Vec<_>>().join("|")
}

#[test]
fn option_names_ignore_case_and_dash_count_but_values_do_not() {
    let options = parse_options("-IWAD A.wad --file B -Deh=C.deh -skill 1 -SKILL 4");
    assert_eq!(options.files.iwad, Some("A.wad".into()));
    assert_eq!([options.files.file, options.files.deh].map(|paths| join_paths(&paths)), ["B", "C.deh"]);
    assert_eq!(options.start.skill, Some(Skill::Hard));
}

#[test]
fn loose_files_are_loaded_in_command_line_order() {
    let options =
        parse_options("a.wad -warp 7 b.WAD -turbo c.deh -merge d.wad e -fast f.zip -iwad g.wad h.wad");
    assert_eq!(join_paths(&options.files.file), "a.wad|b.WAD|c.deh|d.wad|e|f.zip|h.wad");
    assert_eq!((options.start.warp, options.start.turbo), (vec!["7".into()], Some(200)));
    assert_eq!(options.files.iwad, Some("g.wad".into()));
    assert_eq!(parse_options("a.wad run.LMP").start.playdemo, Some("run.LMP".into()));
    assert_eq!(parse_options("-record run.lmp").record, Some("run.lmp".into()));
    assert!(try_parse_options("-fast 1").is_err());
}

#[test]
fn sound_options_disable_their_sources() {
    for (arguments, effects, music) in
        [("", true, true), ("-nosfx", false, true), ("-nomusic", true, false), ("-nosound", false, false)]
    {
        assert_eq!(parse_options(arguments).devices.get_audio_sources(), AudioSources { effects, music });
    }
}

#[test]
fn demo_options_conflict_with_each_other_and_with_other_starts() {
    for other in ["-playdemo b", "-fastdemo b", "-warp 1", "-loadgame 0", "-record b", "-record-replay b"] {
        assert!(try_parse_options(&format!("-timedemo a {other}")).is_err(), "{other}");
    }
}

#[test]
fn response_file_is_expanded_in_place() {
    let directory = TempDir::new().unwrap();
    let [outer, inner] = ["outer.rsp", "inner.rsp"].map(|name| directory.path().join(name));
    fs::write(&inner, "\u{feff}-FAST\r\n-skill 2\x1a-junk").unwrap();
    fs::write(&outer, format!("-file \"C:\\My Wads\\a.wad\"\tb.wad\n\"@{}\"", inner.display())).unwrap();
    for prefix in ["@", "-response "] {
        let options = parse_options(&format!("-skill 1 {prefix}{} c.wad", outer.display()));
        assert_eq!(join_paths(&options.files.file), "C:\\My Wads\\a.wad|b.wad|c.wad");
        assert_eq!((options.start.fast, options.start.skill), (true, Some(Skill::Easy)));
    }
}

#[test]
fn invalid_response_file_is_reported_with_its_name() {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("bad.rsp");
    let argument = format!("@{}", path.display());
    for (text, expected_cause) in
        [(None, "cannot read"), (Some("-file \"a\nb\""), "quotation"), (Some(&*argument), "itself")]
    {
        text.into_iter().for_each(|text| fs::write(&path, text).unwrap());
        let message = try_parse_options(&argument).unwrap_err().to_string();
        assert!(message.contains("bad.rsp") && message.contains(expected_cause), "{message}");
    }
}
