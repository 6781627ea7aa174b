//! What a player can do, and how it is written: `c4-d4`, `hammer:c4`, `sleigh:c4-d4`, `frost:4`.

use std::fmt;
use std::str::FromStr;

use super::cell::{Cell, MAX_SIDE};
use crate::notation::parse_row;

/// `from` is dragged onto `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Swap(Swap),
    Hammer(Cell),
    Sleigh(Swap),
    /// `row` counts from zero.
    Frost {
        row: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a move: write c4-d4, hammer:c4, sleigh:c4-d4 or frost:4, \
     with cells from a1 to k11"
)]
pub struct BadMove(String);

impl From<Swap> for Move {
    fn from(swap: Swap) -> Self {
        Self::Swap(swap)
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let swap = |cells: &str| {
            let (from, to) = cells.split_once('-')?;
            Some(Swap { from: from.parse().ok()?, to: to.parse().ok()? })
        };
        let parsed = match text.to_ascii_lowercase().split_once(':') {
            None => swap(text).map(Self::Swap),
            Some(("hammer", cell)) => cell.parse().ok().map(Self::Hammer),
            Some(("sleigh", cells)) => swap(cells).map(Self::Sleigh),
            Some(("frost", row)) => parse_row(row, MAX_SIDE).map(|row| Self::Frost { row }),
            Some(_) => None,
        };
        parsed.ok_or_else(|| BadMove(text.to_owned()))
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(swap) => write!(f, "{swap}"),
            Self::Hammer(cell) => write!(f, "hammer:{cell}"),
            Self::Sleigh(swap) => write!(f, "sleigh:{swap}"),
            Self::Frost { row } => write!(f, "frost:{}", row + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::parse_moves;

    #[test]
    fn moves_are_written_as_they_are_read() {
        let moves = parse_moves::<Move>(" C4-d4,\tHammer:k11\nsleigh:a1-a2 frost:4").unwrap();
        let written: Vec<String> = moves.iter().map(Move::to_string).collect();
        assert_eq!(written, ["c4-d4", "hammer:k11", "sleigh:a1-a2", "frost:4"]);
    }

    #[test]
    fn nonsense_is_named() {
        for bad in ["c4", "c4-", "c4-d4-e4", "frost:0", "frost:12", "axe:c4", "hammer:", "é-ü"] {
            assert_eq!(parse_moves::<Move>(&format!("a1-a2 {bad}")), Err(BadMove(bad.into())));
        }
    }
}
