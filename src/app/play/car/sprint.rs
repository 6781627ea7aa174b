//! A Sprint being played. The big bay is a person's, and stays while computers move. It changes hands
//! only when another person has the Traffic Signal, or where no person plays.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Placement, Sheet};

use super::lot_view::LotView;
use super::rivals::{self, Rival};
use super::screen::{CarScreen, Mode};
use crate::app::context::{Context, Next, Route, Updater, handler};
use crate::app::drawing::views::int;
use crate::app::services::audio::{Music, Sound};
use crate::car::{Move, Play, Sprint, TurnClock};
use crate::platform::{PendingJob, translated_name};
use crate::progress::{Ladder, Progress, blueprints};

struct SprintMode {
    clock: TurnClock,
    /// The seat that is seen to have the signal. It is passed once the last vehicle has parked.
    turn: usize,
    /// A computer's next play, while it is being worked out.
    plan: Option<PendingJob<Option<(Play, u32)>>>,
}

pub fn open(sprint: &Sprint, placement: &Placement) -> CarScreen {
    let (turn, seats) = (sprint.round().turn(), sprint.setup().seats.len());
    let mut clockwise = (0..seats).map(|step| (turn + step) % seats);
    let seat = clockwise.find(|&seat| has_big_bay(sprint, seat)).unwrap_or(turn);
    let lot = LotView::new(sprint.round().position(seat), placement.clone());
    let mode = SprintMode { clock: TurnClock::default(), turn, plan: None };
    CarScreen { lots: vec![lot], mode: Box::new(mode) }
}

fn has_big_bay(sprint: &Sprint, seat: usize) -> bool {
    let seats = &sprint.setup().seats;
    seats[seat].computer.is_none() || seats.iter().all(|it| it.computer.is_some())
}

/// Or goes back to one that is unfinished.
pub fn start(context: &mut Context) -> Next {
    if context.progress.waiting_sprint().is_some_and(|sprint| !sprint.is_over()) {
        context.progress.return_to_sprint();
        return Next::Go(Route::Game);
    }
    let (setup, seed) = (context.progress.profile.sprint_setup.clone(), context.seed());
    let mechanics = rivals::mechanics_met(&context.progress.profile);
    let deal = move || Sprint::new(setup, blueprints(), &mechanics, seed);
    context.start_job(deal, |sprint, _, context| {
        context.progress.start_sprint(sprint);
        Next::Go(Route::Game)
    });
    Next::Stay
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<ui::Sprint>();
    view.on_end_turn(handler!(updater, |screen: CarScreen, context| {
        if let Some(lot) = screen.playable_lot(0, &context.progress) {
            make(lot, Play::EndTurn, &mut context.progress);
        }
    }));
    view.on_signal_placed(handler!(updater, |screen: CarScreen, _context, place| {
        screen.lots[0].rival_dashboard = place;
        Next::Unchanged
    }));
    view.on_next_round(handler!(updater, |context| {
        context.progress.next_sprint_round().is_ok().then_some(Next::Go(Route::Game))
    }));
}

impl SprintMode {
    fn is_ready(&self, sprint: &Sprint) -> bool {
        !sprint.round().is_over() && self.turn == sprint.round().turn()
    }
}

fn make(lot: &mut LotView, play: Play, progress: &mut Progress) {
    let mut events = Vec::new();
    let is_own = progress.sprint().is_some_and(|it| it.round().turn() == lot.position.seat());
    if progress.play_sprint(play, &mut |event| events.push(event)).is_ok()
        && let Some(sprint) = progress.sprint()
    {
        let after = sprint.round().position(lot.position.seat());
        if is_own { lot.show(after, &events) } else { lot.show_rival(after, &events) }
    }
}

impl Mode for SprintMode {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Sprint
    }

    fn blueprint<'a>(&self, progress: &'a Progress) -> Option<&'a str> {
        progress.sprint().map(Sprint::blueprint)
    }

    fn music(&self, _: &Context) -> Music {
        Music::City2
    }

    fn present(&self, window: &AppWindow, lots: &[LotView], context: &Context) {
        let Some(sprint) = context.progress.sprint() else { return };
        let (view, round, lot) = (window.global::<ui::Sprint>(), sprint.round(), &lots[0]);
        let winners = if sprint.is_over() { sprint.leaders() } else { Vec::new() };
        let rivals = sprint.setup().seats.iter().enumerate().map(|(index, seat)| Rival {
            seat,
            position: round.position(index),
            ledger: sprint.ledger(index),
            is_winner: winners.contains(&index),
        });
        // A rival's vehicle joins its dashboard when it gets there.
        if self.turn == lot.position.seat() || !lot.playback.is_busy() {
            rivals::present(window, rivals);
        }
        let profile = &context.progress.profile;
        let beaten = sprint
            .rivals()
            .filter_map(|(rival, is_beaten)| (is_beaten && sprint.is_over()).then_some(rival));
        rivals::present_trophies(window, Ladder::Sprint, beaten, profile);
        view.set_solo_best(profile.solo_best(sprint.setup()).map_or(0, int));
        view.set_turn(int(self.turn));
        view.set_moves_left(if self.is_ready(sprint) { int(round.moves_left()) } else { 0 });
        view.set_is_on_earned_move(round.is_on_earned_move());
        view.set_can_end_turn(round.can_end_turn() && self.takes_input(lots, 0, &context.progress));
        let seconds = self.clock.seconds_left(sprint).filter(|_| self.is_ready(sprint));
        view.set_seconds_left(seconds.map_or(0, int));
        view.set_round(int(sprint.round_number()));
        view.set_rounds(int(sprint.round_count()));
        view.set_blueprint(translated_name(sprint.blueprint()));
        view.set_is_lot_clear(lot.position.traffic().parked().is_empty());
    }

    fn takes_input(&self, _: &[LotView], _: usize, progress: &Progress) -> bool {
        progress.sprint().is_some_and(|sprint| self.is_ready(sprint) && sprint.awaits_person())
    }

    fn play(&self, lots: &mut [LotView], _: usize, chosen: Move, progress: &mut Progress) {
        make(&mut lots[0], Play::Move(chosen), progress);
    }

    fn proceed(&mut self, lots: &mut [LotView], context: &mut Context) -> Next {
        let (Some(sprint), lot) = (context.progress.sprint(), &mut lots[0]) else {
            return Next::Stay;
        };
        if !self.is_ready(sprint) && !sprint.round().is_over() && !lot.playback.is_busy() {
            self.turn = sprint.round().turn();
            if self.turn != lot.position.seat() && has_big_bay(sprint, self.turn) {
                lot.hand_over(sprint.round().position(self.turn));
            } else {
                lot.playback.sounds.add(lot.playback.now, Sound::Turn);
            }
        }
        // Not while a vehicle moves, since a browser has no other thread to think on.
        if self.plan.is_none() && self.clock.wants_plan(sprint) && !lot.playback.is_busy() {
            let sprint = sprint.clone();
            self.plan = Some(context.worker.run(move || sprint.computer_play()));
        }
        if lot.has_shown_the_end() { Next::Open(Sheet::Standings) } else { Next::Stay }
    }

    fn retry(&self, context: &mut Context) -> Next {
        start(context)
    }

    fn is_timed(&self, progress: &Progress) -> bool {
        progress.sprint().is_some_and(|it| it.setup().has_timer && !it.round().is_over())
    }

    fn wants_clock(&self, lots: &[LotView], progress: &Progress) -> bool {
        // A computer waits for its last vehicle, so that each of its moves can be followed.
        let may_run = |sprint: &Sprint| sprint.awaits_person() || !lots[0].playback.is_busy();
        progress.sprint().is_some_and(|it| self.is_ready(it) && TurnClock::runs(it) && may_run(it))
    }

    fn tick(&mut self, lots: &mut [LotView], millis: u32, progress: &mut Progress) -> bool {
        if let Some(plan) = self.plan.as_ref().and_then(PendingJob::poll) {
            self.clock.set_plan(plan);
            self.plan = None;
        }
        if let Some(play) = progress.sprint().and_then(|it| self.clock.pass_time(it, millis)) {
            make(&mut lots[0], play, progress);
        }
        true
    }
}
