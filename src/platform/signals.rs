//! What the window system reports that Slint does not pass on: the player coming and going, each
//! finger by itself, and where a key is.

use std::time::Duration;

use slint::LogicalPosition;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// The window lost the focus, was hidden, or is about to close. The process may be ended
    /// at any time after this, so receiving it waits for the save.
    Left,
    Returned,
    Hearing(Hearing),
    Touch(Touch),
    /// Of a mouse, in pixels, where the platform keeps it from Slint.
    Wheel {
        position: LogicalPosition,
        right: f32,
        down: f32,
    },
    /// Comes just before Slint is given a key. `None` as it is released, or if its place is unknown.
    Key(Option<KeyPlace>),
}

/// What the rest of the device leaves room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hearing {
    #[default]
    Everything,
    /// The player has music of their own on.
    EffectsOnly,
    /// There is a call, or the headphones have come out.
    Nothing,
}

/// By the letter that a US keyboard has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPlace {
    W,
    A,
    S,
    D,
    E,
    Other,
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
