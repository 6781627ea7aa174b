//! The callbacks that belong to no one screen.

use slint::{CloseRequestResponse, ComponentHandle};
use tinsel_traffic_ui::{AppWindow, Defeat, Session, Shell};

use super::shared::SharedState;
use crate::app::context::{Next, Updater, handler};
use crate::app::drawing::locale::grouped_digits;
use crate::app::services::saving::Notice;

/// As `handler!`, for a change to the whole state: `callback!(shared.animate, |state, x| ...)`.
macro_rules! callback {
    ($shared:ident.$method:ident, |$state:ident $(, $argument:ident)*| $body:expr) => {{
        let shared = $shared.clone();
        move |$($argument),*| shared.$method(|$state| $body)
    }};
}

pub fn connect(window: &AppWindow, shared: &SharedState) {
    let shell = window.global::<Shell>();
    shell.on_open(handler!(shared, |_context, sheet| Next::Open(sheet)));
    shell.on_player_is_back(handler!(shared, |context| context.is_away = false));
    shell.on_check_date(handler!(shared, |_context| Next::Stay));
    shell.on_track_ended(handler!(shared, |context| context.audio.playlist.advance()));
    shell.on_back(callback!(shared.change, |state| state.back()));
    shell.on_check_work(callback!(shared.animate, |state| state.check_work()));
    shell.on_sound(callback!(shared.without_update, |state, name| {
        if let Ok(sound) = name.parse() {
            state.context.play(sound);
        }
    }));
    shell.on_format_number(|number, _| grouped_digits(number.into()));

    let session = window.global::<Session>();
    session.on_frame_passed(callback!(shared.animate, |state, millis| state.advance(millis)));
    session.on_clock_ticked(callback!(shared.animate, |state, millis| state.tick(millis)));
    session.on_end(handler!(shared, |_context, ending| Next::End(ending)));
    window.global::<Defeat>().on_extend(callback!(shared.change, |state| state.play_on()));

    window.window().on_close_requested(callback!(shared.change, |state| {
        let context = &mut state.context;
        // A second try closes it, so that the window can never be stuck open.
        let is_warned = context.saving.notices.front() == Some(&Notice::QuitUnsaved);
        if !is_warned && context.saving.warn_before_quitting(&mut context.progress) {
            CloseRequestResponse::KeepWindowShown
        } else {
            CloseRequestResponse::HideWindow
        }
    }));
}
