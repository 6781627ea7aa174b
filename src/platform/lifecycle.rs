//! Noticing that the player has gone elsewhere.

use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::{EventResult, WinitWindowAccessor};

/// Calls `left` when the window loses the focus, is hidden, or is about to close.
pub fn on_leaving(window: &slint::Window, left: impl Fn() + 'static) {
    // Some systems report a lost focus for a window that never had it.
    let mut had_focus = false;
    window.on_winit_window_event(move |_, event| {
        let is_leaving = match *event {
            WindowEvent::Focused(has_focus) => {
                std::mem::replace(&mut had_focus, has_focus) && !has_focus
            }
            WindowEvent::Occluded(true) | WindowEvent::CloseRequested => true,
            _ => false,
        };
        if is_leaving {
            left();
        }
        EventResult::Propagate
    });
}
