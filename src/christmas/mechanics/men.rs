//! Gingerbread men lie on the floor under icing. A hit takes a cell's icing once nothing else covers
//! it, and a man with none left on him is collected.

use super::{Hazard, Rules, covers, least_work, remoteness};
use crate::christmas::board::Board;
use crate::christmas::cell::{Cell, CellSet};
use crate::christmas::event::{Event, Sink};
use crate::christmas::path::parse_cells;
use crate::christmas::turn::Turn;

pub(super) const RULES: Rules = Rules {
    goal: "men",
    supply: |board| board.layout().men.len(),
    hit_worth: 0,
    goal_worth: 6,
    work_left,
    targets: Board::icing,
    after_swap: None,
};

impl Board {
    pub fn icing(&self) -> CellSet {
        self.cells_with(Hazard::Men)
    }

    /// The rectangles of those that have yet to be collected.
    pub fn men(&self) -> impl Iterator<Item = CellSet> {
        self.layout().men.iter().copied().filter(|&man| !(man & self.icing()).is_empty())
    }

    /// Icing that the next hit will take.
    pub(in crate::christmas) fn bare_icing(&self) -> CellSet {
        self.icing() - self.blocked() - self.iced() - self.ribbons()
    }
}

/// Reads two opposite corners, such as `b3:c5`.
pub(in crate::christmas) fn parse(text: &str) -> Result<CellSet, String> {
    let &[one, other] = parse_cells(text)?.as_slice() else {
        return Err("needs two opposite corners, as in \"b3:c5\"".to_owned());
    };
    let span = |of: fn(Cell) -> usize| of(one).min(of(other))..of(one).max(of(other)) + 1;
    let (columns, rows) = (span(Cell::column), span(Cell::row));
    match (columns.len(), rows.len()) {
        (1, 2) | (2, 1) | (2, 3) | (3, 2) => {
            Ok(columns.flat_map(|x| rows.clone().map(move |y| Cell::new(x, y))).collect())
        }
        (width, height) => Err(format!("is {width}x{height}; a man is 1x2 or 2x3, either way up")),
    }
}

fn work_left(board: &Board, wanted: i64) -> i64 {
    let work = |cell| (1 + covers(board, cell)) * (50 + remoteness(board, cell));
    least_work(board.men().map(|man| (man & board.icing()).iter().map(work).sum()), wanted)
}

impl<S: Sink> Turn<'_, S> {
    pub fn take_icing(&mut self, cells: CellSet) {
        for cell in cells {
            let man = self.board().men().find(|man| man.contains(cell));
            self.emit(Event::Uncovered { cell });
            if let Some(cells) = man.filter(|&man| (man & self.board().icing()).is_empty()) {
                self.emit(Event::ManFreed { cells });
            }
        }
    }
}
