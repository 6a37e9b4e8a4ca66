//! Plays one game's sound effects through bevy_kira_audio.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_kira_audio::{AudioChannel, AudioControl, AudioInstance, AudioSource, AudioTween, PlaybackState};
use doom_sim::{Content, EventKind, LumpName};
use doom_synth::PlaybackParameters;
use kira::Decibels;

use super::cache::SoundCache;
use super::gain_to_decibels;
use super::mix::GameAudioMix;

/// The bevy_kira_audio channel on which all games' effects play.
#[derive(Resource)]
pub struct DoomEffects;

/// The bevy_kira_audio resources that play effects.
#[derive(SystemParam)]
pub(super) struct EffectOutput<'w, 's> {
    channel: Res<'w, AudioChannel<DoomEffects>>,
    sources: ResMut<'w, Assets<AudioSource>>,
    instances: ResMut<'w, Assets<AudioInstance>>,
    last_started: Local<'s, Option<Handle<AudioInstance>>>,
    is_stalled: Local<'s, bool>,
}

impl EffectOutput<'_, '_> {
    /// Sets `is_stalled` if an effect from an earlier frame is still queued. Call it before starting this
    /// frame's effects. With no audio device, bevy_kira_audio never drains its queue, which must not grow.
    pub fn detect_stall(&mut self) {
        let is_queued = |last: &Handle<_>| self.channel.state(last) == PlaybackState::Queued;
        *self.is_stalled = self.last_started.as_ref().is_some_and(is_queued);
    }
}

struct ActiveEffect {
    handle: u32,
    lump: LumpName,
    placement: PlaybackParameters,
    /// The playing instance, with the volume and panning last set on it. `None` until playback starts.
    instance: Option<(Handle<AudioInstance>, (Decibels, f32))>,
    is_stopped: bool,
}

impl ActiveEffect {
    /// Returns the volume and panning at which kira's constant-power pan law gives DOOM's left and right gains.
    fn compute_mix(&self, game_mix: GameAudioMix) -> (Decibels, f32) {
        let separation =
            if game_mix.pan.is_some() { PlaybackParameters::CENTER } else { self.placement.separation };
        let [left, right] =
            PlaybackParameters { separation, ..self.placement }.channel_gains().map(|gain| gain * gain);
        let power = left + right;
        let pan = game_mix.pan.unwrap_or((right - left) / power.max(f32::MIN_POSITIVE));
        (gain_to_decibels(game_mix.gain * (power / 2.0).sqrt()), pan)
    }
}

/// One game's active effects. Events only update this list, so an effect that starts and stops within one
/// frame, as many do at high speed, never reaches the device.
#[derive(Default)]
pub(super) struct EffectPlayer(Vec<ActiveEffect>);

impl EffectPlayer {
    pub fn handle_event(&mut self, event: &EventKind) {
        let create_placement = |volume, separation| PlaybackParameters { volume, separation, ..default() };
        match event {
            EventKind::SoundStarted(start) => {
                let (handle, placement) = (start.handle, create_placement(start.volume, start.separation));
                self.stop_effect(handle);
                self.0.push(ActiveEffect {
                    handle,
                    lump: start.lump,
                    placement,
                    instance: None,
                    is_stopped: false,
                });
            }
            EventKind::SoundUpdated(update) => {
                for effect in self.0.iter_mut().filter(|effect| effect.handle == update.handle) {
                    effect.placement = create_placement(update.volume, update.separation);
                }
            }
            EventKind::SoundStopped(stop) => self.stop_effect(stop.handle),
            _ => {}
        }
    }

    fn stop_effect(&mut self, handle: u32) {
        self.0.retain_mut(|effect| {
            effect.is_stopped |= effect.handle == handle;
            !effect.is_stopped || effect.instance.is_some()
        });
    }

    /// Starts, updates and stops instances in `output` to match the list.
    pub fn update_output(
        &mut self,
        output: &mut EffectOutput,
        content: &Content,
        cache: &mut SoundCache,
        game_mix: GameAudioMix,
    ) {
        self.0.retain_mut(|effect| {
            let mix @ (volume, pan) = effect.compute_mix(game_mix);
            match &mut effect.instance {
                Some((instance, _)) if effect.is_stopped => stop_instance(instance, output),
                Some((instance, last_mix)) => {
                    if mix != *last_mix
                        && let Some(mut instance) = output.instances.get_mut(instance.id())
                    {
                        instance.set_decibels(volume, AudioTween::default());
                        instance.set_panning(pan, AudioTween::default());
                        *last_mix = mix;
                    }
                }
                None if game_mix.gain == 0.0 || *output.is_stalled => effect.is_stopped = true,
                None => match cache.get_effect(content, effect.lump, &mut output.sources) {
                    Some(source) => {
                        let instance =
                            output.channel.play(source).with_volume(volume).with_panning(pan).handle();
                        *output.last_started = Some(instance.clone());
                        effect.instance = Some((instance, mix));
                    }
                    None => effect.is_stopped = true,
                },
            }
            !effect.is_stopped
        });
    }

    pub fn stop_all(&mut self, output: &mut EffectOutput) {
        for (instance, _) in self.0.drain(..).filter_map(|effect| effect.instance) {
            stop_instance(&instance, output);
        }
    }
}

/// Stops `instance` and removes its asset, which bevy_kira_audio would otherwise keep forever.
fn stop_instance(instance: &Handle<AudioInstance>, output: &mut EffectOutput) {
    if let Some(mut instance) = output.instances.remove(instance) {
        instance.stop(AudioTween::default());
    }
}
