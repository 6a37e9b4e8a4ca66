//! Tests that despawned games leak nothing. This is a separate process because it measures the heap.

#[expect(dead_code, reason = "the other tests use the rest")]
#[path = "plugin/support.rs"]
mod support;

use std::alloc::System;

use bevy::prelude::*;
use bevy_doom::prelude::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use support::*;

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const BATCH_SIZE: usize = 25;

/// Spawns games, then despawns some while they are loading and the rest after they were uploaded to the GPU.
fn spawn_and_despawn_batch(app: &mut App) {
    let screen = DoomScreen { look: Look::Raw, always_draw: true, ..default() };
    let game = || (level_game(), screen, DoomRewind::default(), ScreenColour::default());
    let games: Vec<_> = (0..BATCH_SIZE).map(|_| app.world_mut().spawn(game()).id()).collect();
    let (early, late) = games.split_at(BATCH_SIZE / 5);
    app.update();
    early.iter().for_each(|&game| _ = app.world_mut().despawn(game));
    wait_until_loaded(app);
    run_tics(app, 1);
    late.iter().for_each(|&game| _ = app.world_mut().despawn(game));
    run_tics(app, 4);
}

#[test]
fn repeated_spawn_and_despawn_leaks_no_entities_assets_or_memory() {
    let mut app = create_gpu_app();
    let counts =
        |app: &App| (app.world().entities().count_spawned(), app.world().resource::<Assets<Image>>().len());
    (0..8).for_each(|_| spawn_and_despawn_batch(&mut app));
    let (before, heap) = (counts(&app), Region::new(HEAP));

    (0..1000 / BATCH_SIZE).for_each(|_| spawn_and_despawn_batch(&mut app));
    assert_eq!(counts(&app), before);
    let growth = heap.change().bytes_allocated.saturating_sub(heap.change().bytes_deallocated);
    assert!(growth < 200_000, "the heap grew by {growth} bytes");
}
