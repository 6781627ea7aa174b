//! What the window system reports that Slint does not pass on: the player coming and going, and
//! each finger by itself.

use std::time::Duration;

use slint::LogicalPosition;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// The window lost the focus, was hidden, or is about to close. The process may be ended
    /// at any time after this, so receiving it waits for the save.
    Left,
    Returned,
    Touch(Touch),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: u64,
    pub phase: Phase,
    pub position: LogicalPosition,
    /// Since any fixed moment.
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
    Cancelled,
}
