//! A game on MAP01 of an add-on, driven by ticcmds.

use doom_sim::*;

use crate::support::{MAP01, WadBuilder};

pub const IDLE: TicCommand = TicCommand { forward: 0, side: 0, turn: 0, buttons: Buttons::empty() };
pub const WALK: TicCommand = TicCommand { forward: 25, ..IDLE };
pub const FIRE: TicCommand = TicCommand { buttons: Buttons::ATTACK, ..IDLE };

pub struct TestGame(pub Doom);

impl TestGame {
    pub fn new(lumps: &WadBuilder) -> Self {
        Self::with_options(lumps, Options::default())
    }

    /// Starts recording a demo, which turns on the overflow flags.
    pub fn record_demo(lumps: &WadBuilder) -> Self {
        Self::with_options(lumps, Options { record: true, ..Options::default() })
    }

    fn with_options(lumps: &WadBuilder, options: Options) -> Self {
        let options = Options { start: Start::Level(MAP01), melt: false, ..options };
        let mut game = Self(Doom::new(lumps.build_content(), options).unwrap());
        game.run_ticcmd(IDLE, 20);
        game
    }

    pub fn run_ticcmd(&mut self, command: TicCommand, tic_count: usize) -> &mut Self {
        for _ in 0..tic_count {
            self.0.input(Input::Command { player: PlayerId::One, command });
            self.0.tick();
        }
        self
    }

    pub fn get_mobj(&self, kind: ThingKind) -> ObjectSnapshot {
        self.0.level().unwrap().objects().find(|mobj| mobj.kind == kind).unwrap()
    }

    pub fn get_player_position(&self) -> (i32, i32) {
        let position = self.get_mobj(ThingKind::Player).position;
        (position.x.floor(), position.y.floor())
    }

    pub fn collect_sectors(&self) -> Vec<SectorSnapshot> {
        self.0.level().unwrap().sectors().collect()
    }
}
