//! Tests of rewinding and of seeking in demos.

use bevy::prelude::*;
use bevy_doom::prelude::*;

use crate::input::{press_key, release_key};
use crate::support::*;

fn get_rewind_mut(app: &mut App, game: Entity) -> Mut<'_, DoomRewind> {
    app.world_mut().get_mut(game).unwrap()
}

#[test]
fn rewind_key_undoes_one_tic_per_tic() {
    let mut app = create_app();
    let game = spawn_game(&mut app, (level_game(), DoomRewind::default()));
    press_key(&mut app, KeyCode::KeyW);
    run_tics(&mut app, 30);
    let checksum = get_engine(&app, game).checksum();
    run_tics(&mut app, 20);

    press_key(&mut app, KeyCode::Backspace);
    run_tics(&mut app, 20);
    assert_eq!((get_tic(&app, game), get_engine(&app, game).checksum()), (30, checksum));
    run_tics(&mut app, 100);
    assert_eq!(get_tic(&app, game), 0);

    release_key(&mut app, KeyCode::Backspace);
    run_tics(&mut app, 5);
    assert_eq!(get_rewind_mut(&mut app, game).range(), Some(0..=5));
}

#[test]
fn history_stays_within_budget_and_keeps_first_checkpoint() {
    let budget = create_standalone_engine(&demo_game("DEMO1")).checkpoint().size_in_bytes() * 20;
    let mut app = create_app();
    let game = spawn_game(&mut app, (demo_game("DEMO1"), DoomRewind::with_budget(budget)));
    for _ in 0..500 {
        app.update();
        assert!(get_rewind_mut(&mut app, game).size_in_bytes() <= budget);
    }
    assert_eq!(get_rewind_mut(&mut app, game).range(), Some(0..=500));
}

#[test]
fn demo_seek_is_exact_and_sends_one_event() {
    const TICS: u64 = 1000;
    let mut doom = create_standalone_engine(&demo_game("DEMO2"));
    let budget = doom.checkpoint().size_in_bytes() * 10;
    let checksums: Vec<_> = (0..TICS).map(|_| (doom.checksum(), doom.tick()).0).collect();

    let mut app = create_app();
    record_messages::<Rewound>(&mut app);
    record_messages::<WeaponFired>(&mut app);
    let game =
        spawn_game(&mut app, (demo_game("DEMO2"), DoomClock::paused(), DoomRewind::with_budget(budget)));
    for (count, target) in (1..=20).map(|count| (count, count as u64 * 617 % TICS)) {
        let from = get_tic(&app, game);
        get_rewind_mut(&mut app, game).seek(target);
        app.update();
        assert_eq!(get_engine(&app, game).checksum(), checksums[target as usize]);
        let jumps = get_messages::<Rewound>(&app);
        assert_eq!((jumps.len(), jumps[count - 1].from, jumps[count - 1].to), (count, from, target));
    }
    assert!(get_messages::<WeaponFired>(&app).is_empty());
}

#[test]
fn events_of_repeated_tics_are_marked_replayed() {
    let mut app = create_app();
    record_messages::<SoundHeard>(&mut app);
    let game = spawn_game(&mut app, (demo_game("DEMO1"), DoomRewind::default()));
    run_tics(&mut app, 400);
    let first_time = get_messages::<SoundHeard>(&app).len();
    get_rewind_mut(&mut app, game).seek(0);
    run_tics(&mut app, 800);

    let (before, after) = get_messages::<SoundHeard>(&app).split_at(first_time);
    assert!(first_time > 0 && after.len() > first_time);
    assert!(before.iter().all(|sound| !sound.replayed));
    assert!(after.iter().all(|sound| sound.replayed == (sound.tic <= 400)));
}
