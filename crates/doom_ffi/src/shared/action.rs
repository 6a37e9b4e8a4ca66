//! The ABI numbers of player actions.

/// A player action, independent of the input device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::VariantArray)]
#[expect(missing_docs, reason = "the variant names are self-explanatory")]
#[repr(u32)]
pub enum Action {
    Forward,
    Backward,
    TurnLeft,
    TurnRight,
    StrafeLeft,
    StrafeRight,
    /// While held, turning strafes instead.
    Strafe,
    Run,
    Fire,
    Use,
    NextWeapon,
    PreviousWeapon,
    Automap,
    /// Selects the weapon on number key 1. The following actions are for keys 2 to 7.
    Weapon1,
    Weapon2,
    Weapon3,
    Weapon4,
    Weapon5,
    Weapon6,
    Weapon7,
}

impl From<Action> for doom_sim::Action {
    fn from(action: Action) -> Self {
        match action {
            Action::Forward => Self::Forward,
            Action::Backward => Self::Backward,
            Action::TurnLeft => Self::TurnLeft,
            Action::TurnRight => Self::TurnRight,
            Action::StrafeLeft => Self::StrafeLeft,
            Action::StrafeRight => Self::StrafeRight,
            Action::Strafe => Self::Strafe,
            Action::Run => Self::Run,
            Action::Fire => Self::Fire,
            Action::Use => Self::Use,
            Action::NextWeapon => Self::NextWeapon,
            Action::PreviousWeapon => Self::PreviousWeapon,
            Action::Automap => Self::Automap,
            weapon => Self::Weapon(weapon as u8 - Action::Weapon1 as u8 + 1),
        }
    }
}
