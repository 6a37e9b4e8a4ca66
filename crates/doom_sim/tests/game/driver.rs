//! Starts games, and drives them with key presses.

use std::sync::Arc;

use doom_sim::*;

use crate::support::{MAP01, TestLinedef, TestMapBuilder, TestSector, WadBuilder, load_freedoom};

/// Collects the payloads of the events of one kind.
macro_rules! collect_events {
    ($events:expr, $kind:ident) => {
        Vec::from_iter($events.iter().filter_map(|event: &doom_sim::GameEvent| match &event.kind {
            doom_sim::EventKind::$kind(event) => Some(event.clone()),
            _ => None,
        }))
    };
}
pub(crate) use collect_events;

pub const EXIT_SWITCH: i32 = 11;
pub const SECRET_EXIT_SWITCH: i32 = 51;

pub fn load_phase(number: usize) -> Arc<Content> {
    Arc::new(Content::new(load_freedoom(number), [], [], None).unwrap())
}

pub fn build_level_options(level: LevelId) -> Options {
    Options { start: Start::Level(level), melt: false, ..Options::default() }
}

pub fn start_demo(content: &Arc<Content>, number: usize) -> Doom {
    let start = Start::DemoLump(format!("DEMO{number}"));
    Doom::new(content.clone(), Options { start, melt: false, ..Options::default() }).unwrap()
}

/// Starts a game on a test map, and waits until the pistol is raised.
pub fn start_test_map(rooms: &TestMapBuilder) -> Doom {
    let mut doom = Doom::new(rooms.build_level("MAP01").build_content(), build_level_options(MAP01)).unwrap();
    doom.run_tics(20);
    doom
}

/// A map with a switch in reach of the start.
pub fn build_switch_level(name: &str, special: i32) -> WadBuilder {
    TestMapBuilder::new([TestSector {
        width: 64,
        east: TestLinedef::with_special(special, 0),
        ..TestSector::default()
    }])
    .build_level(name)
}

pub trait GameDriver {
    fn run_tics(&mut self, tics: usize) -> Vec<GameEvent>;
    /// Presses keys, whose names are separated by spaces, for a tick each.
    fn press_keys(&mut self, keys: &str) -> Vec<GameEvent>;
    fn type_text(&mut self, text: &str) -> Vec<GameEvent>;
    fn get_player(&self) -> PlayerSnapshot;
    fn hash_frame(&mut self) -> u32;
}

impl GameDriver for Doom {
    fn run_tics(&mut self, tics: usize) -> Vec<GameEvent> {
        (0..tics).for_each(|_| self.tick());
        self.events().collect()
    }

    fn press_keys(&mut self, keys: &str) -> Vec<GameEvent> {
        for key in keys.split(' ').map(|name| name.parse().unwrap()) {
            for input in [Input::KeyDown(key), Input::KeyUp(key)] {
                self.input(input);
                self.tick();
            }
        }
        self.run_tics(0)
    }

    fn type_text(&mut self, text: &str) -> Vec<GameEvent> {
        text.chars().flat_map(|letter| self.press_keys(&letter.to_string())).collect()
    }

    fn get_player(&self) -> PlayerSnapshot {
        self.level().unwrap().player(PlayerId::One).unwrap()
    }

    fn hash_frame(&mut self) -> u32 {
        crc32fast::hash(&self.draw(View::default()).to_rows())
    }
}

/// Runs one tick. Returns the checksum, the client's random index, and the events that do not depend on which
/// sound effects were already playing.
pub fn trace_tick(doom: &mut Doom) -> (u32, u8, Vec<EventKind>) {
    use EventKind::{SoundStarted, SoundStopped, SoundUpdated};
    doom.run_tics(0);
    let events = doom.run_tics(1).into_iter().map(|event| event.kind);
    let events = events.filter(|kind| !matches!(kind, SoundStarted(_) | SoundUpdated(_) | SoundStopped(_)));
    (doom.checksum(), doom.status().ui_random, events.collect())
}
