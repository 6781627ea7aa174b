//! Finding runs of three or more, joining them into groups, and naming the special each earns.

use super::board::Board;
use super::cell::Direction::{self, Down, Left, Right, Up};
use super::cell::{Cell, CellSet};
use super::piece::{Color, Power, Tile};

/// Runs of one colour that share cells.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub color: Color,
    in_rows: CellSet,
    in_columns: CellSet,
}

impl Board {
    /// Every cell that is part of a run of three or more.
    pub fn matched(&self) -> CellSet {
        Color::ALL.iter().fold(CellSet::EMPTY, |all, &color| all | in_runs(self.of_color(color)))
    }

    /// Whether a tile of `color` put on `cell` would be part of a run.
    pub(super) fn would_match(&self, cell: Cell, color: Color) -> bool {
        in_runs(self.of_color(color) | cell.into()).contains(cell)
    }
}

/// The groups among `tiles`, which all have `color`.
pub(super) fn groups(color: Color, tiles: CellSet) -> impl Iterator<Item = Group> {
    let (in_rows, in_columns) = (runs(tiles, Left, Right), runs(tiles, Up, Down));
    let mut ungrouped = in_rows | in_columns;
    std::iter::from_fn(move || {
        let mut cells = CellSet::from(ungrouped.first()?);
        // Growing only along runs keeps two runs that merely lie side by side apart.
        loop {
            let grown = cells
                | (cells & in_rows).widened() & in_rows
                | (cells & in_columns).heightened() & in_columns;
            if grown == cells {
                break;
            }
            cells = grown;
        }
        ungrouped -= cells;
        Some(Group { color, in_rows: cells & in_rows, in_columns: cells & in_columns })
    })
}

impl Group {
    pub fn cells(self) -> CellSet {
        self.in_rows | self.in_columns
    }

    /// The special this group earns and where it appears: on a `swapped` cell, else on a
    /// crossing, else as near the middle as `ribbons` allow.
    pub fn special(self, swapped: CellSet, ribbons: CellSet) -> Option<(Cell, Tile)> {
        let tile = self.earned_tile()?;
        let allowed = self.cells() - ribbons;
        let crossings = self.in_rows & self.in_columns;
        let cell = (swapped & allowed).first().or((crossings & allowed).first()).or_else(|| {
            let middle = self.cells().iter().nth((self.cells().len() - 1) / 2);
            let heart = crossings.first().or(middle)?;
            allowed.iter().min_by_key(|cell| cell.distance(heart))
        })?;
        Some((cell, tile))
    }

    fn earned_tile(self) -> Option<Tile> {
        if self.cells().len() == 3 {
            return None;
        }
        if has_run_of_five(self.in_rows, Left) || has_run_of_five(self.in_columns, Up) {
            return Some(Tile::Rainbow);
        }
        let power = match (self.in_rows.is_empty(), self.in_columns.is_empty()) {
            (false, false) => Power::Wrapped,
            (false, true) => Power::ClearsColumn,
            (true, _) => Power::ClearsRow,
        };
        Some(Tile::Colored(self.color, power))
    }
}

fn in_runs(tiles: CellSet) -> CellSet {
    runs(tiles, Left, Right) | runs(tiles, Up, Down)
}

#[inline]
fn runs(tiles: CellSet, back: Direction, forth: Direction) -> CellSet {
    let middles = tiles & tiles.shifted(back) & tiles.shifted(forth);
    middles | middles.shifted(back) | middles.shifted(forth)
}

fn has_run_of_five(tiles: CellSet, along: Direction) -> bool {
    !(1..5).fold(tiles, |starts, _| starts & starts.shifted(along)).is_empty()
}
