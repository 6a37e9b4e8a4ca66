//! The macro that defines state sequences, and assigns their indices at compile time.
//!
//! ```text
//! IMP_ATTACK: Troo "EF" 8 FaceTarget, "G" 6 ImpAttack => IMP_SEE;
//! ```
//!
//! A sequence has a label, a sprite, runs of frames, and an optional next label (by default, the following
//! sequence). A run has one letter per state, `*` if they are full-bright, the duration of each state in
//! tics, and an optional action.

use super::StateId;
use crate::rules::{SpriteId, StateAction};

pub struct Sequence {
    pub sprite: SpriteId,
    pub runs: &'static [(&'static str, i16, Option<StateAction>)],
    pub next_label: Option<StateId>,
}

/// The compact form of a state in the built-in table.
#[derive(Clone, Copy)]
pub struct PackedState {
    pub sprite: SpriteId,
    pub frame: u8,
    pub is_bright: bool,
    pub tics: i16,
    pub action: Option<StateAction>,
    pub next: StateId,
}

/// Defines `SEQUENCES`, a [`StateId`] constant for each label, and `END`, the index after the last state.
macro_rules! sequences {
    (
        first = $first:expr, actions = $variant:ident($actions:ident);
        $($label:ident: $sprite:ident $($frames:literal $tics:literal $($action:ident)?),+ $(=> $next_label:ident)?;)*
    ) => {
        use crate::rules::state::sequence::{Sequence, compute_start_indices, split_frames};
        use crate::rules::{SpriteId, StateAction, StateId, $actions};

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Label {
            $($label,)*
            End,
        }

        const STARTS: [u16; Label::End as usize + 1] = compute_start_indices($first, &[$(0 $(+ split_frames($frames).0.len())+),*]);
        pub const END: u16 = STARTS[Label::End as usize];

        #[allow(dead_code, reason = "some sequences are reached only by fallthrough or by DeHackEd patches")]
        impl StateId {
            $(pub(crate) const $label: Self = Self(STARTS[Label::$label as usize]);)*
        }

        pub const SEQUENCES: &[Sequence] = &[$(Sequence {
            sprite: SpriteId::$sprite,
            runs: &[$(($frames, $tics, optional!($(StateAction::$variant($actions::$action))?))),+],
            next_label: optional!($(StateId::$next_label)?),
        }),*];
    };
}
pub(super) use sequences;

/// Splits `frames` into its frame letters and whether they are full-bright.
pub const fn split_frames(frames: &str) -> (&[u8], bool) {
    match frames.as_bytes() {
        [letters @ .., b'*'] => (letters, true),
        letters => (letters, false),
    }
}

/// Computes the index of each sequence's first state, from the index `first` and the sequences' `lengths`.
pub const fn compute_start_indices<const N: usize>(first: u16, lengths: &[usize]) -> [u16; N] {
    let mut starts = [first; N];
    let mut index = 1;
    while index < N {
        starts[index] = starts[index - 1] + lengths[index - 1] as u16;
        index += 1;
    }
    starts
}

/// Concatenates the sequences of `groups` into the state table.
pub const fn build_state_table<const N: usize>(mut groups: &[&[Sequence]]) -> [PackedState; N] {
    let blank = PackedState {
        sprite: SpriteId::Troo,
        frame: 0,
        is_bright: false,
        tics: 0,
        action: None,
        next: StateId(0),
    };
    let mut table = [blank; N];
    let mut count = 0;
    while let &[mut sequences, ref later_groups @ ..] = groups {
        while let &[Sequence { sprite, mut runs, next_label }, ref later_sequences @ ..] = sequences {
            while let &[(frames, tics, action), ref later_runs @ ..] = runs {
                let (mut letters, is_bright) = split_frames(frames);
                while let [letter, later_letters @ ..] = letters {
                    let next = StateId(count as u16 + 1);
                    table[count] =
                        PackedState { sprite, frame: *letter - b'A', is_bright, tics, action, next };
                    count += 1;
                    letters = later_letters;
                }
                runs = later_runs;
            }
            if let Some(next) = next_label {
                table[count - 1].next = next;
            }
            sequences = later_sequences;
        }
        groups = later_groups;
    }
    table
}
