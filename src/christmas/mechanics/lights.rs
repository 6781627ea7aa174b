//! Fairy lights lie on the floor. A hit lights a bulb only if those before it are lit, and a string
//! that is finished blasts its own cells and their neighbours.

use super::{Hazard, Rules, least_work, remoteness};
use crate::christmas::blast::{Blast, Shape};
use crate::christmas::board::Board;
use crate::christmas::cell::{Cell, CellSet};
use crate::christmas::event::{Event, Sink};
use crate::christmas::path::Path;
use crate::christmas::turn::Turn;

pub(super) const RULES: Rules = Rules {
    goal: "lights",
    supply: |board| board.layout().lights.len(),
    hit_worth: 3,
    goal_worth: 9,
    work_left,
    targets: Board::next_bulbs,
    after_swap: None,
};

impl Board {
    pub fn unlit_bulbs(&self) -> CellSet {
        self.cells_with(Hazard::Lights)
    }

    /// The strings that have yet to be finished.
    pub fn strings(&self) -> impl Iterator<Item = &Path> {
        self.layout().lights.iter().filter(|string| self.unlit_bulbs().contains(string.last()))
    }

    /// Each string's first unlit bulb.
    pub fn next_bulbs(&self) -> CellSet {
        let is_unlit = |cell: &Cell| self.unlit_bulbs().contains(*cell);
        self.strings().filter_map(|string| string.cells().iter().copied().find(is_unlit)).collect()
    }

    pub fn string_ending_on(&self, cell: Cell) -> Option<&Path> {
        self.layout().lights.iter().find(|string| string.last() == cell)
    }
}

fn work_left(board: &Board, wanted: i64) -> i64 {
    let work = |cell| 110 + remoteness(board, cell);
    let unlit = |string: &Path| (string.set() & board.unlit_bulbs()).iter().map(work).sum();
    least_work(board.strings().map(unlit), wanted)
}

impl<S: Sink> Turn<'_, S> {
    /// Lights what it can on `hit`, but stops to return the blast of a string that it finishes.
    pub fn light_bulbs(&mut self, hit: CellSet) -> Option<Blast> {
        if (self.board().unlit_bulbs() & hit).is_empty() {
            return None;
        }
        loop {
            let cell = (self.board().next_bulbs() & hit).first()?;
            self.emit(Event::Lit { cell });
            if self.board().string_ending_on(cell).is_some() {
                return Some(Blast { origin: cell, shape: Shape::Lights });
            }
        }
    }
}
