//! Encodes the engine's events as ABI tags with integer values.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use doom_sim::event::Cheat;
use doom_sim::{AudioSources, Content, EventKind, INSTRUMENT_BANK_LUMP, Input, LumpName, PlayerId};

use super::constants::NORMAL_PITCH;
use super::{Settings, Tag, encoding};

/// The maximum number of values in an event.
pub const MAX_EVENT_VALUES: usize = 10;
/// The engine's music volume units per step of the 0 to 15 setting.
const VOLUME_STEP: u8 = 8;
/// Stands for the payload's address or length until [`EncodedEvent::resolve_values`] fills it in.
const PLACEHOLDER: i32 = 0;

/// An event in ABI terms, which the C library and the WebAssembly module each lay out in their own format.
pub struct EncodedEvent {
    pub tag: Tag,
    /// The player that the event concerns, if any.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the module has one player"))]
    pub player: Option<PlayerId>,
    values: [i32; MAX_EVENT_VALUES],
    value_count: usize,
    pub payload: Payload,
}

/// An event's text or data.
pub enum Payload {
    None,
    Text(String),
    Lump(LumpName),
    Bytes(Vec<u8>),
}

impl EncodedEvent {
    /// Returns the values, with the payload's `address` and `length` in place of the placeholders.
    pub fn resolve_values(&self, address: i32, length: usize) -> impl ExactSizeIterator<Item = i32> + use<> {
        let mut values = self.values;
        let address_index = match self.tag {
            Tag::MusicBank => Some(0),
            Tag::MusicRegister | Tag::SaveWritten => Some(1),
            Tag::SoundStart => Some(2),
            _ => None,
        };
        if let Some(address_index) = address_index {
            (values[address_index], values[address_index + 1]) = (address, length as i32);
        }
        values.into_iter().take(self.value_count)
    }

    /// Returns the payload's bytes. A lump is looked up in `content`, and is empty if it is not found.
    pub fn get_payload_bytes<'a>(&'a self, content: Option<&'a Content>) -> &'a [u8] {
        match &self.payload {
            Payload::None => &[],
            Payload::Text(text) => text.as_bytes(),
            Payload::Lump(name) => content.and_then(|content| content.find_lump(*name)).unwrap_or_default(),
            Payload::Bytes(bytes) => bytes,
        }
    }
}

/// Encodes a game's events, and buffers them until the host collects them.
pub struct EventEncoder {
    pub events: Vec<EncodedEvent>,
    /// The events of any other audio source are dropped.
    pub audio_sources: AudioSources,
    /// The handle of the latest song.
    song_handle: i32,
    is_song_registered: bool,
}

impl EventEncoder {
    pub const fn new() -> Self {
        Self {
            events: Vec::new(),
            audio_sources: AudioSources::ALL,
            song_handle: 0,
            is_song_registered: false,
        }
    }

    /// Adds the events that precede a game's own: the edition, load warnings and the instrument bank.
    pub fn push_startup_events(&mut self, content: &Content) {
        self.push_text(Tag::Info, &content.edition());
        content.warnings().iter().for_each(|warning| self.push_text(Tag::Warning, warning));
        self.push_payload(Tag::MusicBank, &[PLACEHOLDER, PLACEHOLDER], Payload::Lump(INSTRUMENT_BANK_LUMP));
    }

    pub fn push_text(&mut self, tag: Tag, text: &dyn Display) {
        self.push_payload(tag, &[], Payload::Text(text.to_string()));
    }

    fn push_values(&mut self, tag: Tag, values: &[i32]) {
        self.push_payload(tag, values, Payload::None);
    }

    fn push_player_values(&mut self, player: PlayerId, tag: Tag, values: &[i32]) {
        self.push_event(Some(player), tag, values, Payload::None);
    }

    fn push_payload(&mut self, tag: Tag, values: &[i32], payload: Payload) {
        self.push_event(None, tag, values, payload);
    }

    fn push_event(&mut self, player: Option<PlayerId>, tag: Tag, used_values: &[i32], payload: Payload) {
        let mut values = [0; MAX_EVENT_VALUES];
        values[..used_values.len()].copy_from_slice(used_values);
        self.events.push(EncodedEvent { tag, player, values, value_count: used_values.len(), payload });
    }

    pub fn encode_event(&mut self, event: &EventKind) {
        use EventKind as Kind;
        match event {
            _ if !self.audio_sources.allows_event(event) => {}
            Kind::Warned(e) => self.push_text(Tag::Warning, &e.text),
            Kind::SaveFailed(e) => self.push_text(Tag::Warning, &e.reason),
            Kind::Faulted(e) => self.push_text(Tag::Error, &e.text),
            Kind::SoundStarted(e) => {
                let (handle, sound) = (e.handle as i32, e.sound as i32 + 1);
                let values = [
                    handle,
                    sound,
                    PLACEHOLDER,
                    PLACEHOLDER,
                    e.volume.into(),
                    e.separation.into(),
                    NORMAL_PITCH,
                ];
                self.push_payload(Tag::SoundStart, &values, Payload::Lump(e.lump));
            }
            Kind::SoundStopped(e) => self.push_values(Tag::SoundStop, &[e.handle as i32]),
            Kind::SoundUpdated(e) => {
                self.push_values(
                    Tag::SoundUpdate,
                    &[e.handle as i32, e.volume.into(), e.separation.into(), NORMAL_PITCH],
                );
            }
            Kind::MusicStarted(e) => {
                self.stop_song();
                (self.song_handle, self.is_song_registered) = (self.song_handle + 1, true);
                self.push_payload(
                    Tag::MusicRegister,
                    &[self.song_handle, PLACEHOLDER, PLACEHOLDER],
                    Payload::Lump(e.lump),
                );
                self.push_values(Tag::MusicPlay, &[self.song_handle, e.looping.into()]);
            }
            Kind::MusicStopped(_) => self.stop_song(),
            Kind::MusicPaused(_) => self.push_values(Tag::MusicPause, &[self.song_handle]),
            Kind::MusicResumed(_) => self.push_values(Tag::MusicResume, &[self.song_handle]),
            Kind::MusicVolumeChanged(e) => {
                self.push_values(Tag::MusicVolume, &[(e.volume / VOLUME_STEP).into()])
            }
            Kind::SaveWritten(e) => {
                self.push_payload(
                    Tag::SaveWritten,
                    &[e.slot as i32, PLACEHOLDER, PLACEHOLDER],
                    Payload::Bytes(e.bytes.clone()),
                );
            }
            Kind::SaveLoaded(e) => self.push_values(Tag::SaveLoaded, &encoding::encode_level(e.level)),
            Kind::ScreenChanged(e) => self.push_values(
                Tag::StateChanged,
                &[encoding::encode_game_state(e.from), encoding::encode_game_state(e.to)],
            ),
            Kind::LevelLoaded(e) => {
                let [episode, map] = encoding::encode_level(e.level);
                self.push_values(Tag::LevelLoaded, &[episode, map, e.skill as i32]);
                if e.compatibility.vanilla_version().is_none() {
                    self.push_text(Tag::Info, &e.compatibility);
                }
            }
            Kind::LevelCompleted(e) => {
                let ([episode, map], totals) = (encoding::encode_level(e.level), e.totals);
                for score in &e.players {
                    let (secret, kills, items) = (e.secret_exit.into(), score.kills, score.items);
                    let values = [
                        episode,
                        map,
                        secret,
                        e.time,
                        kills,
                        totals.kills,
                        items,
                        totals.items,
                        score.secrets,
                        totals.secrets,
                    ];
                    self.push_player_values(score.player, Tag::LevelCompleted, &values);
                }
            }
            Kind::ExitTriggered(e) => self.push_values(Tag::ExitTriggered, &[e.secret.into()]),
            Kind::PlayerSpawned(e) => self.push_player_values(e.player, Tag::PlayerSpawned, &[]),
            Kind::PlayerDied(e) => {
                self.push_player_values(e.player, Tag::PlayerDied, &[encoding::encode_attacker(e.killer)])
            }
            Kind::PlayerRespawned(e) => self.push_player_values(e.player, Tag::PlayerRespawned, &[]),
            Kind::WeaponFired(e) => {
                self.push_player_values(
                    e.player,
                    Tag::WeaponFired,
                    &[e.weapon as i32, encoding::encode_ammo(e.ammo), e.ammo_left],
                );
            }
            Kind::WeaponChanged(e) => {
                self.push_player_values(e.player, Tag::WeaponChanged, &[e.from as i32, e.to as i32])
            }
            Kind::PlayerDamaged(e) => {
                let values = [e.damage, e.health, e.armour, encoding::encode_attacker(e.attacker)];
                self.push_player_values(e.player, Tag::PlayerDamaged, &values);
            }
            Kind::EnemyKilled(e) => {
                let player = e.killer.and_then(|killer| killer.player);
                let values = [e.victim.kind as i32, e.position.x.0, e.position.y.0, player.is_some().into()];
                self.push_event(player, Tag::EnemyKilled, &values, Payload::None);
            }
            Kind::Explosion(e) => {
                self.push_values(Tag::Explosion, &[e.position.x.0, e.position.y.0, e.damage])
            }
            Kind::EnemyAwakened(e) => self.push_values(Tag::EnemyAwakened, &[e.enemy.kind as i32]),
            Kind::EnemyDamaged(e) => {
                let (player, kind) = (e.attacker.and_then(|attacker| attacker.player), e.victim.kind as i32);
                self.push_event(player, Tag::EnemyDamaged, &[kind, e.damage, e.health], Payload::None);
            }
            Kind::ItemPickedUp(e) => {
                self.push_player_values(e.player, Tag::ItemPickedUp, &[e.item.kind as i32])
            }
            Kind::KeyObtained(e) => self.push_player_values(e.player, Tag::KeyObtained, &[e.key as i32]),
            Kind::SecretFound(e) => {
                self.push_player_values(
                    e.player,
                    Tag::SecretFound,
                    &[e.count, e.position.x.0, e.position.y.0],
                );
            }
            Kind::DoorLocked(e) => self.push_player_values(e.player, Tag::DoorLocked, &[e.key as i32]),
            Kind::DoorMoved(e) => {
                self.push_values(
                    Tag::Door,
                    &[e.sector.0 as i32, encoding::encode_door(e), encoding::encode_direction(e.direction)],
                );
            }
            Kind::SwitchPressed(e) => {
                self.push_event(e.by.player, Tag::Switch, &[e.line.0 as i32], Payload::None)
            }
            Kind::Teleported(e) => {
                let values = [e.traveller.kind as i32, e.to.x.0, e.to.y.0];
                self.push_event(e.traveller.player, Tag::Teleport, &values, Payload::None);
            }
            Kind::PlatformStarted(e) => {
                self.push_values(Tag::Platform, &[e.sector.0 as i32, encoding::encode_platform(e.kind)])
            }
            Kind::ElevatorStarted(e) => {
                let values = [e.sector.0 as i32, encoding::encode_direction(e.direction), e.destination.0];
                self.push_values(Tag::Elevator, &values);
            }
            Kind::MessageShown(e) => {
                self.push_event(Some(e.player), Tag::Message, &[], Payload::Text(e.text.clone()))
            }
            Kind::FaceChanged(e) => {
                self.push_player_values(e.player, Tag::FaceChanged, &[e.face.into(), e.priority.into()])
            }
            // The interface has no number for `iddt`.
            Kind::CheatEntered(e) if e.cheat == Cheat::RevealMap => {}
            Kind::CheatEntered(e) => self.push_values(Tag::Cheat, &[e.cheat as i32, e.parameter]),
            Kind::SettingsChanged(e) => match Settings::get_changed_bits(&e.old, &e.new) {
                0 => {}
                bits => self.push_values(Tag::SettingsChanged, &[bits as i32]),
            },
            Kind::QuitRequested(_) => self.push_values(Tag::QuitRequested, &[]),
            Kind::DemoStarted(e) => self.push_values(Tag::DemoStarted, &[e.length as i32]),
            Kind::DemoFinished(e) => self.push_values(Tag::DemoFinished, &[e.tics as i32]),
            Kind::RecordingFinished(e) => self.push_values(Tag::RecordingFinished, &[e.tics as i32]),
            Kind::TitleInputReceived(e) => {
                let code = if let Input::KeyDown(key) | Input::UiKeyDown(key) = e.input { key.0 } else { 0 };
                self.push_player_values(e.player, Tag::TitleInputReceived, &[code.into()]);
            }
            // The ABI has no tag for the other events.
            _ => {}
        }
    }

    fn stop_song(&mut self) {
        if core::mem::take(&mut self.is_song_registered) {
            self.push_values(Tag::MusicStop, &[self.song_handle]);
            self.push_values(Tag::MusicUnregister, &[self.song_handle]);
        }
    }
}
