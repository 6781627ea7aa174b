//! A game's menu, from which each of its modes starts.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Menu, Sheet};

use super::place::Place;
use super::state::{Shared, State, handler};
use super::views::{int, score_text};
use crate::progress::daily_level;

pub fn connect(window: &AppWindow, shared: &Shared) {
    let menu = window.global::<Menu>();
    menu.on_open_daily(handler!(shared.update, |state| {
        let (game, day) = (state.game, (state.today)());
        state.send_for(move || daily_level(game, day), State::brief);
    }));
    menu.on_open_zen(handler!(shared.update, |state| {
        state.progress.open_zen(state.seed());
        state.resume();
    }));
    menu.on_open_sprint(handler!(shared.update, |state| {
        if state.progress.return_to_sprint() {
            state.resume();
        } else {
            state.open(Sheet::SprintSetup);
        }
    }));
}

pub fn present(window: &AppWindow, state: &State) {
    let (menu, profile) = (window.global::<Menu>(), &state.progress.profile);
    // A streak is counted day by day, so only where it is shown.
    if matches!(state.place, Place::Menu) || state.sheet() == Sheet::Victory {
        let today = (state.today)();
        menu.set_daily_stars(profile.daily_stars(state.game, today).into());
        menu.set_streak(int(profile.streak(state.game, today)));
    }
    menu.set_trees(int(state.progress.finished_trees()));
    let best = profile.chaos_scores().first().map(|best| score_text(best.score));
    menu.set_best_run(best.unwrap_or_default());
    menu.set_has_sprint(state.progress.waiting_sprint().is_some());
}
