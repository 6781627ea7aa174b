//! A piece that rests on a chimney drops in, and comes out under the fireplace of the same number
//! when there is room there.

use super::{Hazard, Hit, Obstacle, ObstacleRules};
use crate::christmas::board::Board;
use crate::christmas::cell::Direction::{Down, Up};
use crate::christmas::cell::{Cell, CellSet};
use crate::christmas::event::{Event, Sink};
use crate::christmas::gravity::{landing, loose};
use crate::christmas::layout::cells_of;
use crate::christmas::token::error_at;
use crate::christmas::turn::Turn;
use crate::level_file::LevelError;

const TOKENS: [(&str, &str); 4] = [("V1", "F1"), ("V2", "F2"), ("V3", "F3"), ("V4", "F4")];

pub(super) fn all() -> impl Iterator<Item = Obstacle> {
    (0..TOKENS.len() as u8).flat_map(|pair| [Obstacle::Chimney(pair), Obstacle::Fireplace(pair)])
}

pub(super) fn chimney(pair: u8) -> ObstacleRules {
    ObstacleRules { token: TOKENS[usize::from(pair)].0, hazard: None, hit: Hit::Ignored }
}

pub(super) fn fireplace(pair: u8) -> ObstacleRules {
    ObstacleRules { token: TOKENS[usize::from(pair)].1, ..chimney(pair) }
}

impl Board {
    /// The fireplace that a chimney on `cell` leads to.
    pub fn fireplace_of(&self, cell: Cell) -> Option<Cell> {
        let Obstacle::Chimney(pair) = self.obstacle(cell)? else { return None };
        self.fixtures().iter().find(|&it| self.obstacle(it) == Some(Obstacle::Fireplace(pair)))
    }

    /// The cells below `cell`, and at a chimney those below its fireplace instead.
    pub(in crate::christmas) fn way_down(&self, cell: Cell) -> CellSet {
        let below = (self.cells() & CellSet::column(cell.column())).after(cell);
        let pair = |chimney| Some((chimney, self.fireplace_of(chimney)?));
        match (below & self.fixtures()).iter().find_map(pair) {
            Some((chimney, fireplace)) => below.before(chimney) | self.way_down(fireplace),
            None => below,
        }
    }
}

pub(super) fn check(board: &Board) -> Result<(), LevelError> {
    let cells_with = |obstacle| -> CellSet {
        board.fixtures().iter().filter(|&it| board.obstacle(it) == Some(obstacle)).collect()
    };
    for (pair, (chimney, fireplace)) in (0..).zip(TOKENS) {
        let (ins, outs) =
            (cells_with(Obstacle::Chimney(pair)), cells_with(Obstacle::Fireplace(pair)));
        if let Some(cell) = (ins | outs).last().filter(|_| (ins.len(), outs.len()) != (1, 1)) {
            return Err(error_at(
                cell,
                format!("needs a twin: draw one {chimney} and one {fireplace}"),
            ));
        }
    }
    let open = board.cells() - board.fixtures();
    for chimney in board.fixtures() {
        let Some(fireplace) = board.fireplace_of(chimney) else { continue };
        if !open.shifted(Down).contains(chimney) {
            return Err(error_at(
                chimney,
                "is a chimney with no cell above it to take pieces from",
            ));
        }
        if !open.shifted(Up).contains(fireplace) {
            return Err(error_at(fireplace, "is a fireplace with no cell below it"));
        }
        if reach_from(board, fireplace).contains(chimney) {
            let cause = format!(
                "is a chimney that pieces could get back to from its fireplace on {fireplace}, and so fall for ever"
            );
            return Err(error_at(chimney, cause));
        }
    }
    Ok(())
}

/// Every cell that a piece out of `fireplace` might ever fall to, wherever snow and sleighs go. It
/// looks down whole columns, as [`Board::way_down`] does.
fn reach_from(board: &Board, fireplace: Cell) -> CellSet {
    let has_snow = !board.cells_with(Hazard::Snow).is_empty();
    let roofs =
        if has_snow { board.cells() } else { board.blocked() | cells_of(&board.layout().tracks) };
    let below = |cell: Cell| (board.cells() & CellSet::column(cell.column())).after(cell);
    let shaded = roofs.iter().fold(CellSet::EMPTY, |all, roof| all | below(roof));
    let (mut reached, mut followed) = (CellSet::from(fireplace), CellSet::EMPTY);
    while let Some(cell) = (reached - followed).first() {
        followed.insert(cell);
        if let Some(next) = board.fireplace_of(cell) {
            reached.insert(next);
            continue;
        }
        reached |= below(cell).first().into_iter().collect();
        if !board.fixtures().contains(cell) {
            reached |= CellSet::from(cell).shifted(Down).widened() & (shaded - board.fixtures());
        }
    }
    reached
}

impl<S: Sink> Turn<'_, S> {
    /// Takes one piece down each chimney that can, and says whether any did.
    pub fn use_chimneys(&mut self) -> bool {
        let mut has_moved = false;
        for chimney in self.board().fixtures() {
            let board = self.board();
            if let Some(fireplace) = board.fireplace_of(chimney)
                && let Some(from) = chimney.neighbor(Up).filter(|&it| loose(board).contains(it))
                && let Some(to) =
                    landing(board, CellSet::column(fireplace.column()).after(fireplace))
            {
                self.emit(Event::WentDownChimney { from, to });
                has_moved = true;
            }
        }
        has_moved
    }
}
