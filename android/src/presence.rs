//! Whether the player is there, from the activity's lifecycle.

use tinsel_traffic::platform::Signal;

/// The notification shade takes the focus without a pause, and a pause can come and go without
/// the focus moving, so it takes both to be there.
#[derive(Clone, Copy, Default)]
pub struct Presence {
    is_resumed: bool,
    has_focus: bool,
}

#[derive(Clone, Copy)]
pub enum Change {
    Resumed(bool),
    Focused(bool),
}

impl Presence {
    /// Every pause is a [`Signal::Left`], since it may be the last chance to save.
    pub fn after(&mut self, change: Change) -> Signal {
        match change {
            Change::Resumed(is_resumed) => self.is_resumed = is_resumed,
            Change::Focused(has_focus) => self.has_focus = has_focus,
        }
        if self.is_resumed && self.has_focus { Signal::Returned } else { Signal::Left }
    }
}

#[cfg(test)]
mod tests {
    use super::Change::{Focused, Resumed};
    use super::Signal::{Left, Returned};
    use super::*;

    #[test]
    fn the_player_is_there_only_while_the_activity_is_resumed_and_has_the_focus() {
        let launch = [(Resumed(true), Left), (Focused(true), Returned)];
        let shade = [(Focused(false), Left), (Focused(true), Returned)];
        let brief_pause = [(Resumed(false), Left), (Resumed(true), Returned)];
        let home = [(Resumed(false), Left), (Focused(false), Left)];
        let focus_first = [(Focused(true), Left), (Resumed(true), Returned)];
        let mut presence = Presence::default();
        let story = [launch, shade, brief_pause, home, focus_first].concat();
        for (step, (change, expected)) in story.into_iter().enumerate() {
            assert_eq!(presence.after(change), expected, "step {step}");
        }
    }
}
