//! A line of neighbouring cells, which a level writes as its corners: `a8 g8 g2`.

use std::str::FromStr;

use super::cell::{Cell, CellSet, Direction};

/// At least two cells, none of them twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path(Vec<Cell>);

impl Path {
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn set(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    pub fn first(&self) -> Cell {
        self.0[0]
    }

    pub fn last(&self) -> Cell {
        self.0[self.0.len() - 1]
    }

    /// Whether its end lies beside its start.
    pub fn is_loop(&self) -> bool {
        self.0.len() > 2 && self.first().distance(self.last()) == 1
    }

    /// The cells that follow `cell`. None do if it is not on the path.
    pub fn after(&self, cell: Cell) -> &[Cell] {
        self.0.iter().position(|&it| it == cell).map_or(&[], |place| &self.0[place + 1..])
    }
}

/// Reads cells that are separated by spaces, commas or colons.
pub(super) fn parse_cells(text: &str) -> Result<Vec<Cell>, String> {
    let names = text.split(|it: char| it.is_whitespace() || it == ',' || it == ':');
    let cell =
        |name: &str| name.parse().map_err(|()| format!("{name:?} is no cell from a1 to k11"));
    names.filter(|name| !name.is_empty()).map(cell).collect()
}

impl FromStr for Path {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut cells: Vec<Cell> = Vec::new();
        for corner in parse_cells(text)? {
            let Some(&from) = cells.last() else {
                cells.push(corner);
                continue;
            };
            let heading = Direction::from_to(from, corner)
                .ok_or_else(|| format!("{from} to {corner} is not along a row or a column"))?;
            let steps = std::iter::successors(Some(from), |cell| cell.neighbor(heading));
            cells.extend(steps.skip(1).take(from.distance(corner)));
        }
        // A loop may be written back to its start.
        if cells.len() > 3 && cells.first() == cells.last() {
            cells.pop();
        }
        let mut seen = CellSet::EMPTY;
        for &cell in &cells {
            if seen.contains(cell) {
                return Err(format!("crosses itself at {cell}"));
            }
            seen.insert(cell);
        }
        if cells.len() < 2 {
            return Err("needs a start and an end, as in \"a3 e3\"".to_owned());
        }
        Ok(Self(cells))
    }
}
