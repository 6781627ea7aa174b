//! Arranging tiles so that nothing matches and some swap is legal: the opening deal, and the
//! shuffle when the player has run out of swaps.

use super::board::Board;
use super::cell::{CELL_COUNT, Cell, CellSet};
use super::event::{Event, Sink};
use super::piece::{Color, Piece};
use super::turn::Turn;
use crate::random::Random;

const SHUFFLE_TRIES: usize = 100;
/// A board with room for just one swap gets it in one try out of 36, so this many all but
/// never miss.
const COLORING_TRIES: usize = 1000;

/// Gives each tile on `cells` one of the first `colors` colours, keeping its power and ribbon.
pub(super) fn color_tiles(
    board: &Board,
    cells: CellSet,
    colors: usize,
    random: &mut Random,
) -> Option<Board> {
    let cleared = without(board, cells);
    (0..COLORING_TRIES).find_map(|_| {
        let mut dealt = cleared.clone();
        for cell in cells {
            let color = draw_unmatched_color(&dealt, cell, colors, random)?;
            dealt.set_piece(cell, board.piece(cell).map(|piece| piece.recolored(color)));
        }
        (!dealt.legal_swaps().is_empty()).then_some(dealt)
    })
}

fn draw_unmatched_color(
    board: &Board,
    cell: Cell,
    colors: usize,
    random: &mut Random,
) -> Option<Color> {
    let mut bag = Color::ALL;
    draw_from(&mut bag[..colors], random, |color| !board.would_match(cell, color))
}

/// Draws an item that `fits`, each as likely as another, and leaves it last in `bag`.
fn draw_from<T: Copy>(bag: &mut [T], random: &mut Random, fits: impl Fn(T) -> bool) -> Option<T> {
    for untried in (1..=bag.len()).rev() {
        let index = random.below(untried);
        let item = bag[index];
        if fits(item) {
            bag.swap(index, bag.len() - 1);
            return Some(item);
        }
        bag.swap(index, untried - 1);
    }
    None
}

fn without(board: &Board, cells: CellSet) -> Board {
    let mut cleared = board.clone();
    for cell in cells {
        cleared.set_piece(cell, None);
    }
    cleared
}

/// A playable rearrangement of a board that has no legal swap.
pub(super) struct Shuffle {
    board: Board,
    moved: CellSet,
    /// For each cell of `moved`, where its tile was before.
    origins: [Option<Cell>; CELL_COUNT],
}

impl Shuffle {
    pub fn find(board: &Board, colors: usize, random: &mut Random) -> Option<Self> {
        (0..SHUFFLE_TRIES).find_map(|_| Self::try_moving_tiles(board, random)).or_else(|| {
            let moved = board.plain_tiles();
            let board = color_tiles(board, moved, colors, random)?;
            Some(Self { board, moved, origins: [None; CELL_COUNT] })
        })
    }

    fn try_moving_tiles(board: &Board, random: &mut Random) -> Option<Self> {
        let moved = board.swappable() - board.presents();
        let mut shuffle = Self { board: without(board, moved), moved, origins: [None; CELL_COUNT] };
        let mut bag = [Cell::new(0, 0); CELL_COUNT];
        bag.iter_mut().zip(moved).for_each(|(slot, cell)| *slot = cell);
        for (placed, to) in moved.iter().enumerate() {
            let from = draw_from(&mut bag[..moved.len() - placed], random, |from| {
                let color = board.piece(from).and_then(Piece::color);
                !color.is_some_and(|color| shuffle.board.would_match(to, color))
            })?;
            shuffle.board.set_piece(to, board.piece(from));
            shuffle.origins[to.index()] = Some(from);
        }
        (!shuffle.board.legal_swaps().is_empty()).then_some(shuffle)
    }
}

impl<S: Sink> Turn<'_, S> {
    /// Shuffles if no swap is legal, and says whether the player now has one.
    pub fn ensure_swap(&mut self) -> bool {
        let game = &mut *self.game;
        if !game.board.legal_swaps().is_empty() {
            return true;
        }
        let Some(shuffle) = Shuffle::find(&game.board, game.colors, &mut game.random) else {
            return false;
        };
        for to in shuffle.moved {
            if let Some(piece) = shuffle.board.piece(to) {
                let from = shuffle.origins[to.index()].unwrap_or(to);
                self.emit(Event::Shuffled { from, to, piece });
            }
        }
        true
    }
}
