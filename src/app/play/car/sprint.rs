//! A Sprint being played. The big bay is that of the seat with the Traffic Signal, and changes
//! hands once the last player's vehicles have parked.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Placement, Sheet};

use super::lot_view::LotView;
use super::rivals::{self, Rival};
use super::screen::{CarScreen, Mode};
use crate::app::context::{Context, Next, Route, Updater, handler};
use crate::app::drawing::views::int;
use crate::app::services::audio::Music;
use crate::car::{Move, Play, Sprint, TurnClock};
use crate::progress::{Progress, blueprints};

#[derive(Default)]
struct SprintMode {
    clock: TurnClock,
}

pub fn open(sprint: &Sprint, placement: &Placement) -> CarScreen {
    let lot = LotView::new(sprint.round().position(sprint.round().turn()), placement.clone());
    CarScreen { lots: vec![lot], mode: Box::<SprintMode>::default() }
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
    view.on_next_round(handler!(updater, |context| {
        context.progress.next_sprint_round().is_ok().then_some(Next::Go(Route::Game))
    }));
}

/// The bay on the screen is that of the seat whose turn it is.
fn is_ready(lot: &LotView, sprint: &Sprint) -> bool {
    !sprint.round().is_over() && lot.position.seat() == sprint.round().turn()
}

fn make(lot: &mut LotView, play: Play, progress: &mut Progress) {
    let mut events = Vec::new();
    if progress.play_sprint(play, &mut |event| events.push(event)).is_ok()
        && let Some(sprint) = progress.sprint()
    {
        lot.show(sprint.round().position(lot.position.seat()), &events);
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
        rivals::present(window, rivals);
        view.set_turn(int(lot.position.seat()));
        view.set_moves_left(if is_ready(lot, sprint) { int(round.moves_left()) } else { 0 });
        view.set_is_on_earned_move(round.is_on_earned_move());
        view.set_can_end_turn(round.can_end_turn() && self.takes_input(lots, 0, &context.progress));
        let seconds = self.clock.seconds_left(sprint).filter(|_| is_ready(lot, sprint));
        view.set_seconds_left(seconds.map_or(0, int));
        view.set_round(int(sprint.round_number()));
        view.set_rounds(int(sprint.round_count()));
        view.set_blueprint(sprint.blueprint().into());
        view.set_is_lot_clear(lot.position.traffic().parked().is_empty());
    }

    fn takes_input(&self, lots: &[LotView], _: usize, progress: &Progress) -> bool {
        progress.sprint().is_some_and(|sprint| is_ready(&lots[0], sprint) && sprint.awaits_person())
    }

    fn play(&self, lots: &mut [LotView], _: usize, chosen: Move, progress: &mut Progress) {
        make(&mut lots[0], Play::Move(chosen), progress);
    }

    fn proceed(&self, lots: &mut [LotView], context: &mut Context) -> Next {
        let (Some(sprint), lot) = (context.progress.sprint(), &mut lots[0]) else {
            return Next::Stay;
        };
        if !is_ready(lot, sprint) && !sprint.round().is_over() && !lot.playback.is_busy() {
            lot.hand_over(sprint.round().position(sprint.round().turn()));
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
        progress
            .sprint()
            .is_some_and(|sprint| is_ready(&lots[0], sprint) && TurnClock::runs(sprint))
    }

    fn tick(&mut self, lots: &mut [LotView], millis: u32, progress: &mut Progress) -> bool {
        if let Some(play) = progress.sprint().and_then(|it| self.clock.pass_time(it, millis)) {
            make(&mut lots[0], play, progress);
        }
        true
    }
}
