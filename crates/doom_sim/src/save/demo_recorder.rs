//! Records an `.lmp` demo.

use alloc::vec::Vec;

use super::paged_buffer::PagedBuffer;
use crate::command::TicInput;
use crate::id::PlayerId;
use crate::setup::GameSetup;
use crate::simulation::{DemoFormat, DemoHeader, END_MARKER, StartError, encode_footer};

#[derive(Clone, Debug)]
pub struct DemoRecorder {
    pub format: DemoFormat,
    pub tic_count: u32,
    pub is_stopped: bool,
    setup: GameSetup,
    bytes: PagedBuffer,
}

impl DemoRecorder {
    #[doc(alias = "G_BeginRecording")]
    pub fn new(setup: &GameSetup, console_player: PlayerId, format: DemoFormat) -> Result<Self, StartError> {
        let is_vanilla = !setup.compatibility.has_boom_demo_header;
        if !is_vanilla && format == DemoFormat::LongTics {
            return Err(StartError::CannotRecord("16-bit turns in a Boom demo"));
        }
        // A header has no field for a multiplayer game: playback infers it from the second player, or the footer.
        if is_vanilla && setup.mode.is_deathmatch() && !setup.players[PlayerId::Two] {
            return Err(StartError::CannotRecord("a deathmatch with only one player"));
        }
        if setup.starting_inventory.is_some()
            || is_vanilla && setup.random_seed != 0
            || setup.respawn_in_place
        {
            return Err(StartError::CannotRecord(
                "a demo with a starting inventory, a random seed or respawning in place",
            ));
        }
        let mut bytes = PagedBuffer::default();
        bytes.get_last_page().extend(DemoHeader { format, console_player, setup: *setup }.encode_header());
        Ok(Self { format, tic_count: 0, is_stopped: false, setup: *setup, bytes })
    }

    #[doc(alias = "G_WriteDemoTiccmd")]
    pub fn write_tic(&mut self, input: &TicInput) {
        for id in PlayerId::ALL.into_iter().filter(|&id| self.setup.players[id]) {
            self.format.encode_ticcmd(input.players[id].ticcmd, self.bytes.get_last_page());
        }
        self.tic_count = self.tic_count.saturating_add(1);
    }

    /// The `.lmp` file so far.
    pub fn encode_file(&self) -> Vec<u8> {
        let mut bytes = self.bytes.to_vec();
        bytes.push(END_MARKER);
        bytes.extend(encode_footer(&self.setup));
        bytes
    }
}
