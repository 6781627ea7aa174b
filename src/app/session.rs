//! The life of a game, in any mode: starting, resuming, ending, trying again and leaving.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Session, Sheet};

use super::car::{Arena, Relay, Solo};
use super::christmas::Table;
use super::place::Place;
use super::state::{Shared, State, handler};
use super::views::{int, synced};
use crate::any_level::{AnyLevel, GameId};
use crate::car::{BattleMatch, Sprint};
use crate::christmas::HeadStart;
use crate::progress::{daily_seed, is_daily};

/// After a stall, playback carries on from where it was rather than jumping ahead.
const LONGEST_FRAME_MILLIS: i64 = 100;

pub fn connect(window: &AppWindow, shared: &Shared) {
    let session = window.global::<Session>();
    session.on_frame_passed(handler!(shared.animate, |state, millis| {
        let seconds = millis.clamp(0, LONGEST_FRAME_MILLIS) as f32 / 1000.0;
        let seconds = seconds * state.progress.profile.settings.pace.speed();
        state.place.playing_mut().is_some_and(|it| it.advance(seconds))
    }));
    session.on_clock_ticked(handler!(shared.animate, |state, millis| state.tick(millis)));
    session.on_retry(handler!(shared.update, |state| state.retry()));
    session.on_leave(handler!(shared.update, |state| state.leave_game()));
}

pub fn present(window: &AppWindow, state: &State) {
    let session = window.global::<Session>();
    session.set_wants_clock(state.wants_clock());
    session.set_is_daily(state.is_on_daily());
    let Some(level) = &state.level else { return };
    session.set_number(state.level_index().map_or(0, |index| int(index + 1)));
    session.set_name(level.name().into());
    session.set_star_scores(synced(session.get_star_scores(), level.star_scores().map(int)));
}

pub fn present_motion(window: &AppWindow, state: &State) {
    let is_moving = state.place.playing().is_some_and(|it| it.is_moving());
    window.global::<Session>().set_wants_frames(is_moving);
}

impl State {
    pub fn start(&mut self, level: AnyLevel, head_start: HeadStart) {
        let seed = daily_seed(&level).filter(|_| !self.is_trial()).unwrap_or_else(|| self.seed());
        match level {
            AnyLevel::Christmas(level) => self.progress.start(*level, seed, head_start),
            AnyLevel::Car(level) => self.progress.start_shift(*level),
        }
        self.resume();
    }

    /// Shows the game in play, if there is one.
    pub fn resume(&mut self) {
        let (progress, placement) = (&self.progress, self.placements[0].clone());
        let (game, place) = if let Some(game) = progress.board_game() {
            (GameId::Christmas, Place::Table(Box::new(Table::new(game, progress.run().is_some()))))
        } else if let Some(shift) = progress.shift() {
            (GameId::Car, Place::Solo(Box::new(Solo::new(shift, placement))))
        } else if let Some(sprint) = progress.sprint() {
            (GameId::Car, Place::Sprint(Box::new(Relay::new(sprint, placement))))
        } else if let Some(battle) = progress.battle() {
            (GameId::Car, Place::Battle(Box::new(Arena::new(battle, &self.placements))))
        } else {
            return;
        };
        let board = progress.attempt().map(|attempt| attempt.level().clone().into());
        self.level = board.or_else(|| progress.shift().map(|shift| shift.level().clone().into()));
        self.game = game;
        self.go(place);
    }

    /// A merge may have brought a game into play, or changed the Zen board.
    pub fn show_merged_game(&mut self) {
        if self.place.playing().is_none() || self.progress.zen().is_some() {
            self.resume();
            self.suspend();
        }
    }

    /// Once its result has been seen.
    pub fn close_finished_sprint(&mut self) {
        if self.progress.sprint().is_some_and(Sprint::is_over) {
            self.progress.close_sprint();
        }
    }

    /// A campaign level is tried again as shipped, which a resumed copy of it might not be.
    fn retry(&mut self) {
        let shipped = self.level_index().map(|index| &self.campaign().levels()[index]);
        match (shipped.or(self.level.as_ref()), &self.place) {
            (Some(level), _) => self.start(level.clone(), HeadStart::default()),
            (None, Place::Battle(_)) => {
                self.start_battle(self.progress.battle().and_then(BattleMatch::rival))
            }
            (None, Place::Sprint(_)) => self.start_sprint(),
            (None, _) => self.start_run(),
        }
    }

    pub fn leave_game(&mut self) {
        if self.is_trial() {
            // Fails only where there is no event loop to quit.
            slint::quit_event_loop().ok();
            return;
        }
        let current = self.campaign().current(&self.progress.profile);
        let arrival = self.level_index().unwrap_or(current);
        let is_first_win = self.progress.reward().is_some_and(|reward| reward.previous.stars == 0);
        let place = if self.level.is_none() || self.is_on_daily() {
            Place::Menu
        } else {
            Place::Map { arrival, walks_on: is_first_win && current == arrival + 1 }
        };
        self.progress.leave();
        self.level = None;
        self.go(place);
    }

    /// Buys a way on after a defeat.
    pub fn play_on(&mut self) {
        if self.place.playing_mut().is_some_and(|it| it.extend(&mut self.progress)) {
            self.sheets.clear();
            self.sound("purchase");
        }
    }

    /// Lets the game go on, and shows its result when that is due. On a map, shows any award.
    pub fn proceed(&mut self) {
        if !self.sheets.is_empty() {
            return;
        }
        let has_award = matches!(self.place, Place::Map { .. })
            && self.campaign().award_due(&self.progress.profile).is_some();
        let result = self.place.playing_mut().and_then(|it| it.proceed(&mut self.progress));
        if let Some(sheet) = result.or(has_award.then_some(Sheet::Award)) {
            self.open(sheet);
            if sheet == Sheet::Defeat {
                self.weigh_defeat();
            }
        } else {
            self.introduce_mechanics();
        }
    }

    fn is_on_daily(&self) -> bool {
        !self.is_trial() && self.level.as_ref().is_some_and(is_daily)
    }

    /// Where the level being played stands in its campaign.
    pub fn level_index(&self) -> Option<usize> {
        self.campaign().index_of(self.level.as_ref().filter(|_| !self.is_trial())?.id()?)
    }
}
