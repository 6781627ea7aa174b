//! Countdown Chaos: its time bonuses and its table of best scores.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, BestScore};

use crate::app::state::{Shared, State, handler};
use crate::app::views::{int, score_text, synced};
use crate::christmas::CHAOS_SECONDS;

pub fn connect(window: &AppWindow, shared: &Shared) {
    window.global::<ui::Chaos>().on_start(handler!(shared.update, |state| state.start_run()));
}

pub fn present(window: &AppWindow, state: &State) {
    let (view, run) = (window.global::<ui::Chaos>(), state.progress.run());
    let rank = run.and_then(|run| run.rank);
    let scores = state.progress.profile.chaos_scores().iter().enumerate();
    let scores = scores.map(|(index, best)| BestScore {
        score: score_text(best.score),
        day: best.day.as_str().into(),
        is_new: rank == Some(index),
    });
    view.set_scores(synced(view.get_scores(), scores));
    view.set_seconds(int(CHAOS_SECONDS));
    view.set_millis_won(run.map_or(0, |run| int(run.chaos.millis_won())));
}

impl State {
    pub fn start_run(&mut self) {
        self.progress.start_run(self.seed(), (self.today)());
        self.resume();
    }
}
