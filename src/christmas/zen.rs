//! Relaxed Holiday: no clock, no limit and no defeat, and a tree that play decorates.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::budget::{Budget, Limit};
use super::cell::Cell;
use super::endless::Endless;
use super::event::Sink;
use super::game::{Game, Outcome, Refused};
use super::goal::{Goal, Tally};
use super::moves::Swap;
use super::piece::{Color, Piece, Power, Tile};
use super::snapshot::Snapshot;
use crate::level_file::LevelError;

/// On a finished tree. The last is its star.
const ORNAMENTS: u64 = 13;
const GROWTH_AN_ORNAMENT: u64 = 400;
pub const GROWTH_A_TREE: u64 = ORNAMENTS * GROWTH_AN_ORNAMENT;
/// Topped up after every swap.
const NEVER_SPENT: Limit = Limit::Moves(2);

/// The player's choice of board, whichever way up it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ZenBoard {
    pub short_side: usize,
    pub long_side: usize,
    pub colors: usize,
}

impl ZenBoard {
    pub const SIZES: [(usize, usize); 4] = [(7, 9), (7, 11), (8, 11), (11, 11)];
    pub const COLORS: RangeInclusive<usize> = 4..=6;

    /// For each tile that is cleared. Fewer colours clear many more, and a tree should take about as long.
    pub fn growth_a_tile(self) -> u64 {
        match self.colors {
            ..=4 => 1,
            5 => 4,
            _ => 8,
        }
    }

    fn endless(self, is_wide: bool) -> Result<Endless, LevelError> {
        let Self { short_side, long_side, colors } = self;
        if !Self::SIZES.contains(&(short_side, long_side)) {
            return Err(LevelError::new("board", "is not one of the sizes on offer"));
        }
        let (columns, rows) =
            if is_wide { (long_side, short_side) } else { (short_side, long_side) };
        Ok(Endless { columns, rows, colors, limit: NEVER_SPENT })
    }
}

impl Default for ZenBoard {
    /// A tablet's shape.
    fn default() -> Self {
        Self { short_side: 8, long_side: 11, colors: 6 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedZen", into = "SavedZen")]
pub struct Zen {
    board: ZenBoard,
    game: Game,
    /// Of all the trees together.
    growth: u64,
}

impl Zen {
    pub fn new(board: ZenBoard, seed: u64) -> Result<Self, LevelError> {
        Ok(Self { board, game: board.endless(false)?.deal(seed)?, growth: 0 })
    }

    pub fn board(&self) -> ZenBoard {
        self.board
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn growth(&self) -> u64 {
        self.growth
    }

    /// As it was when this board's tally was `earlier`.
    pub fn growth_at(&self, earlier: &Tally) -> u64 {
        self.growth.saturating_sub(self.growth_since(earlier))
    }

    fn growth_since(&self, earlier: &Tally) -> u64 {
        let tiles = Color::ALL
            .map(Goal::Collect)
            .map(|goal| self.game.tally[goal].saturating_sub(earlier[goal]));
        tiles.into_iter().fold(0, u64::saturating_add).saturating_mul(self.board.growth_a_tile())
    }

    /// Makes sure that so many trees are finished.
    pub fn grow_to(&mut self, trees: u64) {
        self.growth = self.growth.max(trees.saturating_mul(GROWTH_A_TREE));
    }

    pub fn play(&mut self, swap: Swap, sink: &mut impl Sink) -> Result<(), Refused> {
        let before = self.game.tally;
        self.game.play(swap.into(), sink)?;
        self.game.budget = Budget::new(NEVER_SPENT);
        self.growth = self.growth.saturating_add(self.growth_since(&before));
        Ok(())
    }

    /// Deals another board, and keeps the score and the trees.
    pub fn change_board(&mut self, board: ZenBoard, seed: u64) -> Result<(), LevelError> {
        let fresh = board.endless(self.is_wide())?.deal(seed)?;
        (self.board, self.game) = (board, Game { tally: self.game.tally, ..fresh });
        Ok(())
    }

    /// Lays the board the way the screen lies, and says whether that changed it. Rows become
    /// columns, so no match is made and no swap is lost.
    pub fn lay(&mut self, is_wide: bool) -> bool {
        if is_wide == self.is_wide() || self.board.short_side == self.board.long_side {
            return false;
        }
        let fresh = self.board.endless(is_wide).and_then(|endless| endless.deal(0));
        let Ok(Game { mut board, .. }) = fresh else { return false };
        transpose(&self.game.board, &mut board);
        self.game.board = board;
        true
    }

    fn is_wide(&self) -> bool {
        self.game.board.width() > self.game.board.height()
    }

    pub fn finished_trees(&self) -> u64 {
        self.growth / GROWTH_A_TREE
    }
}

fn transpose(from: &Board, to: &mut Board) {
    for cell in from.cells() {
        let piece = from.piece(cell).map(|piece| match piece {
            Piece::Tile(Tile::Colored(_, Power::ClearsRow)) => piece.empowered(Power::ClearsColumn),
            Piece::Tile(Tile::Colored(_, Power::ClearsColumn)) => piece.empowered(Power::ClearsRow),
            _ => piece,
        });
        to.set_piece(Cell::new(cell.row(), cell.column()), piece);
    }
}

#[derive(Serialize, Deserialize)]
struct SavedZen {
    board: ZenBoard,
    game: Snapshot,
    growth: u64,
}

impl From<Zen> for SavedZen {
    fn from(Zen { board, game, growth }: Zen) -> Self {
        Self { board, game: Snapshot::of(&game), growth }
    }
}

impl TryFrom<SavedZen> for Zen {
    type Error = LevelError;

    fn try_from(SavedZen { board, game, growth }: SavedZen) -> Result<Self, LevelError> {
        let game = board.endless(game.is_wide())?.restore(game)?;
        if game.outcome != Outcome::Playing {
            return Err(LevelError::new("game", "is over, which Zen never is"));
        }
        Ok(Self { board, game: Game { budget: Budget::new(NEVER_SPENT), ..game }, growth })
    }
}
