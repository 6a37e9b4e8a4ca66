//! Checkpoints.

use doom_sim::*;

use super::driver::*;
use crate::support::{MAP01, Random};

#[test]
fn rewinding_at_random_replays_to_the_same_checksums() {
    // The title loop has pages, melts and demos.
    let mut doom = Doom::new(load_phase(2), Options::default()).unwrap();
    let (mut checkpoints, mut trace) = (Vec::new(), Vec::new());
    for tic in 0..1500 {
        checkpoints.extend((tic % 15 == 0).then(|| doom.checkpoint()));
        trace.push(trace_tick(&mut doom));
    }
    let mut random = Random(7);
    for _ in 0..40 {
        let checkpoint = &checkpoints[random.next_below(checkpoints.len())];
        doom.restore(checkpoint);
        for expected in trace.iter().skip(checkpoint.tic() as usize).take(40) {
            assert_eq!(&trace_tick(&mut doom), expected, "from tick {}", checkpoint.tic());
        }
    }
}

#[test]
fn sound_follows_a_rewind() {
    let mut doom = Doom::new(load_phase(2), build_level_options(MAP01)).unwrap();
    let start = doom.checkpoint();
    doom.press_keys("escape");
    doom.restore(&start);
    let events = doom.run_tics(0);
    assert_eq!(
        (collect_events!(events, SoundStopped).len(), collect_events!(events, MusicStarted).len()),
        (1, 0)
    );
    doom.new_game(LevelId::new(0, 2), Skill::Easy).unwrap();
    doom.run_tics(1);
    doom.restore(&start);
    assert_eq!(collect_events!(doom.run_tics(0), MusicStarted)[0].lump, "D_RUNNIN".into());
}

#[test]
fn a_checkpoint_of_other_wads_is_refused() {
    let mut doom = start_demo(&load_phase(1), 1);
    let before = doom.checksum();
    doom.run_tics(0);
    doom.restore(&start_demo(&load_phase(2), 1).checkpoint());
    assert_eq!((collect_events!(doom.run_tics(0), Warned).len(), doom.checksum()), (1, before));
}
