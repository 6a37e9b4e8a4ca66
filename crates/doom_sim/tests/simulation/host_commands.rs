//! Queued host commands, and the public ticcmd builder.

use doom_sim::*;

use crate::support::{MAP01, TestMapBuilder};

fn start_game(options: Options) -> Doom {
    let content =
        TestMapBuilder::with_plain_sectors(2).with_thing(2, 32, 80).build_level("MAP01").build_content();
    let mut doom =
        Doom::new(content, Options { start: Start::Level(MAP01), melt: false, ..options }).unwrap();
    doom.tick();
    doom
}

/// Runs one tic, and returns the result of each host command in it.
fn collect_results(doom: &mut Doom) -> Vec<Result<HostCommand, String>> {
    doom.tick();
    let results = doom.events().filter_map(|event| match event.kind {
        EventKind::HostCommandApplied(applied) => Some(Ok(applied.command)),
        EventKind::HostCommandRejected(rejected) => Some(Err(rejected.reason)),
        _ => None,
    });
    results.collect()
}

#[test]
fn queued_commands_apply_one_per_tic_and_report_their_results() {
    let mut doom = start_game(Options::default());
    let god_mode = HostCommand::Cheat(CheatCommand::ToggleGodMode);
    doom.queue_host_command(PlayerId::One, god_mode);
    doom.queue_host_command(
        PlayerId::One,
        HostCommand::StartGame { level: LevelId::new(0, 99), skill: Skill::Easy },
    );
    assert!(!doom.status().cheated);
    assert_eq!(collect_results(&mut doom), [Ok(god_mode)]);
    assert!(collect_results(&mut doom)[0].as_ref().unwrap_err().contains("MAP99"));
    assert!(doom.status().cheated && doom.level().unwrap().player(PlayerId::One).unwrap().cheats.god);
}

#[test]
fn every_player_but_the_last_can_leave() {
    let mut doom = start_game(Options { players: 2, ..Options::default() });
    doom.queue_host_command(PlayerId::One, HostCommand::LeaveGame);
    doom.queue_host_command(PlayerId::Two, HostCommand::LeaveGame);
    assert!(matches!(collect_results(&mut doom)[..], [Ok(_), Err(_)]));
    assert_eq!(
        (doom.status().players, doom.status().console_player),
        ([false, true, false, false], PlayerId::Two)
    );
    assert_eq!(doom.level().unwrap().objects().count(), 1);
}

#[test]
fn public_builder_drives_a_simulation_as_the_facade_does() {
    let mut doom = start_game(Options::default());
    let (mut simulation, mut builder) = (doom.simulation().clone(), TicCommandBuilder::default());
    for action in [Action::Forward, Action::TurnLeft, Action::Fire] {
        builder.set_action(action, true);
        doom.input(Input::Action { player: PlayerId::One, action, held: true });
    }
    for _ in 0..50 {
        let mut input = TicInput::default();
        input.players[0].ticcmd =
            builder.build_ticcmd(&simulation.level().unwrap().player(PlayerId::One).unwrap());
        simulation.run_tic(&input, &mut TicOutput::default());
        doom.tick();
    }
    assert_eq!(simulation.compute_checksum(), doom.checksum());
    assert!(simulation.level().unwrap().player(PlayerId::One).unwrap().ammo[0] < 50);
}

#[test]
fn time_limit_ends_the_level() {
    let mut doom = start_game(Options { time_limit: Some(10), ..Options::default() });
    (0..9).for_each(|_| doom.tick());
    assert_eq!(doom.status().screen, Screen::Level);
    doom.tick();
    assert_eq!((doom.status().screen, doom.status().level_time), (Screen::Intermission, 10));
}

#[test]
fn random_seed_offsets_the_random_sequence_of_every_new_game() {
    let unseeded_index = start_game(Options::default()).status().game_random;
    let mut doom = start_game(Options { random_seed: 40, ..Options::default() });
    assert_eq!(doom.status().game_random, unseeded_index + 40);
    doom.new_game(MAP01, Skill::Medium).unwrap();
    doom.tick();
    assert_eq!(doom.status().game_random, unseeded_index + 40);
}
