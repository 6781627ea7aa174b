//! Moving between screens and dialogs, and what every screen shares.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, GameKind, Sheet, Shell};

use super::Host;
use super::place::Place;
use super::state::{Shared, State, handler};
use super::views::{grouped_digits, int};
use crate::any_level::GameId;

pub fn connect(window: &AppWindow, shared: &Shared) {
    let shell = window.global::<Shell>();
    shell.on_open(handler!(shared.update, |state, sheet| state.open(sheet)));
    shell.on_open_map(handler!(shared.update, |state, game| state.open_map(game_id(game))));
    shell.on_open_menu(handler!(shared.update, |state, game| {
        state.game = game_id(game);
        state.go(Place::Menu);
    }));
    shell.on_back(handler!(shared.update, |state| state.back()));
    shell.on_player_is_back(handler!(shared.update, |state| state.is_away = false));
    shell.on_sound(handler!(shared.quietly, |state, name| state.sound(&name)));
    shell.on_grouped_digits(|number| grouped_digits(number.into()));
}

pub fn present(window: &AppWindow, state: &State) {
    let shell = window.global::<Shell>();
    shell.set_screen(state.place.screen(&state.progress));
    shell.set_game(if state.game == GameId::Car { GameKind::Car } else { GameKind::Christmas });
    shell.set_sheet(state.sheet());
    shell.set_coins(int(state.progress.profile.coins));
    shell.set_is_away(state.is_away);
    shell.set_is_trial(state.is_trial());
}

impl State {
    pub fn sheet(&self) -> Sheet {
        self.sheets.last().copied().unwrap_or(Sheet::None)
    }

    pub fn open(&mut self, sheet: Sheet) {
        if !self.sheets.contains(&sheet) {
            self.sheets.push(sheet);
            self.sound(match sheet {
                Sheet::Victory => "victory",
                Sheet::Scores if self.progress.run().is_some() => "victory",
                Sheet::Defeat => "defeat",
                Sheet::Award | Sheet::Standings => "prize",
                _ => "dialog",
            });
        }
        if let Some(playing) = self.place.playing_mut() {
            playing.let_go();
        }
    }

    /// Dialogs belong to the place they were opened on, so Back can never return to one.
    pub fn go(&mut self, place: Place) {
        (self.place, self.errand) = (place, None);
        self.sheets.clear();
    }

    fn open_map(&mut self, game: GameId) {
        self.game = game;
        let arrival = self.campaign().current(&self.progress.profile);
        self.go(Place::Map { arrival, walks_on: false });
    }

    /// One step back. False on the home screen, where the system decides.
    fn back(&mut self) -> bool {
        self.errand = None;
        let is_in_play = self.place.playing().is_some();
        match (self.sheet(), &mut self.place) {
            (Sheet::Victory | Sheet::Defeat | Sheet::Standings | Sheet::Scores, _)
                if is_in_play =>
            {
                self.close_finished_sprint();
                self.leave_game();
            }
            (Sheet::Notice, _) => {
                self.sheets.pop();
                self.notices.pop_front();
            }
            (Sheet::Award, _) => {
                self.sheets.pop();
                self.collect_award();
                self.sound("coins");
            }
            (Sheet::None, Place::Codex(codex)) if codex.is_choosing => self.return_to_setup(),
            (Sheet::None, Place::Codex(_)) => self.open_map(GameId::Car),
            (Sheet::None, Place::Home) => {
                return self.host == Host::Android && self.warn_before_quitting();
            }
            (Sheet::None, Place::Map { .. } | Place::Menu) => self.go(Place::Home),
            (Sheet::None, place) => {
                if !place.playing_mut().is_some_and(|it| it.back()) {
                    self.open(Sheet::Pause);
                }
            }
            _ => _ = self.sheets.pop(),
        }
        true
    }
}

fn game_id(game: GameKind) -> GameId {
    if game == GameKind::Car { GameId::Car } else { GameId::Christmas }
}
