//! Routes input to the menu, the automap and the cheat parser, and the remainder to the ticcmd builders.

use alloc::collections::VecDeque;
use core::mem::{replace, take};

use super::Client;
use super::menu::{Menu, MenuContext};
use super::mouse::MouseButtons;
use super::ticcmd_builder::{TicCommandBuilder, TicCommandSettings};
use crate::command::{Buttons, HostCommand, TicCommand};
use crate::event::TitleInputReceived;
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::inventory::Life;
use crate::math::{Angle, Fixed};
use crate::simulation::{DemoFormat, Simulation};
use crate::world::PlayerSnapshot;
use crate::{Action, Input, Key};

/// The maximum number of inputs that wait for a tic. Beyond it, the older half is dropped and every control is
/// released.
const MAX_QUEUED_INPUTS: usize = 1 << 12;

pub struct Controls {
    queue: VecDeque<Input>,
    /// The number of inputs at the front of `queue` that arrived during a screen wipe. Presses among them that
    /// have already been released were meant for the previous screen, and are discarded.
    stale_count: usize,
    builders: [TicCommandBuilder; MAX_PLAYERS],
    /// For each player, a ticcmd that replaces the builder's on the next tic.
    overrides: [Option<TicCommand>; MAX_PLAYERS],
    /// For each player, whether the host has already taken the next tic's ticcmd from the builder.
    is_sampled: [bool; MAX_PLAYERS],
    mouse_buttons: MouseButtons,
    is_pause_pressed: bool,
    turbo: u16,
    /// The player whose view the console player has switched to with F12.
    pub spied_player: Option<PlayerId>,
}

impl Controls {
    pub(super) fn new(turbo: u16) -> Self {
        Self {
            queue: VecDeque::new(),
            stale_count: 0,
            builders: Default::default(),
            overrides: Default::default(),
            is_sampled: Default::default(),
            mouse_buttons: MouseButtons::empty(),
            is_pause_pressed: false,
            turbo,
            spied_player: None,
        }
    }

    pub fn has_queued_input(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(super) fn mark_inputs_stale(&mut self) {
        self.stale_count = self.queue.len();
    }

    pub fn reset_for_level(&mut self) {
        self.spied_player = None;
        self.builders.iter_mut().for_each(TicCommandBuilder::release_keys);
    }

    /// Discards the input for a tic whose ticcmds come from elsewhere.
    #[inline]
    pub fn discard_ticcmds(&mut self) {
        (self.overrides, self.is_sampled, self.is_pause_pressed) = Default::default();
        self.builders.iter_mut().for_each(TicCommandBuilder::discard_pending_input);
    }

    /// The angle by which the mouse has turned `player` beyond the view at `fraction` of the last tic.
    pub fn compute_view_lead(&self, simulation: &Simulation, player: PlayerId, fraction: Fixed) -> Angle {
        let Some(world) = simulation
            .level_world()
            .filter(|world| simulation.has_world_advanced && world.players[player].life == Life::Alive)
        else {
            return Angle::ZERO;
        };
        let mobj = world.get_player_mobj(player);
        let has_turned = mobj.get_previous_pose(world.time).1 != mobj.angle;
        self.builders[player].compute_view_lead(if has_turned { fraction } else { Fixed::ONE })
    }
}

impl Client {
    /// Applies continuous input at once, and queues the rest for the next tic.
    pub fn queue_input(&mut self, input: Input, simulation: &Simulation) {
        let settings = self.get_ticcmd_settings();
        let Controls { queue, builders, stale_count, overrides, .. } = &mut self.controls;
        match input {
            Input::Analog { player, forward, side, turn } => {
                return builders[player].set_axes(forward, side, turn);
            }
            Input::Command { player, command } => return overrides[player] = Some(command),
            Input::Turn { player, dx } => {
                if simulation.is_user_game()
                    && !self.menu.is_open
                    && self.wipe.is_none_or(|wipe| wipe.is_over())
                {
                    builders[player].settings = settings;
                    builders[player].add_mouse_turn(dx);
                }
                return;
            }
            Input::ReleaseAll => builders.iter_mut().for_each(|builder| builder.set_axes(0.0, 0.0, 0.0)),
            Input::Char(_) => self.menu.enable_char_input(),
            _ => {}
        }
        if queue.len() >= MAX_QUEUED_INPUTS {
            queue.drain(..MAX_QUEUED_INPUTS / 2);
            (queue[0], *stale_count) = (Input::ReleaseAll, 0);
        }
        queue.push_back(input);
    }

    /// Builds each player's ticcmd. While a demo is recorded, each is rounded to what `demo_format` can store.
    #[inline]
    pub fn build_ticcmds(
        &mut self,
        simulation: &Simulation,
        demo_format: Option<DemoFormat>,
    ) -> [TicCommand; MAX_PLAYERS] {
        let mut ticcmds = [TicCommand::default(); _];
        let Some(world) = simulation.active_world().filter(|_| !simulation.is_demo()) else {
            self.controls.discard_ticcmds();
            return ticcmds;
        };
        for player in PlayerId::ALL.into_iter().filter_map(|id| world.get_player_snapshot(id)) {
            let replacement = self.controls.overrides[player.id].take();
            // After a sample, what remains in the builder belongs to later tics.
            if !take(&mut self.controls.is_sampled[player.id]) && replacement.is_some() {
                self.controls.builders[player.id].discard_pending_input();
            }
            ticcmds[player.id] = self.build_ticcmd(simulation, &player, replacement, demo_format);
        }
        ticcmds
    }

    /// Builds the ticcmd of `player` ahead of the next tic.
    pub fn sample_ticcmd(
        &mut self,
        simulation: &Simulation,
        player: &PlayerSnapshot,
        demo_format: Option<DemoFormat>,
    ) -> TicCommand {
        self.controls.is_sampled[player.id] = true;
        self.build_ticcmd(simulation, player, None, demo_format)
    }

    /// Returns `replacement`, or else builds the ticcmd of `player`. Either is rounded for `demo_format`.
    #[inline]
    fn build_ticcmd(
        &mut self,
        simulation: &Simulation,
        player: &PlayerSnapshot,
        replacement: Option<TicCommand>,
        demo_format: Option<DemoFormat>,
    ) -> TicCommand {
        let rounds_turns = demo_format == Some(DemoFormat::Classic);
        let settings = TicCommandSettings { rounds_turns, ..self.get_ticcmd_settings() };
        let builder = &mut self.controls.builders[player.id];
        builder.settings = settings;
        builder.adopt_rules(simulation);

        let ticcmd = replacement.unwrap_or_else(|| builder.build_ticcmd(player));
        let mut ticcmd = demo_format.map_or(ticcmd, |format| format.round_ticcmd(ticcmd));
        if self.controls.is_pause_pressed && player.id == self.get_console_player(simulation) {
            (ticcmd.buttons, self.controls.is_pause_pressed) = (Buttons::PAUSE, false);
        }
        ticcmd
    }

    fn get_ticcmd_settings(&self) -> TicCommandSettings {
        TicCommandSettings { turbo: self.controls.turbo, ..TicCommandSettings::from(&self.settings) }
    }

    /// Handles the oldest queued input.
    #[doc(alias = "D_ProcessEvents")]
    pub fn process_next_input(&mut self, simulation: &Simulation) {
        if let Some(input) = self.controls.queue.pop_front() {
            self.handle_input(input, simulation);
        }
        if self.controls.stale_count == 1 {
            self.controls.builders.iter_mut().for_each(TicCommandBuilder::discard_presses);
        }
        self.controls.stale_count = self.controls.stale_count.saturating_sub(1);
    }

    fn handle_input(&mut self, input: Input, simulation: &Simulation) {
        let console_player = self.get_console_player(simulation);
        match input {
            Input::KeyDown(key) | Input::UiKeyDown(key) => {
                if !self.handle_key_down(key, input, simulation) && matches!(input, Input::KeyDown(_)) {
                    self.controls.builders[console_player].set_key(key, true);
                }
            }
            Input::KeyUp(key) | Input::UiKeyUp(key) => {
                self.huds[console_player].automap.handle_key_up(key);
                if matches!(input, Input::KeyUp(_)) {
                    self.controls.builders[console_player].set_key(key, false);
                }
            }
            Input::Char(character) => {
                self.with_menu(simulation, |menu, context| menu.append_character(character, context))
            }
            Input::Mouse { buttons, dx, dy } => {
                self.handle_mouse(MouseButtons::from_bits_truncate(buttons), dx, dy, simulation)
            }
            Input::Action { player, action, held: true } => self.begin_action(player, action, simulation),
            Input::Action { player, action, held: false } => {
                self.controls.builders[player].set_action(action, false)
            }
            Input::ReleaseAll => {
                self.controls.mouse_buttons = MouseButtons::empty();
                self.controls.builders.iter_mut().for_each(TicCommandBuilder::release_actions);
                self.huds[console_player].automap.release_keys();
            }
            Input::Analog { .. } | Input::Turn { .. } | Input::Command { .. } => {}
        }
    }

    pub(super) fn with_menu<T>(
        &mut self,
        simulation: &Simulation,
        operation: impl FnOnce(&mut Menu, &mut MenuContext<'_>) -> T,
    ) -> T {
        let console_player = self.get_console_player(simulation);
        let Self { settings, huds, menu, slots, font, audio, events, host_commands, .. } = self;
        let hud = &mut huds[console_player];
        let is_automap_open = hud.automap.is_open && simulation.level_world().is_some();
        let messages = &mut hud.messages;
        operation(
            menu,
            &mut MenuContext {
                simulation,
                settings,
                permissions: self.permissions,
                messages,
                slots,
                font,
                audio,
                events,
                host_commands,
                is_automap_open,
            },
        )
    }

    fn send_key_to_menu(&mut self, key: Key, simulation: &Simulation) -> bool {
        self.with_menu(simulation, |menu, context| menu.handle_key_down(key, context))
    }

    /// Returns whether the interface consumed `key`, which is the key of `input`.
    #[doc(alias = "G_Responder")]
    fn handle_key_down(&mut self, key: Key, input: Input, simulation: &Simulation) -> bool {
        if self.send_key_to_menu(key, simulation) || (key == Key::F12 && self.spy_on_next_player(simulation))
        {
            return true;
        }
        if simulation.is_attract_mode() {
            self.handle_title_input(self.local_player, input);
            return true;
        }
        let console_player = self.get_console_player(simulation);
        if key == Key::ENTER && simulation.level_world().is_some() {
            self.huds[console_player].messages.repeat_message();
            return true;
        }
        if self.permissions.cheats {
            self.parse_cheat_key(key, simulation);
        }
        let hud = &mut self.huds[console_player];
        let is_consumed = match simulation.level_world() {
            Some(world) => {
                self.permissions.automap
                    && hud.automap.handle_key_down(key, world, console_player, &mut hud.messages)
            }
            None => self.try_kill_cast_member(simulation),
        };
        let can_toggle_pause = self.permissions.pause || simulation.progression.is_paused;
        self.controls.is_pause_pressed |= !is_consumed && key == Key::PAUSE && can_toggle_pause;
        is_consumed
    }

    /// Handles a press in the title loop: opens the menu if that is allowed, and otherwise reports `input`.
    fn handle_title_input(&mut self, player: PlayerId, input: Input) {
        if self.permissions.menu {
            self.menu.open_main_page();
        } else if !self.menu.is_open {
            self.report_event(TitleInputReceived { player, input });
        }
    }

    /// Returns whether the cast call is showing.
    fn try_kill_cast_member(&mut self, simulation: &Simulation) -> bool {
        self.host_commands.extend(simulation.is_cast_call().then_some(HostCommand::KillCastMember));
        simulation.is_cast_call()
    }

    /// Switches to the next player's view. Returns false where that is not allowed, as in a live deathmatch.
    fn spy_on_next_player(&mut self, simulation: &Simulation) -> bool {
        let is_watching_demo = simulation.is_demo() && !simulation.is_attract_mode();
        let Some(world) =
            simulation.level_world().filter(|world| is_watching_demo || !world.setup.mode.is_deathmatch())
        else {
            return false;
        };
        let current = self.controls.spied_player.unwrap_or(self.get_console_player(simulation));
        let mut others = core::iter::successors(Some(current.next()), |id| Some(id.next())).take(MAX_PLAYERS);
        self.controls.spied_player = others.find(|&id| world.players[id].in_game);
        true
    }

    fn handle_mouse(&mut self, buttons: MouseButtons, dx: i32, dy: i32, simulation: &Simulation) {
        let pressed = buttons - replace(&mut self.controls.mouse_buttons, buttons);
        let console_player = self.get_console_player(simulation);
        let builder = &mut self.controls.builders[console_player];
        if self.menu.is_open {
            builder.set_buttons(MouseButtons::empty());
            let key = match pressed {
                MouseButtons::FIRE => Some(Key::ENTER),
                MouseButtons::STRAFE => Some(Key::BACKSPACE),
                _ => self.menu.convert_mouse_to_key(dy).filter(|_| self.menu.prompt().is_none()),
            };
            if let Some(key) = key {
                self.send_key_to_menu(key, simulation);
            }
        } else if !simulation.is_attract_mode() {
            builder.set_buttons(buttons);
            builder.move_mouse(dx, dy);
        } else if !pressed.is_empty() {
            self.handle_title_input(self.local_player, Input::Mouse { buttons: buttons.bits(), dx, dy });
        }
    }

    fn begin_action(&mut self, player: PlayerId, action: Action, simulation: &Simulation) {
        let automap = &mut self.huds[player].automap;
        let is_movement =
            matches!(action, Action::Forward | Action::Backward | Action::TurnLeft | Action::TurnRight);
        match simulation.level_world() {
            _ if self.menu.is_open => {}
            _ if simulation.is_attract_mode() => {
                self.handle_title_input(player, Input::Action { player, action, held: true })
            }
            Some(_) if action == Action::Automap && !self.permissions.automap => {}
            Some(world) if action == Action::Automap => automap.toggle_open(world, player),
            // The key bound to this action has just arrived as a key that pans the automap.
            Some(_) if is_movement && automap.is_panning() => {}
            _ => {
                if !self.try_kill_cast_member(simulation) {
                    self.controls.builders[player].set_action(action, true);
                }
            }
        }
    }
}
