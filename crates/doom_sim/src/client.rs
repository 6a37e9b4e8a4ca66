//! The client: everything that depends on who is watching, or on the settings.
//!
//! It turns input into ticcmds and host commands, and a simulation's output into sound, messages and frames. It
//! reads a [`Simulation`] and never modifies one.

mod audio;
mod automap;
mod border;
mod cheats;
mod compositor;
mod controls;
mod face;
mod finale;
mod font;
mod host_message;
mod hud;
mod hud_visibility;
mod intermission;
mod intermission_animations;
mod intermission_backdrop;
mod lump_name;
mod menu;
mod messages;
mod mouse;
mod music_changer;
mod painter;
mod palette_flash;
mod permissions;
mod save_slots;
pub mod state;
mod status_bar;
mod text;
mod ticcmd_builder;
mod transliteration;
mod weapon_selection;
mod wipe;

use alloc::vec::Vec;
use core::mem::{replace, take};

pub use audio::{INSTRUMENT_BANK_LUMP, MusicStatus};
pub use compositor::{Compositor, FrameRequest};
pub use hud_visibility::HudVisibility;
pub use menu::SaveRequest;
pub use permissions::Permissions;
pub use save_slots::{SAVE_SLOTS, SaveSlot};
pub use ticcmd_builder::{TicCommandBuilder, TicCommandSettings};

use self::audio::Audio;
use self::cheats::CheatParser;
use self::controls::Controls;
use self::font::Font;
use self::host_message::HostMessage;
use self::hud::Hud;
use self::intermission_animations::IntermissionAnimations;
use self::intermission_backdrop::Backdrop;
use self::menu::Menu;
use self::music_changer::MusicChanger;
use self::save_slots::Slots;
use self::wipe::ScreenWipe;
use crate::command::HostCommand;
use crate::event::{EventKind, HostCommandApplied, SettingsChanged};
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::math::Random;
use crate::output::{ClientRequest, TicOutput};
use crate::simulation::{GameState, Simulation};
use crate::{Options, Settings};

/// The size of the original's screen, in whose coordinates the interface is laid out at every resolution.
const WIDTH: i32 = 320;
const HEIGHT: i32 = 200;
/// The first row of the status bar.
const STATUS_BAR_TOP: i32 = 168;

pub struct Client {
    pub settings: Settings,
    pub hud_visibility: HudVisibility,
    pub huds: [Hud; MAX_PLAYERS],
    pub wipe: Option<ScreenWipe>,
    /// Whether a screen wipe starts at the end of the next tic.
    pub is_wipe_pending: bool,
    /// Whether frames keep showing the previous screen until the pending wipe starts from it.
    holds_frame: bool,
    pub menu: Menu,
    pub slots: Slots,
    pub audio: Audio,
    pub controls: Controls,
    /// The simulation's and the client's events, until the facade takes them.
    pub events: Vec<EventKind>,
    /// The console player's commands from the menu and the cheat codes, until the facade takes them.
    pub host_commands: Vec<HostCommand>,
    permissions: Permissions,
    host_message: Option<HostMessage>,
    local_player: PlayerId,
    uses_wipes: bool,
    /// The animations of the latest intermission.
    intermission_animations: Option<IntermissionAnimations>,
    music_changer: MusicChanger,
    cheat_parser: CheatParser,
    font: Font,
}

impl Client {
    pub fn new(simulation: &Simulation, options: &Options) -> Self {
        let mut client = Self {
            settings: options.settings.clamp_values(),
            hud_visibility: HudVisibility::ALL,
            huds: Default::default(),
            wipe: None,
            is_wipe_pending: false,
            holds_frame: false,
            menu: Menu::default(),
            slots: Slots::default(),
            music_changer: MusicChanger::default(),
            audio: Audio::new(simulation.content.clone()),
            controls: Controls::new(options.turbo),
            events: Vec::new(),
            host_commands: Vec::new(),
            permissions: Permissions::ALL,
            host_message: None,
            local_player: options.console_player,
            uses_wipes: options.melt,
            intermission_animations: None,
            cheat_parser: CheatParser::default(),
            font: Font::new(&simulation.content),
        };
        client.audio.set_volumes(&client.settings, &mut client.events);
        client
    }

    /// The player who has the keyboard and whose view is shown by default. In a demo, that is its recorder. If
    /// the configured player is not in the game, it is the first player who is.
    #[inline]
    pub fn get_console_player(&self, simulation: &Simulation) -> PlayerId {
        if let Some(playback) = &simulation.progression.playback {
            return playback.recorded_player;
        }
        let is_in_game =
            |&id: &PlayerId| simulation.active_world().is_none_or(|world| world.players[id].in_game);
        [self.local_player].into_iter().chain(PlayerId::ALL).find(is_in_game).unwrap_or_default()
    }

    /// Takes the events and requests out of `output`, which `simulation` has just written, and acts on them.
    pub fn apply_output(&mut self, simulation: &Simulation, output: &mut TicOutput) {
        for event in &output.events {
            self.update_huds(event);
            match event {
                EventKind::LevelLoaded(_) => {
                    self.controls.reset_for_level();
                    self.music_changer = MusicChanger::default();
                }
                EventKind::HostCommandApplied(HostCommandApplied {
                    command: HostCommand::StartGame { .. } | HostCommand::EndGame,
                    ..
                }) => self.menu.close_menu(),
                _ => {}
            }
        }
        self.events.append(&mut output.events);
        let console_player = self.get_console_player(simulation);
        for request in &output.requests {
            self.apply_request(simulation, request, console_player);
        }
        output.requests.clear();
    }

    #[inline]
    fn apply_request(&mut self, simulation: &Simulation, request: &ClientRequest, console_player: PlayerId) {
        let intermission = match &simulation.progression.game_state {
            GameState::Intermission(intermission) => Some(&**intermission),
            _ => None,
        };
        let get_map_episode =
            |intermission| Backdrop::select_for(intermission, &simulation.content).episode();
        match *request {
            ClientRequest::Sound(ref request) => {
                self.audio.apply_request(request, simulation, console_player, &mut self.events);
            }
            ClientRequest::ShowMessage(player, text) => {
                self.huds[player].messages.post_message(simulation.get_text(text));
            }
            ClientRequest::ShowTurboWarning(player) => self.huds[console_player].post_turbo_warning(player),
            ClientRequest::ShowDemoSaved => self.huds[console_player].post_save_message(simulation),
            ClientRequest::ResetHud { player, weapons } => self.huds[player].reset_for_spawn(weapons),
            ClientRequest::ResetRandom => self.audio.random = Random::default(),
            ClientRequest::StartWipe => self.is_wipe_pending = true,
            ClientRequest::RestartIntermissionAnimations => {
                let episode = intermission.map_or(0, get_map_episode);
                self.intermission_animations =
                    Some(IntermissionAnimations::new(episode, &mut self.audio.random));
            }
            ClientRequest::AdvanceIntermissionAnimations { shows_scores } => {
                if let (Some(intermission), Some(animations)) =
                    (intermission, &mut self.intermission_animations)
                {
                    animations.run_tic(
                        get_map_episode(intermission),
                        intermission.next_level.map,
                        shows_scores,
                    );
                }
            }
        }
    }

    /// Advances the menu and the HUDs after a tic of `simulation`, and starts a pending screen wipe.
    #[inline]
    pub fn finish_tic(&mut self, simulation: &Simulation) {
        self.menu.run_tic();
        self.run_hud_tic(simulation);
        self.host_message.take_if(HostMessage::run_tic);
        self.holds_frame = false;
        if take(&mut self.is_wipe_pending) && self.uses_wipes {
            self.wipe = Some(ScreenWipe::new(simulation.progression.tic));
        }
    }

    /// Ends any screen wipe in progress after the game has been replaced between two tics, and keeps the current
    /// frame for the pending wipe.
    pub fn hold_frame(&mut self) {
        (self.wipe, self.holds_frame) = (None, self.is_wipe_pending && self.uses_wipes);
    }

    /// Advances the screen wipe by one step. Returns false if none is in progress.
    #[inline]
    pub fn advance_wipe(&mut self) -> bool {
        self.wipe.take_if(|wipe| wipe.is_over());
        let Some(wipe) = &mut self.wipe else { return false };
        wipe.advance_step(&mut self.audio.random);
        self.controls.mark_inputs_stale();
        true
    }

    /// Ends the sound effects that have played out, moves the others with their emitters, and runs the music
    /// changers.
    #[inline]
    pub fn update_sounds(&mut self, simulation: &Simulation) {
        let console_player = self.get_console_player(simulation);
        self.audio.update_sounds(simulation, console_player, &mut self.events);
        match simulation.level_world() {
            Some(world) if world.map.music_changers.is_empty() => {}
            Some(world) => {
                if let Some(song) = self.music_changer.advance_to(world, console_player) {
                    self.audio.play_music(song, true, &mut self.events);
                }
            }
            None => self.music_changer = MusicChanger::default(),
        }
    }

    pub fn permissions(&self) -> Permissions {
        self.permissions
    }

    /// Replaces the permissions, and closes the menu or the automaps if they may show a revoked feature.
    pub fn set_permissions(&mut self, permissions: Permissions) {
        let get_menu_flags = |Permissions { menu, save_and_load, quit, .. }| [menu, save_and_load, quit];
        if get_menu_flags(replace(&mut self.permissions, permissions)) != get_menu_flags(permissions) {
            self.menu.reset_main_page();
        }
        self.close_forbidden_automaps();
    }

    /// Shows the error message `reason` as a prompt.
    pub fn show_error(&mut self, simulation: &Simulation, reason: &str) {
        self.with_menu(simulation, |menu, context| menu.show_error(reason, context));
    }

    pub fn set_settings(&mut self, settings: Settings) {
        let old = replace(&mut self.settings, settings.clamp_values());
        self.report_settings_change(old);
    }

    /// Applies the volumes and reports a [`SettingsChanged`], if the settings differ from `old`.
    pub fn report_settings_change(&mut self, old: Settings) {
        if old != self.settings {
            self.audio.set_volumes(&self.settings, &mut self.events);
            self.report_event(SettingsChanged { old, new: self.settings });
        }
    }

    pub fn report_event(&mut self, event: impl Into<EventKind>) {
        self.events.push(event.into());
    }
}
