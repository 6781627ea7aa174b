//! Signals out of winit's events, on a desktop or in a browser.

use slint::winit_030::EventResult;
use slint::winit_030::winit::event::{TouchPhase, WindowEvent};
use slint::winit_030::winit::keyboard::{KeyCode, PhysicalKey};
use slint::{LogicalPosition, Window};
use web_time::Instant;

use super::{KeyPlace, Phase, Signal, Touch};

/// A handler for `on_winit_window_event`. Touches go only to `receive`, since Slint would fold
/// all fingers into one pointer.
pub fn signal_reader(receive: impl Fn(Signal)) -> impl FnMut(&Window, &WindowEvent) -> EventResult {
    // Some systems report a lost focus for a window that never had it.
    let mut had_focus = false;
    let start = Instant::now();
    move |window, event| {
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
            WindowEvent::KeyboardInput { ref event, .. } => {
                receive(Signal::Key(
                    place_of(event.physical_key).filter(|_| event.state.is_pressed()),
                ));
            }
            _ => {}
        }
        EventResult::Propagate
    }
}

fn place_of(key: PhysicalKey) -> Option<KeyPlace> {
    let PhysicalKey::Code(code) = key else { return None };
    Some(match code {
        KeyCode::KeyW => KeyPlace::W,
        KeyCode::KeyA => KeyPlace::A,
        KeyCode::KeyS => KeyPlace::S,
        KeyCode::KeyD => KeyPlace::D,
        KeyCode::KeyE => KeyPlace::E,
        _ => KeyPlace::Other,
    })
}
