//! Moving between screens and dialogs, and what every screen shares.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, GameKind, Sheet, Shell};

use super::state::{Place, Shared, State, handler};
use super::views::{grouped_digits, int};
use crate::any_level::GameId;

pub fn connect(window: &AppWindow, shared: &Shared) {
    let shell = window.global::<Shell>();
    shell.on_open(handler!(shared.update, |state, sheet| state.open(sheet)));
    shell.on_open_map(handler!(shared.update, |state, game| state.open_map(game)));
    shell.on_back(handler!(shared.update, |state| state.back()));
    shell.on_toggle_hints(handler!(shared.update, |state| {
        state.progress.profile.settings.hints ^= true;
    }));
    shell.on_grouped_digits(|number| grouped_digits(number.into()));
}

pub fn present(window: &AppWindow, state: &State) {
    let shell = window.global::<Shell>();
    shell.set_screen(state.screen());
    shell.set_game(if state.game == GameId::Car { GameKind::Car } else { GameKind::Christmas });
    shell.set_sheet(state.sheet());
    shell.set_coins(int(state.progress.profile.coins));
    shell.set_hints(state.progress.profile.settings.hints);
    shell.set_is_trial(state.is_trial());
}

impl State {
    pub fn sheet(&self) -> Sheet {
        self.sheets.last().copied().unwrap_or(Sheet::None)
    }

    pub fn open(&mut self, sheet: Sheet) {
        if !self.sheets.contains(&sheet) {
            self.sheets.push(sheet);
        }
        match &mut self.place {
            Place::Table(table) => table.let_go(),
            Place::Yard(yard) => yard.let_go(),
            Place::Home | Place::Map { .. } | Place::Codex(_) => {}
        }
    }

    /// Dialogs belong to the place they were opened on, so Back can never return to one.
    pub fn go(&mut self, place: Place) {
        self.place = place;
        self.sheets.clear();
    }

    fn open_map(&mut self, game: GameKind) {
        self.game = if game == GameKind::Car { GameId::Car } else { GameId::Christmas };
        let arrival = self.campaign().current(&self.progress.profile);
        self.go(Place::Map { arrival, walks_on: false });
    }

    /// One step back. False on the home screen, where the system decides.
    fn back(&mut self) -> bool {
        match (self.sheet(), &mut self.place) {
            (Sheet::Victory | Sheet::Defeat, _) => self.leave_level(),
            (Sheet::Award, _) => {
                self.sheets.pop();
                self.collect_award();
            }
            (Sheet::None, Place::Codex(_)) => self.open_map(GameKind::Car),
            (Sheet::None, Place::Home) => return false,
            (Sheet::None, Place::Map { .. }) => self.go(Place::Home),
            (Sheet::None, Place::Table(table)) => {
                if !table.back() {
                    self.open(Sheet::Pause);
                }
            }
            (Sheet::None, Place::Yard(yard)) => {
                if !yard.back() {
                    self.open(Sheet::Pause);
                }
            }
            _ => _ = self.sheets.pop(),
        }
        true
    }
}
