//! Where each raw touch goes.

use std::rc::Rc;

use crate::app::context::Session;
use crate::app::services::fingers::{AIMING, Fingers, RESTING, Target};
use crate::platform::Touch;

pub struct Touches {
    fingers: Fingers,
    catch_fingers: Rc<dyn Fn(bool)>,
    is_catching: bool,
}

impl Touches {
    pub fn new(catch_fingers: Rc<dyn Fn(bool)>) -> Self {
        Self { fingers: Fingers::default(), catch_fingers, is_catching: false }
    }

    /// The platform is told only of a change.
    pub fn catch_every_finger(&mut self, is_wanted: bool) {
        if self.is_catching != is_wanted {
            self.is_catching = is_wanted;
            (self.catch_fingers)(is_wanted);
        }
    }

    /// `session` is the game that is being played, unless a dialog covers it.
    pub fn route(&mut self, touch: Touch, session: Option<&dyn Session>) -> Vec<(Target, Touch)> {
        let target = match session.filter(|it| it.takes_every_finger()) {
            Some(session) => session.lot_under(touch.position).map_or(Target::Control, Target::Lot),
            None => Target::Pointer,
        };
        let patience = session.map(|it| if it.is_aiming() { AIMING } else { RESTING });
        let mut routed = self.fingers.route(touch, target, patience);
        // A finger that was down as the result came up must not press one of its buttons.
        routed.retain(|&(target, _)| session.is_some() || target == Target::Pointer);
        routed
    }
}
