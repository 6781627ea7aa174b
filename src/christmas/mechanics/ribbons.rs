//! A ribbon keeps its tile from being swapped. A hit takes the ribbon, and leaves the tile.

use super::{Hazard, Rules, remoteness};
use crate::christmas::board::Board;
use crate::christmas::cell::CellSet;

pub(super) const RULES: Rules = Rules {
    goal: "ribbons",
    supply: |board| board.ribbons().len(),
    hit_worth: 1,
    goal_worth: 7,
    work_left: |board, _| board.ribbons().iter().map(|cell| 70 + remoteness(board, cell)).sum(),
    targets: Board::ribbons,
    after_swap: None,
};

impl Board {
    pub fn ribbons(&self) -> CellSet {
        self.cells_with(Hazard::Ribbons)
    }
}
