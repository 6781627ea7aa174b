//! The victory and defeat dialogs.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Defeat, Sheet, Victory};

use super::looks::{goal_view, limit_view};
use crate::app::state::{Shared, State, handler};
use crate::app::views::{int, synced};
use crate::progress::{Attempt, Reward};

pub fn connect(window: &AppWindow, shared: &Shared) {
    window.global::<Defeat>().on_extend(handler!(shared.update, |state| state.play_on()));
}

pub fn present(window: &AppWindow, state: &State) {
    let Some(attempt) = state.progress.attempt() else { return };
    match (state.sheet(), attempt.reward()) {
        (Sheet::Victory, Some(reward)) => present_victory(window, state, attempt, reward),
        (Sheet::Defeat, _) => present_defeat(window, state, attempt),
        _ => {}
    }
}

fn present_victory(window: &AppWindow, state: &State, attempt: &Attempt, reward: Reward) {
    let (view, Reward { victory, coins, previous }) = (window.global::<Victory>(), reward);
    let next_star_score = attempt.level().star_scores().get(usize::from(victory.stars)).copied();
    view.set_stars(victory.stars.into());
    view.set_score(int(victory.score));
    view.set_coins(int(coins));
    view.set_is_new_best(previous.stars > 0 && victory.score > previous.best_score);
    view.set_next_star_score(next_star_score.map_or(0, int));
    view.set_earned_title(
        previous.stars < 3 && state.campaign.is_mastered(&state.progress.profile),
    );
}

fn present_defeat(window: &AppWindow, state: &State, attempt: &Attempt) {
    let (view, game, price) =
        (window.global::<Defeat>(), attempt.game(), attempt.extension_price());
    let goals = game.goals().iter().map(|(goal, _)| goal_view(goal, game.remaining(goal)));
    view.set_unmet(synced(view.get_unmet(), goals.filter(|goal| goal.count > 0)));
    view.set_can_extend(price.is_some());
    view.set_extension(limit_view(attempt.level().limit().extension()));
    view.set_price(price.map_or(0, int));
    view.set_is_affordable(price.is_some_and(|price| price <= state.progress.profile.coins));
}
