//! Song parsing, and the register writes that the driver produces.

use std::time::Duration;

use doom_synth::{Bank, ChipKind, Error, MusicPlayer, SampleRate, Song, log_register_writes};
use fastrand::Rng;

use crate::freedoom::Wad;

const END: u8 = 0x60;

/// Builds a MUS lump from `events`.
pub fn build_mus(events: &[u8]) -> Vec<u8> {
    [b"MUS\x1a\0\0\x10\0\0\0\0\0\0\0\0\0", events].concat()
}

/// Builds a type 1 MIDI file with 100 ticks per beat. An End of Track event is appended to each of `tracks`.
fn build_midi(tracks: &[&[u8]]) -> Vec<u8> {
    let mut file = [&b"MThd\0\0\0\x06\0\x01\0"[..], &[tracks.len() as u8, 0, 100]].concat();
    for track in tracks {
        file.extend([b"MTrk", &(track.len() as u32 + 4).to_be_bytes(), *track, b"\0\xff\x2f\0"].concat());
    }
    file
}

/// Builds a bank in which every instrument is a sustained sine wave with an instant release.
pub fn build_sine_bank() -> Bank {
    let patch = [0x21, 0xf0, 0x0f, 0, 0, 0x3f, 0, 0x21, 0xf0, 0x0f, 0, 0, 0, 0, 0, 0];
    let instrument = [&[0, 0, 128, 0][..], &patch, &patch].concat();
    Bank::parse(&[&b"#OPL_II#"[..], &instrument.repeat(175)].concat()).unwrap()
}

/// Returns the time in microseconds, the register and the key-on bit of each key register write.
fn collect_key_writes(lump: &[u8], chip: ChipKind) -> Vec<(u32, u16, bool)> {
    let log = log_register_writes(&Song::parse(lump).unwrap(), &build_sine_bank(), chip, 64);
    let keys = log.iter().filter(|write| write.register & 0xf0 == 0xb0);
    keys.map(|write| (write.micros, write.register, write.value & 0x20 != 0)).collect()
}

#[test]
fn mus_runs_at_140_ticks_a_second() {
    let lump = build_mus(&[0x90, 60, 70, 0x80, 60, 0x81, 12, END]);
    assert_eq!(collect_key_writes(&lump, ChipKind::Opl3), [(0, 0xb0, true), (500_000, 0xb0, false)]);
    assert_eq!(Song::parse(&lump).unwrap().duration(), Duration::from_millis(1500));
}

#[test]
fn tempo_change_applies_to_all_tracks() {
    let tempo: &[u8] = &[100, 0xff, 0x51, 3, 0x0f, 0x42, 0x40];
    let notes: &[u8] = &[50, 0x90, 60, 100, 100, 60, 0];
    assert_eq!(
        collect_key_writes(&build_midi(&[tempo, notes]), ChipKind::Opl3),
        [(250_000, 0xb0, true), (1_000_000, 0xb0, false)]
    );
}

#[test]
fn voice_is_stolen_from_most_recently_added_channel() {
    let mut events = vec![0x15, 40, 0x12, 41];
    events.extend((50..58).flat_map(|key| [0x15, key]));
    events.push(END);
    assert_eq!(
        collect_key_writes(&build_mus(&events), ChipKind::Opl2)[9..],
        [(0, 0xb1, false), (0, 0xb1, true)]
    );
    assert_eq!(collect_key_writes(&build_mus(&events), ChipKind::Opl3)[9..], [(0, 0x1b0, true)]);
}

#[test]
fn only_opl3_applies_pan() {
    let song = Song::parse(&build_mus(&[0x40, 4, 127, 0x10, 60, END])).unwrap();
    for (chip, sides) in [(ChipKind::Opl2, 0x30), (ChipKind::Opl3, 0x10)] {
        let log = log_register_writes(&song, &build_sine_bank(), chip, 64);
        assert_eq!(log.iter().find(|write| write.register == 0xc0).unwrap().value, sides);
    }
}

#[test]
fn invalid_songs_are_rejected_with_the_cause() {
    let flood = [[0x10, 60].repeat(10_000), vec![END]].concat();
    for (lump, expected_error) in [
        (vec![], Error::Empty),
        (build_mus(&[END]), Error::Empty),
        (build_midi(&[&[]]), Error::Empty),
        (b"OggS....".to_vec(), Error::WrongFormat("a MUS or MIDI song")),
        (build_mus(&[0x10, 60]), Error::Damaged("the MUS score has no end event")),
        (build_mus(&[0x90, 60, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f, END]), Error::TooLong),
        (build_midi(&[&[0xff, 0xff, 0xff, 0x7f, 0x90, 60, 100]]), Error::TooLong),
        (build_mus(&flood), Error::TooDense),
        (
            b"MThd\0\0\0\x06\0\0\0\x01\x80\x01".to_vec(),
            Error::Damaged("the SMPTE frame rate is not 24, 25, 29 or 30"),
        ),
    ] {
        assert_eq!(Song::parse(&lump).unwrap_err(), expected_error);
    }
    assert!(matches!(Bank::parse(b"#OPL_II#short"), Err(Error::Damaged(_))));
}

#[test]
fn corrupted_songs_and_banks_play_or_are_rejected() {
    let wad = Wad::load_freedoom(1);
    let midi = wad.find_lumps("D_").map(|(_, lump)| lump).min_by_key(|lump| lump.len()).unwrap();
    let mus = build_mus(
        &[[0x90, 0xbc, 90, 2, 0x20, 9, 0x41, 3, 80, 0x1f, 40, 0x80, 60, 1].repeat(20), vec![END]].concat(),
    );
    let mut rng = Rng::with_seed(1);
    let mut played_count = 0;
    for round in 0..400 {
        let mut lump = [midi, &mus][round % 2].to_vec();
        for _ in 0..4 {
            let offset = rng.usize(..lump.len().min(300));
            lump[offset] = rng.u8(..);
        }
        let Ok(song) = Song::parse(&lump) else { continue };
        let bank: Vec<u8> = b"#OPL_II#".iter().copied().chain((0..175 * 36).map(|_| rng.u8(..))).collect();
        let mut player = MusicPlayer::new(Bank::parse(&bank).unwrap(), ChipKind::Opl3, SampleRate::CHIP);
        player.play(song, true);
        player.skip(200_000);
        let mut frames = [[0.0; 2]; 500];
        player.render(&mut frames);
        assert!(frames.as_flattened().iter().all(|sample| sample.abs() < 1.001));
        played_count += 1;
    }
    assert!(played_count > 100, "only {played_count} were played");
}

/// Asserts that `lump` produces the same register writes and duration as the well-formed `expected_lump`.
#[track_caller]
fn assert_same_song(lump: &[u8], expected_lump: &[u8]) {
    let [actual, expected] = [lump, expected_lump].map(|lump| {
        let song = Song::parse(lump).unwrap();
        (song.duration(), log_register_writes(&song, &build_sine_bank(), ChipKind::Opl3, 127))
    });
    assert_eq!(actual, expected);
}

/// Two notes of 500 ms each. Every event but the first uses running status.
const TWO_NOTES: &[u8] = &[0, 0x90, 60, 100, 100, 60, 0, 0, 62, 100, 100, 62, 0];
/// The offset in [`build_midi`]'s output of the low byte of the first track's size.
const FIRST_TRACK_SIZE_OFFSET: usize = 21;

#[test]
fn midi_data_bytes_above_127_are_clamped() {
    for value in [0x80, 0x85, 0xff] {
        let build_song = |value| {
            let events = [0, 0xb0, 7, value, 0, 0xb0, 10, value, 0, 0xc0, value, 0, 0x90, 50, value];
            build_midi(&[&[&events, TWO_NOTES].concat()])
        };
        assert_same_song(&build_song(value), &build_song(127));
        assert_eq!(Song::parse(&build_song(value)).unwrap().duration(), Duration::from_secs(1));
    }
}

#[test]
fn midi_running_status_survives_meta_and_system_events() {
    let (first_event, other_events) = TWO_NOTES.split_at(4);
    for event in
        [&b"\xff\x01\x02hi"[..], b"\xf0\x02\x7e\xf7", b"\xf7\x00", b"\xf1\x01", b"\xf2\x01\x02", b"\xfe"]
    {
        let track = [first_event, &[0], event, other_events].concat();
        assert_same_song(&build_midi(&[&track]), &build_midi(&[TWO_NOTES]));
    }
}

#[test]
fn midi_track_with_wrong_declared_size_plays_completely() {
    let expected = build_midi(&[TWO_NOTES, &[50, 0x91, 70, 100]]);
    for declared_size in 0..=u8::MAX {
        let mut file = expected.clone();
        file[FIRST_TRACK_SIZE_OFFSET] = declared_size;
        assert_same_song(&file, &expected);
    }
}

#[test]
fn midi_without_end_of_track_event_or_with_trailing_bytes_plays() {
    let expected = build_midi(&[TWO_NOTES]);
    let mut unterminated = expected[..expected.len() - 4].to_vec();
    unterminated[FIRST_TRACK_SIZE_OFFSET] -= 4;
    assert_same_song(&unterminated, &expected);
    assert_same_song(&expected[..expected.len() - 1], &expected);
    assert_same_song(&[&expected[..], &[0x1a; 100]].concat(), &expected);
}

#[test]
fn truncated_or_malformed_midi_is_an_error_instead_of_a_shorter_song() {
    let file = build_midi(&[TWO_NOTES, TWO_NOTES]);
    let truncated = (4..file.len() - 1).map(|size| file[..size].to_vec());
    let malformed = [&[0, 60, 100][..], &[0x80, 0x80, 0x80, 0x80, 0, 0x90, 60, 100], &[0, 0xff, 1, 100]];
    for lump in truncated.chain(malformed.map(|track| build_midi(&[TWO_NOTES, track]))) {
        assert!(matches!(Song::parse(&lump), Err(Error::Damaged(_))), "{lump:?}");
    }
}

#[test]
fn midi_type_2_tracks_are_sequential_and_smpte_timing_ignores_tempo() {
    let mut file = build_midi(&[&[&[0, 0xff, 0x51, 3, 0x0f, 0x42, 0x40], TWO_NOTES].concat(), TWO_NOTES]);
    file[9] = 2;
    assert_eq!(Song::parse(&file).unwrap().duration(), Duration::from_secs(4));
    // 25 frames per second, with 8 ticks per frame.
    file[12..14].copy_from_slice(&[25_u8.wrapping_neg(), 8]);
    assert_eq!(Song::parse(&file).unwrap().duration(), Duration::from_secs(2));
}

#[test]
fn bytes_before_the_song_header_are_skipped() {
    for song in [build_mus(&[0x90, 60, 70, 0x80, 60, 70, END]), build_midi(&[TWO_NOTES])] {
        for prefix in [&[0, 0][..], b"RIFF\xff\0\0\0RMIDdata\xff\0\0\0", &[b'M'; 5000]] {
            assert_same_song(&[prefix, &song].concat(), &song);
        }
    }
}

#[test]
fn signature_inside_compressed_audio_is_not_a_song_header() {
    let lump = b"OggS....MUS\x1a............MThd............";
    assert_eq!(Song::parse(lump).unwrap_err(), Error::WrongFormat("a MUS or MIDI song"));
}
