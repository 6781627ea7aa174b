//! Workers that wake the event loop.

use crate::platform::Worker;

#[derive(Clone, Copy)]
pub struct Workers(pub fn() -> Worker);

impl Workers {
    /// Slint starts the timer that collects a result only once its loop has woken, and an action
    /// of a screen reader's may leave it asleep.
    pub fn start(self) -> Worker {
        // Fails only where there is no event loop to wake.
        self.0().after_each_job(|| _ = slint::invoke_from_event_loop(|| {}))
    }
}
