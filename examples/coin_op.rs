//! A coin-operated cabinet: attract mode, three lives, a timer and a stored high-score table.
//!
//! Press C to insert a coin. No key reaches DOOM's menu or its cheats.

use std::cmp::Reverse;
use std::fmt::Write;

use bevy::color::palettes::tailwind::AMBER_300;
use bevy::prelude::*;
use bevy_doom::host::{Store, UserDirectories};
use bevy_doom::prelude::*;

pub(crate) const LIFE_COUNT: u32 = 3;
pub(crate) const PLAY_SECONDS: f32 = 90.0;
pub(crate) const GAME_OVER_SECONDS: f32 = 4.0;
const HIGH_SCORE_COUNT: usize = 5;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum CabinetState {
    #[default]
    Attract,
    Playing,
    GameOver,
}

/// The game that the last coin paid for.
#[derive(Resource, Default)]
pub(crate) struct Round {
    pub(crate) lives: u32,
    pub(crate) score: u32,
    /// The time until the state ends.
    timer: Timer,
}

/// The best scores in descending order, and their file.
#[derive(Resource)]
pub(crate) struct HighScores {
    pub(crate) scores: Vec<u32>,
    store: Store<Vec<u32>>,
}

impl HighScores {
    pub(crate) fn load_from(store: Store<Vec<u32>>) -> Result<Self> {
        Ok(Self { scores: store.load_value()?, store })
    }
}

#[derive(Component)]
pub(crate) struct SidePanel;

fn main() -> Result<AppExit> {
    let directories =
        UserDirectories::from_environment().ok_or("there is no home directory for the scores")?;
    let high_scores = HighScores::load_from(Store::new(directories.data.join("coin_op_scores.ron")))?;
    let bevy = DefaultPlugins.set(AssetPlugin { file_path: "../../assets".into(), ..default() });
    Ok(App::new().add_plugins((bevy, DoomPlugin::default(), plugin)).insert_resource(high_scores).run())
}

pub(crate) fn plugin(app: &mut App) {
    use CabinetState::{Attract, GameOver, Playing};
    app.init_state::<CabinetState>()
        .init_resource::<Round>()
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn_cabinet)
        .add_systems(OnEnter(Playing), start_round)
        .add_systems(OnEnter(GameOver), (end_round, store_score))
        .add_systems(OnEnter(Attract), start_attract_mode)
        .add_systems(
            Update,
            (accept_coin.run_if(in_state(Attract)), advance_timer.run_if(not(in_state(Attract)))),
        )
        .add_systems(Update, update_side_panel)
        .add_observer(apply_game_event.run_if(in_state(Playing)));
}

fn spawn_cabinet(assets: Res<AssetServer>, mut commands: Commands) {
    let mut inventory = StartingInventory { ready_weapon: Weapon::Shotgun, ..default() };
    inventory.ammo[bevy_doom::sim::Ammo::Shells as usize] = 20;
    let options = Options { starting_inventory: Some(inventory), respawn_in_place: true, ..default() };
    let game = (
        DoomGame::default().with_options(options),
        DoomPermissions(Permissions::NONE),
        DoomScreen { look: Look::Crt, ..default() },
        FitScreen::Scale,
        CaptureMouse,
    );
    let text = (SidePanel, Text::default(), TextFont::from_font_size(26.0), TextColor(AMBER_300.into()));
    let column = Node {
        flex_direction: FlexDirection::Column,
        width: px(320),
        row_gap: px(24),
        margin: px(16).all(),
        ..default()
    };
    commands.spawn(Camera2d);
    commands.spawn((
        Node { width: percent(100), height: percent(100), ..default() },
        children![
            (Node { flex_grow: 1.0, width: px(0), ..default() }, children![game]),
            (column, children![ImageNode::new(assets.load("marquee.png")), text]),
        ],
    ));
}

/// `Single` skips this system until the game has loaded.
fn accept_coin(
    keys: Res<ButtonInput<KeyCode>>,
    _: Single<&DoomEngine>,
    mut next: ResMut<NextState<CabinetState>>,
) {
    if keys.just_pressed(KeyCode::KeyC) {
        next.set(CabinetState::Playing);
    }
}

fn start_round(mut engine: Single<&mut DoomEngine>, mut round: ResMut<Round>) -> Result {
    *round = Round { lives: LIFE_COUNT, score: 0, timer: Timer::from_seconds(PLAY_SECONDS, TimerMode::Once) };
    let level = engine.content().levels().next().ok_or("the IWAD has no levels")?;
    Ok(engine.new_game(level, Skill::Medium)?)
}

fn apply_game_event(
    event: On<DoomEvent>,
    mut round: ResMut<Round>,
    mut next: ResMut<NextState<CabinetState>>,
) {
    match &event.what {
        EventKind::EnemyKilled(_) => round.score += 100,
        EventKind::ItemPickedUp(_) => round.score += 10,
        EventKind::SecretFound(_) => round.score += 500,
        EventKind::LevelCompleted(_) => round.score += 1000,
        EventKind::PlayerDied(_) => round.lives = round.lives.saturating_sub(1),
        _ => {}
    }
    if round.lives == 0 {
        next.set(CabinetState::GameOver);
    }
}

fn advance_timer(
    time: Res<Time>,
    state: Res<State<CabinetState>>,
    mut round: ResMut<Round>,
    mut next: ResMut<NextState<CabinetState>>,
) {
    if round.timer.tick(time.delta()).just_finished() {
        next.set(if *state == CabinetState::Playing {
            CabinetState::GameOver
        } else {
            CabinetState::Attract
        });
    }
}

fn end_round(mut clock: Single<&mut DoomClock>, mut round: ResMut<Round>) {
    clock.paused = true;
    round.timer = Timer::from_seconds(GAME_OVER_SECONDS, TimerMode::Once);
}

fn store_score(round: Res<Round>, mut high_scores: ResMut<HighScores>) {
    let insert_score = |scores: &mut Vec<u32>| {
        scores.push(round.score);
        scores.sort_by_key(|&score| Reverse(score));
        scores.truncate(HIGH_SCORE_COUNT);
    };
    insert_score(&mut high_scores.scores);
    if let Err(error) = high_scores.store.update_value(insert_score) {
        error!("the score {} was not stored: {error}", round.score);
    }
}

fn start_attract_mode(game: Single<(&mut DoomEngine, &mut DoomClock)>) {
    let (mut engine, mut clock) = game.into_inner();
    engine.return_to_title();
    clock.paused = false;
}

fn update_side_panel(
    state: Res<State<CabinetState>>,
    round: Res<Round>,
    high_scores: Res<HighScores>,
    mut panel: Single<&mut Text, With<SidePanel>>,
) -> Result {
    let Round { lives, score, timer } = &*round;
    let mut text = match **state {
        CabinetState::Attract => "INSERT COIN\nPress C\n".into(),
        CabinetState::Playing => {
            format!("SCORE {score:7}\nLIVES {lives:7}\nTIME  {:7}\n", timer.remaining_secs().ceil())
        }
        CabinetState::GameOver => format!("GAME OVER\nSCORE {score:7}\n"),
    };
    text += "\nHIGH SCORES\n";
    for (rank, score) in (1..).zip(&high_scores.scores) {
        writeln!(text, "{rank}. {score:10}")?;
    }
    text += "\nWASD   move\nMouse  turn, fire\nSpace  open, respawn";
    panel.set_if_neq(Text(text));
    Ok(())
}
