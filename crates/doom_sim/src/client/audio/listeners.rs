//! Computes the volume and stereo separation of a sound effect.

use crate::id::PlayerId;
use crate::math::{Angle, Fixed, Vec2};
use crate::output::{Emitter, Listener};
use crate::setup::GameMode;
use crate::simulation::Simulation;
use crate::world::{ThinkerIndexHint, World};

/// An effect is attenuated linearly between these two distances.
const FULL_VOLUME_DISTANCE: Fixed = Fixed::from_int(200);
const MAX_AUDIBLE_DISTANCE: Fixed = Fixed::from_int(1200);
/// The lowest volume on a level whose sounds are audible at any distance.
const MIN_BOSS_MAP_VOLUME: i32 = 15;
const CENTER_SEPARATION: i32 = 128;
const STEREO_SWING: Fixed = Fixed::from_int(96);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mix {
    pub volume: u8,
    pub separation: u8,
}

impl Mix {
    pub fn from_volume(volume: u8) -> Self {
        Self { volume, separation: CENTER_SEPARATION as u8 }
    }
}

/// The players who hear sound: the console player, and in local multiplayer all the others too.
pub struct Listeners<'a> {
    world: &'a World,
    console_player: PlayerId,
    includes_all_players: bool,
    volume: u8,
    /// The volume of an effect at the maximum distance and beyond.
    min_volume: i32,
}

impl<'a> Listeners<'a> {
    #[inline]
    pub fn new(simulation: &'a Simulation, console_player: PlayerId, volume: u8) -> Option<Self> {
        let world = simulation.world.as_ref()?;
        let is_unlimited = world.content.map_info(world.setup.level).has_unlimited_sound_range;
        Some(Self {
            world,
            console_player,
            includes_all_players: !simulation.is_demo() && world.setup.mode != GameMode::Single,
            volume,
            min_volume: if is_unlimited { MIN_BOSS_MAP_VOLUME } else { 0 },
        })
    }

    pub fn includes_player(&self, player: PlayerId) -> bool {
        self.includes_all_players || player == self.console_player
    }

    /// Returns the mix for the listener who hears the effect loudest, or `None` if it is inaudible. `own_volume`
    /// applies if `emitter` is that listener.
    #[inline]
    pub fn compute_loudest_mix(
        &self,
        console: Listener,
        emitter: Emitter,
        position: Vec2,
        own_volume: u8,
    ) -> Option<Mix> {
        let compute_listener_mix = |listener: Listener| {
            if emitter == Emitter::Object(listener.id) {
                Some(Mix::from_volume(own_volume))
            } else {
                self.compute_mix(listener, position)
            }
        };
        if !self.includes_all_players {
            return compute_listener_mix(console);
        }
        let players = PlayerId::ALL.into_iter().filter(|&id| self.world.players[id].in_game);
        players
            .filter_map(|id| compute_listener_mix(self.world.get_listener(id)))
            .max_by_key(|mix| mix.volume)
    }

    /// Returns the current mix of a playing effect whose previous mix was `last`, or `None` if it is inaudible.
    #[inline]
    pub fn update_mix(&self, emitter: Emitter, index_hint: &mut ThinkerIndexHint, last: Mix) -> Option<Mix> {
        let console = self.world.get_listener(self.console_player);
        if emitter == Emitter::Object(console.id) {
            return Some(last);
        }
        self.compute_loudest_mix(
            console,
            emitter,
            self.world.find_emitter_position(emitter, index_hint)?,
            last.volume,
        )
    }

    #[doc(alias = "S_AdjustSoundParams")]
    fn compute_mix(&self, listener: Listener, position: Vec2) -> Option<Mix> {
        let offset = position - listener.position;
        // The offset and its length wrap on a wide map, which only a demo reproduces.
        let is_beyond_range = |a: Fixed, b: Fixed| a.0.abs_diff(b.0) >= MAX_AUDIBLE_DISTANCE.0 as u32;
        let is_far = !self.world.setup.compatibility.emulates_coordinate_overflow
            && (is_beyond_range(position.x, listener.position.x)
                || is_beyond_range(position.y, listener.position.y));
        let distance = if is_far { MAX_AUDIBLE_DISTANCE } else { offset.approximate_length() };
        let min_volume = self.min_volume;
        let volume = match i32::from(self.volume) {
            full if distance < FULL_VOLUME_DISTANCE => full,
            full => {
                min_volume
                    + (full - min_volume)
                        * (MAX_AUDIBLE_DISTANCE - distance.min(MAX_AUDIBLE_DISTANCE)).floor()
                        / (MAX_AUDIBLE_DISTANCE - FULL_VOLUME_DISTANCE).floor()
            }
        };
        // At volume 0, the minimum volume of the boss maps does not apply.
        if volume <= 0 || self.volume == 0 {
            return None;
        }
        let bearing = offset.to_angle();
        let relative_angle = bearing - listener.angle - Angle((bearing <= listener.angle).into());
        Some(Mix {
            volume: volume as u8,
            separation: (CENTER_SEPARATION - (STEREO_SWING * relative_angle.sin()).floor()) as u8,
        })
    }
}
