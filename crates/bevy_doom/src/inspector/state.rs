//! The state of an open inspector, and the systems that update it and apply its edits.

use bevy::ecs::change_detection::Tick;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiTextureHandle, EguiUserTextures};

use super::Inspector;
use super::edit_queue::{EditQueue, EditResult};
use super::game_view::GameView;
use super::panels::Panels;
use super::snapshot::{GameSnapshot, InspectorRequest};
use super::toolbar::Toolbar;
use crate::{
    DoomClock, DoomEngine, DoomEvent, DoomFocus, DoomGame, DoomImage, DoomRewind, DoomScreen, DoomState,
    DoomTimings, Look, ScreenOf,
};

/// Exists only while the inspector is open on a game.
#[derive(Resource)]
pub struct InspectorState {
    game: Entity,
    /// The inspector's own screen, which has no CRT filter and is drawn even when the game's is hidden.
    screen: Entity,
    image: AssetId<Image>,
    /// Whether the inspector added the game's [`DoomRewind`], and must remove it on closing.
    owns_rewind: bool,
    /// The engine's change tick when `snapshot` was refreshed.
    snapshot_tick: Option<Tick>,
    snapshot: GameSnapshot,
    panels: Panels,
    edits: EditQueue,
}

/// Creates, replaces or removes the [`InspectorState`] to match the [`Inspector`] resource.
pub fn sync_inspector_state(world: &mut World, games: &mut QueryState<Entity, With<DoomGame>>) {
    let inspector = world.resource::<Inspector>();
    let focused = match *world.resource::<DoomFocus>() {
        DoomFocus::Game(game) => Some(game),
        DoomFocus::OnlyGame | DoomFocus::Nobody => None,
    };
    let chosen = [inspector.game, focused].into_iter().flatten().find(|&game| games.get(world, game).is_ok());
    let target_game = chosen.or_else(|| games.iter(world).next()).filter(|_| inspector.open);
    if world.get_resource::<InspectorState>().map(|inspector_state| inspector_state.game) == target_game {
        return;
    }
    if let Some(inspector_state) = world.remove_resource::<InspectorState>() {
        inspector_state.detach_from_game(world);
    }
    if let Some(game) = target_game {
        let inspector_state = InspectorState::attach_to_game(world, game);
        world.insert_resource(inspector_state);
        world.resource_mut::<Inspector>().game = Some(game);
    }
}

impl InspectorState {
    fn attach_to_game(world: &mut World, game: Entity) -> Self {
        let owns_rewind = !world.entity(game).contains::<DoomRewind>();
        world.entity_mut(game).insert_if_new(DoomRewind::default());
        let screen = world.spawn((ScreenOf(game), Name::new("Inspector's screen")));
        let image = screen.get::<DoomImage>().map(|image| image.id()).unwrap_or_default();
        Self {
            game,
            screen: screen.id(),
            image,
            owns_rewind,
            snapshot_tick: None,
            snapshot: default(),
            panels: default(),
            edits: default(),
        }
    }

    fn detach_from_game(self, world: &mut World) {
        world.resource_mut::<EguiUserTextures>().remove_image(self.image);
        world.resource_mut::<Inspector>().selected = None;
        world.try_despawn(self.screen).ok();
        if let (true, Ok(mut game)) = (self.owns_rewind, world.get_entity_mut(self.game)) {
            game.remove::<DoomRewind>();
        }
    }
}

pub fn record_timings(mut inspector_state: ResMut<InspectorState>, games: Query<(&DoomClock, &DoomTimings)>) {
    if let Ok((clock, &timings)) = games.get(inspector_state.game)
        && clock.is_ticking()
    {
        inspector_state.panels.plot.add_sample(timings);
    }
}

pub fn send_edit(
    mut inspector_state: ResMut<InspectorState>,
    mut games: Query<(&DoomClock, &mut DoomEngine)>,
) {
    if let Ok((clock, mut engine)) = games.get_mut(inspector_state.game)
        && clock.is_ticking()
    {
        inspector_state.edits.send_next(&mut engine);
    }
}

pub fn record_events(
    mut inspector: ResMut<Inspector>,
    mut inspector_state: ResMut<InspectorState>,
    mut events: MessageReader<DoomEvent>,
) {
    let InspectorState { game, panels, edits, .. } = &mut *inspector_state;
    for event in events.read().filter(|event| event.entity == *game) {
        panels.log.add_event(event);
        if let Some(result) = edits.take_result(&event.what) {
            show_edit_result(result, &mut inspector, panels);
        }
    }
}

fn show_edit_result(result: EditResult, inspector: &mut Inspector, panels: &mut Panels) {
    inspector.selected = result.clone().ok().flatten().or(inspector.selected);
    panels.edit_error = result.err();
}

pub fn show_inspector(
    mut contexts: EguiContexts,
    mut inspector: ResMut<Inspector>,
    mut inspector_state: ResMut<InspectorState>,
    mut games: Query<(&DoomState, Option<&mut DoomEngine>, &mut DoomClock, Option<&mut DoomRewind>)>,
    names: Query<NameOrEntity, With<DoomGame>>,
    mut screens: Query<&mut DoomScreen>,
    time: Res<Time<Virtual>>,
) -> Result {
    let InspectorState { game, screen, image, snapshot_tick, snapshot, panels, edits, .. } =
        &mut *inspector_state;
    let Ok((state, mut engine, mut clock, mut rewind)) = games.get_mut(*game) else { return Ok(()) };
    let Ok([game_screen, mut screen]) = screens.get_many_mut([*game, *screen]) else { return Ok(()) };
    screen.set_if_neq(DoomScreen { look: Look::Sharp, always_draw: true, ..*game_screen });

    let changed = engine.as_ref().map(DetectChanges::last_changed);
    if std::mem::replace(snapshot_tick, changed) != changed {
        snapshot.refresh_from(engine.as_deref().map(|engine| &**engine), screen.player);
    }
    let texture = contexts.add_image(EguiTextureHandle::Weak(*image));
    let game_view =
        GameView { texture, view: screen.get_view(&clock), doom: engine.as_deref().map(|engine| &**engine) };
    let mut chosen = inspector.clone();
    let mut request = InspectorRequest { selected: chosen.selected, edits: Vec::new() };
    let toolbar = Toolbar {
        inspector: &mut chosen,
        games: names.iter().map(|name| (name.entity, name.to_string())).collect(),
        state,
        clock: &mut clock,
        rewind: rewind.as_deref_mut(),
    };
    panels.show_panels(contexts.ctx_mut()?, snapshot, toolbar, game_view, &mut request);

    inspector.set_if_neq(Inspector { selected: request.selected, ..chosen });

    request.edits.into_iter().for_each(|edit| edits.push_edit(edit));
    // A host command would wait until a stopped game continues, or until a replay ends.
    let is_stopped = clock.paused || clock.speed <= 0.0 || time.effective_speed() == 0.0;
    if let Some(engine) =
        engine.as_mut().filter(|engine| !edits.is_empty() && (is_stopped || engine.status().demo.is_some()))
        && let Some(result) = edits.apply_all(engine)
    {
        show_edit_result(result, &mut inspector, panels);
        *snapshot_tick = None;
    }
    Ok(())
}
