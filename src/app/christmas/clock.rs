//! The clock of a timed level.

use tinsel_traffic_ui::Sheet;

use crate::app::state::State;
use crate::christmas::Outcome;

/// A longer gap between ticks means that the device slept.
const LONGEST_TICK_MILLIS: i64 = 2000;
const SECONDS_BETWEEN_SAVES: u32 = 5;

impl State {
    /// Pauses a timed game. One with a move limit has nothing to pause.
    pub fn suspend(&mut self) {
        let is_on_the_clock = self.christmas_game().is_some_and(|game| {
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
            state
                .christmas_game()
                .map(|game| game.budget().left().amount().div_ceil(SECONDS_BETWEEN_SAVES))
        };
        let before = period(self);
        self.progress.pass_time(millis.max(0) as u32);
        period(self) != before
    }

    /// The clock and the hint's timer run only now, so a long cascade costs the player nothing.
    pub(super) fn awaits_move(&self) -> bool {
        self.sheets.is_empty()
            && self.table().is_some_and(|table| !table.is_busy())
            && self.christmas_game().is_some_and(|game| game.outcome() == Outcome::Playing)
    }
}
