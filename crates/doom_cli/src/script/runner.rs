//! Executes the steps of a script.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use doom_host::{ScreenshotAspect, encode_png, read_save, write_atomically};
use doom_sim::math::{Angle, Vec3};
use doom_sim::{Action, Edit, EditError, EventKind, Input, Key, MobjId, ObjectSnapshot, PlayerId, View};

use super::condition::{Conditions, EventPattern};
use super::step::Step;
use super::{ScriptObserver, state};
use crate::headless::HeadlessGame;

pub struct ScriptRunner<'a> {
    pub game: &'a mut HeadlessGame,
    pub observer: &'a mut dyn ScriptObserver,
    pub output_directory: &'a Path,
    pub view: View,
    pub shape: ScreenshotAspect,
    /// False with `-nomouse`, which makes `Mouse` steps do nothing.
    pub has_mouse: bool,
    /// The event history, or `None` if no step reads it.
    pub events: Option<Vec<EventKind>>,
}

impl ScriptRunner<'_> {
    pub fn execute_step(&mut self, step: &Step) -> Result<()> {
        match step {
            Step::Wait(tic_count) => (0..*tic_count).try_for_each(|_| self.run_tic())?,
            Step::WaitFor(pattern, timeout_tics) => self.wait_for_event(&pattern.value, *timeout_tics)?,
            Step::Down(key) => self.game.doom.input(Input::KeyDown(key.value)),
            Step::Up(key) => self.game.doom.input(Input::KeyUp(key.value)),
            Step::Press(key) => self.press_key(key.value)?,
            Step::Type(keys) => keys.value.0.iter().try_for_each(|&key| self.press_key(key))?,
            Step::Mouse { .. } if !self.has_mouse => {}
            &Step::Mouse { buttons, dx, dy } => self.game.doom.input(Input::Mouse { buttons, dx, dy }),
            &Step::Hold(player, action) => self.set_action(player, action, true)?,
            &Step::Release(player, action) => self.set_action(player, action, false)?,
            Step::Screenshot(name) => {
                let png = encode_png(self.game.doom.draw(self.view), self.shape);
                write_atomically(&name.value.resolve_path(self.output_directory, "png"), &png)?;
            }
            Step::DumpState(name) => {
                state::write_state(&self.game.doom, &name.value.resolve_path(self.output_directory, "json"))?;
            }
            Step::SaveTo(path) => {
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                write_atomically(path, &self.game.doom.save(&name)?)?;
            }
            Step::LoadFrom(path) => self.game.doom.load(&read_save(path)?)?,
            Step::Edit(edit) => _ = self.game.doom.edit(edit)?,
            &Step::Give(change) => {
                self.game
                    .doom
                    .edit(&Edit::Inventory { player: self.game.doom.status().console_player, change })?;
            }
            &Step::Spawn(kind, distance) => {
                let (position, angle) = self.get_pose_in_front(distance)?;
                self.game.doom.edit(&Edit::Spawn { kind, position, angle })?;
            }
            &Step::ForceSpawn(kind, distance) => {
                let (position, angle) = self.get_pose_in_front(distance)?;
                self.game.doom.edit(&Edit::ForceSpawn { kind, position, angle })?;
            }
            Step::Change(conditions, change) => {
                self.edit_matching_mobjs(&conditions.value, |id| Edit::Object { id, change: *change })?
            }
            Step::Damage(conditions, amount) => {
                self.edit_matching_mobjs(&conditions.value, |id| Edit::Damage { id, amount: *amount })?
            }
            Step::Remove(conditions) => {
                self.edit_matching_mobjs(&conditions.value, |id| Edit::Remove { id })?
            }
            Step::Assert(conditions) => {
                let query_value = |path: &str| state::query_state(&self.game.doom, path);
                if let Some(failure) = conditions.value.find_first_failure(query_value)? {
                    bail!(failure);
                }
            }
            Step::AssertObjects(conditions, expected) => {
                let count = self.select_mobjs(&conditions.value)?.len();
                ensure!(count == *expected, "expected {expected} matching objects, found {count}");
            }
            Step::AssertEvent(pattern) => {
                ensure!(self.count_events(&pattern.value, 0)? > 0, "no matching event has occurred")
            }
            Step::AssertNoEvent(pattern) => self.assert_event_count(&pattern.value, 0)?,
            Step::AssertEvents(pattern, expected) => self.assert_event_count(&pattern.value, *expected)?,
            Step::ForgetEvents => {
                self.dispatch_events()?;
                self.events.iter_mut().for_each(Vec::clear);
            }
        }
        Ok(())
    }

    pub fn run_tic(&mut self) -> Result<()> {
        self.game.doom.tick();
        self.dispatch_events()?;
        self.observer.on_tick(&mut self.game.doom)
    }

    /// Passes the pending events to the observer and the history. Edits and loads also emit events, between
    /// tics.
    pub fn dispatch_events(&mut self) -> Result<()> {
        for event in self.game.doom.events().collect::<Vec<_>>() {
            self.observer.on_event(&event, &self.game.doom)?;
            self.game.handle_event(&event)?;
            if let Some(events) = &mut self.events {
                events.push(event.kind);
            }
        }
        Ok(())
    }

    fn press_key(&mut self, key: Key) -> Result<()> {
        self.game.doom.input(Input::KeyDown(key));
        self.run_tic()?;
        self.game.doom.input(Input::KeyUp(key));
        self.run_tic()
    }

    fn set_action(&mut self, player: PlayerId, action: Action, held: bool) -> Result<()> {
        ensure!(
            self.game.doom.status().players.get(player.index()) == Some(&true),
            "player {player:?} is not in the game"
        );
        self.game.doom.input(Input::Action { player, action, held });
        Ok(())
    }

    /// Returns the position `distance` map units in front of the console player, and the angle that faces them.
    fn get_pose_in_front(&self, distance: i16) -> Result<(Vec3, Angle)> {
        let player =
            self.game.doom.level().and_then(|level| level.player(self.game.doom.status().console_player));
        let ObjectSnapshot { mut position, angle, .. } = player.ok_or(EditError::NoLevel)?.body;
        position.x += angle.cos() * i32::from(distance);
        position.y += angle.sin() * i32::from(distance);
        Ok((position, angle + Angle::DEG_180))
    }

    fn edit_matching_mobjs(
        &mut self,
        conditions: &Conditions,
        build_edit: impl Fn(MobjId) -> Edit,
    ) -> Result<()> {
        let ids = self.select_mobjs(conditions)?;
        ensure!(!ids.is_empty(), "no object matches the conditions");
        ids.into_iter().try_for_each(|id| Ok(self.game.doom.edit(&build_edit(id)).map(drop)?))
    }

    fn select_mobjs(&self, conditions: &Conditions) -> Result<Vec<MobjId>> {
        let mut ids = Vec::new();
        for mobj in self.game.doom.level().ok_or(EditError::NoLevel)?.objects() {
            ids.extend(conditions.are_satisfied_by(&mobj)?.then_some(mobj.id));
        }
        Ok(ids)
    }

    fn wait_for_event(&mut self, pattern: &EventPattern, timeout_tics: u32) -> Result<()> {
        for _ in 0..timeout_tics {
            let start_index = self.events.as_ref().map_or(0, Vec::len);
            self.run_tic()?;
            if self.count_events(pattern, start_index)? > 0 {
                return Ok(());
            }
        }
        bail!("timed out: no matching event occurred within {timeout_tics} tics");
    }

    fn assert_event_count(&mut self, pattern: &EventPattern, expected: usize) -> Result<()> {
        let count = self.count_events(pattern, 0)?;
        ensure!(count == expected, "expected {expected} matching events, found {count}");
        Ok(())
    }

    /// Counts the events from `start_index` onward that match `pattern`.
    fn count_events(&mut self, pattern: &EventPattern, start_index: usize) -> Result<usize> {
        self.dispatch_events()?;
        let events = &self.events.as_deref().unwrap_or_default()[start_index..];
        events.iter().map(|event| pattern.matches_event(event).map(usize::from)).sum()
    }
}
