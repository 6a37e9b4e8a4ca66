//! Changes the song when the console player enters a sector that contains a music changer thing.

use crate::id::PlayerId;
use crate::map::SectorId;
use crate::math::Tics;
use crate::wad::LumpName;
use crate::world::World;

/// The number of tics from entering the sector to the start of its song.
const CHANGE_DELAY: Tics = 30;

/// The progress of the music changers on one level.
#[derive(Clone, Copy, Default)]
pub struct MusicChanger {
    /// The sector of the changer that was triggered last. It is not triggered again until another has been.
    latest_sector: Option<SectorId>,
    /// The song that is waiting to start, and the level time at which it does.
    pending_change: Option<(LumpName, Tics)>,
}

impl MusicChanger {
    /// The song that is waiting to start.
    pub fn pending_song(&self) -> Option<LumpName> {
        self.pending_change.map(|(song, _)| song)
    }

    /// Triggers the changer in the sector of `player`, if there is one. Returns the song that starts now.
    #[doc(alias = "T_MAPMusic")]
    pub fn advance_to(&mut self, world: &World, player: PlayerId) -> Option<LumpName> {
        let (sector, setup) = (world.get_player_mobj(player).sector, &world.setup);
        if self.latest_sector != Some(sector)
            && let Some(things) = world.map.music_changers.get(&sector)
            && let Some(thing) = things.iter().rfind(|thing| setup.should_spawn(thing))
        {
            let song =
                thing.music_number().and_then(|number| world.content.find_changer_song(setup.level, number));
            self.latest_sector = Some(sector);
            self.pending_change = song.map(|song| (song, world.time.saturating_add(CHANGE_DELAY)));
        }
        self.pending_change.take_if(|&mut (_, start_time)| world.time >= start_time).map(|(song, _)| song)
    }
}
