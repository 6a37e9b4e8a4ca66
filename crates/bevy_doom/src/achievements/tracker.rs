//! Converts game events to statistic events, and applies those to the profile.

use std::collections::VecDeque;

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use doom_sim::event::LevelCompleted;
use doom_sim::math::Tics;
use doom_sim::{Actor, EventKind, Options, PlayerId};

use super::deduplicator::RewindDeduplicator;
use super::goal::{LevelAttempt, seconds_to_tics};
use super::statistic_event::StatisticEvent;
use super::updater::ProfileUpdater;
use super::{Achievements, Earner, Goal, LevelKey, Profile};
use crate::{DoomEngine, DoomEvent, DoomGame};

/// The tracking state of one game.
#[derive(Component, Default)]
struct AchievementTracker {
    deduplicator: RewindDeduplicator,
    /// `None` after a load, a rewind or a cheat has interrupted the level.
    attempt: Option<LevelAttempt>,
    /// The numbers of this level's shots that have not damaged a monster yet.
    unmatched_shots: HashSet<u32>,
    /// For each burst goal's achievement id, the level time and amount of the events within its window.
    burst_windows: HashMap<String, VecDeque<(Tics, u64)>>,
}

/// A statistic event with its deduplicated amount and the level time at which it occurred.
#[derive(Clone, Copy)]
struct CountedEvent {
    statistic: StatisticEvent,
    amount: u64,
    time: Tics,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(track_event).add_observer(|insert: On<Insert, DoomEngine>, mut commands: Commands| {
        commands.entity(insert.entity).try_insert(AchievementTracker::default());
    });
}

/// Updates the profile from one event. As an observer, it reads the game's status on the event's own tic.
fn track_event(
    event: On<DoomEvent>,
    mut games: Query<(&DoomGame, &DoomEngine, &mut AchievementTracker, Option<&Earner>)>,
    mut updater: ProfileUpdater,
) {
    let Ok((game, engine, mut tracker, earner)) = games.get_mut(event.entity) else { return };
    tracker.handle_timeline_event(&event.what);
    let status = engine.status();
    let is_eligible = !(event.demo || status.cheated || has_cheat_options(&game.options));
    let player = earner.map_or(Some(PlayerId::One), |earner| earner.0);
    let (true, Some(player), Some(level)) = (is_eligible, player, status.level) else {
        tracker.attempt = None;
        return;
    };

    let (key, mut delta) = (LevelKey::new(engine.content(), level), Profile::default());
    for (statistic, amount) in tracker.extract_statistic_events(&event.what, player).into_iter().flatten() {
        if let Some(attempt) = &mut tracker.attempt {
            attempt.record_event(statistic, amount);
        }
        let amount = tracker.deduplicator.record_event(event.tic, level, statistic, amount);
        if amount > 0 {
            delta.statistics.record_event(key, statistic, amount);
            tracker.advance_goals(
                CountedEvent { statistic, amount, time: status.level_time },
                &updater.list,
                &updater.profile,
                &mut delta,
            );
        }
    }
    if let EventKind::LevelCompleted(completion) = &event.what {
        tracker.evaluate_level_goals(completion, key, player, &updater.list, &mut delta);
    }

    updater.apply_delta(event.entity, delta);
}

/// Returns whether `options` give an advantage that is equivalent to a cheat.
fn has_cheat_options(options: &Options) -> bool {
    options.no_monsters || options.turbo > Options::default().turbo
}

impl AchievementTracker {
    /// Resets the per-level state when a level or save is loaded, or the game is rewound.
    fn handle_timeline_event(&mut self, event: &EventKind) {
        match event {
            EventKind::LevelLoaded(_) => {
                self.attempt = Some(LevelAttempt::default());
                self.unmatched_shots.clear();
            }
            EventKind::SaveLoaded(_) => self.attempt = None,
            EventKind::Rewound(jump) => {
                self.attempt = None;
                self.deduplicator.seek_to_tic(jump.to);
            }
            _ => return,
        }
        self.burst_windows.clear();
    }

    /// Returns the statistic events that `event` credits to `player`, each with its amount.
    fn extract_statistic_events(
        &mut self,
        event: &EventKind,
        player: PlayerId,
    ) -> [Option<(StatisticEvent, u64)>; 2] {
        let is_player = |actor: Option<Actor>| actor.is_some_and(|actor| actor.player == Some(player));
        let points = |statistic, points: i32| (points > 0).then_some((statistic, points as u64));
        let statistic = match event {
            EventKind::EnemyDamaged(damaged) if is_player(damaged.attacker) => {
                let is_first_hit = damaged.shot.is_some_and(|shot| self.unmatched_shots.remove(&shot));
                let hit =
                    damaged.weapon.filter(|_| is_first_hit).map(|weapon| (StatisticEvent::Hit(weapon), 1));
                return [
                    hit,
                    points(StatisticEvent::DamageDealt, damaged.damage.saturating_add(damaged.health.min(0))),
                ];
            }
            EventKind::PlayerDamaged(damaged) if damaged.player == player => {
                return [points(StatisticEvent::DamageTaken, damaged.damage), None];
            }
            EventKind::WeaponFired(fired) if fired.player == player => {
                self.unmatched_shots.insert(fired.shot);
                StatisticEvent::Shot(fired.weapon)
            }
            EventKind::EnemyKilled(kill) if is_player(kill.killer) => {
                StatisticEvent::Kill(kill.victim.kind, kill.weapon)
            }
            EventKind::EnemyKilled(kill)
                if kill
                    .killer
                    .is_some_and(|killer| killer.player.is_none() && killer.id != kill.victim.id) =>
            {
                StatisticEvent::Infight(kill.victim.kind)
            }
            EventKind::ItemPickedUp(pickup) if pickup.player == player => {
                StatisticEvent::Pickup(pickup.item.kind)
            }
            EventKind::SecretFound(secret) if secret.player == player => StatisticEvent::Secret,
            EventKind::PlayerDied(death) if death.player == player => StatisticEvent::Death,
            EventKind::LevelCompleted(completion) => StatisticEvent::Exit { secret: completion.secret_exit },
            _ => return [None; 2],
        };
        [Some((statistic, 1)), None]
    }

    /// Adds `counted` to each total and burst goal that matches it, and writes the result to `delta`.
    fn advance_goals(
        &mut self,
        counted: CountedEvent,
        list: &Achievements,
        profile: &Profile,
        delta: &mut Profile,
    ) {
        for achievement in list.iter() {
            let id = &achievement.id;
            let is_relevant =
                |feat: &super::Feat| feat.matches_event(counted.statistic) && !profile.is_unlocked(id);
            let current = match &achievement.goal {
                Goal::Total(_, feat) if is_relevant(feat) => {
                    delta.totals.insert(id.clone(), counted.amount);
                    profile.get_progress(achievement).current + counted.amount
                }
                Goal::Burst { of, seconds, .. } if is_relevant(of) => {
                    let window = self.burst_windows.entry_ref(id).or_default();
                    window.retain(|&(time, _)| {
                        i64::from(counted.time) - i64::from(time) <= seconds_to_tics(seconds.get())
                    });
                    window.push_back((counted.time, counted.amount));
                    let burst = window.iter().map(|(_, amount)| amount).sum();
                    delta.bursts.insert(id.clone(), burst);
                    burst
                }
                _ => continue,
            };
            if current >= profile.get_progress(achievement).target {
                delta.unlocked.insert(id.clone());
            }
        }
    }

    /// Records the level time and evaluates each [`Goal::Level`], writing the result to `delta`.
    fn evaluate_level_goals(
        &mut self,
        completion: &LevelCompleted,
        key: LevelKey,
        player: PlayerId,
        list: &Achievements,
        delta: &mut Profile,
    ) {
        let attempt = self.attempt.take();
        let Some(score) = completion.players.iter().find(|score| score.player == player) else { return };
        if attempt.is_some() {
            delta.statistics.record_level_time(key, completion.skill, completion.time);
        }
        let satisfied = list.iter().filter(|achievement| match &achievement.goal {
            Goal::Level(conditions) => {
                conditions.iter().all(|condition| condition.is_satisfied(completion, score, attempt.as_ref()))
            }
            _ => false,
        });
        delta.unlocked.extend(satisfied.map(|achievement| achievement.id.clone()));
    }
}
