//! The victory and defeat dialogs.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Cause, GoalView, LedgerLine, Victory};

use crate::app::context::{Context, Next, Route, Updater, handler};
use crate::app::drawing::views::{int, limit_view, synced};
use crate::app::play;
use crate::christmas::Limit;
use crate::progress::{CarAttempt, ChristmasAttempt, Progress, Reward, world};
use crate::{car, christmas};

/// A defeat in either game.
struct Loss {
    cause: Cause,
    unmet: Vec<GoalView>,
    extension: Limit,
    price: Option<u32>,
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<Victory>();
    view.on_next_level(handler!(updater, |context| {
        context.level_after_win().map(|number| context.play_level(number))
    }));
    view.on_build(handler!(updater, |context| {
        context.progress.leave();
        Next::Go(Route::World { builds_on_arrival: true })
    }));
}

fn ledger(progress: &Progress) -> Vec<LedgerLine> {
    let ledger = progress.car_attempt().map(|attempt| attempt.game().ledger());
    ledger.as_ref().map(play::car::ledger_lines).unwrap_or_default()
}

pub fn present_victory(window: &AppWindow, context: &Context) {
    let (view, progress) = (window.global::<Victory>(), &context.progress);
    let (Some((level, _)), Some(reward)) = (&progress.level(), progress.reward()) else { return };
    let profile = &progress.profile;
    view.set_streak(int(profile.streak(context.game, context.today())));
    let Reward { win, coins, previous } = reward;
    view.set_has_next_level(context.level_after_win().is_some());
    let is_ready = context.level_index().is_some() && context.campaign().steps_ready(profile) > 0;
    let step = profile
        .next_step(context.game)
        .filter(|_| is_ready)
        .map(|it| &world(context.game).steps[it]);
    view.set_step_sprite(step.map_or("", |it| &it.looks[0]).into());
    view.set_step(step.map_or("", |it| &it.id).into());
    view.set_stars(win.stars.into());
    view.set_score(int(win.best_score));
    view.set_coins(int(coins));
    view.set_is_new_best(previous.stars > 0 && win.best_score > previous.best_score);
    view.set_next_star_score(
        level.star_scores().get(usize::from(win.stars)).copied().map_or(0, int),
    );
    view.set_ledger(synced(view.get_ledger(), ledger(progress)));
    view.set_moves_used(win.fewest_moves.map_or(0, int));
    // A record may have been set on an earlier lot in this place, with fewer vehicles to clear.
    let to_clear = level.as_car().filter(|it| it.goal() == car::Goal::Clear);
    let least = to_clear.map_or(0, |it| it.lot().vehicles().len());
    let record = profile.record(level).fewest_moves.filter(|&it| it as usize >= least);
    view.set_fewest_moves(record.or(win.fewest_moves).map_or(0, int));
}

pub fn present_defeat(window: &AppWindow, progress: &Progress) {
    let view = window.global::<ui::Defeat>();
    let loss = progress
        .christmas_attempt()
        .map(christmas_loss)
        .or_else(|| progress.car_attempt().map(car_loss));
    let Some(Loss { cause, unmet, extension, price }) = loss else { return };
    view.set_cause(cause);
    view.set_unmet(synced(view.get_unmet(), unmet));
    let game = progress.car_attempt().map(CarAttempt::game);
    view.set_has_lost_bonus(game.is_some_and(car::Game::has_just_lost_perfect_clear));
    view.set_is_hopeless(price.is_none() && game.is_some_and(car::Game::can_play_on));
    view.set_can_extend(price.is_some());
    view.set_extension(limit_view(extension));
    view.set_price(price.map_or(0, int));
    view.set_is_affordable(price.is_some_and(|price| price <= progress.profile.coins));
}

fn christmas_loss(attempt: &ChristmasAttempt) -> Loss {
    let (game, limit) = (attempt.game(), attempt.level().limit());
    let goals = game
        .goals()
        .iter()
        .map(|(goal, _)| play::christmas::goal_view(attempt.level(), goal, game.remaining(goal)));
    Loss {
        cause: match game.outcome() {
            christmas::Outcome::Lost(christmas::Defeat::NoSwaps) => Cause::NoSwaps,
            christmas::Outcome::Lost(christmas::Defeat::LimitReached)
            | christmas::Outcome::Playing
            | christmas::Outcome::Won => {
                if limit.is_timed() {
                    Cause::Time
                } else {
                    Cause::Moves
                }
            }
        },
        unmet: goals.filter(|goal| goal.count > 0).collect(),
        extension: limit.extension(),
        price: attempt.extension_price(),
    }
}

fn car_loss(attempt: &CarAttempt) -> Loss {
    Loss {
        cause: match attempt.game().outcome() {
            car::Outcome::Lost(car::Defeat::Gridlock) => Cause::Gridlock,
            car::Outcome::Lost(car::Defeat::Late) => Cause::Late,
            car::Outcome::Lost(car::Defeat::OutOfVehicles) => Cause::EmptyLot,
            car::Outcome::Lost(car::Defeat::OutOfMoves)
            | car::Outcome::Playing
            | car::Outcome::Won => Cause::Moves,
        },
        unmet: vec![play::car::goal_view(attempt.game())],
        extension: Limit::Moves(car::EXTRA_MOVES),
        price: attempt.extension_price(),
    }
}
