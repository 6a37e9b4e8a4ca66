//! A game on a test map, driven by ticcmds.

use doom_sim::math::{Fixed, Vec2, Vec3};
use doom_sim::{
    Buttons, Doom, Edit, EventKind, Input, InventoryEdit, MobjId, ObjectEdit, ObjectSnapshot, Options,
    PlayerId, PlayerSnapshot, SectorSnapshot, Start, ThingKind, TicCommand,
};

use crate::support::{MAP01, TestMapBuilder};

pub const IDLE: TicCommand = TicCommand { forward: 0, side: 0, turn: 0, buttons: Buttons::empty() };
pub const WALK: TicCommand = TicCommand { forward: 25, ..IDLE };
pub const USE: TicCommand = TicCommand { buttons: Buttons::USE, ..IDLE };
pub const FIRE: TicCommand = TicCommand { buttons: Buttons::ATTACK, ..IDLE };

/// Collects the payloads of the events of one kind so far.
macro_rules! collect_events {
    ($game:expr, $kind:ident) => {
        Vec::from_iter($game.events.iter().filter_map(|event| match event {
            doom_sim::EventKind::$kind(event) => Some(event.clone()),
            _ => None,
        }))
    };
}
pub(crate) use collect_events;

pub fn build_point(x: i32, y: i32, z: i32) -> Vec3 {
    Vec2::from_ints(x, y).with_z(Fixed::from_int(z))
}

pub struct TestGame {
    pub doom: Doom,
    pub events: Vec<EventKind>,
}

impl TestGame {
    pub fn new(rooms: &TestMapBuilder) -> Self {
        Self::with_options(rooms, Options::default())
    }

    /// Starts the map and plays one tic, which releases the buttons that a new player holds.
    pub fn with_options(rooms: &TestMapBuilder, options: Options) -> Self {
        let options = Options { start: Start::Level(MAP01), melt: false, ..options };
        let mut game = Self {
            doom: Doom::new(rooms.build_level("MAP01").build_content(), options).unwrap(),
            events: Vec::new(),
        };
        game.wait_tics(1);
        game
    }

    pub fn run_ticcmd(&mut self, command: TicCommand, tics: usize) {
        for _ in 0..tics {
            self.doom.input(Input::Command { player: PlayerId::One, command });
            self.doom.tick();
            self.events.extend(self.doom.events().map(|event| event.kind));
        }
    }

    pub fn wait_tics(&mut self, tics: usize) {
        self.run_ticcmd(IDLE, tics);
    }

    pub fn press_use(&mut self) {
        self.run_ticcmd(USE, 1);
        self.wait_tics(1);
    }

    pub fn get_player(&self) -> PlayerSnapshot {
        self.doom.level().unwrap().player(PlayerId::One).unwrap()
    }

    pub fn get_player_x(&self) -> i32 {
        self.get_player().body.position.x.floor()
    }

    pub fn get_sector(&self, number: usize) -> SectorSnapshot {
        self.doom.level().unwrap().sectors().nth(number).unwrap()
    }

    pub fn find_mobjs(&self, kind: ThingKind) -> Vec<ObjectSnapshot> {
        self.doom.level().unwrap().objects().filter(|object| object.kind == kind).collect()
    }

    pub fn get_mobj(&self, kind: ThingKind) -> ObjectSnapshot {
        self.find_mobjs(kind)[0]
    }

    pub fn edit_inventory(&mut self, change: InventoryEdit) {
        self.doom.edit(&Edit::Inventory { player: PlayerId::One, change }).unwrap();
    }

    pub fn edit_mobj(&mut self, id: MobjId, change: ObjectEdit) {
        self.doom.edit(&Edit::Object { id, change }).unwrap();
    }

    pub fn move_player(&mut self, x: i32, y: i32) {
        self.edit_mobj(self.get_player().body.id, ObjectEdit::Position(build_point(x, y, -1000)));
    }

    pub fn kill_mobj(&mut self, kind: ThingKind) {
        self.edit_mobj(self.get_mobj(kind).id, ObjectEdit::Health(0));
    }

    pub fn with_god_mode(mut self) -> Self {
        self.edit_inventory(InventoryEdit::Cheats(doom_sim::Cheats { god: true, no_clip: false }));
        self
    }
}
