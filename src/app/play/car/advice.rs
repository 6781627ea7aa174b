//! What the solver tells a player who is alone on a lot: a hint, or that there is no way on.

use std::cell::OnceCell;

use tinsel_traffic_ui::HintState;

use super::lot_view::LotView;
use super::screen::CarScreen;
use crate::app::context::{Context, Next};
use crate::app::services::audio::Sound;
use crate::car::{
    Fleet, Game, HINT_STEP, Move, Outcome, Search, Verdict, dead_end_search, hint_search,
};
use crate::progress::Progress;

/// What is known of the position on the lot.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Prospect {
    #[default]
    Unchecked,
    /// It is not known to be lost.
    Open,
    HintWanted,
    /// The search for a hint found no win, but no proof that there is none.
    NoneFound,
    Lost,
}

#[derive(Default)]
pub struct Advice {
    pub prospect: Prospect,
    /// The latest line that was known to win.
    pub line: Vec<Move>,
    /// Worked out once for a position, since on a quota lot that takes a search.
    pub offers_undo: OnceCell<bool>,
}

impl Advice {
    pub fn forget_position(&mut self) {
        (self.prospect, self.offers_undo) = (Prospect::Unchecked, OnceCell::new());
    }

    /// Its search is then dropped, and nothing is bought.
    pub fn withdraw_wish(&mut self) {
        if self.prospect == Prospect::HintWanted {
            self.prospect = Prospect::Unchecked;
        }
    }
}

pub fn hint_state(lot: &LotView, progress: &Progress) -> HintState {
    match lot.advice.prospect {
        _ if lot.position.outcome() != Outcome::Playing => HintState::GameOver,
        _ if lot.hinted.is_some() => HintState::Shown,
        Prospect::NoneFound | Prospect::Lost => HintState::NoLine,
        Prospect::HintWanted => HintState::Searching,
        _ if progress.profile.coins < progress.hint_price() => HintState::TooFewCoins,
        Prospect::Unchecked | Prospect::Open => HintState::Ready,
    }
}

/// Starts whichever search is due.
pub fn proceed(lot: &LotView, context: &mut Context) {
    let Some(game) = context.progress.solo_car_game() else { return };
    let Advice { prospect, line, .. } = &lot.advice;
    let search = match prospect {
        _ if context.has_job() || game.outcome() != Outcome::Playing => return,
        Prospect::Unchecked => dead_end_search(game, line),
        Prospect::HintWanted => hint_search(game, line),
        Prospect::Open | Prospect::NoneFound | Prospect::Lost => return,
    };
    take_step(search, moment(*prospect, game), context);
}

type Moment = (Prospect, usize, Fleet);

/// On a Sunday Drive an undo takes a step away, so their number alone would not tell two positions apart.
fn moment(prospect: Prospect, game: &Game) -> Moment {
    (prospect, game.steps().len(), *game.traffic().parked())
}

/// In steps, so that a browser, which has no thread for it, can draw in between. It is dropped once
/// the prospect or the lot is no longer as it was `begun_at`.
fn take_step(mut search: Search, begun_at: Moment, context: &mut Context) {
    let step = move || (search.step(HINT_STEP), search);
    context.start_job(step, move |(verdict, search), views, context| {
        let lot = views.find::<CarScreen>().map(|screen| &mut screen.lots[0]);
        if let (Some(lot), Some(game)) = (lot, context.progress.solo_car_game())
            && moment(lot.advice.prospect, game) == begun_at
        {
            match verdict {
                Some(verdict) => conclude(lot, verdict, &mut context.progress),
                None => take_step(search, begun_at, context),
            }
        }
        Next::Stay
    });
}

/// To learn that there is no winning line costs nothing.
fn conclude(lot: &mut LotView, verdict: Verdict, progress: &mut Progress) {
    let wants_hint = lot.advice.prospect == Prospect::HintWanted;
    lot.advice.prospect = match verdict {
        Verdict::Won(line) => {
            // The coins may have gone in the meantime.
            if let Some(&chosen) = line.moves.first().filter(|_| wants_hint)
                && progress.buy_hint(chosen).is_ok()
            {
                lot.point_out(chosen);
                lot.playback.sounds.add(lot.playback.now, Sound::Hint);
            }
            lot.advice.line = line.moves;
            Prospect::Open
        }
        Verdict::Lost => Prospect::Lost,
        Verdict::Unknown if wants_hint => Prospect::NoneFound,
        Verdict::Unknown => Prospect::Open,
    };
}
