//! After each swap, a conveyor carries whatever is on it one cell on. What is on its last cell comes
//! round to its first.

use crate::christmas::board::Board;
use crate::christmas::cell::{Cell, CellSet};
use crate::christmas::event::{Event, Sink};
use crate::christmas::layout::cells_of;
use crate::christmas::turn::Turn;
use crate::christmas::wave::Cause;
use crate::level_file::LevelError;

impl Board {
    pub fn conveyors(&self) -> CellSet {
        cells_of(&self.layout().conveyors)
    }

    /// Each cell of a conveyor, with the one that it feeds.
    pub fn conveyor_steps(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.layout().conveyors.iter().flat_map(|belt| {
            let cells = belt.cells().iter().copied();
            cells.clone().zip(cells.cycle().skip(1))
        })
    }

    pub(in crate::christmas) fn convey(&mut self) {
        let before = self.clone();
        for (from, to) in before.conveyor_steps() {
            self.set_piece(to, before.piece(from));
        }
    }
}

pub(super) fn check(board: &Board) -> Result<(), LevelError> {
    match (board.conveyors() & (board.blocked() | board.iced())).first() {
        Some(cell) => Err(LevelError::new(
            "conveyors",
            format!("{cell} has ice or an obstacle, which cannot be carried"),
        )),
        None => Ok(()),
    }
}

impl<S: Sink> Turn<'_, S> {
    pub fn run_conveyors(&mut self) {
        if !self.board().layout().conveyors.is_empty() {
            self.emit(Event::Conveyed);
            self.settle();
            self.run_waves(Cause::Cascade(Default::default()));
        }
    }
}
