//! DMX's tables, which convert notes and volumes to register values.

use crate::chip::register::ATTENUATION;

/// The chip's frequency numbers (F-numbers), at 32 steps per semitone.
static FREQUENCIES: [u16; 667] = include!(concat!(env!("OUT_DIR"), "/frequency.rs"));
/// DMX's table lacks the last entry of its last octave. This is the value that DMX reads past its end.
const OUT_OF_BOUNDS_FREQUENCY: u16 = 876;
/// The index at which the table's last octave starts. All higher octaves reuse it.
const REPEATING_OCTAVE_START: usize = 284;
const STEPS_PER_SEMITONE: i32 = 32;
const STEPS_PER_OCTAVE: usize = 384;
/// The index of the lowest note. The entries below it are for downward pitch bends.
const LOWEST_NOTE_INDEX: i32 = 64;
const TOP_OCTAVE_NOTE: i32 = 84;

static VOLUME_CURVE: [u8; 128] = [
    0, 1, 3, 5, 6, 8, 10, 11, 13, 14, 16, 17, 19, 20, 22, 23, 25, 26, 27, 29, 30, 32, 33, 34, 36, 37, 39, 41,
    43, 45, 47, 49, 50, 52, 54, 55, 57, 59, 60, 61, 63, 64, 66, 67, 68, 69, 71, 72, 73, 74, 75, 76, 77, 79,
    80, 81, 82, 83, 84, 84, 85, 86, 87, 88, 89, 90, 91, 92, 92, 93, 94, 95, 96, 96, 97, 98, 99, 99, 100, 101,
    101, 102, 103, 103, 104, 105, 105, 106, 107, 107, 108, 109, 109, 110, 110, 111, 112, 112, 113, 113, 114,
    114, 115, 115, 116, 117, 117, 118, 118, 119, 119, 120, 120, 121, 121, 122, 122, 123, 123, 123, 124, 124,
    125, 125, 126, 126, 127, 127,
];

/// Returns the octave (bits 10 to 12) and frequency number (bits 0 to 9) of `note`, bent by `steps` 32nds of
/// a semitone.
pub fn encode_pitch(note: i32, steps: i32) -> u16 {
    let note = note.clamp(0, TOP_OCTAVE_NOTE + 11) / 12 * 12 + note.rem_euclid(12);
    let index = (LOWEST_NOTE_INDEX + STEPS_PER_SEMITONE * note + steps).max(0) as usize;
    let octave = index.saturating_sub(REPEATING_OCTAVE_START) / STEPS_PER_OCTAVE;
    let frequency = FREQUENCIES.get(index - octave * STEPS_PER_OCTAVE).unwrap_or(&OUT_OF_BOUNDS_FREQUENCY);
    (octave.min(7) as u16) << 10 | frequency
}

/// Returns a carrier's attenuation for `note_volume` and `channel_volume`, each from 0 to 127.
pub fn compute_attenuation(note_volume: u8, channel_volume: u8) -> u8 {
    let [note, channel] =
        [note_volume, channel_volume].map(|volume| u32::from(VOLUME_CURVE[usize::from(volume)]));
    ATTENUATION - ((note * 2 * (channel + 1)) >> 9) as u8
}
