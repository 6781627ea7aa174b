//! Acting on the platform's signals: the player leaving and returning, and raw touches.

use slint::platform::{PointerEventButton, WindowEvent};

use super::fingers::Target;
use super::place::Place;
use super::state::{Shared, State};
use crate::platform::{Phase, Signal, Touch};

/// Tells the platform of each change in whether every finger is wanted.
pub struct FingerCatcher {
    switch: Box<dyn Fn(bool)>,
    is_on: bool,
}

impl FingerCatcher {
    pub fn new(switch: Box<dyn Fn(bool)>) -> Self {
        Self { switch, is_on: false }
    }
}

pub fn receive(shared: &Shared, signal: Signal) {
    match signal {
        Signal::Left => shared.update(|state| {
            state.is_away = true;
            state.suspend();
            state.save_and_wait();
        }),
        Signal::Returned => shared.update(|state| {
            state.is_away = false;
            state.check_save_files();
        }),
        Signal::Touch(touch) => {
            for (target, touch) in shared.quietly(|state| state.route(touch)) {
                deliver(shared, target, touch);
            }
        }
    }
}

fn deliver(shared: &Shared, target: Target, touch: Touch) {
    let (position, button) = (touch.position, PointerEventButton::Left);
    let press = WindowEvent::PointerPressed { position, button };
    let release = WindowEvent::PointerReleased { position, button };
    // A finger leaves nothing hovered.
    let events = match (target, touch.phase) {
        (Target::Lot(side), _) => return shared.update(|state| state.touch_lot(side, touch)),
        (Target::Pointer, Phase::Down) => vec![press],
        (Target::Pointer, Phase::Moved) => vec![WindowEvent::PointerMoved { position }],
        (Target::Pointer, Phase::Up) => vec![release, WindowEvent::PointerExited],
        (Target::Pointer, Phase::Cancelled) => vec![WindowEvent::PointerExited],
        (Target::Control, Phase::Up) => vec![press, release, WindowEvent::PointerExited],
        (Target::Control, _) => return,
    };
    events.into_iter().for_each(|event| shared.dispatch(event));
}

impl State {
    /// Only while a Battle is being fought, so that its dialogs work whatever the catcher does.
    pub fn catch_fingers(&mut self) {
        let is_wanted = matches!(self.place, Place::Battle(_)) && self.sheets.is_empty();
        if std::mem::replace(&mut self.finger_catcher.is_on, is_wanted) != is_wanted {
            (self.finger_catcher.switch)(is_wanted);
        }
    }

    fn route(&mut self, touch: Touch) -> Vec<(Target, Touch)> {
        let in_play = self.sheets.is_empty() && self.place.playing().is_some();
        let target = match &self.place {
            Place::Battle(_) if in_play => {
                self.lot_under(touch.position).map_or(Target::Control, Target::Lot)
            }
            _ => Target::Pointer,
        };
        let mut routed = self.fingers.route(touch, target, in_play);
        // A finger that was down as the result came up must not press one of its buttons.
        routed.retain(|&(target, _)| in_play || target == Target::Pointer);
        routed
    }
}
