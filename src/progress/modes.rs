//! Starting, playing and leaving Zen, Countdown Chaos and Sprint.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::profile::Profile;
use super::{Attempt, Progress};
use crate::car::Sprint;
use crate::christmas::{Chaos, Game, Move, Refused, Sink, Zen, ZenBoard};

const BEST_SCORES: usize = 10;

/// A game that waits while others are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Lasting {
    Zen,
    Sprint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChaosScore {
    pub score: u64,
    /// Such as `2026-12-25`.
    pub day: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub chaos: Chaos,
    day: String,
    /// Its place among the best scores, once it has ended and earned one.
    #[serde(skip)]
    pub rank: Option<usize>,
}

impl Profile {
    pub fn chaos_scores(&self) -> &[ChaosScore] {
        &self.chaos_scores
    }

    fn rank(&mut self, entry: ChaosScore) -> Option<usize> {
        let rank = self.chaos_scores.partition_point(|it| it.score >= entry.score);
        let is_ranked = entry.score > 0 && rank < BEST_SCORES;
        is_ranked.then(|| {
            self.chaos_scores.insert(rank, entry);
            self.chaos_scores.truncate(BEST_SCORES);
            rank
        })
    }
}

impl Progress {
    /// The Christmas game that is being played, in any mode.
    pub fn board_game(&self) -> Option<&Game> {
        let endless = || self.run().map(|run| run.chaos.game()).or(self.zen().map(Zen::game));
        self.attempt().map(Attempt::game).or_else(endless)
    }

    /// Plays a move in that game. Only a level takes boosters.
    pub fn play(&mut self, chosen: Move, sink: &mut impl Sink) -> Result<(), Refused> {
        match (chosen, &mut self.run, self.open) {
            (Move::Swap(swap), Some(run), _) => run.chaos.play(swap, sink),
            (Move::Swap(swap), _, Some(Lasting::Zen)) => {
                self.zen.as_mut().ok_or(Refused)?.play(swap, sink)
            }
            _ => self.play_level(chosen, sink),
        }
    }

    /// Runs that game's clock. A run's score is entered the moment it ends.
    pub fn pass_time(&mut self, millis: u32) {
        if let Some(attempt) = &mut self.attempt {
            attempt.pass_time(millis);
        }
        let Some(run) = self.run.as_mut().filter(|run| !run.chaos.is_over()) else { return };
        run.chaos.pass_time(millis);
        if run.chaos.is_over() {
            let score = run.chaos.game().score();
            run.rank = self.profile.rank(ChaosScore { score, day: run.day.clone() });
        }
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    pub fn start_run(&mut self, seed: u64, day: NaiveDate) {
        self.leave();
        self.run = Some(Run { chaos: Chaos::new(seed), day: day.to_string(), rank: None });
    }

    /// Only while it is being played.
    pub fn zen(&self) -> Option<&Zen> {
        self.zen.as_ref().filter(|_| self.open == Some(Lasting::Zen))
    }

    pub fn zen_mut(&mut self) -> Option<&mut Zen> {
        self.zen.as_mut().filter(|_| self.open == Some(Lasting::Zen))
    }

    pub fn finished_trees(&self) -> u64 {
        self.zen.as_ref().map_or(0, Zen::finished_trees)
    }

    /// Returns to the board as it was left. `seed` deals the very first.
    pub fn open_zen(&mut self, seed: u64) {
        self.leave();
        self.zen = self.zen.take().or_else(|| Zen::new(ZenBoard::default(), seed).ok());
        self.open = Some(Lasting::Zen);
    }

    /// Only while it is being played.
    pub fn sprint(&self) -> Option<&Sprint> {
        self.sprint.as_ref().filter(|_| self.open == Some(Lasting::Sprint))
    }

    pub fn sprint_mut(&mut self) -> Option<&mut Sprint> {
        self.sprint.as_mut().filter(|_| self.open == Some(Lasting::Sprint))
    }

    pub fn unfinished_sprint(&self) -> Option<&Sprint> {
        self.sprint.as_ref().filter(|sprint| !sprint.is_over())
    }

    /// Leaves any game and begins this one, in place of any unfinished match.
    pub fn start_sprint(&mut self, sprint: Sprint) {
        self.sprint = Some(sprint);
        self.return_to_sprint();
    }

    /// Says whether there was an unfinished match to return to.
    pub fn return_to_sprint(&mut self) -> bool {
        let is_waiting = self.unfinished_sprint().is_some();
        if is_waiting {
            self.leave();
            self.open = Some(Lasting::Sprint);
        }
        is_waiting
    }

    pub fn abandon_sprint(&mut self) {
        self.sprint = None;
    }
}
