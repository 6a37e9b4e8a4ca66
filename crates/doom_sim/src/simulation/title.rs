//! The title loop: pages and demos in turn.

use alloc::format;

use super::{GameAction, GameState, Simulation};
use crate::content::Content;
use crate::event::Warned;
use crate::math::{TICS_PER_SECOND, Tics};
use crate::output::TicOutput;
use crate::rules::Music;

const DOOM_TITLE_TICS: Tics = 170;
const DOOM_2_TITLE_TICS: Tics = 11 * TICS_PER_SECOND;
const PAGE_TICS: Tics = 200;

/// A full-screen page of the title loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TitlePage {
    Title,
    Credits,
    /// The ordering information. The Ultimate DOOM shows the credits in its place.
    Ordering,
}

enum Step {
    Page(TitlePage),
    Demo(&'static str),
}

fn get_step(content: &Content, index: u8) -> Option<Step> {
    Some(match index {
        0 => Step::Page(TitlePage::Title),
        1 => Step::Demo("DEMO1"),
        2 => Step::Page(TitlePage::Credits),
        3 => Step::Demo("DEMO2"),
        4 if content.edition.has_episodes() => Step::Page(TitlePage::Ordering),
        4 => Step::Page(TitlePage::Title),
        5 => Step::Demo("DEMO3"),
        6 if content.version.has_fourth_demo() => Step::Demo("DEMO4"),
        _ => return None,
    })
}

/// The title's song. DOOM has a separate version for the OPL chip, which is used unless a later file replaces
/// the other.
fn select_title_music(content: &Content) -> Music {
    let find_file_index =
        |music| content.wad.find_lump(content.get_music_lump(music)).map(|id| content.wad.file_index(id));
    if !content.edition.has_episodes() {
        Music::Doom2Title
    } else if find_file_index(Music::TitleOpl) >= find_file_index(Music::Title) {
        Music::TitleOpl
    } else {
        Music::Title
    }
}

impl Simulation {
    /// Shows the step of the title loop at `index`, or the next one that works.
    #[doc(alias = "D_DoAdvanceDemo", alias = "D_StartTitle")]
    pub(super) fn show_title_step(&mut self, index: u8, output: &mut TicOutput) {
        (self.progression.playback, self.progression.action) = (None, None);
        self.set_paused(false, output);
        match get_step(&self.content, index) {
            None => return self.show_title_step(0, output),
            Some(Step::Page(page)) => self.show_page(page, output),
            Some(Step::Demo(name)) => {
                let Some(demo) = self.content.find_lump(self.rules().resolve_lump_name(name)) else {
                    return self.show_title_step(index + 1, output);
                };
                if let Err(error) = self.play_demo(demo.into(), output) {
                    output.report_event(Warned {
                        text: format!("{name} is left out of the title loop: {error}"),
                    });
                    return self.show_title_step(index + 1, output);
                }
            }
        }
        self.progression.title_step = Some(index);
    }

    fn show_page(&mut self, page: TitlePage, output: &mut TicOutput) {
        let tics_left = match page {
            TitlePage::Title if self.content.edition.has_episodes() => DOOM_TITLE_TICS,
            TitlePage::Title => DOOM_2_TITLE_TICS,
            TitlePage::Credits | TitlePage::Ordering => PAGE_TICS,
        };
        self.set_game_state(GameState::Title { page, tics_left }, output);
        if page == TitlePage::Title {
            output.play_music(self.content.get_music_lump(select_title_music(&self.content)), false);
        }
    }

    #[doc(alias = "D_PageTicker")]
    pub(super) fn run_title_tic(&mut self) {
        let progression = &mut self.progression;
        if let (GameState::Title { tics_left, .. }, Some(step)) =
            (&mut progression.game_state, progression.title_step)
        {
            *tics_left = tics_left.saturating_sub(1);
            if *tics_left < 0 {
                progression.action = Some(GameAction::Title(step.wrapping_add(1)));
            }
        }
    }
}
