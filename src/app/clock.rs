//! The clock of whatever is being played. It stands still under any dialog, and in the background.

use tinsel_traffic_ui::Sheet;

use super::state::State;

/// A longer gap between ticks means that the device slept.
const LONGEST_TICK_MILLIS: i64 = 2000;

impl State {
    /// Pauses a timed game. Any other has nothing to pause.
    pub fn suspend(&mut self) {
        let is_timed = self.place.playing().is_some_and(|it| it.is_timed(&self.progress));
        if is_timed && self.sheets.is_empty() {
            self.open(Sheet::Pause);
        }
    }

    pub fn wants_clock(&self) -> bool {
        self.sheets.is_empty()
            && !self.is_away
            && self.place.playing().is_some_and(|it| it.wants_clock(&self.progress))
    }

    /// Says whether that calls for a full update.
    pub fn tick(&mut self, millis: i64) -> bool {
        if !self.wants_clock() {
            return false;
        }
        if millis > LONGEST_TICK_MILLIS {
            self.suspend();
            return true;
        }
        self.place.playing_mut().is_some_and(|it| it.tick(millis.max(0) as u32, &mut self.progress))
    }
}
