//! Presents fall like tiles, cannot be hit, and are delivered from the bottom of their column. New
//! ones enter with the refills for as long as the goal needs them.

use super::{Hazard, Rules};
use crate::christmas::board::Board;
use crate::christmas::cell::CellSet;
use crate::christmas::event::{Event, Sink};
use crate::christmas::goal::{Goal, Tally};
use crate::christmas::piece::Piece;
use crate::christmas::token::Drawing;
use crate::christmas::turn::Turn;

pub(super) const RULES: Rules = Rules {
    goal: "presents",
    supply: |_| usize::MAX,
    hit_worth: 0,
    // For each row that one comes down.
    goal_worth: 6,
    work_left,
    targets,
    after_swap: None,
};

const GOAL: Goal = Goal::Hazard(Hazard::Presents);
const MAX_ON_BOARD: u64 = 2;
/// While one is on the board, one refill in this many brings a second.
const SECOND_PRESENT_ODDS: usize = 6;

impl Board {
    pub fn presents(&self) -> CellSet {
        self.cells_with(Hazard::Presents)
    }
}

fn targets(board: &Board) -> CellSet {
    let below = board.presents().iter().fold(CellSet::EMPTY, |all, it| all | board.way_down(it));
    below & (board.breakable() - board.fixtures())
}

fn work_left(board: &Board, wanted: i64) -> i64 {
    let on_board: usize = board.presents().iter().map(|cell| board.way_down(cell).len()).sum();
    let to_come = (wanted - board.presents().len() as i64).max(0);
    70 * (on_board as i64 + to_come * board.height() as i64)
}

/// How many rows an event of a first wave brings `presents` down by. It follows one that is swapped.
pub fn rows_gained(board: &Board, presents: &mut CellSet, event: Event) -> i32 {
    if let Event::Removed { cell, .. } = event {
        return presents.iter().filter(|&it| board.way_down(it).contains(cell)).count() as i32;
    }
    let Event::Swapped(swap) = event else { return 0 };
    let moves = [(swap.from, swap.to), (swap.to, swap.from)];
    let Some((old, new)) = moves.into_iter().find(|&(old, _)| presents.contains(old)) else {
        return 0;
    };
    presents.remove(old);
    presents.insert(new);
    new.row() as i32 - old.row() as i32
}

/// Where the deal may put the first present, if the level needs one and draws none.
pub(in crate::christmas) fn opening_cells(drawing: &Drawing, goals: &Tally) -> Option<CellSet> {
    let board = &drawing.board;
    let is_needed = goals[GOAL] > 0 && board.presents().is_empty();
    is_needed
        .then(|| (drawing.random_cells & board.plain_tiles() & board.entrances()) - board.exits())
}

impl<S: Sink> Turn<'_, S> {
    /// Which of so many columns with room is to get a present in this refill, if any.
    pub fn choose_present_column(&mut self, open_columns: impl FnOnce() -> usize) -> Option<usize> {
        let count = self.needs_present().then(open_columns).filter(|&count| count > 0)?;
        let is_first = self.board().presents().is_empty();
        let random = &mut self.game.random;
        (is_first || random.one_in(SECOND_PRESENT_ODDS)).then(|| random.below(count))
    }

    /// The last present can leave from a cell that nothing refills, and then none could enter.
    pub fn replace_missing_present(&mut self) {
        if !self.needs_present() || !self.board().presents().is_empty() {
            return;
        }
        let candidates = self.board().plain_tiles() - self.board().exits();
        if let Some(cell) = candidates.iter().min_by_key(|cell| cell.row()) {
            self.emit(Event::Transformed { cell, piece: Piece::Present });
        }
    }

    /// Says whether any left.
    pub fn deliver_presents(&mut self) -> bool {
        if self.board().presents().is_empty() {
            return false;
        }
        let delivered = self.board().presents() & self.board().exits();
        for cell in delivered {
            self.emit(Event::Delivered { cell });
        }
        !delivered.is_empty()
    }

    fn needs_present(&self) -> bool {
        (self.board().presents().len() as u64) < self.game.remaining(GOAL).min(MAX_ON_BOARD)
    }
}
