//! Writes a world's sound requests to the tic's output, and locates listeners and emitters.

use super::World;
use super::context::TicContext;
use super::mobj::MobjIndex;
use super::schedule::ThinkerIndexHint;
use crate::id::PlayerId;
use crate::map::SectorId;
use crate::math::Vec2;
use crate::output::{Emitter, Listener, SoundRequest, SoundSource};
use crate::rules::Sound;

impl World {
    #[inline]
    pub fn get_listener(&self, player: PlayerId) -> Listener {
        let player_mobj = self.get_player_mobj(player);
        Listener { id: player_mobj.id, position: player_mobj.position, angle: player_mobj.angle }
    }

    /// Returns the current position of `emitter`, or `None` if it no longer exists.
    #[inline]
    pub fn find_emitter_position(&self, emitter: Emitter, hint: &mut ThinkerIndexHint) -> Option<Vec2> {
        match emitter {
            Emitter::Object(id) => self.find_mobj_with_hint(id, hint).map(|index| self.mobjs[index].position),
            Emitter::Sector(sector) => self.map.sectors.get(sector).map(|sector| sector.center()),
        }
    }
}

pub fn play_sound(context: &mut TicContext, sound: Sound, source: SoundSource) {
    context.output.request_sound(SoundRequest::Start(sound, source));
}

/// Plays `sound`, if there is one, from the mobj at `index`.
#[doc(alias = "S_StartSound")]
pub fn play_mobj_sound(context: &mut TicContext, index: MobjIndex, sound: impl Into<Option<Sound>>) {
    if let Some(sound) = sound.into() {
        let mobj = &context.world.mobjs[index];
        play_positional_sound(context, sound, Emitter::Object(mobj.id), mobj.position);
    }
}

pub fn play_sector_sound(context: &mut TicContext, sector: SectorId, sound: Sound) {
    play_positional_sound(context, sound, Emitter::Sector(sector), context.map.sectors[sector].center());
}

fn play_positional_sound(context: &mut TicContext, sound: Sound, emitter: Emitter, position: Vec2) {
    let listeners = PlayerId::ALL.map(|player| context.world.get_listener(player));
    play_sound(context, sound, SoundSource::Positional { emitter, position, listeners });
}
