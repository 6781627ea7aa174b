//! A game as it is written into the save file. With its level, it is the whole game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::budget::Budget;
use super::game::{Game, Outcome};
use super::goal::{Goal, Tally};
use super::level::Level;
use super::marks::Marks;
use super::mechanics;
use crate::level_file::{LevelError, MOVE_LIMITS};
use crate::random::Random;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    board: Vec<String>,
    #[serde(flatten)]
    marks: Marks,
    random: Random,
    tally: BTreeMap<String, u64>,
    budget: Budget,
    outcome: Outcome,
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        Self {
            board: game.board.to_rows(),
            marks: Marks::of(&game.board),
            random: game.random.clone(),
            tally: game.tally.iter().map(|(goal, count)| (goal.name().to_owned(), count)).collect(),
            budget: game.budget,
            outcome: game.outcome,
        }
    }

    pub(super) fn is_wide(&self) -> bool {
        self.board.first().is_some_and(|row| row.split_whitespace().count() > self.board.len())
    }

    /// Refuses a position that the rules could not have left, since it might have no way on.
    pub fn restore(self, level: &Level) -> Result<Game, LevelError> {
        let fresh = Game::new(level, 0);
        let mut board = Board::from_rows(&self.board)?;
        board.lay(fresh.board.layout().clone());
        let has_sound_marks = self.marks.restore(&mut board).is_some();
        let is_stuck = board.legal_swaps().is_empty() || self.budget.is_spent();
        if board.cells() != fresh.board.cells()
            || self.budget.left().is_timed() != level.limit().is_timed()
            || self.budget.spare_moves() > *MOVE_LIMITS.end()
            || !has_sound_marks
            || board.fixtures() != fresh.board.fixtures()
            || mechanics::check(&board).is_err()
            || !board.matched().is_empty()
            || self.outcome == Outcome::Playing && is_stuck
        {
            return Err(LevelError::new("game", "is not a position of its level"));
        }
        let mut tally = Tally::default();
        for goal in Goal::all() {
            tally[goal] = self.tally.get(goal.name()).copied().unwrap_or_default();
        }
        let Self { random, budget, outcome, .. } = self;
        Ok(Game { board, random, tally, budget, outcome, ..fresh })
    }
}
