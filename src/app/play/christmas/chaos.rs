//! Countdown Chaos: its time bonuses and its table of best scores.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, BestScore, Menu};

use crate::app::context::{Context, Next, Route, Updater, handler};
use crate::app::drawing::views::{int, score_text, synced};
use crate::christmas::CHAOS_SECONDS;
use crate::progress::Progress;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    window.global::<ui::Chaos>().on_start(handler!(updater, |context| start(context)));
}

pub fn start(context: &mut Context) -> Next {
    context.progress.start_run(context.seed(), context.today());
    Next::Go(Route::Game)
}

pub fn present(window: &AppWindow, progress: &Progress) {
    let (view, run) = (window.global::<ui::Chaos>(), progress.run());
    let best = progress.profile.chaos_scores().first().map(|best| score_text(best.score));
    window.global::<Menu>().set_best_run(best.unwrap_or_default());
    let rank = run.and_then(|run| run.rank);
    let scores = progress.profile.chaos_scores().iter().enumerate();
    let scores = scores.map(|(index, best)| BestScore {
        score: score_text(best.score),
        day: best.day.as_str().into(),
        is_new: rank == Some(index),
    });
    view.set_scores(synced(view.get_scores(), scores));
    view.set_seconds(int(CHAOS_SECONDS));
    view.set_millis_won(run.map_or(0, |run| int(run.chaos.millis_won())));
}
