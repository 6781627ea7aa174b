//! The reach of every special, pair of specials, booster, robin and string of lights.

use std::cmp::Reverse;

use super::board::Board;
use super::cell::{Cell, CellSet};
use super::path::Path;
use super::piece::{Color, Power, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub origin: Cell,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Row,
    Column,
    /// A Wrapped Gift's 3x3.
    Burst,
    /// A Rainbow Star: itself and every tile of a colour.
    Rays(Color),
    /// Striped with Striped.
    Cross,
    /// Striped with Wrapped.
    WideCross,
    /// Wrapped with Wrapped: 5x5.
    WideBurst,
    /// Rainbow with Rainbow.
    Everything,
    Hammer,
    FrostWave,
    /// From a birdhouse to one cell.
    Robin(Cell),
    /// From the last bulb of a string: the string, and the cells beside it.
    Lights,
}

impl Blast {
    /// What a tile does when something hits it. `board` is as the wave began.
    pub(super) fn of_tile(origin: Cell, tile: Tile, board: &Board) -> Option<Self> {
        let shape = match tile {
            Tile::Colored(_, Power::Plain) => return None,
            Tile::Colored(_, Power::ClearsRow) => Shape::Row,
            Tile::Colored(_, Power::ClearsColumn) => Shape::Column,
            Tile::Colored(_, Power::Wrapped) => Shape::Burst,
            Tile::Rainbow => Shape::Rays(commonest_color(board)),
        };
        Some(Self { origin, shape })
    }

    pub(super) fn cells(self, board: &Board) -> CellSet {
        let origin = CellSet::from(self.origin);
        let row = CellSet::row(self.origin.row());
        let column = CellSet::column(self.origin.column());
        let grow = |cells: CellSet| cells.widened().heightened();
        let reach = match self.shape {
            Shape::Row | Shape::FrostWave => row,
            Shape::Column => column,
            Shape::Burst => grow(origin),
            Shape::Rays(color) => origin | board.of_color(color),
            Shape::Cross => row | column,
            Shape::WideCross => grow(row | column),
            Shape::WideBurst => grow(grow(origin)),
            Shape::Everything => board.cells(),
            Shape::Hammer => origin,
            Shape::Robin(target) => target.into(),
            Shape::Lights => {
                board.string_ending_on(self.origin).map_or(origin, Path::set).with_neighbors()
            }
        };
        reach & board.cells()
    }
}

fn commonest_color(board: &Board) -> Color {
    // Of equal minimums the first is kept, which is the rules' tie-break.
    let commonest =
        Color::ALL.into_iter().min_by_key(|&color| Reverse(board.of_color(color).len()));
    commonest.unwrap_or(Color::Bauble)
}
