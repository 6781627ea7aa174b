//! A level played alone: its gauges, and its buttons.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, HintState, Placement, Sheet};

use super::advice::{self, Prospect, hint_state};
use super::looks::goal_view_at;
use super::lot_view::LotView;
use super::screen::{CarScreen, Mode};
use super::topics;
use crate::app::context::{Context, Next, Updater, handler};
use crate::app::drawing::views::{int, synced};
use crate::app::services::audio::Music;
use crate::car::{COMBO_POINTS, Event, Game, Goal, Move, Outcome, Refused, Step, Tool};
use crate::progress::{CarAttempt, Progress};

struct LevelMode;

pub fn open(attempt: &CarAttempt, placement: &Placement) -> CarScreen {
    let mut lot = LotView::new(attempt.game().position(), placement.clone());
    lot.advice.line = attempt.level().solution().unwrap_or_default().to_vec();
    if let Some(hint) = attempt.hint() {
        lot.point_out(hint);
    }
    // A truck is fetched in order to be used.
    lot.is_towing |= attempt.game().steps().last() == Some(&Step::Use(Tool::Truck));
    CarScreen { lots: vec![lot], mode: Box::new(LevelMode) }
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<ui::CarLevel>();
    view.on_hint(handler!(updater, |screen: CarScreen, context| {
        if hint_state(&screen.lots[0], &context.progress) == HintState::Ready {
            screen.lots[0].advice.prospect = Prospect::HintWanted;
        }
    }));
    view.on_undo(handler!(updater, |screen: CarScreen, context| {
        let before = screen.lots[0].position.traffic().clone();
        screen.mode.play(&mut screen.lots, 0, Move::Undo, &mut context.progress);
        let is_undone = *screen.lots[0].position.traffic() != before;
        // That of a defeat, if it is up.
        is_undone.then_some(Next::CloseDialog)
    }));
}

impl Mode for LevelMode {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Lot
    }

    fn blueprint<'a>(&self, progress: &'a Progress) -> Option<&'a str> {
        progress.car_attempt()?.level().blueprint()
    }

    fn music(&self, context: &Context) -> Music {
        [Music::City1, Music::City2][context.level_index().unwrap_or_default() % 2]
    }

    fn present(&self, window: &AppWindow, _: &[LotView], context: &Context) {
        let view = window.global::<ui::CarLevel>();
        view.set_hint_price(int(context.progress.hint_price()));
        view.set_combo_points(synced(view.get_combo_points(), COMBO_POINTS));
    }

    fn present_motion(&self, window: &AppWindow, lots: &[LotView], progress: &Progress) {
        // The panels wait for the lot, so that no one frame draws the whole screen.
        let Some(game) = game_of(progress).filter(|_| !lots[0].playback.is_move_new()) else {
            return;
        };
        let (view, is_playing) =
            (window.global::<ui::CarLevel>(), game.outcome() == Outcome::Playing);
        view.set_moves_left(int(game.moves_left()));
        view.set_is_running_low(match game.goal() {
            Goal::Clear => (game.moves_left() as usize) < game.traffic().parked().len(),
            Goal::Score(_) => is_playing && game.moves_left() <= 3,
        });
        view.set_can_undo(*lots[0].advice.offers_undo.get_or_init(|| game.offers_undo()));
        view.set_has_move_to_undo(game.has_move_to_undo());
        view.set_undos_left(int(game.undos_left()));
        view.set_bonuses(game.bonuses_in_reach());
        view.set_hint_state(hint_state(&lots[0], progress));
        let score = lots[0].playback.readings().score;
        view.set_score(score);
        view.set_goal(goal_view_at(game, score));
    }

    fn takes_input(&self, _: &[LotView], _: usize, _: &Progress) -> bool {
        true
    }

    fn play(&self, lots: &mut [LotView], _: usize, chosen: Move, progress: &mut Progress) {
        show(&mut lots[0], progress, |progress, events| {
            progress.drive(chosen, &mut |it| events.push(it))
        });
    }

    fn proceed(&mut self, lots: &mut [LotView], context: &mut Context) -> Next {
        if lots[0].has_shown_the_end() {
            return Next::Open(if context.progress.reward().is_some() {
                Sheet::Victory
            } else {
                Sheet::Defeat
            });
        }
        advice::proceed(&lots[0], context);
        let attempt = context.progress.car_attempt();
        let lessons = attempt.map(|it| topics::lessons(it.level(), context.level_index()));
        context.introduce(lessons.unwrap_or_default())
    }

    fn retry(&self, context: &mut Context) -> Next {
        context.next_try().map(|next_try| context.start_level(next_try)).into()
    }

    fn play_on(&self, lots: &mut [LotView], progress: &mut Progress) -> bool {
        show(&mut lots[0], progress, |progress, events| {
            progress.extend_car_level(&mut |it| events.push(it))
        })
    }
}

fn game_of(progress: &Progress) -> Option<&Game> {
    progress.car_attempt().map(CarAttempt::game)
}

/// Says whether the change was made. A bump is shown, though it changes nothing.
fn show(
    lot: &mut LotView,
    progress: &mut Progress,
    change: impl FnOnce(&mut Progress, &mut Vec<Event>) -> Result<(), Refused>,
) -> bool {
    let mut events = Vec::new();
    let is_done = change(progress, &mut events).is_ok();
    if let Some(after) = game_of(progress).filter(|_| is_done || !events.is_empty()) {
        lot.show(after.position(), &events);
    }
    is_done
}
