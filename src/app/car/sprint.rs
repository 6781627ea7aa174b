//! A Sprint being played. The big bay is that of the seat with the Traffic Signal, and changes
//! hands once the last player's vehicles have parked.

use std::slice;

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Placement, Sheet};

use super::input::Lots;
use super::rivals::{self, Rival};
use super::yard::Yard;
use crate::app::place::{Place, Playing};
use crate::app::state::{Shared, State, handler};
use crate::app::views::int;
use crate::car::{Move, Play, Sprint, TurnClock};
use crate::progress::Progress;

pub struct Relay {
    yard: Yard,
    clock: TurnClock,
}

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<ui::Sprint>();
    view.on_end_turn(handler!(shared.update, |state| {
        if let Place::Sprint(relay) = &mut state.place
            && relay.takes_input(0, &state.progress)
        {
            relay.make(Play::EndTurn, &mut state.progress);
        }
    }));
    view.on_next_round(handler!(shared.update, |state| {
        if state.progress.sprint_mut().is_some_and(|sprint| sprint.next_round().is_ok()) {
            state.resume();
        }
    }));
    view.on_abandon(handler!(shared.update, |state| {
        state.progress.close_sprint();
        state.leave_game();
    }));
}

pub fn present(window: &AppWindow, state: &State) {
    let (Place::Sprint(relay), Some(sprint)) = (&state.place, state.progress.sprint()) else {
        return;
    };
    let (view, round) = (window.global::<ui::Sprint>(), sprint.round());
    let winners = if sprint.is_over() { sprint.leaders() } else { Vec::new() };
    let rivals = sprint.setup().seats.iter().enumerate().map(|(index, seat)| Rival {
        seat,
        position: round.position(index),
        ledger: sprint.ledger(index),
        is_winner: winners.contains(&index),
    });
    rivals::present(window, rivals);
    view.set_turn(int(relay.yard.position.seat()));
    view.set_moves_left(if relay.is_ready(sprint) { int(round.moves_left()) } else { 0 });
    view.set_is_on_earned_move(round.is_on_earned_move());
    view.set_can_end_turn(round.can_end_turn() && relay.takes_input(0, &state.progress));
    let seconds = relay.clock.seconds_left(sprint).filter(|_| relay.is_ready(sprint));
    view.set_seconds_left(seconds.map_or(0, int));
    view.set_round(int(sprint.round_number()));
    view.set_rounds(int(sprint.round_count()));
    view.set_blueprint(sprint.blueprint().into());
    view.set_is_lot_clear(relay.yard.position.traffic().parked().is_empty());
}

impl Relay {
    pub fn new(sprint: &Sprint, placement: Placement) -> Self {
        let position = sprint.round().position(sprint.round().turn());
        Self { yard: Yard::new(position, placement), clock: TurnClock::default() }
    }

    /// The bay on the screen is that of the seat whose turn it is.
    fn is_ready(&self, sprint: &Sprint) -> bool {
        !sprint.round().is_over() && self.yard.position.seat() == sprint.round().turn()
    }

    fn make(&mut self, play: Play, progress: &mut Progress) {
        let (Some(sprint), mut events) = (progress.sprint_mut(), Vec::new()) else { return };
        if sprint.play(play, &mut |event| events.push(event)).is_ok() {
            self.yard.show(sprint.round().position(self.yard.position.seat()), &events);
        }
    }
}

impl Playing for Relay {
    fn proceed(&mut self, progress: &mut Progress) -> Option<Sheet> {
        let sprint = progress.sprint()?;
        if !self.is_ready(sprint) && !sprint.round().is_over() && !self.yard.scene.is_busy() {
            self.yard.hand_over(sprint.round().position(sprint.round().turn()));
        }
        self.yard.has_shown_the_end().then_some(Sheet::Standings)
    }

    fn is_timed(&self, progress: &Progress) -> bool {
        progress.sprint().is_some_and(|it| it.setup().has_timer && !it.round().is_over())
    }

    fn wants_clock(&self, progress: &Progress) -> bool {
        progress.sprint().is_some_and(|sprint| self.is_ready(sprint) && TurnClock::runs(sprint))
    }

    fn tick(&mut self, millis: u32, progress: &mut Progress) -> bool {
        if let Some(play) = progress.sprint().and_then(|it| self.clock.pass_time(it, millis)) {
            self.make(play, progress);
        }
        true
    }
}

impl Lots for Relay {
    fn yards(&self) -> &[Yard] {
        slice::from_ref(&self.yard)
    }

    fn yards_mut(&mut self) -> &mut [Yard] {
        slice::from_mut(&mut self.yard)
    }

    fn takes_input(&self, _: usize, progress: &Progress) -> bool {
        progress.sprint().is_some_and(|sprint| self.is_ready(sprint) && sprint.awaits_person())
    }

    fn play(&mut self, _: usize, chosen: Move, progress: &mut Progress) {
        self.make(Play::Move(chosen), progress);
    }
}
