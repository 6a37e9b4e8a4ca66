//! The timing of the screen between levels.

mod scoreboard;

use alloc::boxed::Box;

pub use scoreboard::{ScoreColumn, ScoreCounter, Scoreboard, collect_scores, compute_frag_score};

use super::{GameState, Simulation};
use crate::command::Buttons;
use crate::math::{TICS_PER_SECOND, Tics};
use crate::output::{ClientRequest, TicOutput};
use crate::rules::{Music, Sound};
use crate::setup::GameMode;
use crate::wad::LevelId;
use crate::world::World;

const NEXT_LOCATION_TICS: Tics = 4 * TICS_PER_SECOND;
const LEAVING_TICS: Tics = 10;

/// Values that one intermission leaves for the next, because the original does not reset them.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct IntermissionCarryover {
    /// Once a co-op game has had a frag, the column stays.
    pub shows_frags: bool,
    /// The "you are here" pointer is visible on its first tic, except in the first intermission.
    pub is_pointer_visible: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntermissionPhase {
    Scores,
    /// The episode's map, with a pointer to the next level.
    NextLocation {
        tics_left: Tics,
    },
    Leaving {
        tics_left: Tics,
    },
}

#[derive(Clone, Debug, Hash)]
#[doc(alias = "wbstartstruct_t")]
pub struct Intermission {
    pub finished_level: LevelId,
    pub next_level: LevelId,
    pub phase: IntermissionPhase,
    pub scoreboard: Scoreboard,
    pub is_pointer_visible: bool,
    /// Tics since it began.
    pub elapsed_tics: Tics,
}

impl Intermission {
    pub(super) fn new(
        world: &World,
        next: LevelId,
        par_seconds: i32,
        carryover: &mut IntermissionCarryover,
    ) -> Self {
        carryover.shows_frags |=
            world.setup.mode == GameMode::Cooperative && collect_scores(world).any(|score| score.frags != 0);
        Self {
            finished_level: world.setup.level,
            next_level: next,
            phase: IntermissionPhase::Scores,
            scoreboard: Scoreboard::new(world, par_seconds, carryover.shows_frags),

            is_pointer_visible: carryover.is_pointer_visible,
            elapsed_tics: 0,
        }
    }

    /// Counts down the current phase and starts the next when it ends. Returns whether the last has ended.
    fn advance_phase(&mut self, is_skipped: bool) -> bool {
        let (IntermissionPhase::NextLocation { tics_left } | IntermissionPhase::Leaving { tics_left }) =
            &mut self.phase
        else {
            return false;
        };
        *tics_left = tics_left.saturating_sub(1);
        match self.phase {
            IntermissionPhase::NextLocation { tics_left } if tics_left > 0 && !is_skipped => {
                self.is_pointer_visible = tics_left % 32 < 20
            }
            IntermissionPhase::NextLocation { .. } => self.start_leaving(),
            _ => {}
        }
        matches!(self.phase, IntermissionPhase::Leaving { tics_left: ..=0 })
    }

    fn start_leaving(&mut self) {
        (self.phase, self.is_pointer_visible) =
            (IntermissionPhase::Leaving { tics_left: LEAVING_TICS }, true);
    }
}

/// Whether any player has newly pressed fire or use.
#[doc(alias = "WI_checkForAccelerate")]
pub(super) fn check_skip_request(world: &mut World) -> bool {
    let mut is_skipped = false;
    for player in world.players.iter_mut().filter(|player| player.in_game) {
        for (button, held) in
            [(Buttons::ATTACK, &mut player.attack_held), (Buttons::USE, &mut player.use_held)]
        {
            let is_down = player.ticcmd.buttons.contains(button);
            is_skipped |= is_down && !*held;
            *held = is_down;
        }
    }
    is_skipped
}

impl Simulation {
    #[doc(alias = "WI_Start")]
    pub(super) fn start_intermission(&mut self, intermission: Box<Intermission>, output: &mut TicOutput) {
        self.progression.intermission_carryover.is_pointer_visible = true;
        self.set_game_state(GameState::Intermission(intermission), output);
        output.requests.push(ClientRequest::RestartIntermissionAnimations);
        let has_episodes = self.content.edition.has_episodes();
        let music = if has_episodes { Music::Intermission } else { Music::Doom2Intermission };
        output.play_music(self.content.get_music_lump(music), true);
    }

    #[doc(alias = "WI_Ticker")]
    pub(super) fn run_intermission_tic(&mut self, output: &mut TicOutput) {
        let (GameState::Intermission(intermission), Some(world)) =
            (&mut self.progression.game_state, &mut self.world)
        else {
            return;
        };
        let is_skipped = check_skip_request(world);
        let shows_scores = intermission.phase == IntermissionPhase::Scores;
        intermission.elapsed_tics = intermission.elapsed_tics.wrapping_add(1);
        output.requests.push(ClientRequest::AdvanceIntermissionAnimations { shows_scores });
        if !shows_scores {
            if intermission.advance_phase(is_skipped) {
                self.leave_intermission(output);
            }
        } else if !intermission.scoreboard.is_finished() {
            intermission.scoreboard.run_tic(is_skipped, intermission.elapsed_tics, output);
        } else if is_skipped {
            output.play_sound(if world.setup.mode.is_deathmatch() { Sound::Gib } else { Sound::ShotgunCock });
            if self.content.map_info(intermission.finished_level).skips_next_location {
                self.leave_intermission(output);
            } else if intermission.finished_level.episode == 0 {
                intermission.start_leaving();
            } else {
                intermission.phase = IntermissionPhase::NextLocation { tics_left: NEXT_LOCATION_TICS };
                output.requests.push(ClientRequest::RestartIntermissionAnimations);
            }
        }
    }
}
