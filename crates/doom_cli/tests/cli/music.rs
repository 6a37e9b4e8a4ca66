//! Tests of `render-music`.

use std::io::Cursor;

use crate::TestDirectory;

/// A one-second MUS song: a note for 0.5 s, then silence.
const BEEP: &[u8] = b"MUS\x1a\0\0\x10\0\0\0\0\0\0\0\0\0\x90\x45\x46\x80\x45\x46\x60";
const RENDER: &str = "render-music --iwad freedoom1.wad --file songs.wad";

fn create_directory_with_songs(lumps: &[(&str, &[u8])]) -> TestDirectory {
    let encode_u32 = |value: usize| (value as u32).to_le_bytes();
    let (mut body, mut lump_directory) = (Vec::new(), Vec::new());
    for (name, lump) in lumps {
        lump_directory.extend(
            [&encode_u32(12 + body.len()), &encode_u32(lump.len()), format!("{name:\0<8}").as_bytes()]
                .concat(),
        );
        body.extend_from_slice(lump);
    }
    let directory = TestDirectory::new();
    directory.write_file(
        "songs.wad",
        [b"PWAD", &encode_u32(lumps.len()), &encode_u32(12 + body.len()), &body[..], &lump_directory]
            .concat(),
    );
    directory
}

#[test]
fn song_is_rendered_once_at_requested_sample_rate() {
    let directory = create_directory_with_songs(&[("D_E1M1", BEEP)]);
    directory.run_successfully(&format!("{RENDER} --track e1m1 --rate 8000 --out beep.wav"));
    let wav = hound::WavReader::new(Cursor::new(directory.read_file("beep.wav"))).unwrap();
    assert_eq!((wav.spec().sample_rate, wav.spec().channels, wav.duration()), (8000, 2, 8000));
    assert!(wav.into_samples::<i16>().any(|sample| sample.unwrap() > 100));
}

#[test]
fn audio_file_is_rendered_at_requested_sample_rate() {
    let mut song = Cursor::new(Vec::new());
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 16_000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::new(&mut song, spec).unwrap();
    (0..32_000).for_each(|_| writer.write_sample(10_000_i16).unwrap());
    writer.finalize().unwrap();
    let directory = create_directory_with_songs(&[("D_E1M1", song.get_ref())]);
    directory.run_successfully(&format!("{RENDER} --track e1m1 --rate 8000 --volume 127 --out song.wav"));
    let wav = hound::WavReader::new(Cursor::new(directory.read_file("song.wav"))).unwrap();
    assert_eq!(wav.duration(), 16_000);
    assert!(wav.into_samples::<i16>().all(|sample| sample.unwrap().abs_diff(10_000) <= 1));
}

#[test]
fn register_writes_are_printed_with_timestamps() {
    let log = create_directory_with_songs(&[("D_E1M1", BEEP)])
        .run_successfully(&format!("{RENDER} --track D_E1M1 --chip opl2 --registers"));
    assert!(
        log.starts_with("0\t008\t40\n") && log.lines().last().unwrap().starts_with("500000\t0b"),
        "{log}"
    );
}

#[test]
fn rendering_all_songs_skips_invalid_lumps() {
    let listing = TestDirectory::new().run_successfully("lumps --iwad freedoom1.wad");
    let names = listing.split_whitespace().filter(|word| word.starts_with("D_"));
    let mut lumps: Vec<_> = names.map(|name| (name, BEEP)).collect();
    lumps.extend([("D_E1M2", &b""[..]), ("D_/../UP", BEEP)]);
    let directory = create_directory_with_songs(&lumps);
    let output = directory.build_command(&format!("{RENDER} --out all")).output().unwrap();
    let progress = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && progress.contains("] D_E1M1 (0:01)\n"), "{progress}");
    assert!(progress.contains("warning: songs.wad: D_E1M2: it is empty"), "{progress}");
    assert_eq!(directory.read_file("all/D_E1M1.wav"), directory.read_file("all/D_%2F%2E%2E%2FUP.wav"));
}

#[test]
fn error_message_names_missing_or_corrupt_song() {
    let directory = create_directory_with_songs(&[("D_E1M1", &BEEP[..20])]);
    assert!(
        directory
            .run_expecting_error(&format!("{RENDER} --track e1m1 --registers"))
            .contains("D_E1M1: it is damaged")
    );
    assert!(
        directory
            .run_expecting_error(&format!("{RENDER} --track nope --registers"))
            .contains("cannot find song nope; the songs are D_")
    );
}
