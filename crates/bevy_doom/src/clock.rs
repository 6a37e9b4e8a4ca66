//! Per-game speed, pausing and single-stepping.

use std::collections::VecDeque;
use std::ops::Add;
use std::time::Duration;

use bevy::prelude::*;
use doom_sim::{MAX_PLAYERS, TICS_PER_SECOND, TicCommand};

/// A duration in billionths of a tic. Nanoseconds convert to it exactly, so rounding errors do not accumulate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
pub(crate) struct TicTime(u64);

impl TicTime {
    const ONE: u64 = 1_000_000_000;

    pub fn from_duration(duration: Duration) -> Self {
        Self(duration.as_nanos() as u64 * TICS_PER_SECOND as u64)
    }

    pub fn whole_tics(self) -> u32 {
        (self.0 / Self::ONE) as u32
    }

    pub fn fraction(self) -> Self {
        Self(self.0 % Self::ONE)
    }

    fn scale_by(self, factor: f32) -> Self {
        Self((self.0 as f64 * f64::from(factor)) as u64)
    }
}

impl Add for TicTime {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Each player's ticcmd for one tic.
pub(crate) type Ticcmds = [TicCommand; MAX_PLAYERS];

/// Pauses a game, steps it or changes its speed. Every game has this component.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
pub struct DoomClock {
    /// Whether the game is paused. A paused game runs no tics and keeps showing its last frame.
    pub paused: bool,
    /// The speed as a multiple of 35 tics per second. It is clamped to the range from 0 to
    /// [`MAX_SPEED`](Self::MAX_SPEED).
    pub speed: f32,
    /// Whether the game runs a tic only for each step, as in lockstep networking. Unlike a paused game, it
    /// plays sound and receives mouse input.
    pub manual: bool,
    /// The steps that have not run yet. `None` uses the game's own input.
    pending_steps: VecDeque<Option<Ticcmds>>,
    due_tics: u32,
    phase: TicTime,
    ticking: bool,
}

impl DoomClock {
    /// The maximum effective [`speed`](Self::speed).
    pub const MAX_SPEED: f32 = 64.0;

    /// Creates a paused clock.
    pub fn paused() -> Self {
        Self { paused: true, ..default() }
    }

    /// Creates a running clock with the given [`speed`](Self::speed).
    pub fn at_speed(speed: f32) -> Self {
        Self { speed, ..default() }
    }

    /// Creates a [`manual`](Self::manual) clock.
    pub fn manual() -> Self {
        Self { manual: true, ..default() }
    }

    /// Queues one more tic, and pauses the game unless it is [`manual`](Self::manual). Calls accumulate.
    ///
    /// All queued tics run in the next [`DoomSystems::Tick`](crate::DoomSystems::Tick) in which the game is
    /// loaded. A tic that is queued in [`DoomTickSystems::Control`](crate::DoomTickSystems::Control) runs in
    /// the same run of the schedule.
    pub fn step(&mut self) {
        self.queue_step(None);
    }

    /// Like [`step`](Self::step), but the tic uses `ticcmds`, in player order, instead of the game's own input.
    /// A player without one stands still.
    ///
    /// A screen wipe that is in progress is completed first, so that each call is exactly one tic of the
    /// simulation.
    pub fn step_with(&mut self, ticcmds: impl IntoIterator<Item = TicCommand>) {
        let mut ticcmds = ticcmds.into_iter().fuse();
        self.queue_step(Some(std::array::from_fn(|_| ticcmds.next().unwrap_or_default())));
    }

    fn queue_step(&mut self, ticcmds: Option<Ticcmds>) {
        self.paused |= !self.manual;
        self.pending_steps.push_back(ticcmds);
    }

    fn is_stepped(&self) -> bool {
        self.paused || self.manual
    }

    /// Returns whether this game runs a tic in the current run of [`DoomTick`](crate::DoomTick).
    pub fn is_ticking(&self) -> bool {
        self.ticking
    }

    /// Returns the elapsed fraction of the current tic, from 0 to 1, or 1 if the game runs only by steps.
    pub(crate) fn fraction(&self) -> f32 {
        if self.is_stepped() { 1.0 } else { self.phase.0 as f32 / TicTime::ONE as f32 }
    }

    /// Advances the clock by `elapsed`, and returns the number of tics to run. Games at speed 1 use the
    /// `shared` time instead, so that they tick in the same runs of the schedule.
    pub(crate) fn advance(&mut self, elapsed: TicTime, shared: TicTime) -> u32 {
        if self.is_stepped() {
            self.due_tics = 0;
            return self.pending_steps.len() as u32;
        }
        self.pending_steps.clear();
        let own = self.phase + elapsed.scale_by(self.speed.clamp(0.0, Self::MAX_SPEED));
        let now = if self.speed == 1.0 { shared } else { own };
        (self.due_tics, self.phase) = (now.whole_tics(), now.fraction());
        self.due_tics
    }

    pub(crate) fn begin_tic(&mut self) {
        self.ticking = if self.is_stepped() { !self.pending_steps.is_empty() } else { self.due_tics > 0 };
        self.due_tics = self.due_tics.saturating_sub(1);
    }

    /// Starts the oldest step, which may have been queued since [`Self::begin_tic`], and returns its ticcmds.
    pub(crate) fn take_step(&mut self) -> Option<Ticcmds> {
        let step = if self.is_stepped() { self.pending_steps.pop_front() } else { None };
        self.ticking |= step.is_some();
        step.flatten()
    }
}

impl Default for DoomClock {
    fn default() -> Self {
        Self {
            paused: false,
            speed: 1.0,
            manual: false,
            pending_steps: default(),
            due_tics: 0,
            phase: default(),
            ticking: false,
        }
    }
}
