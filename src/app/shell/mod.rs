//! The shell: the one `State`, and the loop that every event goes round.
//!
//! An event changes the state and says where to go next. The game is then let proceed, any change is
//! saved, and everything is presented again. A new screen or dialog needs no change here.

mod callbacks;
mod present;
mod shared;
mod signals;
mod state;
mod touches;

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Shell};

pub use self::shared::SharedState;
pub use self::signals::receive;
use self::state::State;
use super::context::Context;
use super::launch::Launch;
use super::services::assets::Assets;
use super::services::sprites;
use super::services::workers::Workers;
use super::{dialogs, play, screens};

pub fn start(window: &AppWindow, launch: Launch) -> SharedState {
    let assets = Assets::new(launch.assets.clone());
    sprites::connect(window, &assets, Workers(launch.new_worker));
    let (provide, shell) = (launch.provide.clone(), window.global::<Shell>());
    shell.set_gesture_margin(launch.gesture_margin);
    shell.set_can_show_licences(launch.show_licences.is_some());
    if let Some(show) = launch.show_licences.clone() {
        shell.on_show_licences(move || show());
    }
    let file_dialogs = launch.file_dialogs.clone().filter(|_| launch.trial.is_none());
    let context = Context::new(launch, assets.clone());
    dialogs::present_figures(window, &context);
    let shared = SharedState::new(window, State::new(context, provide));
    // It may be the music or the language that is wanted.
    assets.on_arrival(shared.weak_update());

    callbacks::connect(window, &shared);
    screens::connect(window, &shared);
    play::connect(window, &shared);
    dialogs::connect(window, &shared);
    if let Some(file_dialogs) = file_dialogs {
        dialogs::transfer::connect(window, &shared, file_dialogs);
    }
    shared.change(|_| {});
    shared
}
