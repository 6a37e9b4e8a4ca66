//! The original's three mouse buttons.

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MouseButtons: u8 {
        const FIRE = 1;
        const STRAFE = 2;
        const FORWARD = 4;
    }
}

/// The maximum number of tics between two state changes of the button in a double click.
const DOUBLE_CLICK_TICS: u8 = 20;

/// Detects a double click of a mouse button, which acts as the use button.
#[derive(Clone, Copy, Debug, Default)]
pub struct DoubleClick {
    is_held: bool,
    has_first_click: bool,
    tics_since_change: u8,
}

impl DoubleClick {
    /// Advances by one tic in which the button `is_held`, and returns whether that completes a double click.
    pub fn run_tic(&mut self, is_held: bool) -> bool {
        if is_held == self.is_held || self.tics_since_change <= 1 {
            self.tics_since_change = self.tics_since_change.saturating_add(1);
            if self.tics_since_change > DOUBLE_CLICK_TICS {
                (self.is_held, self.has_first_click) = (false, false);
            }
            return false;
        }
        let is_double_click = is_held && self.has_first_click;
        self.is_held = is_held;
        self.has_first_click ^= is_held;
        if !is_double_click {
            self.tics_since_change = 0;
        }
        is_double_click
    }

    pub fn discard_first_click(&mut self) {
        self.has_first_click = false;
    }
}
