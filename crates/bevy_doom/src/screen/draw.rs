//! Draws the frames that are visible and out of date.

use bevy::camera::visibility::VisibilityClass;
use bevy::ecs::change_detection::Tick;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::NonSendMarker;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use doom_sim::{Doom, PlayerId, View};

use super::{DoomImage, DoomScreen, ScreenOf, resolve_game};
use crate::parallel::{self, PoolWorkers};
use crate::{DoomClock, DoomEngine, DoomRewind, DoomTimings};

/// For smaller frames, waking other threads takes longer than the strips that they would draw.
const MIN_PARALLEL_PIXELS: usize = 300_000;

/// The inputs of a frame. A frame is redrawn only when they change.
#[derive(Clone, Copy, PartialEq)]
struct DrawRequest {
    engine_id: u64,
    engine_changed: Tick,
    view: View,
}

impl DrawRequest {
    fn pixel_count(&self) -> usize {
        self.view.resolution.width() * self.view.resolution.height()
    }

    fn draw_frame(&self, doom: &mut Doom) {
        if self.pixel_count() < MIN_PARALLEL_PIXELS {
            doom.draw(self.view);
        } else {
            doom.draw_with(self.view, &PoolWorkers);
        }
    }
}

/// For each player of a game, the frame requested in this update and the frame last drawn.
#[derive(Component, Default)]
pub(super) struct DrawRequests {
    requested: [Option<DrawRequest>; PlayerId::ALL.len()],
    drawn: [Option<DrawRequest>; PlayerId::ALL.len()],
}

#[derive(QueryData)]
pub(super) struct ScreenVisibility {
    image: &'static DoomImage,
    /// Only entities that a camera can render have a `VisibilityClass`.
    in_world: Option<(&'static ViewVisibility, &'static VisibilityClass)>,
    #[cfg(feature = "ui")]
    in_ui: Option<(&'static InheritedVisibility, &'static ComputedNode, &'static ImageNode)>,
}

impl ScreenVisibilityItem<'_, '_> {
    fn is_visible(&self) -> bool {
        #[cfg(feature = "ui")]
        if let Some((visibility, node, _)) = self.in_ui {
            return visibility.get() && !node.is_empty();
        }
        self.in_world.map_or_else(|| self.image.is_shared(), |(visibility, _)| visibility.get())
    }
}

pub(super) fn request_frames(
    screens: Query<(Entity, &DoomScreen, Option<&ScreenOf>, ScreenVisibility)>,
    mut games: Query<(Ref<DoomEngine>, &mut DrawRequests, &DoomClock, Option<&DoomRewind>)>,
) {
    for (entity, screen, owner, visibility) in &screens {
        if !screen.always_draw && !visibility.is_visible() {
            continue;
        }
        let Ok((engine, mut requests, clock, rewind)) = games.get_mut(resolve_game(entity, owner)) else {
            continue;
        };
        let smooth = screen.smooth && !rewind.is_some_and(|rewind| rewind.rewinding);
        let request = DrawRequest {
            engine_id: engine.id(),
            engine_changed: engine.last_changed(),
            view: DoomScreen { smooth, ..*screen }.get_view(clock),
        };
        let requested = &mut requests.requested[screen.player.unwrap_or_default()];
        if requested.is_none_or(|other| other.pixel_count() < request.pixel_count()) {
            *requested = Some(request);
        }
    }
}

/// Runs on the main thread, which would otherwise only wait for the pool.
pub(super) fn draw_frames(
    mut games: Query<(&mut DoomEngine, &mut DrawRequests, &mut DoomTimings)>,
    _: NonSendMarker,
) {
    let mut stale = Vec::new();
    for (engine, requests, timings) in &mut games {
        let DrawRequests { requested, drawn } = requests.into_inner();
        let mut requests = std::mem::take(requested);
        for (request, drawn) in requests.iter_mut().zip(drawn) {
            *request = request.filter(|&request| drawn.replace(request) != Some(request));
        }
        if requests.iter().any(Option::is_some) {
            stale.push((engine, timings, requests));
        }
    }
    parallel::for_each_mut(&mut stale, |(engine, timings, requests)| {
        let start = Instant::now();
        engine
            .bypass_change_detection()
            .run_guarded(|doom| requests.iter().flatten().for_each(|request| request.draw_frame(doom)));
        timings.draw = start.elapsed();
    });
}
