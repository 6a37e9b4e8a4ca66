//! Replay files.

use std::sync::Arc;

use doom_sim::math::{Angle, Fixed, Vec2};
use doom_sim::*;

use crate::support::{MAP01, TestMapBuilder, TestSector};

fn build_content(width: i32) -> Arc<Content> {
    let map = TestMapBuilder::new([TestSector { width, ..TestSector::default() }]).with_thing(3001, 400, 0);
    map.build_level("MAP01").build_content()
}

/// A game that records a replay, with the checksum after each tick.
struct RecordedGame {
    doom: Doom,
    checksums: Vec<u32>,
}

impl RecordedGame {
    fn run_ticks(&mut self, tick_count: usize) {
        for _ in 0..tick_count {
            self.doom.tick();
            self.checksums.push(self.doom.checksum());
        }
    }

    fn press_keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        for input in keys.into_iter().flat_map(|key| [Input::KeyDown(key), Input::KeyUp(key)]) {
            self.doom.input(input);
            self.run_ticks(1);
        }
    }
}

/// Starts from the menu, then cheats, edits, opens the menu, saves, rewinds, starts new games and loads.
fn record_game() -> RecordedGame {
    let options = Options { record_replay: true, melt: false, ..Options::default() };
    let mut game =
        RecordedGame { doom: Doom::new(build_content(512), options).unwrap(), checksums: Vec::new() };
    game.press_keys([Key::ESCAPE, Key::ENTER, Key::ENTER]);
    game.press_keys("idkfa5".bytes().map(Key));
    let position = Vec2::from_ints(200, 60).with_z(Fixed::ZERO);
    game.doom.edit(&Edit::Spawn { kind: ThingKind::Demon, position, angle: Angle::DEG_180 }).unwrap();
    game.run_ticks(50);
    game.press_keys([Key::CTRL, Key::ESCAPE, Key::DOWN, Key::ESCAPE]);
    let (save, checkpoint) = (game.doom.save("").unwrap(), game.doom.checkpoint());
    game.press_keys("iddqd".bytes().map(Key));
    game.doom.restore(&checkpoint);
    game.checksums.truncate(checkpoint.tic() as usize);
    game.press_keys("idclev02".bytes().map(Key));
    assert_eq!(game.doom.status().level, Some(LevelId::new(0, 2)));
    game.doom.new_game(MAP01, Skill::Nightmare).unwrap();
    game.run_ticks(20);
    game.doom.load(&save).unwrap();
    game.run_ticks(50);
    assert!(game.doom.status().cheated && game.doom.status().edited);
    game
}

fn start_replay(content: Arc<Content>, bytes: &[u8]) -> Result<Doom, StartError> {
    Doom::new(content, Options { start: Start::Demo(bytes.into()), melt: false, ..Options::default() })
}

#[test]
fn replay_reproduces_every_checksum_and_then_shows_the_title() {
    let game = record_game();
    let mut doom = start_replay(build_content(512), &game.doom.replay().unwrap()).unwrap();
    assert_eq!(doom.status().demo.unwrap().length as usize, game.checksums.len());
    for (tick, expected) in game.checksums.into_iter().enumerate() {
        doom.input(Input::Action { player: PlayerId::One, action: Action::Fire, held: true });
        doom.tick();
        assert_eq!(doom.checksum(), expected, "tick {tick}");
    }
    doom.tick();
    assert!(doom.events().any(|event| matches!(event.kind, EventKind::DemoFinished(_))));
    assert_eq!((doom.status().screen, doom.status().demo), (Screen::Title, None));
}

#[test]
fn invalid_replay_returns_its_error() {
    let bytes = record_game().doom.replay().unwrap();
    let get_error = |content, bytes: &[u8]| start_replay(content, bytes).unwrap_err();
    let mut damaged = bytes.clone();
    damaged[100] ^= 1;
    assert_eq!(get_error(build_content(512), &damaged), DemoError::Damaged.into());
    assert_eq!(get_error(build_content(512), &bytes[..100]), DemoError::Truncated.into());
    // Both widths need equally large lumps, so only the vertices and nodes differ.
    assert_eq!(get_error(build_content(520), &bytes), DemoError::OtherMap(MAP01).into());
}
