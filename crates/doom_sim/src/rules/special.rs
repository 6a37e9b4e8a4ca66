//! Decodes linedef special numbers into the conditions that trigger them and the parameters of their actions.
//!
//! The numbers of vanilla and Boom's extended numbers are rows of `table`. Boom's generalized numbers are bit
//! fields, which `generalized` decodes to the same structs.

mod action;
mod generalized;
mod kinds;
mod level_start;
mod table;
mod trigger;

pub use action::{
    CeilingBehavior, CeilingSound, CeilingSpecial, Change, ChangeModel, DoorSpecial, Exit, FloorSpecial,
    HeightTarget, LightChange, PlatformSpecial, SpecialAction, StairSpecial, TeleportKind, TypeChange,
};
pub use kinds::{Direction, DoorKind, KeyColor, Lock, PlatformKind};
pub use level_start::{LevelStartSpecial, ScrollControl, ScrollSurface};
pub use trigger::{Activators, Trigger, TriggerRule};

/// The group of numbers that a special belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Vanilla,
    Extended,
    Generalized,
}

/// A linedef special that a mobj can trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Special {
    pub origin: Origin,
    pub rule: TriggerRule,
    pub action: SpecialAction,
}

impl Special {
    /// Returns the special for `number`, or `None` if no mobj can trigger it. See also [`LevelStartSpecial`].
    #[inline]
    pub fn decode_special(number: i16) -> Option<Self> {
        let (origin, (rule, action)) = match number {
            generalized::FIRST_NUMBER.. => (Origin::Generalized, generalized::decode_number(number)),
            78 | 142.. => (Origin::Extended, table::find_row(number)?),
            _ => (Origin::Vanilla, table::find_row(number)?),
        };
        Some(Self { origin, rule, action })
    }

    /// Returns the generalized stairs special that builds in the opposite direction from `number`.
    pub fn reverse_stairs(number: i16) -> i16 {
        number ^ 1 << generalized::STAIRS_UP_BIT
    }

    /// Whether Boom lets a linedef with tag 0 trigger this special.
    #[doc(alias = "P_CheckTag")]
    pub fn allows_tag_zero(&self) -> bool {
        let TriggerRule { trigger, activators, lock, .. } = self.rule;
        match (trigger, self.action) {
            (Trigger::Push, _) | (_, SpecialAction::Light(_) | SpecialAction::ExitLevel(_)) => true,
            (_, SpecialAction::Teleport(TeleportKind::Fog)) => true,
            (_, SpecialAction::Teleport(TeleportKind::Silent)) => activators != Activators::Monsters,
            // Boom omits the test for these two kinds of generalized special.
            (Trigger::Walk, SpecialAction::Door(_)) => lock.is_some(),
            (Trigger::Shot, SpecialAction::Platform(_)) => self.origin == Origin::Generalized,
            _ => false,
        }
    }
}

/// Whether DOOM 1.9 defines the linedef special `number`.
pub fn is_known_special(number: i16) -> bool {
    matches!(number, 0 | 48)
        || Special::decode_special(number).is_some_and(|special| special.origin == Origin::Vanilla)
}

/// Whether Boom defines the linedef special `number`, and DOOM 1.9 does not. This includes the two sky
/// transfers, which ports support at Boom's level.
pub fn is_boom_special(number: i16) -> bool {
    matches!(number, 78 | 85 | 142..=269 | 271 | 272 | generalized::FIRST_NUMBER..)
}

/// Whether the sector special `number` has any of Boom's generalized bits, and no higher bit.
pub fn is_boom_sector_special(number: i16) -> bool {
    (32..1024).contains(&number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_boom_number_is_triggered_or_starts_with_the_level() {
        const TRANSFERS: [i16; 6] = [213, 242, 260, 261, 271, 272];
        for number in (i16::MIN..=i16::MAX).filter(|number| !TRANSFERS.contains(number)) {
            let is_triggered =
                Special::decode_special(number).is_some_and(|special| special.origin != Origin::Vanilla);
            let starts_with_level = LevelStartSpecial::decode_special(number).is_some();
            assert_eq!(is_boom_special(number), is_triggered ^ starts_with_level, "special {number}");
        }
    }

    #[test]
    fn generalized_numbers_decode_to_the_same_structs_as_table_rows() {
        // W1 lower floor to lowest neighbor, and SR fast lift.
        for (row, generalized) in [(38, 0x6080), (123, 0x3453)] {
            let [row, generalized] =
                [row, generalized].map(|number| Special::decode_special(number).unwrap());
            assert_eq!(row.rule.trigger, generalized.rule.trigger);
            match (row.action, generalized.action) {
                (SpecialAction::Platform(row), SpecialAction::Platform(generalized)) => {
                    assert_eq!(row, PlatformSpecial { is_generalized: false, ..generalized })
                }
                (row, generalized) => assert_eq!(row, generalized),
            }
        }
    }
}
