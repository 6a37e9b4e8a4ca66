//! Replays key press timestamps, in milliseconds, and checks the inferred hold intervals.

use std::ops::Range;

use super::*;

const W: (Key, KeyRole) = (Key(b'w'), KeyRole::Movement(0));
const S: (Key, KeyRole) = (Key(b's'), KeyRole::Movement(0));
const LEFT: (Key, KeyRole) = (Key::LEFT, KeyRole::Other);

/// X11's defaults: 660 ms, then 25 per second.
const X11_HOLD: &[u64] = &[0, 661, 700, 741, 781, 820, 861, 901, 940, 981];
/// Recorded in xterm under load: a key held for 1.2 s, released, and held again for 1 s.
const XTERM_RECORDING: &[u64] = &[
    0, 661, 701, 741, 782, 822, 863, 908, 948, 989, 1029, 1070, 1116, 1156, 1197, 2058, 2720, 2764, 2804,
    2845, 2888, 2928, 2972, 3016, 3056, 3096,
];
/// macOS's defaults: 500 ms, then 12 per second.
const MAC_HOLD: &[u64] = &[0, 501, 584, 668, 751, 835, 918, 1002];
/// 250 ms, then 30 per second, over a connection with variable latency.
const JITTERY_HOLD: &[u64] = &[0, 256, 284, 322, 391, 392, 418, 455, 521, 522, 549, 590, 617];

type PressSequence<'a> = ((Key, KeyRole), u64, &'a [u64]);

/// Returns the intervals in which `watched` is held. Each element of `runs` is a key, a start time, and press
/// times relative to that start.
fn infer_held_spans(watched: (Key, KeyRole), runs: &[PressSequence<'_>]) -> Vec<Range<u64>> {
    let (mut inference, mut spans, mut press_time) = (ReleaseInference::new(), Vec::new(), None);
    for now in 0..10_000 {
        let time = Duration::from_millis(now);
        for &((key, role), start, times) in runs {
            if times.iter().any(|offset| start + offset == now) {
                inference.record_press(key, role, time);
                press_time = press_time.or((key == watched.0).then_some(now));
            }
        }
        if inference.drain_released_keys(time).contains(&watched.0) {
            spans.push(press_time.take().unwrap()..now);
        }
    }
    spans
}

#[test]
fn hold_is_continuous_and_ends_promptly_after_calibration() {
    for hold in [X11_HOLD, MAC_HOLD, JITTERY_HOLD] {
        let spans = infer_held_spans(W, &[(LEFT, 0, hold), (W, 3000, hold)]);
        let (last, interval) = (3000 + hold[hold.len() - 1], hold[3] - hold[2]);
        assert_eq!(spans.len(), 1, "{spans:?}");
        assert!((last + interval..last + 2 * interval + 50).contains(&spans[0].end), "{spans:?}");
    }
}

#[test]
fn second_hold_in_xterm_recording_is_continuous() {
    let spans = infer_held_spans(W, &[(W, 0, XTERM_RECORDING)]);
    let [.., first, second] = &spans[..] else { panic!("{spans:?}") };
    assert!((1237..1330).contains(&first.end), "{spans:?}");
    assert!(second.start == 2058 && (3136..3230).contains(&second.end), "{spans:?}");
}

#[test]
fn shorter_repeat_delay_shortens_movement_tap() {
    let spans = infer_held_spans(W, &[(W, 0, &[0]), (LEFT, 2000, JITTERY_HOLD), (W, 4000, &[0])]);
    assert_eq!(spans, [0..545, 4000..4301]);
}

#[test]
fn taps_do_not_change_repeat_estimates() {
    assert_eq!(
        infer_held_spans(W, &[(LEFT, 0, &[0, 300, 450, 590, 760]), (W, 2000, &[0])]),
        vec![2000..2545]
    );
}

#[test]
fn turn_tap_lasts_tap_duration() {
    assert_eq!(infer_held_spans(LEFT, &[(LEFT, 0, &[0, 200])]), [0..80, 200..280]);
}

#[test]
fn movement_continues_while_newer_key_repeats() {
    let spans = infer_held_spans(W, &[(W, 0, MAC_HOLD), (LEFT, 1030, MAC_HOLD)]);
    assert!(spans.len() == 1 && (2032..2250).contains(&spans[0].end), "{spans:?}");
}

#[test]
fn newer_key_does_not_extend_movement_tap() {
    assert_eq!(infer_held_spans(W, &[(W, 0, &[0]), (LEFT, 200, MAC_HOLD)]), vec![0..545]);
}

#[test]
fn opposite_key_releases_movement_key_immediately() {
    assert_eq!(infer_held_spans(W, &[(W, 0, MAC_HOLD), (S, 1030, &[0])]), vec![0..1030]);
}
