//! Plays every game's sound effects and music through kira.
//!
//! With the `audio` feature, games play sound with no further setup. [`DoomVolume`] and [`GlobalDoomVolume`]
//! set the volume, and [`SpatialSound`] positions a game's sound in the scene:
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_doom::audio::{DoomVolume, SpatialSound};
//! use bevy_doom::prelude::*;
//!
//! fn spawn_cabinet(mut commands: Commands) {
//!     let transform = Transform::from_xyz(4.0, 1.5, 0.0);
//!     commands.spawn((DoomGame::default(), DoomVolume::new(0.5), SpatialSound::default(), transform));
//! }
//! ```
//!
//! Effects play on the bevy_kira_audio channel [`DoomEffects`]. That crate plays only decoded samples, so
//! music, which is synthesized or decoded in real time, uses a separate kira manager or the app's [`DoomMusicTrack`].

mod assets;
mod cache;
mod effects;
mod mix;
mod music;
mod synth;

pub use assets::DoomSounds;
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use bevy_kira_audio::{AudioApp, AudioSystemSet};
use cache::SoundCaches;
pub use doom_synth::{Bank, ChipKind, Song};
pub use effects::DoomEffects;
use effects::{EffectOutput, EffectPlayer};
use kira::track::TrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend};
use mix::AudioMixQuery;
pub use mix::{DoomAudioSources, DoomListener, DoomVolume, GlobalDoomVolume, SpatialSound};
pub use music::DoomMusicTrack;
use music::MusicPlayback;
pub use synth::{MusicControls, SynthHandle, SynthMusic};

use crate::{DoomClock, DoomEngine, DoomEvent};

pub(crate) struct DoomAudioPlugin;

impl Plugin for DoomAudioPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<GlobalDoomVolume>()
            .init_resource::<DoomAudioSources>()
            .init_resource::<SoundCaches>()
            .register_type::<(GlobalDoomVolume, DoomVolume, SpatialSound, DoomListener)>();
    }

    // Runs in `finish` so that the app can add bevy_kira_audio or its own music track after this plugin.
    fn finish(&self, app: &mut App) {
        let mut has_effects = app.is_plugin_added::<bevy_kira_audio::AudioPlugin>();
        match open_device(app) {
            Ok(()) if !has_effects && app.world().contains_resource::<AssetServer>() => {
                bevy_kira_audio::AudioPlugin.build(app);
                has_effects = true;
            }
            Ok(()) => {}
            // Either bevy_kira_audio has already logged a warning, or it holds a device that allows one client.
            Err(error) if has_effects => info!("DOOM will have no music: {error}"),
            Err(error) => return warn!("DOOM will have no sound: {error}"),
        }
        if has_effects {
            app.add_audio_channel::<DoomEffects>();
        }
        let play_game_audio =
            play_game_audio.after(TransformSystems::Propagate).before(AudioSystemSet::PlayTypedChannels);
        app.add_systems(PostUpdate, play_game_audio);
    }
}

/// Keeps the plugin's own audio stream open.
struct AudioDevice(#[expect(dead_code, reason = "dropping it closes the device")] AudioManager);

fn open_device(app: &mut App) -> Result<(), Box<dyn std::error::Error>> {
    if !app.world().contains_resource::<DoomMusicTrack>() {
        let mut manager = AudioManager::<DefaultBackend>::new(AudioManagerSettings::default())?;
        app.insert_resource(DoomMusicTrack(manager.add_sub_track(TrackBuilder::new())?));
        app.insert_non_send(AudioDevice(manager));
    }
    Ok(())
}

/// The sounds that one engine is playing. They are stored outside the entity, so that they can be stopped after
/// it is despawned.
#[derive(Default)]
struct GameAudio {
    engine_id: u64,
    effects: EffectPlayer,
    music: MusicPlayback,
}

fn play_game_audio(
    games: Query<(Entity, &DoomEngine, &DoomClock)>,
    mut events: MessageReader<DoomEvent>,
    mut sounds: Local<EntityHashMap<GameAudio>>,
    mut caches: ResMut<SoundCaches>,
    mixes: AudioMixQuery,
    time: Res<Time<Virtual>>,
    mut output: Option<EffectOutput>,
    mut track: Option<ResMut<DoomMusicTrack>>,
) {
    let has_ended = |&game: &Entity, sound: &mut GameAudio| {
        !games.get(game).is_ok_and(|(_, engine, _)| engine.id() == sound.engine_id)
    };
    for (_, mut sound) in sounds.extract_if(has_ended) {
        output.iter_mut().for_each(|output| sound.effects.stop_all(output));
    }
    caches.remove_unused();
    for (game, engine, _) in &games {
        sounds.entry(game).or_insert_with(|| GameAudio { engine_id: engine.id(), ..default() });
    }
    for event in events.read() {
        if let Some(sound) = sounds.get_mut(&event.entity) {
            sound.effects.handle_event(&event.what);
            sound.music.handle_event(&event.what);
        }
    }

    output.iter_mut().for_each(EffectOutput::detect_stall);
    for (game, engine, clock) in &games {
        let Some(sound) = sounds.get_mut(&game) else { continue };
        let is_suspended = clock.paused || clock.speed <= 0.0 || time.effective_speed() == 0.0;
        let (content, game_mix) = (engine.content(), mixes.compute_game_mix(game));
        let cache = caches.get_or_insert(content);
        match &mut output {
            Some(output) if is_suspended || !mixes.sources.effects => sound.effects.stop_all(output),
            Some(output) => sound.effects.update_output(output, content, cache, game_mix),
            None => sound.effects = EffectPlayer::default(),
        }
        match (engine.music(), &mut track) {
            (Some(mut status), Some(track)) if mixes.sources.music => {
                status.paused |= is_suspended;
                sound.music.update_output(status, &mut track.0, content, cache, game_mix);
            }
            _ => sound.music = MusicPlayback::default(),
        }
    }
}

fn gain_to_decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}
