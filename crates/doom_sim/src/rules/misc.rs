//! The global values in DeHackEd's `Misc` block.

/// Initial values and maximums.
#[derive(Clone, Copy, Debug)]
pub struct Misc {
    pub initial_health: i32,
    pub initial_bullets: i32,
    /// `Max Health`, if a DeHackEd patch sets it. It limits health bonuses in vanilla, and medikits in Boom.
    pub max_health: Option<i32>,
    /// The maximum armor from armor bonuses.
    pub max_armor: i32,
    pub green_armor_class: i32,
    pub blue_armor_class: i32,
    pub max_soulsphere: i32,
    pub soulsphere_health: i32,
    pub megasphere_health: i32,
    pub god_mode_health: i32,
    pub idfa_armor: i32,
    pub idfa_armor_class: i32,
    pub idkfa_armor: i32,
    pub idkfa_armor_class: i32,
    pub bfg_cells_per_shot: i32,
    /// Whether a monster's projectiles damage monsters of the same species.
    pub species_infighting: bool,
}

impl Misc {
    pub(super) const VANILLA: Self = Self {
        initial_health: 100,
        initial_bullets: 50,
        max_health: None,
        max_armor: 200,
        green_armor_class: 1,
        blue_armor_class: 2,
        max_soulsphere: 200,
        soulsphere_health: 100,
        megasphere_health: 200,
        god_mode_health: 100,
        idfa_armor: 200,
        idfa_armor_class: 2,
        idkfa_armor: 200,
        idkfa_armor_class: 2,
        bfg_cells_per_shot: 40,
        species_infighting: false,
    };
}
