//! The animation states of mobjs and psprites, with the same indices as in DeHackEd.

mod beta;
mod boom;
mod effects;
mod monsters;
mod scenery;
mod sequence;
mod weapons;

use serde::{Deserialize, Serialize};

use super::{SpriteId, StateAction};
use crate::math::Tics;

/// The number of states in DOOM 1.9.
pub(super) const VANILLA_STATE_COUNT: usize = 967;

/// The index of an animation state. It is always less than [`StateId::COUNT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect), reflect(opaque, Clone, Debug, PartialEq))]
#[serde(try_from = "u16")]
#[doc(alias = "statenum_t")]
pub struct StateId(pub(super) u16);

impl StateId {
    /// The number of states, including those that the DEHEXTRA convention reserves for DeHackEd patches.
    pub const COUNT: usize = 4000;

    /// Returns the state whose index is `number`, or `None` if `number` is not less than [`Self::COUNT`].
    pub const fn new(number: u16) -> Option<Self> {
        if (number as usize) < Self::COUNT { Some(Self(number)) } else { None }
    }

    /// The state's index, which DeHackEd calls its frame number.
    #[inline]
    pub const fn number(self) -> u16 {
        self.0
    }
}

const _: () = assert!(
    scenery::END as usize == VANILLA_STATE_COUNT,
    "the indices of DOOM 1.9's states changed; add new states to rules/state/beta.rs"
);

impl TryFrom<u16> for StateId {
    type Error = &'static str;

    fn try_from(number: u16) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("the state index is out of range")
    }
}

impl From<StateId> for usize {
    #[inline]
    fn from(state: StateId) -> Self {
        state.0.into()
    }
}

/// One step of an animation.
#[derive(Clone, Copy, Debug)]
#[doc(alias = "state_t")]
pub struct State {
    pub sprite: SpriteId,
    /// The sprite's frame index, where 0 is frame `A`.
    pub frame: u8,
    /// Whether it is drawn at full brightness.
    pub is_full_bright: bool,
    /// The duration, or -1 if the state never ends.
    pub tics: Tics,
    pub action: Option<StateAction>,
    pub next: StateId,
    /// If nonzero, the psprite's horizontal position in pixels. Only DeHackEd patches set it.
    pub misc1: i32,
    /// The psprite's vertical position in pixels, applied if `misc1` is nonzero.
    pub misc2: i32,
}

impl State {
    /// Returns state `id` without any DeHackEd changes.
    pub(super) fn build_vanilla(id: StateId) -> Self {
        static TABLE: [sequence::PackedState; beta::mobjs::END as usize] = sequence::build_state_table(&[
            weapons::SEQUENCES,
            effects::SEQUENCES,
            monsters::SEQUENCES,
            scenery::SEQUENCES,
            boom::SEQUENCES,
            beta::weapon::SEQUENCES,
            beta::mobjs::SEQUENCES,
        ]);
        let undefined = sequence::PackedState { next: id, ..TABLE[usize::from(StateId::INVISIBLE)] };
        let sequence::PackedState { sprite, frame, is_bright, tics, action, next } =
            *TABLE.get(usize::from(id)).unwrap_or(&undefined);
        Self { sprite, frame, is_full_bright: is_bright, tics: tics.into(), action, next, misc1: 0, misc2: 0 }
    }
}
