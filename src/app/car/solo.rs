//! A level played alone: its gauges, undo, and hints.

use std::slice;

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Placement, Sheet};

use super::input::Lots;
use super::looks::goal_view_at;
use super::yard::Yard;
use crate::app::place::{Place, Playing};
use crate::app::results;
use crate::app::state::{Shared, State, handler};
use crate::app::views::{int, synced};
use crate::car::{
    COMBO_POINTS, Event, Game, Goal, HINT_STEP, Move, Outcome, Refused, Search, Verdict,
    hint_search,
};
use crate::progress::{HINT_PRICE, Progress, Shift};

pub struct Solo {
    yard: Yard,
}

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<ui::Solo>();
    view.on_hint(handler!(shared.update, |state| {
        if let Some(game) = game_of(&state.progress).filter(|_| state.can_hint()) {
            state.seek_hint(hint_search(game), game.steps().len());
        }
    }));
    view.on_undo(handler!(shared.update, |state| {
        if let Place::Solo(solo) = &mut state.place {
            solo.play(0, Move::Undo, &mut state.progress);
        }
    }));
}

pub fn present(window: &AppWindow, state: &State) {
    let Some(game) = game_of(&state.progress) else { return };
    let (view, is_playing) = (window.global::<ui::Solo>(), game.outcome() == Outcome::Playing);
    view.set_moves_left(int(game.moves_left()));
    view.set_is_running_low(match game.goal() {
        Goal::Clear => (game.moves_left() as usize) < game.traffic().parked().len(),
        Goal::Score(_) => is_playing && game.moves_left() <= 3,
    });
    view.set_can_undo(is_playing && game.can_undo());
    view.set_can_hint(state.can_hint());
    view.set_hint_price(int(HINT_PRICE));
    view.set_combo_points(synced(view.get_combo_points(), COMBO_POINTS));
}

pub fn present_motion(window: &AppWindow, state: &State) {
    let (Place::Solo(solo), Some(game)) = (&state.place, game_of(&state.progress)) else { return };
    let (view, score) = (window.global::<ui::Solo>(), solo.yard.scene.readings().score);
    view.set_score(score);
    view.set_goal(goal_view_at(game, score));
}

fn game_of(progress: &Progress) -> Option<&Game> {
    progress.shift().map(Shift::game)
}

impl Solo {
    pub fn new(shift: &Shift, placement: Placement) -> Self {
        let mut yard = Yard::new(shift.game().position(), placement);
        if let Some(hint) = shift.hint() {
            yard.point_out(hint);
        }
        Self { yard }
    }

    /// Says whether the change was made.
    fn show(
        &mut self,
        progress: &mut Progress,
        change: impl FnOnce(&mut Progress, &mut Vec<Event>) -> Result<(), Refused>,
    ) -> bool {
        let mut events = Vec::new();
        let is_done = change(progress, &mut events).is_ok();
        if let Some(after) = game_of(progress).filter(|_| is_done) {
            self.yard.show(after.position(), &events);
        }
        is_done
    }

    /// To learn that there is no winning line costs nothing.
    fn offer_hint(&mut self, verdict: Verdict, progress: &mut Progress) {
        let yard = &mut self.yard;
        if let Verdict::Won(line) = verdict
            && let Some(&chosen) = line.moves.first()
        {
            // The coins may have gone in the meantime.
            if progress.buy_hint(chosen).is_ok() {
                yard.point_out(chosen);
                yard.scene.sounds.add(yard.scene.now, "hint");
            }
        } else {
            yard.has_no_line = true;
        }
    }
}

impl State {
    fn can_hint(&self) -> bool {
        let Place::Solo(solo) = &self.place else { return false };
        let is_asked = self.errand.is_some() || solo.yard.hinted.is_some() || solo.yard.has_no_line;
        let is_playing = solo.yard.position.outcome() == Outcome::Playing;
        is_playing && !is_asked && self.progress.profile.coins >= HINT_PRICE
    }

    /// In steps, so that a browser, which has no thread for it, can draw in between. It is dropped
    /// if the game has moved on from `steps_made`.
    fn seek_hint(&mut self, mut search: Search, steps_made: usize) {
        let step = move || (search.step(HINT_STEP), search);
        self.send_for(step, move |state, (verdict, search)| {
            let is_current =
                game_of(&state.progress).map(|it| it.steps().len()) == Some(steps_made);
            match (verdict, &mut state.place) {
                _ if !is_current => {}
                (Some(verdict), Place::Solo(solo)) => solo.offer_hint(verdict, &mut state.progress),
                _ => state.seek_hint(search, steps_made),
            }
        });
    }
}

impl Playing for Solo {
    fn proceed(&mut self, progress: &mut Progress) -> Option<Sheet> {
        self.yard.has_shown_the_end().then(|| results::sheet_for(progress))
    }

    fn extend(&mut self, progress: &mut Progress) -> bool {
        self.show(progress, |progress, events| progress.extend_shift(&mut |it| events.push(it)))
    }
}

impl Lots for Solo {
    fn yards(&self) -> &[Yard] {
        slice::from_ref(&self.yard)
    }

    fn yards_mut(&mut self) -> &mut [Yard] {
        slice::from_mut(&mut self.yard)
    }

    fn takes_input(&self, _: usize, _: &Progress) -> bool {
        true
    }

    fn play(&mut self, _: usize, chosen: Move, progress: &mut Progress) {
        self.show(progress, |progress, events| progress.drive(chosen, &mut |it| events.push(it)));
    }
}
