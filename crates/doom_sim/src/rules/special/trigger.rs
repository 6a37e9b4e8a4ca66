//! The conditions under which a linedef special is triggered.

use super::kinds::Lock;

/// The event that activates a linedef.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Walk,
    Switch,
    Shot,
    /// The linedef is used like a switch, and acts on its back sector instead of on tagged sectors.
    Push,
}

/// The mobjs that can activate a linedef.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activators {
    Players,
    Monsters,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TriggerRule {
    pub trigger: Trigger,
    pub is_repeatable: bool,
    pub activators: Activators,
    pub lock: Option<Lock>,
    /// Whether the switch texture changes even if the action starts nothing.
    pub ignores_failure: bool,
}

impl TriggerRule {
    /// Returns the rule of an unlocked linedef that only players activate.
    pub const fn new(trigger: Trigger, is_repeatable: bool) -> Self {
        Self { trigger, is_repeatable, activators: Activators::Players, lock: None, ignores_failure: false }
    }

    pub const fn with_activators(self, activators: Activators) -> Self {
        Self { activators, ..self }
    }

    pub const fn with_lock(self, lock: Lock) -> Self {
        Self { lock: Some(lock), ..self }
    }

    pub const fn with_ignored_failure(self) -> Self {
        Self { ignores_failure: true, ..self }
    }
}
