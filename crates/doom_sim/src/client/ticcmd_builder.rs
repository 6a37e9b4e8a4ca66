//! Builds one player's ticcmds from their controls.

use core::mem::take;

use super::mouse::{DoubleClick, MouseButtons};
use super::weapon_selection::{WeaponRequest, WeaponRules};
use crate::command::{Buttons, TicCommand};
use crate::math::{Angle, Fixed};
use crate::rules::Weapon;
use crate::simulation::Simulation;
use crate::world::PlayerSnapshot;
use crate::{Action, Key, Settings};

/// In each of these pairs, the first speed is for walking and the second for running.
const FORWARD_SPEEDS: [i32; 2] = [25, 50];
const SIDE_SPEEDS: [i32; 2] = [24, 40];
const TURN_SPEEDS: [i32; 2] = [640, 1280];
/// The turn speed for the first [`SLOW_TURN_TICS`] of a turn, which allows precise aiming.
const SLOW_TURN_SPEED: i32 = 320;
const SLOW_TURN_TICS: u8 = 6;
const TURN_PER_MOUSE_COUNT: i32 = 8;
const SIDE_PER_MOUSE_COUNT: i32 = 2;
/// The maximum mouse turn in one ticcmd. The excess carries to the next.
const MAX_TURN: f32 = 30_000.0;

/// The settings of a [`TicCommandBuilder`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TicCommandSettings {
    /// See [`Settings::mouse_sensitivity`].
    pub mouse_sensitivity: u8,
    /// See [`Settings::always_run`].
    pub always_run: bool,
    /// The movement speed in percent. It is clamped to the range from 10 to 400.
    pub turbo: u16,
    /// Whether turns are rounded to the 256 steps of a DOOM 1.9 demo. The remainder carries to the next tic.
    pub rounds_turns: bool,
}

impl From<&Settings> for TicCommandSettings {
    fn from(&Settings { mouse_sensitivity, always_run, .. }: &Settings) -> Self {
        Self { mouse_sensitivity, always_run, turbo: 100, rounds_turns: false }
    }
}

impl Default for TicCommandSettings {
    fn default() -> Self {
        Self::from(&Settings::default())
    }
}

impl TicCommandSettings {
    /// The factor for mouse movement, in tenths. The default sensitivity gives 10.
    fn mouse_gain(&self) -> i32 {
        i32::from(self.mouse_sensitivity) + 5
    }
}

/// A set of [`Action`]s.
#[derive(Clone, Copy, Debug, Default)]
struct ActionSet(u32);

impl ActionSet {
    /// The bit of [`Action::Weapon`] 1. The other seven follow.
    const FIRST_WEAPON: u32 = 24;

    fn get_mask(action: Action) -> u32 {
        1 << match action {
            Action::Forward => 0,
            Action::Backward => 1,
            Action::TurnLeft => 2,
            Action::TurnRight => 3,
            Action::StrafeLeft => 4,
            Action::StrafeRight => 5,
            Action::Strafe => 6,
            Action::Run => 7,
            Action::Fire => 8,
            Action::Use => 9,
            Action::NextWeapon => 10,
            Action::PreviousWeapon => 11,
            Action::Weapon(slot @ 1..=8) => Self::FIRST_WEAPON + u32::from(slot) - 1,
            Action::Weapon(_) | Action::Automap => return 0,
        }
    }

    fn set_action(&mut self, action: Action, held: bool) {
        self.0 = if held { self.0 | Self::get_mask(action) } else { self.0 & !Self::get_mask(action) };
    }

    fn contains(self, action: Action) -> bool {
        self.0 & Self::get_mask(action) != 0
    }

    /// Returns 1 if only `positive` is in the set, -1 if only `negative` is, and otherwise 0.
    fn get_axis(self, positive: Action, negative: Action) -> i32 {
        i32::from(self.contains(positive)) - i32::from(self.contains(negative))
    }

    /// Returns the weapon of the lowest number key in the set.
    fn find_weapon(self) -> Option<Weapon> {
        Weapon::from_repr((self.0 >> Self::FIRST_WEAPON).trailing_zeros() as _)
    }
}

/// Turns one player's controls into a [`TicCommand`] for each tic, with the original's speeds.
///
/// [`Doom`](crate::Doom) has one for each player. Use your own to drive a [`Simulation`](crate::Simulation).
#[derive(Clone, Debug, Default)]
pub struct TicCommandBuilder {
    /// The settings, which may change at any time.
    pub settings: TicCommandSettings,
    /// The actions held through the original's key bindings.
    key_actions: ActionSet,
    /// The actions held through the host's own bindings.
    host_actions: ActionSet,
    /// The actions pressed since the last ticcmd, including those already released.
    pressed_actions: ActionSet,
    buttons: MouseButtons,
    pressed_buttons: MouseButtons,
    double_clicks: [DoubleClick; 2],
    mouse_counts: [i32; 2],
    /// The forward, side and turn axes.
    axes: [f32; 3],
    /// The mouse turn that no ticcmd has included yet.
    pending_turn: f32,
    /// The part of the last ticcmd's turn that came from the mouse.
    last_mouse_turn: i32,
    turn_held_tics: u8,
    rounding_error: i16,
    /// `None` at a vanilla level.
    weapon_rules: Option<WeaponRules>,
}

impl TicCommandBuilder {
    /// Presses or releases the action that `key` has in the original, if any.
    pub(super) fn set_key(&mut self, key: Key, held: bool) {
        if let Some(action) = Action::from_default_binding(key) {
            self.key_actions.set_action(action, held);
            self.record_press(action, held);
        }
    }

    /// Presses or releases `action`. A press counts for the next ticcmd even if it is released before then.
    pub fn set_action(&mut self, action: Action, held: bool) {
        self.host_actions.set_action(action, held);
        self.record_press(action, held);
    }

    fn record_press(&mut self, action: Action, held: bool) {
        if held {
            self.pressed_actions.set_action(action, true);
        }
    }

    pub(super) fn set_buttons(&mut self, buttons: MouseButtons) {
        self.pressed_buttons |= buttons - self.buttons;
        self.buttons = buttons;
    }

    pub(super) fn move_mouse(&mut self, dx: i32, dy: i32) {
        let add = |sum: i32, counts: i32| sum.saturating_add(counts).clamp(i16::MIN.into(), i16::MAX.into());
        self.mouse_counts = [add(self.mouse_counts[0], dx), add(self.mouse_counts[1], dy)];
    }

    /// Sets the analog axes until the next call. Each is clamped to the range from -1 to 1, where 1 is running
    /// speed forward or to the right.
    pub fn set_axes(&mut self, forward: f32, side: f32, turn: f32) {
        self.axes = [forward, side, turn].map(|scale_axis| scale_axis.clamp(-1.0, 1.0));
    }

    /// Adds `dx` mouse counts of turning to the right. Fractions carry over to later ticcmds.
    pub fn add_mouse_turn(&mut self, dx: f32) {
        let pending =
            self.pending_turn - dx * (self.settings.mouse_gain() * TURN_PER_MOUSE_COUNT) as f32 / 10.0;
        if pending.is_finite() {
            self.pending_turn = pending.clamp(-2.0 * MAX_TURN, 2.0 * MAX_TURN);
        }
    }

    /// Returns the mouse turn that a view at `fraction` of the last tic does not show yet.
    pub(super) fn compute_view_lead(&self, fraction: Fixed) -> Angle {
        let remaining_turn = Fixed::from_int(self.last_mouse_turn) * (Fixed::ONE - fraction);
        Angle(((self.pending_turn as i32) << 16).wrapping_add(remaining_turn.0) as u32)
    }

    /// Discards the presses that have already been released.
    pub(super) fn discard_presses(&mut self) {
        (self.pressed_actions, self.pressed_buttons) = Default::default();
    }

    /// Discards all input except the controls that are held.
    pub(super) fn discard_pending_input(&mut self) {
        self.discard_presses();
        (self.mouse_counts, self.pending_turn, self.last_mouse_turn) = Default::default();
    }

    /// Releases the keys and mouse buttons of the original's bindings, as the original does on loading a level.
    pub(super) fn release_keys(&mut self) {
        (self.key_actions, self.buttons) = Default::default();
    }

    /// Releases every action.
    pub fn release_actions(&mut self) {
        self.release_keys();
        self.host_actions = ActionSet::default();
    }

    /// Makes later ticcmds follow the compatibility level of the game in `simulation`. Call it after a game starts
    /// or loads. Until then they follow vanilla's, and in a Boom game they would never select the super shotgun or
    /// replace a weapon that has run out of ammo.
    pub fn adopt_rules(&mut self, simulation: &Simulation) {
        self.weapon_rules = simulation.active_world().and_then(WeaponRules::from_world);
    }

    /// Builds the ticcmd for the next tic. `player` supplies the weapons for the next and previous weapon actions.
    #[doc(alias = "G_BuildTiccmd")]
    pub fn build_ticcmd(&mut self, player: &PlayerSnapshot) -> TicCommand {
        let pressed = take(&mut self.pressed_actions);
        let held = ActionSet(self.key_actions.0 | self.host_actions.0 | pressed.0);
        let mouse = self.buttons | take(&mut self.pressed_buttons);
        let mut command = self.build_movement(held, mouse);

        let [forward_click, strafe_click] = &mut self.double_clicks;
        if held.contains(Action::Use) {
            forward_click.discard_first_click();
        }
        let double_click = forward_click.run_tic(mouse.contains(MouseButtons::FORWARD))
            | strafe_click.run_tic(mouse.contains(MouseButtons::STRAFE));
        command.buttons.set(Buttons::USE, held.contains(Action::Use) || double_click);
        command
            .buttons
            .set(Buttons::ATTACK, held.contains(Action::Fire) || mouse.contains(MouseButtons::FIRE));
        let request = WeaponRequest {
            key_weapon: held.find_weapon(),
            cycle_step: pressed.get_axis(Action::NextWeapon, Action::PreviousWeapon),
            is_firing: command.buttons.contains(Buttons::ATTACK),
        };
        command.buttons |= request.encode_buttons(player, self.weapon_rules.as_ref());
        command
    }

    fn build_movement(&mut self, held: ActionSet, mouse: MouseButtons) -> TicCommand {
        let (settings, turbo) = (self.settings, i32::from(self.settings.turbo.clamp(10, 400)));
        let speed_index = usize::from(held.contains(Action::Run) != settings.always_run);
        let [forward_speeds, side_speeds] =
            [FORWARD_SPEEDS, SIDE_SPEEDS].map(|speeds| speeds.map(|speed| speed * turbo / 100));
        let [mouse_x, mouse_y] =
            take(&mut self.mouse_counts).map(|counts| counts * settings.mouse_gain() / 10);
        let scale_axis = |axis: usize, speeds: [i32; 2]| (self.axes[axis] * speeds[1] as f32) as i32;

        let forward_axis = held.get_axis(Action::Forward, Action::Backward)
            + i32::from(mouse.contains(MouseButtons::FORWARD));
        let forward = forward_axis * forward_speeds[speed_index] + mouse_y + scale_axis(0, forward_speeds);
        let mut side = held.get_axis(Action::StrafeRight, Action::StrafeLeft) * side_speeds[speed_index]
            + scale_axis(1, side_speeds);
        let mut turn = -scale_axis(2, TURN_SPEEDS);

        let is_turning = held.contains(Action::TurnLeft) || held.contains(Action::TurnRight);
        self.turn_held_tics = if is_turning { self.turn_held_tics.saturating_add(1) } else { 0 };
        let turn_axis = held.get_axis(Action::TurnRight, Action::TurnLeft);
        if held.contains(Action::Strafe) || mouse.contains(MouseButtons::STRAFE) {
            side += turn_axis * side_speeds[speed_index] + mouse_x * SIDE_PER_MOUSE_COUNT;
        } else {
            let speed =
                if self.turn_held_tics < SLOW_TURN_TICS { SLOW_TURN_SPEED } else { TURN_SPEEDS[speed_index] };
            turn -= turn_axis * speed + mouse_x * TURN_PER_MOUSE_COUNT;
        }
        self.last_mouse_turn = self.pending_turn.clamp(-MAX_TURN, MAX_TURN) as i32;
        self.pending_turn -= self.last_mouse_turn as f32;

        let mut turn = (turn + self.last_mouse_turn) as i16;
        if settings.rounds_turns {
            // The rounding error carries over, so that slow turns are not lost.
            let exact_turn = turn.wrapping_add(self.rounding_error);
            turn = exact_turn.wrapping_add(0x80) & !0xff;
            self.rounding_error = exact_turn.wrapping_sub(turn);
        }
        let limit = forward_speeds[1].min(i8::MAX.into());
        let [forward, side] = [forward, side].map(|speed| speed.clamp(-limit, limit) as i8);
        TicCommand { forward, side, turn, buttons: Buttons::empty() }
    }
}
