//! Sight, noise propagation, hitscan attacks, missiles, damage and death.

mod damage;
mod death;
mod hitscan;
mod missile;
mod noise;
mod radius_damage;
mod sight;

pub use self::damage::{damage_mobj, report_awakening};
pub use self::death::kill_mobj;
pub use self::hitscan::{
    Hitscan, compute_aim_slope, compute_autoaim, find_aim_target, fire_hitscan, spawn_puff,
};
pub use self::missile::{
    compute_vertical_speed, explode_missile, get_missile_speed, launch_missile_at, launch_player_missile,
    roll_angle_spread, set_missile_angle,
};
use self::noise::NoiseBuffers;
pub use self::noise::propagate_noise;
use self::radius_damage::RadiusAttack;
pub use self::radius_damage::apply_radius_damage;
use self::sight::SightCache;
pub use self::sight::check_sight;
use crate::math::Fixed;

pub const MELEE_RANGE: Fixed = Fixed::from_int(64);
pub const HITSCAN_RANGE: Fixed = Fixed::from_int(2048);
/// The maximum distance at which autoaim finds a target.
pub const AUTOAIM_RANGE: Fixed = Fixed::from_int(1024);

/// The working memory and caches of this module.
#[derive(Default)]
pub struct CombatScratch {
    /// The most recent explosion. If it triggers another immediately, it continues with the nested one's
    /// parameters, as in vanilla.
    radius_attack: RadiusAttack,
    noise_buffers: NoiseBuffers,
    sight_cache: SightCache,
}
