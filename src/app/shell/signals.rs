//! Acting on the platform's signals: the player leaving and returning, raw touches, and keys.

use slint::ComponentHandle;
use slint::platform::{PointerEventButton, WindowEvent};
use tinsel_traffic_ui::{self as ui, Taps};

use super::shared::SharedState;
use crate::app::services::fingers::Target;
use crate::platform::{KeyPlace, Phase, Signal, Touch};

pub fn receive(shared: &SharedState, signal: Signal) {
    match signal {
        Signal::Left => shared.change(|state| {
            state.context.is_away = true;
            state.pause();
            state.context.save_and_wait();
        }),
        Signal::Returned => shared.change(|state| {
            state.context.is_away = false;
            state.context.saving.check_files(&mut state.context.progress);
        }),
        Signal::Hearing(hearing) => shared.change(|state| state.context.hearing = hearing),
        Signal::Wheel { position, right, down } => {
            shared.dispatch(WindowEvent::PointerScrolled {
                position,
                delta_x: -right,
                delta_y: -down,
            });
        }
        Signal::Touch(touch) => {
            let routed = shared.without_update(|state| {
                let session = state.screen.session().filter(|_| state.dialogs.is_empty());
                state.touches.route(touch, session)
            });
            for (target, touch) in routed {
                deliver(shared, target, touch);
            }
        }
        Signal::Key(place) => {
            if let Some(window) = shared.window() {
                window.global::<ui::Battle>().set_key_place(key_place(place));
            }
        }
    }
}

fn key_place(place: Option<KeyPlace>) -> ui::KeyPlace {
    match place {
        Some(KeyPlace::W) => ui::KeyPlace::W,
        Some(KeyPlace::A) => ui::KeyPlace::A,
        Some(KeyPlace::S) => ui::KeyPlace::S,
        Some(KeyPlace::D) => ui::KeyPlace::D,
        Some(KeyPlace::E) => ui::KeyPlace::E,
        Some(KeyPlace::Other) => ui::KeyPlace::Other,
        None => ui::KeyPlace::Unknown,
    }
}

fn is_second_tap(shared: &SharedState, Touch { position, .. }: Touch) -> bool {
    shared.window().is_some_and(|it| it.global::<Taps>().invoke_is_second(position.x, position.y))
}

fn deliver(shared: &SharedState, target: Target, touch: Touch) {
    let (position, button) = (touch.position, PointerEventButton::Left);
    let press = WindowEvent::PointerPressed { position, button };
    let release = WindowEvent::PointerReleased { position, button };
    // A finger leaves nothing hovered.
    let events = match (target, touch.phase) {
        (Target::Lot(_), Phase::Down) if is_second_tap(shared, touch) => return,
        (Target::Lot(side), _) => {
            return shared.change(|state| {
                if let Some(session) = state.screen.session_mut() {
                    session.touch_lot(side, touch, &mut state.context.progress);
                }
            });
        }
        (Target::Pointer, Phase::Down) => vec![press],
        (Target::Pointer, Phase::Moved) => vec![WindowEvent::PointerMoved { position }],
        (Target::Pointer, Phase::Up) => vec![release, WindowEvent::PointerExited],
        (Target::Pointer, Phase::Cancelled) => vec![WindowEvent::PointerExited],
        (Target::Control, Phase::Up) => vec![press, release, WindowEvent::PointerExited],
        (Target::Control, _) => return,
    };
    events.into_iter().for_each(|event| shared.dispatch(event));
}
