//! The dialog in which a Sprint is set up.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Sheet, SprintSetup};

use super::rivals::{seat_view, skill_of};
use crate::app::codex::Codex;
use crate::app::place::Place;
use crate::app::state::{Shared, State, handler};
use crate::app::views::{int, synced};
use crate::car::{MAX_SEATS, Setup, Sprint};
use crate::progress::{blueprint_name, blueprints};

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<SprintSetup>();
    view.on_set_seat_count(handler!(shared.update, |state, count| {
        state.setup().set_seat_count(count as usize);
    }));
    view.on_set_kind(handler!(shared.update, |state, index, kind| {
        if let Some(seat) = state.setup().seats.get_mut(index as usize) {
            seat.computer = skill_of(kind);
        }
    }));
    view.on_rename(handler!(shared.update, |state, index, typed| {
        let Some(seat) = state.setup().seats.get_mut(index as usize) else { return typed };
        seat.rename(&typed);
        seat.name().into()
    }));
    view.on_toggle_lead(handler!(shared.update, |state, index| {
        let (setup, seat) = (state.setup(), index as usize);
        setup.lead = (setup.lead != Some(seat) && seat < setup.seats.len()).then_some(seat);
    }));
    view.on_toggle_timer(handler!(shared.update, |state| state.setup().has_timer ^= true));
    view.on_toggle_tournament(handler!(shared.update, |state| {
        state.setup().is_tournament ^= true;
    }));
    view.on_choose_blueprint(handler!(shared.update, |state| {
        state.go(Place::Codex(Codex::new(state.campaign(), true)));
    }));
    view.on_start(handler!(shared.update, |state| state.start_sprint()));
}

pub fn present(window: &AppWindow, state: &State) {
    let (view, setup) = (window.global::<SprintSetup>(), &state.progress.profile.sprint_setup);
    view.set_most_seats(int(MAX_SEATS));
    view.set_seats(synced(view.get_seats(), setup.seats.iter().enumerate().map(seat_view)));
    view.set_lead(setup.lead.map_or(-1, int));
    view.set_blueprint(blueprint_name(&setup.blueprint).into());
    view.set_has_timer(setup.has_timer);
    view.set_is_tournament(setup.is_tournament);
}

impl State {
    fn setup(&mut self) -> &mut Setup {
        &mut self.progress.profile.sprint_setup
    }

    pub fn return_to_setup(&mut self) {
        self.go(Place::Menu);
        self.open(Sheet::SprintSetup);
    }

    /// Or goes back to one that is unfinished.
    pub fn start_sprint(&mut self) {
        if self.progress.waiting_sprint().is_some_and(|sprint| !sprint.is_over()) {
            self.progress.return_to_sprint();
            return self.resume();
        }
        let (setup, seed) = (self.setup().clone(), self.seed());
        self.send_for(
            move || Sprint::new(setup, blueprints(), seed),
            |state, sprint| {
                state.progress.start_sprint(sprint);
                state.resume();
            },
        );
    }
}
