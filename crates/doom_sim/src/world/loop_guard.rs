//! Limits the states and nested actions that one thinker can run in a tic.

/// Bounds the endless state chains and action recursion that a DeHackEd patch can cause. The built-in rules
/// stay far below the limits.
#[derive(Clone, Copy, Default)]
pub struct LoopGuard {
    /// The steps left for the current thinker.
    steps_left: u32,
    /// The nesting depth of the actions in progress.
    depth: u32,
}

impl LoopGuard {
    const MAX_STEPS: u32 = 2000;
    /// The depth that costs no steps. It is reached when an action damages a monster, which wakes up and
    /// attacks.
    const MAX_FREE_DEPTH: u32 = 4;
    const MAX_DEPTH: u32 = 48;

    #[inline]
    pub fn reset_steps(&mut self) {
        self.steps_left = Self::MAX_STEPS;
    }

    /// Consumes one step, and returns whether any remain.
    #[inline]
    pub fn try_step(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps_left > 0
    }

    /// Increments the depth and returns true if another nested action may run.
    #[inline]
    pub fn try_enter_action(&mut self) -> bool {
        let is_allowed = self.depth < Self::MAX_FREE_DEPTH || self.depth < Self::MAX_DEPTH && self.try_step();
        if is_allowed {
            self.depth += 1;
        }
        is_allowed
    }

    /// Ends an action that [`Self::try_enter_action`] allowed.
    #[inline]
    pub fn exit_action(&mut self) {
        self.depth -= 1;
    }
}
