//! A level played alone: its gauges, undo, and hints.

use std::slice;

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Placement, Sheet};

use super::input::Lots;
use super::looks::goal_view_at;
use super::yard::Yard;
use crate::app::place::{Place, Playing};
use crate::app::results;
use crate::app::sound::Sound;
use crate::app::state::{Shared, State, handler};
use crate::app::views::int;
use crate::car::{
    Event, Game, Goal, HINT_STEP, Move, Outcome, Refused, Search, Verdict, hint_search,
};
use crate::progress::{HINT_PRICE, Progress, Shift};

pub struct Solo {
    yard: Yard,
    /// For a hint.
    search: Option<Box<Search>>,
}

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<ui::Solo>();
    view.on_hint(handler!(shared.update, |state| {
        if let (Place::Solo(solo), Some(game)) = (&mut state.place, game_of(&state.progress))
            && solo.can_hint(&state.progress)
        {
            solo.search = Some(Box::new(hint_search(game)));
        }
    }));
    view.on_undo(handler!(shared.update, |state| {
        if let Place::Solo(solo) = &mut state.place {
            solo.play(0, Move::Undo, &mut state.progress);
        }
    }));
}

pub fn present(window: &AppWindow, state: &State) {
    let (Place::Solo(solo), Some(game)) = (&state.place, game_of(&state.progress)) else { return };
    let (view, is_playing) = (window.global::<ui::Solo>(), game.outcome() == Outcome::Playing);
    view.set_moves_left(int(game.moves_left()));
    view.set_is_running_low(match game.goal() {
        Goal::Clear => (game.moves_left() as usize) < game.traffic().parked().len(),
        Goal::Score(_) => is_playing && game.moves_left() <= 3,
    });
    view.set_can_undo(is_playing && game.can_undo());
    view.set_can_hint(solo.can_hint(&state.progress));
    view.set_hint_price(int(HINT_PRICE));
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
    pub fn new(game: &Game, placement: Placement) -> Self {
        Self { yard: Yard::new(game.position(), placement), search: None }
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
            self.search = None;
        }
        is_done
    }

    fn can_hint(&self, progress: &Progress) -> bool {
        let is_asked = self.search.is_some() || self.yard.hinted.is_some() || self.yard.has_no_line;
        let is_playing = self.yard.position.outcome() == Outcome::Playing;
        is_playing && !is_asked && progress.profile.coins >= HINT_PRICE
    }

    /// Does one frame's share of the search, and says whether that finished it. To learn that there
    /// is no winning line costs nothing.
    fn think(&mut self, progress: &mut Progress) -> bool {
        let Some(verdict) = self.search.as_mut().and_then(|search| search.step(HINT_STEP)) else {
            return false;
        };
        let yard = &mut self.yard;
        if let Verdict::Won(line) = verdict
            && let Some(&chosen @ (Move::Point(spot) | Move::Tow(spot))) = line.moves.first()
        {
            let vehicle = yard.position.lot().topmost(spot, yard.position.traffic().parked());
            // The coins may have gone in the meantime.
            yard.hinted = progress.profile.buy_hint().ok().and(vehicle);
            yard.scene.sounds.add(yard.scene.now, "hint");
            yard.is_towing = chosen == Move::Tow(spot);
        } else {
            yard.has_no_line = true;
        }
        self.search = None;
        true
    }
}

impl Playing for Solo {
    fn is_moving(&self) -> bool {
        self.yard.scene.is_moving() || self.search.is_some()
    }

    fn advance(&mut self, seconds: f32, progress: &mut Progress) -> bool {
        self.yard.advance(seconds) | self.think(progress)
    }

    fn proceed(&mut self, progress: &mut Progress) -> Option<Sheet> {
        self.yard.has_shown_the_end().then(|| results::sheet_for(progress))
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        self.yard.scene.take_sounds()
    }

    fn let_go(&mut self) {
        self.yard.let_go();
    }

    fn back(&mut self) -> bool {
        std::mem::take(&mut self.yard.is_towing)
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
