//! The life of a level, in either game: starting, resuming, ending, trying again and leaving.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Session, Sheet};

use super::car::Yard;
use super::christmas::Table;
use super::state::{Place, Shared, State, handler};
use super::views::{int, synced};
use crate::any_level::AnyLevel;
use crate::christmas::{self, HeadStart};
use crate::{car, platform};

/// After a stall, playback carries on from where it was rather than jumping ahead.
const LONGEST_FRAME_MILLIS: i64 = 100;

pub fn connect(window: &AppWindow, shared: &Shared) {
    let session = window.global::<Session>();
    session.on_frame_passed(handler!(shared.animate, |state, millis| {
        state.advance(millis.clamp(0, LONGEST_FRAME_MILLIS) as f32 / 1000.0)
    }));
    session.on_retry(handler!(shared.update, |state| state.retry()));
    session.on_leave(handler!(shared.update, |state| state.leave_level()));
}

pub fn present(window: &AppWindow, state: &State) {
    let (session, Some(level)) = (window.global::<Session>(), &state.level) else { return };
    session.set_number(state.level_index().map_or(0, |index| int(index + 1)));
    session.set_name(level.name().into());
    session.set_star_scores(synced(session.get_star_scores(), level.star_scores().map(int)));
}

pub fn present_motion(window: &AppWindow, state: &State) {
    window.global::<Session>().set_wants_frames(match &state.place {
        Place::Table(table) => table.is_moving(),
        Place::Yard(yard) => yard.is_moving(),
        Place::Home | Place::Map { .. } | Place::Codex(_) => false,
    });
}

impl State {
    pub fn start(&mut self, level: AnyLevel, head_start: HeadStart) {
        match level {
            AnyLevel::Christmas(level) => {
                let seed = self.fixed_seed.unwrap_or_else(platform::fresh_seed);
                self.progress.start(*level, seed, head_start);
            }
            AnyLevel::Car(level) => self.progress.start_shift(*level),
        }
        self.resume();
    }

    /// Shows the game in progress, if there is one.
    pub fn resume(&mut self) {
        let (level, place) = if let Some(attempt) = self.progress.attempt() {
            (
                AnyLevel::from(attempt.level().clone()),
                Place::Table(Box::new(Table::new(attempt.game()))),
            )
        } else if let Some(shift) = self.progress.shift() {
            // A lot that is tried again stays on screen, which will not say again where its bay is.
            let bay_place = if let Place::Yard(yard) = &self.place {
                yard.bay_place()
            } else {
                Default::default()
            };
            (
                shift.level().clone().into(),
                Place::Yard(Box::new(Yard::new(shift.game(), bay_place))),
            )
        } else {
            return;
        };
        (self.game, self.level) = (level.game(), Some(level));
        self.go(place);
    }

    /// A campaign level is tried again as shipped, which a resumed copy of it might not be.
    fn retry(&mut self) {
        let shipped = self.level_index().map(|index| &self.campaign().levels()[index]);
        if let Some(level) = shipped.or(self.level.as_ref()) {
            self.start(level.clone(), HeadStart::default());
        }
    }

    pub fn leave_level(&mut self) {
        if self.is_trial() {
            // Fails only where there is no event loop to quit.
            slint::quit_event_loop().ok();
            return;
        }
        let current = self.campaign().current(&self.progress.profile);
        let arrival = self.level_index().unwrap_or(current);
        let is_first_win = self.progress.reward().is_some_and(|reward| reward.previous.stars == 0);
        self.progress.leave();
        self.level = None;
        self.go(Place::Map { arrival, walks_on: is_first_win && current == arrival + 1 });
    }

    /// Buys a way on after a defeat.
    pub fn play_on(&mut self) {
        let is_revived = match &mut self.place {
            Place::Table(table) => table.extend(&mut self.progress),
            Place::Yard(yard) => yard.extend(&mut self.progress),
            Place::Home | Place::Map { .. } | Place::Codex(_) => false,
        };
        if is_revived {
            self.sheets.clear();
        }
    }

    /// Moves playback on, and says whether that calls for a full update.
    fn advance(&mut self, seconds: f32) -> bool {
        match &mut self.place {
            Place::Table(table) => table.advance(seconds),
            Place::Yard(yard) => yard.advance(seconds, &mut self.progress),
            Place::Home | Place::Map { .. } | Place::Codex(_) => false,
        }
    }

    /// Plays any move that is waiting, and shows the result once all of the last has been seen.
    /// On a map, shows any award that is due.
    pub fn proceed(&mut self) {
        if !self.sheets.is_empty() {
            return;
        }
        if matches!(self.place, Place::Map { .. })
            && self.campaign().award_due(&self.progress.profile).is_some()
        {
            return self.open(Sheet::Award);
        }
        let is_over = match &mut self.place {
            Place::Table(table) => {
                table.play_queued(&mut self.progress);
                let outcome = self.progress.attempt().map(|attempt| attempt.game().outcome());
                !table.is_busy() && outcome != Some(christmas::Outcome::Playing)
            }
            Place::Yard(yard) => {
                let outcome = self.progress.shift().map(|shift| shift.game().outcome());
                !yard.is_busy() && outcome != Some(car::Outcome::Playing)
            }
            Place::Home | Place::Map { .. } | Place::Codex(_) => false,
        };
        if is_over {
            self.open(if self.progress.reward().is_some() {
                Sheet::Victory
            } else {
                Sheet::Defeat
            });
        }
    }

    /// Where the level being played stands in its campaign.
    fn level_index(&self) -> Option<usize> {
        self.campaign().index_of(self.level.as_ref().filter(|_| !self.is_trial())?.id()?)
    }
}
