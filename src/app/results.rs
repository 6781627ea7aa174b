//! The victory and defeat dialogs.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Cause, Defeat, GoalView, LedgerLine, Sheet, Victory};

use super::state::{Shared, State, handler};
use super::views::{int, limit_view, synced};
use crate::any_level::AnyLevel;
use crate::christmas::Limit;
use crate::progress::{Attempt, Progress, Reward, Shift};
use crate::{car, christmas};

/// A defeat in either game.
struct Loss {
    cause: Cause,
    unmet: Vec<GoalView>,
    extension: Limit,
    price: Option<u32>,
}

/// The dialog for a level that is over.
pub fn sheet_for(progress: &Progress) -> Sheet {
    if progress.reward().is_some() { Sheet::Victory } else { Sheet::Defeat }
}

pub fn connect(window: &AppWindow, shared: &Shared) {
    window.global::<Defeat>().on_extend(handler!(shared.update, |state| state.play_on()));
}

impl State {
    pub fn weigh_defeat(&mut self) {
        self.is_past_saving = false;
        if let Some(game) = self.progress.shift().map(|shift| shift.game().clone()) {
            self.send_for(
                move || car::is_past_saving(&game),
                |state, is| state.is_past_saving = is,
            );
        }
    }
}

pub fn present(window: &AppWindow, state: &State) {
    match (state.sheet(), &state.level, state.progress.reward()) {
        (Sheet::Victory, Some(level), Some(reward)) => {
            present_victory(window, state, level, reward)
        }
        (Sheet::Defeat, ..) => present_defeat(window, state),
        _ => {}
    }
}

fn ledger(state: &State) -> Vec<LedgerLine> {
    state
        .progress
        .shift()
        .map(|shift| super::car::ledger_lines(&shift.game().ledger()))
        .unwrap_or_default()
}

fn present_victory(window: &AppWindow, state: &State, level: &AnyLevel, reward: Reward) {
    let (view, profile) = (window.global::<Victory>(), &state.progress.profile);
    let Reward { win, coins, previous } = reward;
    view.set_stars(win.stars.into());
    view.set_score(int(win.best_score));
    view.set_coins(int(coins));
    view.set_is_new_best(previous.stars > 0 && win.best_score > previous.best_score);
    view.set_next_star_score(
        level.star_scores().get(usize::from(win.stars)).copied().map_or(0, int),
    );
    view.set_ledger(synced(view.get_ledger(), ledger(state)));
    view.set_moves_used(win.fewest_moves.map_or(0, int));
    view.set_fewest_moves(profile.record(level).fewest_moves.or(win.fewest_moves).map_or(0, int));
}

fn present_defeat(window: &AppWindow, state: &State) {
    let (view, progress) = (window.global::<Defeat>(), &state.progress);
    let loss = progress.attempt().map(christmas_loss).or_else(|| progress.shift().map(car_loss));
    let Some(Loss { cause, unmet, extension, price }) = loss else { return };
    view.set_cause(cause);
    view.set_unmet(synced(view.get_unmet(), unmet));
    view.set_ledger(synced(view.get_ledger(), ledger(state)));
    view.set_score(progress.shift().map_or(0, |shift| shift.game().ledger().total()));
    view.set_is_past_saving(state.is_past_saving);
    view.set_can_extend(price.is_some());
    view.set_extension(limit_view(extension));
    view.set_price(price.map_or(0, int));
    view.set_is_affordable(price.is_some_and(|price| price <= progress.profile.coins));
}

fn christmas_loss(attempt: &Attempt) -> Loss {
    let (game, limit) = (attempt.game(), attempt.level().limit());
    let goals = game
        .goals()
        .iter()
        .map(|(goal, _)| super::christmas::goal_view(attempt.level(), goal, game.remaining(goal)));
    Loss {
        cause: match game.outcome() {
            christmas::Outcome::Lost(christmas::Defeat::NoSwaps) => Cause::NoSwaps,
            _ if limit.is_timed() => Cause::Time,
            _ => Cause::Moves,
        },
        unmet: goals.filter(|goal| goal.count > 0).collect(),
        extension: limit.extension(),
        price: attempt.extension_price(),
    }
}

fn car_loss(shift: &Shift) -> Loss {
    Loss {
        cause: match shift.game().outcome() {
            car::Outcome::Lost(car::Defeat::Gridlock) => Cause::Gridlock,
            car::Outcome::Lost(car::Defeat::OutOfVehicles) => Cause::EmptyLot,
            _ => Cause::Moves,
        },
        unmet: vec![super::car::goal_view(shift.game())],
        extension: Limit::Moves(car::EXTRA_MOVES),
        price: shift.extension_price(),
    }
}
