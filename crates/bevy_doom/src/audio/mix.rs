//! Computes each game's gain and panning from its volume and position.

use bevy::prelude::*;

/// Limits panning, so that a source directly to one side is still audible on the other channel.
const MAX_PAN: f32 = 0.85;

/// The volume of one game's effects and music. The two volume sliders in DOOM's menu also apply.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component, Default)]
pub struct DoomVolume {
    /// Linear gain, where 1 is DOOM's original level. Negative values are treated as 0.
    pub volume: f32,
    /// Silences the game without changing `volume`.
    pub muted: bool,
}

impl DoomVolume {
    /// Muted, with a `volume` of 1.
    pub const MUTED: Self = Self { volume: 1.0, muted: true };

    /// Creates an unmuted volume with the linear gain `volume`.
    pub const fn new(volume: f32) -> Self {
        Self { volume, muted: false }
    }

    fn effective_gain(self) -> f32 {
        if self.muted { 0.0 } else { self.volume.max(0.0) }
    }
}

impl Default for DoomVolume {
    fn default() -> Self {
        Self::new(1.0)
    }
}

/// The volume of all games. It multiplies each one's [`DoomVolume`].
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
#[reflect(Resource, Default)]
pub struct GlobalDoomVolume(pub DoomVolume);

/// Selects whether all games play their sound effects, their music or both. The default is both.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct DoomAudioSources(pub doom_sim::AudioSources);

/// Pans and attenuates a game's effects and music according to its entity's position.
///
/// The position is relative to the [`DoomListener`] or, if there is none, to the main camera.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component, Default)]
#[require(Transform)]
pub struct SpatialSound {
    /// The distance, in world units, up to which the game plays at full volume.
    pub near: f32,
    /// The distance from which the game is silent, and its music is not synthesized.
    pub far: f32,
}

/// The default distances suit a scene measured in meters.
impl Default for SpatialSound {
    fn default() -> Self {
        Self { near: 1.5, far: 12.0 }
    }
}

impl SpatialSound {
    /// Returns the gain at `distance`, which falls quadratically from 1 at `near` to 0 at `far`.
    fn compute_attenuation(self, distance: f32) -> f32 {
        if distance <= self.near {
            1.0
        } else if distance < self.far {
            ((self.far - distance) / (self.far - self.near)).powi(2)
        } else {
            0.0
        }
    }
}

/// Marks the entity whose transform is the listener for games that have [`SpatialSound`].
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component, Default)]
#[require(Transform)]
pub struct DoomListener;

/// One game's gain and panning on this frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct GameAudioMix {
    pub gain: f32,
    /// The pan position, from -1 (left) to 1 (right). `None` keeps the game's own stereo.
    pub pan: Option<f32>,
}

/// The components and resources that determine a [`GameAudioMix`].
#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct AudioMixQuery<'w, 's> {
    pub sources: Res<'w, DoomAudioSources>,
    global: Res<'w, GlobalDoomVolume>,
    volumes: Query<'w, 's, &'static DoomVolume>,
    emitters: Query<'w, 's, (&'static SpatialSound, &'static GlobalTransform)>,
    listeners: Query<'w, 's, &'static GlobalTransform, With<DoomListener>>,
    cameras: Query<'w, 's, (&'static Camera, &'static GlobalTransform)>,
}

impl AudioMixQuery<'_, '_> {
    pub fn compute_game_mix(&self, game: Entity) -> GameAudioMix {
        let mut game_mix = GameAudioMix { gain: self.global.effective_gain(), pan: None };
        game_mix.gain *= self.volumes.get(game).map_or(1.0, |volume| volume.effective_gain());
        if let (Ok((spatial, transform)), Some(listener)) = (self.emitters.get(game), self.find_listener()) {
            let offset = transform.translation() - listener.translation();
            game_mix.gain *= spatial.compute_attenuation(offset.length());
            // Within `near`, panning narrows so that it does not flip as the listener passes the source.
            let side = offset.dot(listener.rotation() * Vec3::X) / offset.length().max(spatial.near);
            game_mix.pan = Some(if side.is_finite() { MAX_PAN * side } else { 0.0 });
        }
        if !game_mix.gain.is_finite() {
            game_mix.gain = 0.0;
        }
        game_mix
    }

    /// Returns the listener's transform. The main camera is the one whose order is nearest 0, because overlays
    /// render after it and render-to-texture cameras before it.
    fn find_listener(&self) -> Option<&GlobalTransform> {
        let cameras = self.cameras.iter().filter(|(camera, _)| camera.is_active);
        let main_camera = || cameras.min_by_key(|(camera, _)| camera.order.unsigned_abs());
        self.listeners.iter().next().or_else(|| main_camera().map(|(_, transform)| transform))
    }
}
