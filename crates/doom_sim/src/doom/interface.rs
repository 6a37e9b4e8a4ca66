//! The host's control over the user interface: permissions, the menu, the heads-up display and messages.

use super::Doom;
use crate::client::{HudVisibility, Permissions};

impl Doom {
    /// The features that the player's input can reach.
    pub fn permissions(&self) -> Permissions {
        self.client.permissions()
    }

    /// Replaces the permissions. They are not part of a save or a checkpoint.
    ///
    /// A change to `menu`, `save_and_load` or `quit` closes the menu. Turning `automap` off closes every automap.
    pub fn set_permissions(&mut self, permissions: Permissions) {
        self.client.set_permissions(permissions);
        self.finish_change();
    }

    /// Closes the menu and any prompt without a sound. A save name that is being typed is discarded.
    pub fn close_menu(&mut self) {
        self.client.menu.close_menu();
        self.finish_change();
    }

    /// The parts of the heads-up display that frames include.
    pub fn hud_visibility(&self) -> HudVisibility {
        self.client.hud_visibility
    }

    /// Shows or hides parts of the heads-up display for every player, from the next frame on. The visibility is not
    /// part of a save or a checkpoint.
    pub fn set_hud_visibility(&mut self, visibility: HudVisibility) {
        self.client.hud_visibility = visibility;
        self.finish_change();
    }

    /// Shows `text` at the top of the console player's frame, on any screen, even if messages are turned off in the
    /// settings. It appears in the next frame without a tick, and lasts four seconds of ticks, or longer if it is long.
    ///
    /// The text is wrapped to the screen's width, and its first 1,000 characters are drawn. The font has only
    /// ASCII, so Latin, Greek and Cyrillic letters and common symbols are transliterated, and other characters are
    /// drawn as `?`. An empty `text` removes the message.
    pub fn show_message(&mut self, text: &str) {
        self.client.show_host_message(&self.simulation, text);
        self.finish_change();
    }
}
