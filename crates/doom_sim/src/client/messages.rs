//! The message at the top of the frame.

use alloc::string::String;

use crate::math::{TICS_PER_SECOND, Tics};

pub const MESSAGE_DURATION_TICS: Tics = 4 * TICS_PER_SECOND;

#[derive(Clone, Debug, Default)]
pub struct Messages {
    pub text: String,
    pub tics_left: Tics,
    /// Whether only a priority message can replace `text` before `tics_left` reaches zero.
    pub has_priority: bool,
    pub pending_text: Option<String>,
    pub pending_has_priority: bool,
}

impl Messages {
    /// Queues `text` for the next tic, and replaces any pending message.
    pub fn post_message(&mut self, text: &str) {
        self.pending_text = Some(text.into());
    }

    /// Queues a message that is shown even with messages off, and that an ordinary message does not replace.
    pub fn post_priority_message(&mut self, text: &str) {
        self.post_message(text);
        self.pending_has_priority = true;
    }

    /// Shows the last message again.
    pub fn repeat_message(&mut self) {
        self.tics_left = MESSAGE_DURATION_TICS;
    }

    pub fn visible_text(&self) -> Option<&str> {
        (self.tics_left > 0 && !self.text.is_empty()).then_some(&self.text)
    }

    /// Advances the timer and shows the pending message, if allowed. Returns the message if it has just appeared.
    #[inline]
    #[doc(alias = "HU_Ticker")]
    pub fn run_tic(&mut self, are_messages_on: bool) -> Option<&str> {
        if self.tics_left > 0 {
            self.tics_left -= 1;
            self.has_priority &= self.tics_left > 0;
        }
        self.text = self
            .pending_text
            .take_if(|_| self.pending_has_priority || (are_messages_on && !self.has_priority))?;
        (self.tics_left, self.has_priority) =
            (MESSAGE_DURATION_TICS, core::mem::take(&mut self.pending_has_priority));
        Some(&self.text)
    }
}
