//! Runs of daily puzzles, and their prizes. All of it follows from which days are won, so a missed
//! day that is played later mends its run.

use chrono::{Days, NaiveDate};

use super::economy::{Prize, streak_prize};
use super::profile::Profile;
use crate::any_level::GameId;

/// The days of a run that bring a prize. After the last they come round again.
pub const PRIZE_DAYS: [usize; 4] = [3, 7, 14, 30];
pub const PRIZE_ROUND: usize = PRIZE_DAYS[PRIZE_DAYS.len() - 1];
const DAYS_BETWEEN_PARDONS: i64 = 7;

/// Days won, in order, with at most one day in any week missed between them.
#[derive(Default)]
struct Run {
    days: Vec<NaiveDate>,
    /// The latest day that was missed.
    pardoned: Option<NaiveDate>,
}

impl Run {
    /// Says whether a win on `day` would carry the run on, and if so takes it.
    fn take(&mut self, day: NaiveDate) -> bool {
        let missed = day - Days::new(1);
        let may_pardon =
            self.pardoned.is_none_or(|it| (missed - it).num_days() >= DAYS_BETWEEN_PARDONS);
        match self.days.last().map(|&last| (day - last).num_days()) {
            None | Some(1) => {}
            Some(2) if may_pardon => self.pardoned = Some(missed),
            Some(_) => return false,
        }
        self.days.push(day);
        true
    }
}

impl Profile {
    fn runs(&self, game: GameId) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for day in self.days_won(game) {
            if !runs.last_mut().is_some_and(|run| run.take(day)) {
                runs.push(Run { days: vec![day], pardoned: None });
            }
        }
        runs
    }

    /// The days won in the run that today belongs to, or would if it were won.
    pub fn streak(&self, game: GameId, today: NaiveDate) -> usize {
        let Some(mut run) = self.runs(game).into_iter().rfind(|run| run.days[0] <= today) else {
            return 0;
        };
        let length = run.days.len();
        if run.days[length - 1] >= today || run.take(today) { length } else { 0 }
    }

    pub fn longest_streak(&self, game: GameId) -> usize {
        self.runs(game).iter().map(|run| run.days.len()).max().unwrap_or_default()
    }

    /// Each with the key that will mark it as paid. A key names a day of its run, so runs that are
    /// later joined keep count of what they have had.
    fn streak_prizes_due(&self, game: GameId) -> Vec<(String, Prize)> {
        let mut due = Vec::new();
        for (run, length) in self.runs(game).iter().flat_map(|run| PRIZE_DAYS.map(|it| (run, it))) {
            let keys = run.days.iter().map(|day| format!("{}-streak-{length}-{day}", game.id()));
            let (paid, unused): (Vec<_>, Vec<_>) = keys.partition(|key| self.awards.contains(key));
            let earned = (run.days.len() + PRIZE_ROUND - length) / PRIZE_ROUND;
            let keys = unused.into_iter().rev().take(earned.saturating_sub(paid.len()));
            due.extend(keys.map(|key| (key, streak_prize(game, length))));
        }
        due
    }

    pub fn has_streak_prize(&self, game: GameId) -> bool {
        !self.streak_prizes_due(game).is_empty()
    }

    pub fn collect_streak_prizes(&mut self, game: GameId) {
        for (key, prize) in self.streak_prizes_due(game) {
            self.give_once(&key, prize);
        }
    }
}
