//! What the window system reports that Slint does not pass on: the player coming and going, and
//! each finger by itself.

use std::time::{Duration, Instant};

use slint::LogicalPosition;
use slint::winit_030::winit::event::{TouchPhase, WindowEvent};
use slint::winit_030::{EventResult, WinitWindowAccessor};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// The window lost the focus, was hidden, or is about to close.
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

/// Touches go only to `receive`, since Slint would fold all fingers into one pointer.
pub fn watch(window: &slint::Window, receive: impl Fn(Signal) + 'static) {
    // Some systems report a lost focus for a window that never had it.
    let mut had_focus = false;
    let start = Instant::now();
    window.on_winit_window_event(move |window, event| {
        match *event {
            WindowEvent::Focused(true) => {
                had_focus = true;
                receive(Signal::Returned);
            }
            WindowEvent::Occluded(false) => receive(Signal::Returned),
            WindowEvent::Focused(false) if std::mem::take(&mut had_focus) => receive(Signal::Left),
            WindowEvent::Occluded(true) | WindowEvent::CloseRequested => receive(Signal::Left),
            WindowEvent::Touch(touch) => {
                let place = touch.location.to_logical(window.scale_factor().into());
                receive(Signal::Touch(Touch {
                    finger: touch.id,
                    phase: match touch.phase {
                        TouchPhase::Started => Phase::Down,
                        TouchPhase::Moved => Phase::Moved,
                        TouchPhase::Ended => Phase::Up,
                        TouchPhase::Cancelled => Phase::Cancelled,
                    },
                    position: LogicalPosition::new(place.x, place.y),
                    time: start.elapsed(),
                }));
                return EventResult::PreventDefault;
            }
            _ => {}
        }
        EventResult::Propagate
    });
}
