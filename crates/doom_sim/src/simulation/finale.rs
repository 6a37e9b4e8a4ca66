//! The timing of the stories and endings.

use super::intermission::check_skip_request;
use super::{CastCall, GameState, Simulation};
use crate::map_info::{Ending, LevelExit};
use crate::math::Tics;
use crate::output::{ClientRequest, TicOutput};
use crate::rules::special::Exit;
use crate::rules::{Music, Sound};
use crate::wad::LevelId;
use crate::world::World;

const TICS_BEFORE_TYPING: Tics = 10;
const TICS_PER_LETTER: Tics = 3;
/// How long an episode's story stays once it is typed.
const READING_TICS: Tics = 250;
/// How soon a button may skip one of DOOM II's stories.
const MIN_TICS_BEFORE_SKIP: Tics = 50;
/// The typing speed and the reading time of a story that a press has accelerated.
const ACCELERATED_LETTERS_PER_TIC: i32 = 100;
const ACCELERATED_READING_TICS: Tics = 1000;

/// The bunny ending scrolls, and then adds bullet holes to "THE END".
const SCROLL_START_TIC: Tics = 230;
const THE_END_TIC: Tics = 1130;
const FIRST_SHOT_TIC: Tics = 1180;
const TICS_PER_SHOT: Tics = 5;
const MAX_BULLET_HOLES: i32 = 6;

#[derive(Clone, Debug, Hash)]
pub enum FinaleScene {
    Story,
    /// The picture of an [`Ending::Picture`].
    EndPicture,
    Bunny,
    Cast(CastCall),
}

#[derive(Clone, Debug, Hash)]
pub struct Finale {
    pub finished_level: LevelId,
    pub scene: FinaleScene,
    /// Tics since the story or the picture began.
    pub elapsed_tics: Tics,
    /// Whether a press has completed the story's text, so that the next one ends it.
    pub is_accelerated: bool,
}

/// Returns what follows the exit by which the level of `world` was completed.
pub fn get_taken_exit(world: &World) -> &LevelExit {
    world.content.map_info(world.setup.level).get_exit(world.exit.unwrap_or(Exit::Normal))
}

impl Finale {
    pub fn visible_letter_count(&self) -> usize {
        let typing_tics = self.elapsed_tics.saturating_sub(TICS_BEFORE_TYPING).max(0);
        if self.is_accelerated {
            typing_tics.saturating_mul(ACCELERATED_LETTERS_PER_TIC) as usize
        } else {
            (typing_tics / TICS_PER_LETTER) as usize
        }
    }

    /// Handles the players' buttons for one tic of the story, which `elapsed_tics` already counts. Returns whether
    /// the story ends.
    fn advance_story(&mut self, world: &mut World) -> bool {
        let length = get_taken_exit(world).story.as_ref().map_or(0, |story| story.text.len()) as Tics;
        let (compatibility, has_entry) =
            (world.setup.compatibility, world.content.map_info(self.finished_level).has_entry);
        let waits_for_press = self.finished_level.episode == 0 && !has_entry;
        let is_read = !waits_for_press && self.elapsed_tics > length * TICS_PER_LETTER + READING_TICS;
        if has_entry && compatibility.ends_custom_story_on_any_button() {
            is_read || is_any_button_down(world)
        } else if has_entry || compatibility.has_boom_finale {
            let is_pressed = check_skip_request(world);
            let is_second_press = is_pressed && self.is_accelerated;
            self.is_accelerated |= is_pressed;
            let accelerated_tics = length / ACCELERATED_LETTERS_PER_TIC + ACCELERATED_READING_TICS;
            if self.is_accelerated {
                is_second_press || self.elapsed_tics > accelerated_tics
            } else {
                is_read
            }
        } else {
            is_read || waits_for_press && self.is_skipped_in_vanilla(world)
        }
    }

    fn is_skipped_in_vanilla(&self, world: &World) -> bool {
        self.elapsed_tics > MIN_TICS_BEFORE_SKIP + 1 && is_any_button_down(world)
    }

    /// The number of columns that the bunny's picture has scrolled by.
    pub fn scroll_offset(&self) -> i32 {
        self.elapsed_tics.saturating_sub(SCROLL_START_TIC) / 2
    }

    /// How many bullet holes "THE END" has, once it shows.
    pub fn bullet_hole_count(&self) -> Option<i32> {
        (self.elapsed_tics >= THE_END_TIC)
            .then(|| ((self.elapsed_tics - FIRST_SHOT_TIC) / TICS_PER_SHOT).clamp(0, MAX_BULLET_HOLES))
    }
}

fn is_any_button_down(world: &World) -> bool {
    world.players.iter().any(|player| player.in_game && !player.ticcmd.buttons.is_empty())
}

impl Simulation {
    #[doc(alias = "F_StartFinale")]
    pub(super) fn start_finale(&mut self, output: &mut TicOutput) {
        let Some(world) = &self.world else { return };
        let (finished_level, music) =
            (world.setup.level, get_taken_exit(world).story.as_ref().map(|story| story.music));
        let finale =
            Finale { finished_level, scene: FinaleScene::Story, elapsed_tics: 0, is_accelerated: false };
        self.set_game_state(GameState::Finale(finale), output);
        music.into_iter().for_each(|music| output.play_music(music, true));
    }

    #[doc(alias = "F_Ticker")]
    pub(super) fn run_finale_tic(&mut self, output: &mut TicOutput) {
        let (GameState::Finale(finale), Some(world)) = (&mut self.progression.game_state, &mut self.world)
        else {
            return;
        };
        let (content, previous_hole_count) = (&self.content, finale.bullet_hole_count().unwrap_or(0));
        finale.elapsed_tics = finale.elapsed_tics.saturating_add(1);
        let starts_ending = match finale.scene {
            FinaleScene::Story => finale.advance_story(world),
            // The original tests the buttons in the cast call too, and restarts it.
            FinaleScene::Cast(_) => {
                !world.setup.compatibility.has_boom_finale
                    && !content.map_info(finale.finished_level).has_entry
                    && finale.is_skipped_in_vanilla(world)
            }
            FinaleScene::EndPicture | FinaleScene::Bunny => false,
        };
        if starts_ending {
            let Some(ending) = get_taken_exit(world).ending else { return self.queue_next_level() };
            output.requests.push(ClientRequest::StartWipe);
            match ending {
                Ending::Picture(_) => (finale.scene, finale.elapsed_tics) = (FinaleScene::EndPicture, 0),
                Ending::Bunny => {
                    (finale.scene, finale.elapsed_tics) = (FinaleScene::Bunny, 0);
                    output.play_music(content.get_music_lump(Music::Bunny), false);
                }
                Ending::Cast => {
                    finale.scene = FinaleScene::Cast(CastCall::new(content.rules(false)));
                    output.play_music(content.get_music_lump(Music::Map31), true);
                }
            }
        }
        match &mut finale.scene {
            FinaleScene::Cast(cast) => {
                cast.run_tic(content.rules(false)).into_iter().for_each(|sound| output.play_sound(sound))
            }
            FinaleScene::Bunny => {
                if finale.bullet_hole_count() > Some(previous_hole_count) {
                    output.play_sound(Sound::Pistol);
                }
            }
            FinaleScene::Story | FinaleScene::EndPicture => {}
        }
    }
}
