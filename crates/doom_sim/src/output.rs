//! The output of a simulation's tic: events for the host, and requests for the client.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::event::EventKind;
use crate::id::{MAX_PLAYERS, MobjId, PlayerId};
use crate::map::SectorId;
use crate::math::{Angle, Vec2};
use crate::rules::{Sound, StringId};
use crate::wad::LumpName;

/// Collects what a [`Simulation`](crate::Simulation) reports. The simulation only appends to it, so call
/// [`clear`](Self::clear) before using it for another tic.
#[derive(Clone, Debug, Default)]
pub struct TicOutput {
    /// The events, in order.
    pub events: Vec<EventKind>,
    pub(crate) requests: Vec<ClientRequest>,
}

impl TicOutput {
    /// Discards the contents and keeps the allocations.
    pub fn clear(&mut self) {
        self.events.clear();
        self.requests.clear();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.events.is_empty() && self.requests.is_empty()
    }

    pub(crate) fn append_output(&mut self, other: &mut Self) {
        self.events.append(&mut other.events);
        self.requests.append(&mut other.requests);
    }

    pub(crate) fn report_event(&mut self, event: impl Into<EventKind>) {
        self.events.push(event.into());
    }

    pub(crate) fn request_sound(&mut self, request: SoundRequest) {
        self.requests.push(ClientRequest::Sound(request));
    }

    /// Requests a sound effect that has no position.
    pub(crate) fn play_sound(&mut self, sound: Sound) {
        self.request_sound(SoundRequest::Start(sound, SoundSource::Global));
    }

    pub(crate) fn play_music(&mut self, music: LumpName, is_looping: bool) {
        self.request_sound(SoundRequest::PlayMusic { music, is_looping });
    }

    pub(crate) fn show_message(&mut self, player: PlayerId, text: StringId) {
        self.requests.push(ClientRequest::ShowMessage(player, text));
    }
}

/// Something for the client to play or show.
///
/// All kinds share one list, because sound pitch and the intermission's animations draw from the same random
/// sequence, so their order matters.
#[derive(Clone, Copy, Debug)]
pub enum ClientRequest {
    Sound(SoundRequest),
    ShowMessage(PlayerId, StringId),
    /// The player's ticcmds exceeded running speed.
    ShowTurboWarning(PlayerId),
    /// The player who recorded the demo saved on the previous tic.
    ShowDemoSaved,
    /// The player has a new mobj, and owned `weapons` when it spawned.
    ResetHud {
        player: PlayerId,
        weapons: [bool; 9],
    },
    /// A new game restarts the client's random sequence.
    ResetRandom,
    /// The next frame shows a different scene.
    StartWipe,
    RestartIntermissionAnimations,
    AdvanceIntermissionAnimations {
        shows_scores: bool,
    },
}

/// A request to the client's sound channels.
#[derive(Clone, Copy, Debug)]
pub enum SoundRequest {
    Start(Sound, SoundSource),
    /// Stops the sound of a mobj that was removed.
    Stop(MobjId),
    StopAll,
    PlayMusic {
        music: LumpName,
        is_looping: bool,
    },
    SetMusicPaused(bool),
}

/// Where a sound effect comes from.
#[derive(Clone, Copy, Debug)]
pub enum SoundSource {
    /// Every player hears it at full volume.
    Global,
    /// Only this player hears it, at full volume.
    Private(PlayerId),
    /// Players move during a tic, so `listeners` holds where each was when the sound started.
    Positional { emitter: Emitter, position: Vec2, listeners: [Listener; MAX_PLAYERS] },
}

/// The source of a positional sound. An emitter plays one sound at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub enum Emitter {
    /// A mobj.
    Object(MobjId),
    /// The center of a sector.
    Sector(SectorId),
}

/// The mobj through which a player hears.
#[derive(Clone, Copy, Debug)]
pub struct Listener {
    pub id: MobjId,
    pub position: Vec2,
    pub angle: Angle,
}
