//! Frosted Ice lies on a cell in up to three layers, and keeps its piece from falling. Each hit on
//! the cell melts one.

use super::{Hazard, Rules, remoteness};
use crate::christmas::board::Board;
use crate::christmas::cell::CellSet;

pub(super) const RULES: Rules = Rules {
    goal: "ice",
    supply: |board| board.iced().len(),
    hit_worth: 0,
    goal_worth: 6,
    work_left,
    targets: Board::iced,
    after_swap: None,
};

impl Board {
    pub fn iced(&self) -> CellSet {
        self.cells_with(Hazard::Ice)
    }
}

fn work_left(board: &Board, _: i64) -> i64 {
    let work = |cell| i64::from(board.ice_layers(cell)) * (50 + remoteness(board, cell));
    board.iced().iter().map(work).sum()
}
