//! Where each raw touch goes.

use crate::app::context::Session;
use crate::app::services::fingers::{AIMING, Fingers, RESTING, Target};
use crate::platform::Touch;

#[derive(Default)]
pub struct Touches(Fingers);

impl Touches {
    /// `session` is the game that is being played, unless a dialog covers it.
    pub fn route(&mut self, touch: Touch, session: Option<&dyn Session>) -> Vec<(Target, Touch)> {
        let target = match session.filter(|it| it.takes_every_finger()) {
            Some(session) => session.lot_under(touch.position).map_or(Target::Control, Target::Lot),
            None => Target::Pointer,
        };
        let patience = session.map(|it| if it.is_aiming() { AIMING } else { RESTING });
        let mut routed = self.0.route(touch, target, patience);
        // A finger that was down as the result came up must not press one of its buttons.
        routed.retain(|&(target, _)| session.is_some() || target == Target::Pointer);
        routed
    }
}
