//! Prompts: messages and yes-or-no questions in the center of the screen.

use alloc::string::String;

use super::{Menu, MenuContext, SaveRequest};
use crate::Key;

use crate::command::HostCommand;
use crate::event::QuitRequested;
use crate::rules::Sound;
use crate::setup::Skill;

/// The sounds of which one plays on quitting: first DOOM's, then DOOM II's.
const QUIT_SOUNDS: [[Sound; 8]; 2] = {
    use Sound::*;
    [
        [PlayerDeath, DemonPain, ZombiePain, Gib, Teleport, ZombieSight1, ZombieSight3, DemonAttack],
        [VileActive, PowerUp, BossCube, Gib, RevenantSwing, KnightDeath, ArachnotronActive, DemonAttack],
    ]
};

#[derive(Clone, Copy, Debug)]
pub enum Question {
    Nightmare,
    EndGame,
    Quit,
    Quicksave(usize),
    Quickload(usize),
}

#[derive(Clone, Debug)]
pub struct Prompt {
    text: String,
    /// The question to confirm. If it is `None`, any key dismisses the prompt.
    question: Option<Question>,
}

impl Menu {
    pub fn prompt(&self) -> Option<&str> {
        self.prompt.as_ref().map(|prompt| prompt.text.as_str())
    }

    /// Shows the error message `reason` as a prompt, wrapped to the screen's width.
    pub fn show_error(&mut self, reason: &str, context: &MenuContext<'_>) {
        self.show_prompt(&(context.font.wrap_text(&context.simulation.content, reason) + "\n\npress a key."));
    }

    pub(super) fn show_prompt(&mut self, text: &str) {
        (self.is_open, self.edited_name, self.prompt) =
            (true, None, Some(Prompt { text: text.into(), question: None }));
    }

    #[doc(alias = "M_StartMessage")]
    pub(super) fn ask_question(&mut self, question: Question, text: &str) {
        (self.is_open, self.prompt) = (true, Some(Prompt { text: text.into(), question: Some(question) }));
    }

    /// Handles `key` while a prompt is showing, and returns whether it was an answer. Any answer closes the menu.
    pub(super) fn handle_prompt_key(&mut self, key: Key, context: &mut MenuContext<'_>) -> bool {
        let is_answer = matches!(key, Key(b'y' | b'n') | Key::SPACE | Key::ESCAPE);
        let Some(prompt) = self.prompt.take_if(|prompt| is_answer || prompt.question.is_none()) else {
            return false;
        };
        match prompt.question.filter(|_| key == Key(b'y')) {
            Some(Question::Nightmare) => self.start_game(Skill::Nightmare, context),
            Some(Question::EndGame) => context.host_commands.push(HostCommand::EndGame),
            Some(Question::Quit) => {
                let sounds = QUIT_SOUNDS[usize::from(!context.simulation.content.edition.has_episodes())];
                context.play_sound(sounds[(context.simulation.progression.tic / 4) as usize % sounds.len()]);
                context.events.push(QuitRequested {}.into());
                self.is_open = false;
                return true;
            }
            Some(Question::Quicksave(slot)) => {
                self.request = Some(SaveRequest::Save {
                    slot,
                    name: self.get_slot_name(slot, context.slots, &context.simulation.content).into(),
                });
                context.play_sound(Sound::ExitSwitch);
            }
            Some(Question::Quickload(slot)) => {
                self.request = Some(SaveRequest::Load { slot });
                context.play_sound(Sound::ExitSwitch);
            }
            None => {}
        }
        self.is_open = false;
        context.play_sound(Sound::ExitSwitch);
        true
    }
}
