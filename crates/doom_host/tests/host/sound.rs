//! Mixing a game's sound events into samples.

use doom_host::GameMixer;
use doom_sim::{Action, Doom, Input, Key, Options, Settings, Start};
use doom_synth::SampleRate;

use crate::load_freedoom;

struct TestGame {
    doom: Doom,
    mixer: GameMixer,
}

impl TestGame {
    fn start_without_monsters(music_volume: u8) -> Self {
        let start = Start::Level("E1M1".parse().unwrap());
        let settings = Settings { music_volume, ..Settings::default() };
        let options = Options { start, settings, no_monsters: true, melt: false, ..Options::default() };
        let doom = Doom::new(load_freedoom(), options).unwrap();
        Self { mixer: GameMixer::new(&doom, SampleRate::default()), doom }
    }

    fn render_second(&mut self) -> Vec<[f32; 2]> {
        let mut frames = Vec::new();
        for _ in 0..35 {
            self.doom.tick();
            for event in self.doom.events().collect::<Vec<_>>() {
                self.mixer.handle_event(&event.kind, &self.doom);
            }
            frames.extend(self.mixer.render_tic());
        }
        frames
    }

    /// Runs one second, and returns whether its second half has any nonzero sample.
    fn is_audible(&mut self) -> bool {
        self.render_second()[24_000..].iter().any(|&frame| frame != [0.0; 2])
    }
}

#[test]
fn thirty_five_tics_render_exactly_one_second() {
    assert_eq!(TestGame::start_without_monsters(8).render_second().len(), 48_000);
}

#[test]
fn pause_key_pauses_and_resumes_music() {
    let mut game = TestGame::start_without_monsters(8);
    for expected in [true, false, true] {
        assert_eq!(game.is_audible(), expected);
        game.doom.input(Input::KeyDown(Key::PAUSE));
        game.doom.input(Input::KeyUp(Key::PAUSE));
    }
}

#[test]
fn effects_play_at_zero_music_volume() {
    let mut game = TestGame::start_without_monsters(0);
    assert!(!game.is_audible());
    game.doom.input(Input::Action { player: Default::default(), action: Action::Fire, held: true });
    assert!(game.is_audible());
    assert_eq!(game.mixer.drain_warnings().count(), 0);
}
