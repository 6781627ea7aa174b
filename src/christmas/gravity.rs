//! Settling: pieces fall, new ones enter, chimneys take theirs, shaded cells fill from the side, and
//! presents leave.
//!
//! Stored solutions depend on the order here. Columns are filled from left to right, each
//! drawing its colours in the order that its tiles enter. Shaded cells are served one at a
//! time, highest first and then leftmost, from the upper left before the upper right. Every
//! step moves a piece down or fills a cell, and no level's chimneys form a circle, so settling ends.

use super::board::Board;
use super::cell::{Cell, CellSet, Direction};
use super::event::{Event, Sink};
use super::piece::{Color, Piece};
use super::turn::Turn;

impl<S: Sink> Turn<'_, S> {
    pub fn settle(&mut self) {
        loop {
            self.fall();
            self.refill();
            if !self.use_chimneys() && !self.slide() && !self.deliver_presents() {
                break;
            }
        }
        self.replace_missing_present();
        self.emit(Event::Settled);
    }

    fn fall(&mut self) {
        for column in columns_of(self.board().vacant()) {
            let Some(lowest_vacancy) = (self.board().vacant() & column).last() else { continue };
            for from in (loose(self.board()) & column).before(lowest_vacancy).iter().rev() {
                if let Some(to) = landing(self.board(), column.after(from)) {
                    self.emit(Event::Fell { from, to });
                }
            }
        }
    }

    fn refill(&mut self) {
        let open = columns_of(self.board().vacant())
            .fold(CellSet::EMPTY, |open, column| open | room_in(self.board(), column));
        let chosen = self.choose_present_column(|| columns_of(open).count());
        let present_column = chosen.and_then(|index| columns_of(open).nth(index));
        for column in columns_of(open) {
            while let Some(cell) = landing(self.board(), column) {
                let is_present =
                    present_column == Some(column) && room_in(self.board(), column).len() == 1;
                let piece = if is_present { Piece::Present } else { self.draw_tile() };
                self.emit(Event::Entered { cell, piece });
            }
        }
    }

    fn draw_tile(&mut self) -> Piece {
        Piece::plain(Color::ALL[self.game.random.below(self.game.colors)])
    }

    /// After a refill, whatever is still vacant lies in the shade of an obstacle.
    fn slide(&mut self) -> bool {
        let (vacant, beneath) =
            (self.board().vacant(), loose(self.board()).shifted(Direction::Down));
        let from_left = vacant & beneath.shifted(Direction::Right);
        let from_right = vacant & beneath.shifted(Direction::Left);
        let Some(to) = (from_left | from_right).iter().min_by_key(|cell| cell.row()) else {
            return false;
        };
        let column = if from_left.contains(to) { to.column() - 1 } else { to.column() + 1 };
        self.emit(Event::Slid { from: Cell::new(column, to.row() - 1), to });
        true
    }
}

/// The whole columns that hold any of `cells`, from left to right.
fn columns_of(mut cells: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::from_fn(move || {
        let column = CellSet::column(cells.first()?.column());
        cells -= column;
        Some(column)
    })
}

/// Pieces that ice does not hold.
pub(super) fn loose(board: &Board) -> CellSet {
    board.occupied() - board.iced()
}

/// The vacant cells of `shaft`, a stretch of one column, above its first obstacle.
fn room_in(board: &Board, shaft: CellSet) -> CellSet {
    let vacant = board.vacant() & shaft;
    (board.blocked() & shaft).first().map_or(vacant, |floor| vacant.before(floor))
}

/// Where a piece dropped into `shaft` stops: in the first empty ice, or else as low as it can.
pub(super) fn landing(board: &Board, shaft: CellSet) -> Option<Cell> {
    let room = room_in(board, shaft);
    (room & board.iced()).first().or(room.last())
}
