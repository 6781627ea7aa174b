//! Games with no goals on a plain rectangle, which Zen and Countdown Chaos are played on.

use super::budget::Limit;
use super::game::Game;
use super::goal::{Goal, Tally};
use super::level::{Level, LevelFile};
use super::snapshot::Snapshot;
use crate::level_file::LevelError;

pub(super) struct Endless {
    pub columns: usize,
    pub rows: usize,
    pub colors: usize,
    pub limit: Limit,
}

impl Endless {
    pub fn deal(&self, seed: u64) -> Result<Game, LevelError> {
        Ok(without_goals(Game::new(&self.level()?, seed)))
    }

    pub fn restore(&self, snapshot: Snapshot) -> Result<Game, LevelError> {
        snapshot.restore(&self.level()?).map(without_goals)
    }

    /// A level must have a goal, so this one has one for `without_goals` to take away.
    fn level(&self) -> Result<Level, LevelError> {
        let board = vec![". ".repeat(self.columns); self.rows];
        let goals = [(Goal::Score, 1)].into_iter().collect();
        Level::try_from(LevelFile::new("Endless", self.colors, 1, goals, board))?
            .with_limit(self.limit)
    }
}

fn without_goals(game: Game) -> Game {
    Game { goals: Tally::default(), ..game }
}
