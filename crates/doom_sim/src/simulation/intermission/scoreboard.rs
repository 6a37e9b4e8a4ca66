//! The scores, counting up one column after another.

use alloc::vec::Vec;

use crate::event::Score;
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::math::{TICS_PER_SECOND, Tics};
use crate::output::TicOutput;
use crate::rules::Sound;
use crate::setup::GameMode;
use crate::world::{Player, World};

const PAUSE_TICS: Tics = TICS_PER_SECOND;
/// The interval of the pistol sound while numbers count up.
const SHOT_TICS: Tics = 4;
/// The deathmatch table has room for two digits.
const MAX_FRAGS: i32 = 99;

/// The number of other players that `player` has killed, minus their suicides.
pub fn compute_frag_score(world: &World, player: PlayerId) -> i32 {
    let frags = world.players[player].frags;
    frags.into_iter().fold(frags[player].wrapping_mul(-2), i32::wrapping_add)
}

/// The scores of the players who are in the game.
pub fn collect_scores(world: &World) -> impl Iterator<Item = Score> {
    PlayerId::ALL.into_iter().filter(|&player| world.players[player].in_game).map(|player| {
        let Player { kills, items, secrets, .. } = world.players[player];
        Score { player, kills, items, secrets, frags: compute_frag_score(world, player) }
    })
}

/// A group of numbers that count up together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScoreColumn {
    /// These three are a percentage for each player.
    Kills,
    Items,
    Secrets,
    /// The time taken, then par, in seconds.
    Times,
    /// A total for each player.
    Frags,
    /// For each killer, a number for each victim.
    FragTable,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct ScoreCounter {
    pub column: ScoreColumn,
    pub row: u8,
    pub value: i32,
    pub target: i32,
}

impl ScoreCounter {
    fn advance_value(&mut self) {
        self.value = match self.column {
            ScoreColumn::Kills | ScoreColumn::Items | ScoreColumn::Secrets => {
                self.value.saturating_add(2).min(self.target)
            }
            ScoreColumn::Times => self.value.saturating_add(3).min(self.target),
            ScoreColumn::Frags => self.value.saturating_add(1).min(self.target),
            ScoreColumn::FragTable => {
                (self.value.saturating_add(self.target.cmp(&self.value) as i32)).clamp(-MAX_FRAGS, MAX_FRAGS)
            }
        };
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Scoreboard {
    /// In the order in which they count up.
    pub counters: Vec<ScoreCounter>,
    /// The index of the first counter of the column that is counting, or counts next.
    pub active_index: usize,
    pub pause_tics: Tics,
    pub has_started: bool,
}

impl Scoreboard {
    pub fn new(world: &World, par_seconds: i32, shows_frags: bool) -> Self {
        let mut counters = Vec::new();
        // In single player, a number is hidden (-1) until it starts counting.
        let value = if world.setup.mode == GameMode::Single { -1 } else { 0 };
        let mut add = |column, row: usize, target| {
            counters.push(ScoreCounter { column, row: row as u8, value, target })
        };
        let row_count = if world.setup.mode == GameMode::Single { 1 } else { MAX_PLAYERS };
        let scored = || collect_scores(world).take(row_count);
        if world.setup.mode.is_deathmatch() {
            for (killer, victim) in
                scored().flat_map(|killer| scored().map(move |victim| (killer.player, victim.player)))
            {
                add(
                    ScoreColumn::FragTable,
                    killer.index() * MAX_PLAYERS + victim.index(),
                    world.players[killer].frags[victim],
                );
            }
        } else {
            for column in [ScoreColumn::Kills, ScoreColumn::Items, ScoreColumn::Secrets] {
                for score in scored() {
                    let (count, total) = match column {
                        ScoreColumn::Kills => (score.kills, world.totals.kills),
                        ScoreColumn::Items => (score.items, world.totals.items),
                        _ => (score.secrets, world.totals.secrets),
                    };
                    add(column, score.player.index(), count.wrapping_mul(100) / total.max(1));
                }
            }
            if world.setup.mode == GameMode::Single {
                add(ScoreColumn::Times, 0, world.time / TICS_PER_SECOND);
                add(ScoreColumn::Times, 1, par_seconds);
            } else if shows_frags {
                scored().for_each(|score| add(ScoreColumn::Frags, score.player.index(), score.frags));
            }
        }
        Self { counters, active_index: 0, pause_tics: PAUSE_TICS, has_started: false }
    }

    /// The number on display at `column` and `row`, if the screen has one there.
    pub fn get_value(&self, column: ScoreColumn, row: usize) -> Option<i32> {
        let counter =
            self.counters.iter().find(|counter| (counter.column, counter.row.into()) == (column, row));
        counter.map(|counter| counter.value)
    }

    pub fn is_finished(&self) -> bool {
        self.active_index >= self.counters.len() && self.pause_tics <= 0
    }

    pub fn run_tic(&mut self, is_skipped: bool, elapsed_tics: Tics, output: &mut TicOutput) {
        self.has_started |= is_skipped || self.pause_tics <= 0;
        if is_skipped {
            self.counters.iter_mut().for_each(|counter| counter.value = counter.target);
            (self.active_index, self.pause_tics) = (self.counters.len(), 0);
            output.play_sound(Sound::Explosion);
        } else if self.pause_tics > 0 {
            self.pause_tics -= 1;
        } else if let Some(rest) = self.counters.get_mut(self.active_index..)
            && let Some(column) = rest.chunk_by_mut(|a, b| a.column == b.column).next()
        {
            if elapsed_tics % SHOT_TICS == 0 {
                output.play_sound(Sound::Pistol);
            }
            let is_finished =
                |column: &[ScoreCounter]| column.iter().all(|counter| counter.value == counter.target);
            let was_finished = is_finished(column);
            column.iter_mut().for_each(ScoreCounter::advance_value);
            // The frag table detects one tic late that it has finished.
            let stopped =
                if column[0].column == ScoreColumn::FragTable { was_finished } else { is_finished(column) };
            if stopped {
                output.play_sound(if column[0].column == ScoreColumn::Frags {
                    Sound::PlayerDeath
                } else {
                    Sound::Explosion
                });
                (self.active_index, self.pause_tics) = (self.active_index + column.len(), PAUSE_TICS);
            }
        }
    }
}
