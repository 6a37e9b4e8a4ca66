//! Par times: each level's target completion time, which the intermission shows.

use super::Rules;
use crate::wad::LevelId;

#[derive(Clone, Debug)]
pub(super) struct ParTimes {
    episodes: [[i32; 9]; 4],
    maps: [i32; 33],
}

/// Marks an entry that is read from DOOM II's table. The original has no table for episode 4, and reads past
/// the end of episode 3. The time is not displayed, but it affects how long the intermission counts.
const FROM_DOOM_2: i32 = -1;

impl ParTimes {
    pub const VANILLA: Self = Self {
        episodes: [
            [30, 75, 120, 90, 165, 180, 180, 30, 165],
            [90, 90, 90, 120, 90, 360, 240, 30, 170],
            [90, 45, 90, 150, 90, 90, 165, 30, 135],
            [FROM_DOOM_2; 9],
        ],
        maps: [
            30, 90, 120, 120, 90, 150, 120, 120, 270, 90, 210, 150, 150, 150, 210, 150, 420, 150, 210, 150,
            240, 150, 180, 150, 150, 300, 330, 420, 300, 180, 120, 30, 0,
        ],
    };

    /// Sets the par time of `level`. Returns `None` if the table has no entry for `level`.
    pub fn set_seconds(&mut self, level: LevelId, seconds: i32) -> Option<()> {
        let times = match level.episode {
            0 => &mut self.maps[..],
            episode => self.episodes.get_mut(usize::from(episode) - 1)?,
        };
        *times.get_mut(usize::from(level.map).checked_sub(1)?)? = seconds;
        Some(())
    }
}

impl Rules {
    /// The par time of `level` in seconds, or 0 if it has none.
    pub fn par_seconds(&self, level: LevelId) -> i32 {
        let ParTimes { episodes, maps } = &self.par_times;
        let times = match level.episode {
            0 => &maps[..],
            episode => episodes.get(usize::from(episode) - 1).map_or(&[][..], |times| times),
        };
        match times.get(usize::from(level.map).wrapping_sub(1)) {
            Some(&FROM_DOOM_2) => maps[usize::from(level.map)],
            time => time.copied().unwrap_or(0),
        }
    }
}
