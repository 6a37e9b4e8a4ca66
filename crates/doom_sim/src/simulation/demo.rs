//! The `.lmp` demo format: a header, each player's ticcmd for each tic, an end marker and an optional footer.

mod error;
mod footer;
mod format;
mod header;

use alloc::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::error::DemoError;
pub use self::footer::encode_footer;
pub use self::format::DemoFormat;
pub use self::header::DemoHeader;
use crate::command::TicCommand;
use crate::content::Content;
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::setup::{GameMode, GameSetup};

/// Follows the last ticcmd.
pub const END_MARKER: u8 = 0x80;

/// How far a demo has played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
pub struct DemoProgress {
    /// The tics played.
    pub tic: u32,
    /// The tics in all.
    pub length: u32,
}

/// A demo being played.
#[derive(Clone, Debug)]
pub struct DemoPlayback {
    pub bytes: Arc<[u8]>,
    pub format: DemoFormat,
    pub players: [bool; MAX_PLAYERS],
    /// The player who recorded the demo.
    pub recorded_player: PlayerId,
    /// The offset in `bytes` of the next ticcmd.
    pub offset: u32,
    pub progress: DemoProgress,
}

impl DemoPlayback {
    /// Parses the header of an `.lmp` file, and returns the playback with the setup that it needs.
    pub fn parse_demo(
        bytes: Arc<[u8]>,
        content: &Content,
        initial_setup: &GameSetup,
    ) -> Result<(Self, GameSetup), DemoError> {
        let version = initial_setup.compatibility.level.vanilla_version().unwrap_or(content.version());
        let mut ticcmds = &*bytes;
        let DemoHeader { format, console_player, mut setup } =
            DemoHeader::parse_header(&mut ticcmds, content.edition, version)?;
        let count =
            ticcmds.chunks_exact(format.ticcmd_size()).take_while(|bytes| bytes[0] != END_MARKER).count();
        footer::apply_footer(&ticcmds[count * format.ticcmd_size()..], &mut setup)?;
        // The header does not store it, so the original takes it from the command line.
        setup.time_limit = initial_setup.time_limit.filter(|_| setup.mode.is_deathmatch());
        // The same applies to `-solo-net`.
        let is_solo_net =
            initial_setup.mode == GameMode::Cooperative && !initial_setup.players[PlayerId::Two];
        if is_solo_net && setup.mode == GameMode::Single {
            setup.mode = GameMode::Cooperative;
        }
        setup.compatibility = setup.compatibility.with_overflows(true);

        let (players, offset) = (setup.players, (bytes.len() - ticcmds.len()) as u32);
        let length = (count / players.iter().filter(|&&present| present).count()) as u32;
        let progress = DemoProgress { tic: 0, length };
        Ok((Self { bytes, format, players, recorded_player: console_player, offset, progress }, setup))
    }

    /// Reads the next tic, if there is one.
    #[inline]
    #[doc(alias = "G_ReadDemoTiccmd")]
    pub fn read_ticcmds(&mut self, ticcmds: &mut [TicCommand; MAX_PLAYERS]) -> bool {
        if self.progress.tic >= self.progress.length {
            return false;
        }
        self.progress.tic += 1;
        let size = self.format.ticcmd_size();
        for (ticcmd, _) in ticcmds.iter_mut().zip(self.players).filter(|&(_, present)| present) {
            let bytes = self.bytes.get(self.offset as usize..).and_then(|rest| rest.get(..size));
            *ticcmd = DemoFormat::decode_ticcmd(bytes.unwrap_or_default());
            self.offset = self.offset.saturating_add(size as u32);
        }
        true
    }
}
