//! A visit to the table: sitting down, the clock, the end of the game, and leaving.

use tinsel_traffic_ui::Sheet;

use super::table::Table;
use crate::app::state::{Place, State};
use crate::christmas::{Game, HeadStart, Level, Outcome};
use crate::platform;
use crate::progress::{Attempt, Booster, Progress};

/// A longer gap between ticks means that the device slept.
const LONGEST_TICK_MILLIS: i64 = 2000;
const SECONDS_BETWEEN_SAVES: u32 = 5;

impl State {
    pub fn start(&mut self, level: Level, head_start: HeadStart) {
        let seed = self.fixed_seed.unwrap_or_else(platform::fresh_seed);
        self.progress.start(level, seed, head_start);
        self.sit_at_table();
    }

    /// Shows the attempt in progress, if there is one.
    pub fn sit_at_table(&mut self) {
        if let Some(game) = self.game() {
            self.go(Place::Table(Box::new(Table::new(game))));
        }
    }

    /// A campaign level is tried again as shipped, which a resumed copy of it might not be.
    pub(super) fn retry(&mut self) {
        let shipped = self.level_index().map(|index| &self.campaign.levels()[index]);
        if let Some(level) = shipped.or(self.progress.attempt().map(Attempt::level)) {
            self.start(level.clone(), HeadStart::default());
        }
    }

    pub fn leave_table(&mut self) {
        if self.is_trial() {
            // Fails only where there is no event loop to quit.
            slint::quit_event_loop().ok();
            return;
        }
        let current = self.campaign.current(&self.progress.profile);
        let arrival = self.level_index().unwrap_or(current);
        let reward = self.progress.attempt().and_then(Attempt::reward);
        let walks_on =
            reward.is_some_and(|reward| reward.previous.stars == 0) && current == arrival + 1;
        self.progress.leave();
        self.go(Place::Map { arrival, walks_on });
    }

    pub(super) fn play_on(&mut self) {
        if self.at_table(Table::extend) == Some(true) {
            self.sheets.clear();
        }
    }

    pub(super) fn toggle_booster(&mut self, booster: Booster) {
        if self.progress.profile.stock(booster) == 0 {
            self.open(Sheet::Shop);
        } else {
            self.at_table(|table, _| table.toggle_aim(booster));
        }
    }

    /// Plays what the player has asked for, and ends the game, once the board has come to rest.
    pub fn proceed(&mut self) {
        if !self.sheets.is_empty() {
            return;
        }
        self.at_table(Table::play_queued);
        if self.table().is_some_and(|table| !table.stage.is_busy()) {
            match self.game().map(Game::outcome) {
                Some(Outcome::Won) => self.open(Sheet::Victory),
                Some(Outcome::Lost(_)) => self.open(Sheet::Defeat),
                Some(Outcome::Playing) | None => {}
            }
        }
    }

    /// Pauses a timed game. One with a move limit has nothing to pause.
    pub fn suspend(&mut self) {
        let is_on_the_clock = self.game().is_some_and(|game| {
            game.outcome() == Outcome::Playing && game.budget().left().is_timed()
        });
        if is_on_the_clock && self.sheets.is_empty() {
            self.open(Sheet::Pause);
        }
    }

    /// Runs the clock, and says whether that calls for a save.
    pub(super) fn tick(&mut self, millis: i64) -> bool {
        if !self.awaits_move() {
            return false;
        }
        if millis > LONGEST_TICK_MILLIS {
            self.suspend();
            return true;
        }
        let period = |state: &Self| {
            state.game().map(|game| game.budget().left().amount().div_ceil(SECONDS_BETWEEN_SAVES))
        };
        let before = period(self);
        self.progress.pass_time(millis.max(0) as u32);
        period(self) != before
    }

    /// The clock and the hint's timer run only now, so a long cascade costs the player nothing.
    pub(super) fn awaits_move(&self) -> bool {
        self.sheets.is_empty()
            && self.table().is_some_and(|table| !table.stage.is_busy())
            && self.game().is_some_and(|game| game.outcome() == Outcome::Playing)
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.progress.attempt().map(Attempt::game)
    }

    pub(super) fn level_index(&self) -> Option<usize> {
        let level = self.progress.attempt().filter(|_| !self.is_trial())?.level();
        self.campaign.index_of(level)
    }

    pub(super) fn table(&self) -> Option<&Table> {
        if let Place::Table(table) = &self.place { Some(table) } else { None }
    }

    pub(super) fn at_table<R>(
        &mut self,
        act: impl FnOnce(&mut Table, &mut Progress) -> R,
    ) -> Option<R> {
        if let Place::Table(table) = &mut self.place {
            Some(act(table, &mut self.progress))
        } else {
            None
        }
    }
}
