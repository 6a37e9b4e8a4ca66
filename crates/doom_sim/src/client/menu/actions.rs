//! Carries out the menu's items, quicksave and quickload.

use alloc::format;

use super::pages::{ItemAction, Page, Slider};
use super::prompt::Question;
use super::{Menu, MenuContext, QuickSlot, SaveRequest};
use crate::Screen;
use crate::art::GAMMA_LEVELS;
use crate::client::SaveSlot;
use crate::command::HostCommand;
use crate::rules::{Sound, StringId};
use crate::setup::Skill;
use crate::wad::Edition;

impl MenuContext<'_> {
    pub(super) fn adjust_slider(&mut self, slider: Slider, increases: bool) {
        let (value, min, max) = slider.get_setting(self.settings);
        *value = value.saturating_add_signed(if increases { 1 } else { -1 }).clamp(min, max);
        self.audio.set_volumes(self.settings, self.events);
    }

    pub(super) fn cycle_gamma(&mut self) {
        self.settings.gamma = (self.settings.gamma + 1) % GAMMA_LEVELS as u8;
        self.messages
            .post_message(self.simulation.get_text(StringId::for_gamma_level(self.settings.gamma.into())));
    }
}

impl Menu {
    pub(super) fn activate_item(&mut self, action: ItemAction, context: &mut MenuContext<'_>) {
        let (edition, version) = (context.simulation.content.edition, context.simulation.content.version);
        match action {
            ItemAction::Spacer => {}
            ItemAction::Open(page) => self.open_page(page),
            ItemAction::NewGame => {
                let has_choice = context.simulation.content.episodes().len() > 1;
                self.open_page(if has_choice { Page::Episodes } else { Page::Skills })
            }
            ItemAction::Episode(level) if edition == Edition::Shareware && level.episode > 1 => {
                self.show_prompt(context.simulation.get_text(StringId::SharewareEpisode));
            }
            ItemAction::Episode(level) => {
                self.first_level = Some(level);
                self.open_page(Page::Skills);
            }
            ItemAction::Skill(Skill::Nightmare) => self
                .ask_question(Question::Nightmare, context.simulation.get_text(StringId::ConfirmNightmare)),
            ItemAction::Skill(skill) => self.start_game(skill, context),
            ItemAction::Help => {
                self.open_page(if !version.has_ultimate_menus() { Page::FirstHelp } else { Page::LastHelp })
            }
            ItemAction::NextHelp if self.page == Page::FirstHelp && edition.has_episodes() => {
                self.open_page(Page::LastHelp)
            }
            ItemAction::NextHelp => self.open_page(Page::Main),
            ItemAction::Quit => {
                let message = context.simulation.get_text(StringId::for_quit_message(
                    edition,
                    context.simulation.progression.tic as usize,
                ));
                self.ask_question(
                    Question::Quit,
                    &format!("{message}\n\n{}", context.simulation.get_text(StringId::ConfirmQuit)),
                );
            }
            ItemAction::EndGame if context.simulation.is_user_game() => {
                self.ask_question(Question::EndGame, context.simulation.get_text(StringId::ConfirmEndGame))
            }
            ItemAction::EndGame => context.play_sound(Sound::Oof),
            ItemAction::Messages => {
                context.settings.messages ^= true;
                context.messages.post_priority_message(context.simulation.get_text(
                    if context.settings.messages { StringId::MessagesOn } else { StringId::MessagesOff },
                ));
            }
            ItemAction::Detail => {
                context.settings.low_detail ^= true;
                context.messages.post_message(context.simulation.get_text(if context.settings.low_detail {
                    StringId::LowDetail
                } else {
                    StringId::HighDetail
                }));
            }
            ItemAction::Slider(slider) => context.adjust_slider(slider, true),
            ItemAction::SaveMenu if !context.simulation.is_user_game() => {
                self.show_prompt(context.simulation.get_text(StringId::NoSaveOutsideGame))
            }
            ItemAction::SaveMenu if context.simulation.screen() == Screen::Level => {
                self.open_page(Page::Save)
            }
            ItemAction::SaveMenu => {}
            ItemAction::Save => {
                if self.check_overwrite(self.cursor, context) {
                    self.edited_name =
                        Some(context.slots[self.cursor].as_ref().map_or("", SaveSlot::label).into());
                }
            }
            ItemAction::Load => {
                (self.request, self.is_open) = (Some(SaveRequest::Load { slot: self.cursor }), false)
            }
        }
    }

    pub(super) fn start_game(&mut self, skill: Skill, context: &mut MenuContext<'_>) {
        let level = self.first_level.unwrap_or(context.simulation.content.first_level());
        context.host_commands.push(HostCommand::StartGame { level, skill });
        self.is_open = false;
    }

    #[doc(alias = "M_QuickSave")]
    pub(super) fn request_quicksave(&mut self, context: &mut MenuContext<'_>) {
        match self.quick_slot {
            _ if !context.simulation.is_user_game() => context.play_sound(Sound::Oof),
            _ if context.simulation.screen() != Screen::Level => {}
            QuickSlot::Set(slot) => {
                if self.check_overwrite(slot, context) {
                    self.ask_slot_question(
                        slot,
                        Question::Quicksave(slot),
                        StringId::ConfirmQuicksave,
                        context,
                    );
                } else {
                    self.quick_slot = QuickSlot::Unset;
                }
            }
            QuickSlot::Unset | QuickSlot::Picking => {
                self.quick_slot = QuickSlot::Picking;
                self.open_page(Page::Save);
            }
        }
    }

    #[doc(alias = "M_QuickLoad")]
    pub(super) fn request_quickload(&mut self, context: &MenuContext<'_>) {
        match self.quick_slot {
            QuickSlot::Set(slot) => {
                self.ask_slot_question(slot, Question::Quickload(slot), StringId::ConfirmQuickload, context)
            }
            QuickSlot::Unset | QuickSlot::Picking => {
                self.show_prompt(context.simulation.get_text(StringId::NoQuicksaveSlot))
            }
        }
    }

    /// Returns whether `slot` may be overwritten. If not, it shows a prompt with the reason.
    fn check_overwrite(&mut self, slot: usize, context: &MenuContext<'_>) -> bool {
        let error = context.slots[slot].as_ref().and_then(SaveSlot::find_overwrite_error);
        error.inspect(|reason| self.show_error(reason, context)).is_none()
    }

    fn ask_slot_question(
        &mut self,
        slot: usize,
        question: Question,
        text: StringId,
        context: &MenuContext<'_>,
    ) {
        let (before, after) = context
            .simulation
            .get_text(text)
            .split_once("%s")
            .unwrap_or((context.simulation.get_text(text), ""));
        let text =
            [before, self.get_slot_name(slot, context.slots, &context.simulation.content), after].concat();
        self.ask_question(question, &text);
    }
}
