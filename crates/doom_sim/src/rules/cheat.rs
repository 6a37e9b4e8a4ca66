//! The key sequences of cheat codes.

use strum::{EnumCount, VariantArray};

macro_rules! cheats {
    ($($cheat:ident $sequence:literal $key:literal,)*) => {
        /// A cheat code.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
        pub enum Cheat {
            $($cheat,)*
        }

        pub(super) const KEY_SEQUENCES: [&str; Cheat::COUNT] = [$($sequence),*];
        /// The DeHackEd field name of each cheat code.
        pub(super) const DEHACKED_FIELD_NAMES: [&str; Cheat::COUNT] = [$($key),*];
    };
}

cheats! {
    Music "idmus" "Change music",
    Chainsaw "idchoppers" "Chainsaw",
    God "iddqd" "God mode",
    AmmoAndKeys "idkfa" "Ammo & Keys",
    Ammo "idfa" "Ammo",
    NoClipDoom "idspispopd" "No Clipping 1",
    NoClipDoom2 "idclip" "No Clipping 2",
    Invulnerability "idbeholdv" "Invincibility",
    Berserk "idbeholds" "Berserk",
    Invisibility "idbeholdi" "Invisibility",
    RadiationSuit "idbeholdr" "Radiation Suit",
    ComputerMap "idbeholda" "Auto-map",
    LightVisor "idbeholdl" "Lite-Amp Goggles",
    BeholdMenu "idbehold" "BEHOLD menu",
    Warp "idclev" "Level Warp",
    Position "idmypos" "Player Position",
    RevealMap "iddt" "Map cheat",
}
