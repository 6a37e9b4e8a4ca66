//! One setup and one tic stream give the same checksums, however the game is watched, drawn, recorded or stored.

use std::sync::Arc;

use doom_sim::*;

use crate::support::{Random, load_freedoom};

const TIC_COUNT: usize = 1200;
const VANILLA: CompatibilityChoice = CompatibilityChoice::Vanilla;
const BOOM: CompatibilityChoice = CompatibilityChoice::Level(CompatibilityLevel::Boom);
const LEVELS: [LevelId; 3] = [LevelId::new(0, 1), LevelId::new(0, 7), LevelId::new(0, 30)];

/// Random ticcmds that an `.lmp` can store, and a host command on about one tic in `command_interval`.
fn generate_input(random: &mut Random, doom: &Doom, previous: TicInput, command_interval: usize) -> TicInput {
    let players = previous.players.map(|PlayerInput { mut ticcmd, .. }| {
        if random.is_one_in(8) {
            let [forward, side, turn] =
                [101, 81, 17].map(|range| random.next_below(range) as i16 - range as i16 / 2);
            let buttons = Buttons(random.next_below(64) as u8);
            ticcmd = TicCommand { forward: forward as i8, side: side as i8, turn: turn << 8, buttons };
        }
        let host_command =
            random.is_one_in(command_interval).then(|| random.generate_host_command(doom, &LEVELS));
        PlayerInput { ticcmd, host_command }
    });
    // `Doom` discards ticcmds in the title loop.
    let is_title_loop = doom.status().level.is_none() || doom.status().demo.is_some();
    let players = players.map(|input| {
        if is_title_loop { PlayerInput { ticcmd: TicCommand::default(), ..input } } else { input }
    });
    TicInput { players, is_world_paused: false }
}

fn run_facade_tic(doom: &mut Doom, input: &TicInput) {
    for (player, PlayerInput { ticcmd, host_command }) in PlayerId::ALL.into_iter().zip(input.players) {
        doom.input(Input::Command { player, command: ticcmd });
        host_command.into_iter().for_each(|command| doom.queue_host_command(player, command));
    }
    doom.tick();
    doom.events().for_each(drop);
}

/// Feeds one random stream to differently configured games, and compares their checksums after every tic.
fn assert_deterministic(
    compatibility: CompatibilityChoice,
    seed: u64,
    players: u8,
    mode: GameMode,
    command_interval: usize,
) {
    let content = Arc::new(Content::new(load_freedoom(2), [], [], None).unwrap());
    let start = Start::Level(LEVELS[seed as usize % LEVELS.len()]);
    let options = Options {
        start,
        skill: Skill::Hard,
        players,
        mode,
        compatibility,
        melt: false,
        ..Options::default()
    };
    let start_game = |options| Doom::new(content.clone(), options).unwrap();
    let settings = Settings {
        always_run: true,
        messages: false,
        screen_size: 5,
        sound_volume: 0,
        ..Settings::default()
    };
    let console_player = PlayerId::ALL[usize::from(players) - 1];

    let mut reference = start_game(options.clone());
    let mut drawn = start_game(Options { console_player, settings, turbo: 250, ..options.clone() });
    let mut recorded = start_game(Options { record: true, record_replay: true, ..options.clone() });
    let mut stored = start_game(options.clone());
    let (mut uncached, mut output) = (reference.simulation().clone(), TicOutput::default());
    uncached.set_caches_enabled(false);

    let (mut random, mut input, mut checksums) = (Random(seed), TicInput::default(), Vec::new());
    for tic in 0..TIC_COUNT {
        input = generate_input(&mut random, &reference, input, command_interval);
        match random.next_below(60) {
            0 => stored.save("").into_iter().for_each(|save| stored.load(&save).unwrap()),
            1 => {
                let checkpoint = stored.checkpoint();
                stored = start_game(options.clone());
                stored.restore(&checkpoint);
            }
            _ => {}
        }
        for doom in [&mut reference, &mut drawn, &mut recorded, &mut stored] {
            run_facade_tic(doom, &input);
        }
        if tic % 4 == 0 {
            drawn.draw(View { fraction: 0.5, ..View::default() });
        }
        output.clear();
        uncached.run_tic(&input, &mut output);
        let expected = reference.checksum();
        let actual = [drawn.checksum(), recorded.checksum(), stored.checksum(), uncached.compute_checksum()];
        assert_eq!(actual, [expected; 4], "[drawn, recorded, stored, uncached] on tic {tic} of seed {seed}");
        checksums.push(expected);
    }

    let mut replayed =
        start_game(Options { start: Start::Demo(recorded.replay().unwrap().into()), ..options });
    for (tic, &expected) in checksums.iter().enumerate() {
        replayed.tick();
        assert_eq!(replayed.checksum(), expected, "the replay on tic {tic} of seed {seed}");
    }
    checksums.sort_unstable();
    checksums.dedup();
    assert_eq!(checksums.len(), TIC_COUNT, "every tic has its own checksum");
}

#[test]
fn single_player_is_deterministic() {
    (0..3).for_each(|seed| assert_deterministic(VANILLA, seed, 1, GameMode::Single, 30));
}

#[test]
fn multiplayer_is_deterministic() {
    assert_deterministic(VANILLA, 3, 4, GameMode::Cooperative, 60);
    assert_deterministic(VANILLA, 4, 3, GameMode::AltDeath, 60);
}

#[test]
fn recording_a_demo_does_not_change_play() {
    assert_deterministic(VANILLA, 6, 2, GameMode::Cooperative, usize::MAX);
}

#[test]
fn boom_is_deterministic() {
    (0..3).for_each(|seed| assert_deterministic(BOOM, seed, 1, GameMode::Single, 30));
    assert_deterministic(BOOM, 4, 4, GameMode::Cooperative, 60);
    assert_deterministic(BOOM, 6, 2, GameMode::Deathmatch, usize::MAX);
}
