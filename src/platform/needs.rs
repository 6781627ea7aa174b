//! What the app asks of a phone, beyond a window.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    /// A game is open, with or without a dialog, so the system's bars may hide.
    pub whole_screen: bool,
    /// A swipe that starts at the screen's edge is a move, and not the system's gesture.
    pub edge_swipes: bool,
    /// A clock is running, so the screen must not sleep.
    pub stays_awake: bool,
}
