//! Assigns sound effects to the eight channels, and tracks the current song.

mod listeners;
mod music;

use alloc::sync::Arc;
use alloc::vec::Vec;

pub use music::{MusicStatus, Song};
use strum::EnumCount;

use self::listeners::{Listeners, Mix};
use crate::Settings;
use crate::content::Content;
use crate::event::{EventKind, MusicVolumeChanged, SoundHeard, SoundStarted, SoundStopped, SoundUpdated};
use crate::id::PlayerId;
use crate::math::{Random, TICS_PER_SECOND};
use crate::output::{Emitter, SoundRequest, SoundSource};
use crate::rules::Sound;
use crate::simulation::Simulation;
use crate::wad::LumpName;
use crate::world::ThinkerIndexHint;

/// The name of the lump that holds the OPL instrument definitions for the music.
pub const INSTRUMENT_BANK_LUMP: LumpName = LumpName::new("GENMIDI");
const CHANNEL_COUNT: usize = 8;
/// Scales a volume setting (0 to 15) to a channel volume (0 to 127).
const VOLUME_PER_STEP: u8 = 8;
/// The assumed duration of a sound effect that is not in DMX format, such as WAV.
const DEFAULT_DURATION_SECONDS: usize = 3;
const NORMAL_PITCH: i32 = 128;

type Events = Vec<EventKind>;

/// A sound effect that is playing.
#[derive(Clone, Copy, Debug)]
struct Channel {
    handle: u32,
    sound: Sound,
    /// A new effect stops the previous one with the same emitter and `is_secondary`. All effects without an emitter
    /// share `None`.
    emitter: Option<Emitter>,
    /// Whether this is a pickup sound or a grunt under Boom's rules, which give those a channel of their own.
    is_secondary: bool,
    index_hint: ThinkerIndexHint,
    mix: Mix,
    tics_left: u16,
}

/// A sound effect's lump and duration. If the lump is missing, `tics` is 0.
#[derive(Clone, Copy, Debug)]
struct Clip {
    lump: LumpName,
    tics: u16,
}

impl Clip {
    #[cold]
    fn from_sound(content: &Content, sound: Sound) -> Self {
        let lump = content.rules(false).sound_lump(sound);
        let (rate, samples) = match content.wad.find_bytes(lump).unwrap_or_default() {
            [] => (0, 0),
            &[3, 0, r0, r1, n0, n1, n2, n3, ref samples @ ..] => (
                u16::from_le_bytes([r0, r1]),
                samples.len().min(u32::from_le_bytes([n0, n1, n2, n3]) as usize),
            ),
            _ => (1, DEFAULT_DURATION_SECONDS),
        };
        let tics =
            if rate == 0 { 0 } else { (samples as u64 * TICS_PER_SECOND as u64).div_ceil(rate.into()) };
        Self { lump, tics: tics.try_into().unwrap_or(u16::MAX) }
    }
}

pub struct Audio {
    content: Arc<Content>,
    /// The client's random sequence, which sound pitch, the face, the screen wipe and the intermission share.
    pub random: Random,
    song: Option<Song>,
    channels: [Option<Channel>; CHANNEL_COUNT],
    last_handle: u32,
    effect_volume: u8,
    music_volume: Option<u8>,
    /// Whether the game that made the last request follows Boom's sound rules.
    has_secondary_channels: bool,
    clips: [Option<Clip>; Sound::COUNT],
}

impl Audio {
    pub fn new(content: Arc<Content>) -> Self {
        Self {
            content,
            random: Random::default(),
            song: None,
            channels: [None; CHANNEL_COUNT],
            last_handle: 0,
            effect_volume: 0,
            music_volume: None,
            has_secondary_channels: false,
            clips: [None; Sound::COUNT],
        }
    }

    pub fn set_volumes(&mut self, settings: &Settings, events: &mut Events) {
        self.effect_volume = settings.sound_volume * VOLUME_PER_STEP;
        let volume = settings.music_volume * VOLUME_PER_STEP;
        if self.music_volume.replace(volume) != Some(volume) {
            events.push(MusicVolumeChanged { volume }.into());
        }
    }

    /// Plays a sound effect that has no position.
    pub fn play_sound(&mut self, sound: Sound, events: &mut Events) {
        if let Some(volume) = self.get_full_volume(sound) {
            self.start_sound(sound, None, Mix::from_volume(volume), events);
        }
    }

    /// Starts or stops what `request` asks for, as `console_player` hears it.
    #[doc(alias = "S_StartSound")]
    pub fn apply_request(
        &mut self,
        request: &SoundRequest,
        simulation: &Simulation,
        console_player: PlayerId,
        events: &mut Events,
    ) {
        let listeners = Listeners::new(simulation, console_player, self.effect_volume);
        self.has_secondary_channels =
            simulation.active_world().is_some_and(|world| !world.setup.compatibility.has_vanilla_sounds);
        match *request {
            SoundRequest::Start(sound, SoundSource::Global) => self.play_sound(sound, events),
            SoundRequest::Start(sound, SoundSource::Private(player)) => {
                if listeners.is_some_and(|listeners| listeners.includes_player(player)) {
                    self.play_sound(sound, events);
                }
            }
            SoundRequest::Start(
                sound,
                SoundSource::Positional { emitter, position, listeners: ref snapshots },
            ) => {
                let listener = snapshots[console_player];
                let mix = self
                    .get_full_volume(sound)
                    .and_then(|volume| listeners?.compute_loudest_mix(listener, emitter, position, volume));
                if let Some(mix) = mix {
                    let mix = if position == listener.position { Mix::from_volume(mix.volume) } else { mix };
                    self.start_sound(sound, Some(emitter), mix, events);
                }
            }
            SoundRequest::Stop(id) => self.stop_first(|old| old.emitter == Some(Emitter::Object(id)), events),
            SoundRequest::StopAll => self.stop_effects(events),
            SoundRequest::PlayMusic { music, is_looping } => self.play_music(music, is_looping, events),
            SoundRequest::SetMusicPaused(is_paused) => self.pause_music(is_paused, events),
        }
    }

    /// Returns the volume of `sound` before attenuation, or `None` if it is a linked sound whose volume offset
    /// makes it inaudible.
    fn get_full_volume(&self, sound: Sound) -> Option<u8> {
        let (info, full) = (&self.content.rules(false)[sound], i32::from(self.effect_volume));
        match info.link {
            None => Some(self.effect_volume),
            Some(_) => {
                Some(full.saturating_add(info.link_volume).clamp(0, full) as u8).filter(|&volume| volume > 0)
            }
        }
    }

    fn start_sound(&mut self, sound: Sound, emitter: Option<Emitter>, mix: Mix, events: &mut Events) {
        let Mix { volume, separation } = mix;
        events.push(SoundHeard { sound, volume, separation }.into());
        let pitch = self.pick_pitch(sound);
        let is_secondary = self.has_secondary_channels
            && matches!(sound, Sound::ItemUp | Sound::WeaponUp | Sound::PowerUp | Sound::Oof);
        self.stop_first(|old| (old.emitter, old.is_secondary) == (emitter, is_secondary), events);
        let Clip { lump, tics } =
            *self.clips[sound as usize].get_or_insert_with(|| Clip::from_sound(&self.content, sound));
        if let Some(channel) = self.find_channel(sound).filter(|_| tics > 0) {
            stop_channel(&mut self.channels[channel], events);
            self.last_handle = self.last_handle.wrapping_add(1).max(1);
            let handle = self.last_handle;
            self.channels[channel] = Some(Channel {
                handle,
                sound,
                emitter,
                is_secondary,
                index_hint: ThinkerIndexHint::default(),
                mix,
                tics_left: tics,
            });
            events.push(SoundStarted { handle, sound, lump, volume, separation, pitch }.into());
        }
    }

    fn pick_pitch(&mut self, sound: Sound) -> u8 {
        let info = &self.content.rules(false)[sound];
        let shift = match sound {
            Sound::ItemUp | Sound::Tink => 0,
            Sound::SawUp | Sound::SawIdle | Sound::SawFull | Sound::SawHit => {
                8 - self.random.next_byte() % 16
            }
            _ => 16 - self.random.next_byte() % 32,
        };
        info.link.map_or(NORMAL_PITCH, |_| info.link_pitch).saturating_add(shift).clamp(0, u8::MAX.into())
            as u8
    }

    /// Returns a free channel, or else the first one whose priority is no higher than that of `sound`. A lower
    /// number is a higher priority.
    #[doc(alias = "S_GetChannel")]
    fn find_channel(&self, sound: Sound) -> Option<usize> {
        let priority = |sound: Sound| self.content.rules(false)[sound].priority;
        let free = self.channels.iter().position(Option::is_none);
        free.or_else(|| self.channels.iter().flatten().position(|old| priority(old.sound) >= priority(sound)))
    }

    /// Stops the first effect that `is_match` accepts.
    #[doc(alias = "S_StopSound")]
    fn stop_first(&mut self, is_match: impl Fn(&Channel) -> bool, events: &mut Events) {
        if let Some(slot) = self.channels.iter_mut().find(|slot| slot.as_ref().is_some_and(&is_match)) {
            stop_channel(slot, events);
        }
    }

    pub fn stop_effects(&mut self, events: &mut Events) {
        self.channels.iter_mut().for_each(|slot| stop_channel(slot, events));
    }

    /// Advances by one tick: stops the effects that have ended, and updates the mix of the others.
    #[doc(alias = "S_UpdateSounds")]
    pub fn update_sounds(&mut self, simulation: &Simulation, console_player: PlayerId, events: &mut Events) {
        if let Some(song) = &mut self.song {
            song.advance_time();
        }
        let listeners =
            core::cell::LazyCell::new(|| Listeners::new(simulation, console_player, self.effect_volume));
        for slot in &mut self.channels {
            let Some(channel) = slot else { continue };
            // The tick that starts an effect does not count toward its duration.
            let Some(tics_left) = channel.tics_left.checked_sub(1) else {
                stop_channel(slot, events);
                continue;
            };
            channel.tics_left = tics_left;
            let Some(emitter) = channel.emitter else { continue };
            let Some(listeners) = &*listeners else { continue };
            match listeners.update_mix(emitter, &mut channel.index_hint, channel.mix) {
                Some(mix) if mix == channel.mix => {}
                Some(mix @ Mix { volume, separation }) => {
                    channel.mix = mix;
                    events.push(SoundUpdated { handle: channel.handle, volume, separation }.into());
                }
                None => stop_channel(slot, events),
            }
        }
    }
}

fn stop_channel(slot: &mut Option<Channel>, events: &mut Events) {
    if let Some(Channel { handle, .. }) = slot.take() {
        events.push(SoundStopped { handle }.into());
    }
}
