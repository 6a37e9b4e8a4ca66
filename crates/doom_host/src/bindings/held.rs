//! Converts presses and releases of controls into action state changes.

use doom_sim::{Action, Key, Status};

use super::{Bindings, Control};

/// The keys that the automap consumes while it is open: follow, grid, add mark and clear marks.
const AUTOMAP_KEYS: [Key; 4] = [Key(b'f'), Key(b'g'), Key(b'm'), Key(b'c')];

/// The controls that one player is holding, each with the actions that it was bound to when pressed.
#[derive(Clone, Debug, Default)]
pub struct HeldControls(Vec<(Control, Action)>);

impl HeldControls {
    /// Records a press of `control`, and calls `send(action, true)` for each action that it starts. While
    /// `status` shows the automap, the automap's own keys start no action.
    pub fn press_control(
        &mut self,
        control: Control,
        bindings: &Bindings,
        status: &Status,
        mut send: impl FnMut(Action, bool),
    ) {
        if status.automap && matches!(control, Control::Key(key) if AUTOMAP_KEYS.contains(&key)) {
            return;
        }
        for action in bindings.get_actions(control) {
            if !self.0.contains(&(control, action)) {
                self.0.push((control, action));
                send(action, true);
            }
        }
    }

    /// Records a release of `control`, and calls `send(action, false)` for each of its actions that no other
    /// control still holds.
    pub fn release_control(&mut self, control: Control, mut send: impl FnMut(Action, bool)) {
        while let Some(index) = self.0.iter().position(|&(held, _)| held == control) {
            let (_, action) = self.0.swap_remove(index);
            if self.0.iter().all(|&(_, other)| other != action) {
                send(action, false);
            }
        }
    }

    /// Clears all held controls without sending releases. Also send
    /// [`Input::ReleaseAll`](doom_sim::Input::ReleaseAll) to the game.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
