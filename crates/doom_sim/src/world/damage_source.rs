//! Describes the origin of damage, for knockback, retaliation and events.

use super::mobj::{MobjIndex, Shot};
use crate::rules::Weapon;

/// Damage that kills any mobj, such as that of a telefrag.
pub const LETHAL_DAMAGE: i32 = 10_000;

/// The origin of damage.
#[derive(Clone, Copy, Debug, Default)]
pub struct DamageSource {
    /// The mobj that hit the victim. Knockback points away from it.
    pub inflictor: Option<MobjIndex>,
    /// The mobj that is responsible, such as the shooter of a missile.
    pub attacker: Option<MobjIndex>,
    pub shot: Option<Shot>,
}

impl DamageSource {
    /// Damage from a damaging floor or a crusher, which has no attacker.
    pub const ENVIRONMENT: Self = Self { inflictor: None, attacker: None, shot: None };

    pub fn from_attacker(attacker: MobjIndex) -> Self {
        Self { inflictor: Some(attacker), attacker: Some(attacker), shot: None }
    }

    pub fn weapon(&self) -> Option<Weapon> {
        self.shot.map(|shot| shot.weapon)
    }
}
