//! The animations on the intermission's episode map.

use crate::math::Random;

const MAX_ANIMATIONS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub struct Animation {
    pub x: u8,
    pub y: u8,
    /// The two middle digits of its lump names.
    pub lump_number: u8,
    frame_count: u8,
    period_tics: u8,
    trigger: Trigger,
}

#[derive(Clone, Copy, Debug)]
enum Trigger {
    Always,
    /// Plays once, if this is the next map.
    NextMap(u8),
    /// Plays once after the scores, if this is the next map.
    NextMapAfterScores(u8),
}

const fn build_loop(lump_number: u8, x: u8, y: u8) -> Animation {
    Animation { x, y, lump_number, frame_count: 3, period_tics: 11, trigger: Trigger::Always }
}

/// Returns the stage of the Tower of Babel that is shown before `map`.
const fn build_tower(lump_number: u8, map: u8) -> Animation {
    Animation { frame_count: 1, trigger: Trigger::NextMap(map), ..build_loop(lump_number, 128, 136) }
}

#[rustfmt::skip]
const EPISODES: [&[Animation]; 3] = [
    &[
        build_loop(0, 224, 104), build_loop(1, 184, 160), build_loop(2, 112, 136), build_loop(3, 72, 112),
        build_loop(4, 88, 96), build_loop(5, 64, 48), build_loop(6, 192, 40), build_loop(7, 136, 16),
        build_loop(8, 80, 16), build_loop(9, 64, 24),
    ],
    &[
        build_tower(0, 2), build_tower(1, 3), build_tower(2, 4), build_tower(3, 5), build_tower(4, 6), build_tower(5, 7), build_tower(6, 8),
        Animation { trigger: Trigger::NextMapAfterScores(9), ..build_loop(7, 192, 144) },
        build_tower(4, 9),
    ],
    &[
        build_loop(0, 104, 168), build_loop(1, 40, 136), build_loop(2, 160, 96), build_loop(3, 104, 80),
        build_loop(4, 120, 32), Animation { period_tics: 8, ..build_loop(5, 40, 0) },
    ],
];

fn get_animations(episode: u8) -> &'static [Animation] {
    EPISODES.get(usize::from(episode).wrapping_sub(1)).copied().unwrap_or_default()
}

#[derive(Clone, Copy, Debug, Default)]
pub struct AnimationState {
    pub frame: Option<u8>,
    /// The number of tics until the next frame.
    pub wait_tics: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct IntermissionAnimations {
    pub states: [AnimationState; MAX_ANIMATIONS],
}

impl IntermissionAnimations {
    #[doc(alias = "WI_initAnimatedBack")]
    pub fn new(episode: u8, random: &mut Random) -> Self {
        let mut result = Self::default();
        for (state, animation) in result.states.iter_mut().zip(get_animations(episode)) {
            if let Trigger::Always = animation.trigger {
                state.wait_tics = random.next_byte() as u8 % animation.period_tics;
            }
        }
        result
    }

    #[doc(alias = "WI_updateAnimatedBack")]
    pub fn run_tic(&mut self, episode: u8, next_map: u8, shows_scores: bool) {
        for (state, animation) in self.states.iter_mut().zip(get_animations(episode)) {
            if let Some(wait) = state.wait_tics.checked_sub(1) {
                state.wait_tics = wait;
                continue;
            }
            let next = state.frame.map_or(0, |frame| frame.wrapping_add(1));
            let frame = match animation.trigger {
                Trigger::Always => next % animation.frame_count,
                Trigger::NextMapAfterScores(_) if shows_scores => continue,
                Trigger::NextMap(map) | Trigger::NextMapAfterScores(map) if map == next_map => {
                    next.min(animation.frame_count - 1)
                }
                Trigger::NextMap(_) | Trigger::NextMapAfterScores(_) => continue,
            };
            *state = AnimationState { frame: Some(frame), wait_tics: animation.period_tics - 1 };
        }
    }

    /// Iterates over the animations that have started, each with its current frame.
    pub fn iter_visible_frames(&self, episode: u8) -> impl Iterator<Item = (&'static Animation, u8)> {
        get_animations(episode)
            .iter()
            .zip(self.states)
            .filter_map(|(animation, state)| Some((animation, state.frame?)))
    }
}
