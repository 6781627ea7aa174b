//! What a player can do, and how it is written: `c1`, `tow:c1`, `undo`.

use std::fmt;
use std::str::FromStr;

use super::spot::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Drives the topmost vehicle on the cell, or bumps it if it is blocked.
    Point(Spot),
    Tow(Spot),
    Undo,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a move: write c1, tow:c1 or undo, with cells from a1 to l12")]
pub struct BadMove(String);

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let parsed = match text.to_ascii_lowercase().split_once(':') {
            None if text.eq_ignore_ascii_case("undo") => Some(Self::Undo),
            None => text.parse().ok().map(Self::Point),
            Some(("tow", spot)) => spot.parse().ok().map(Self::Tow),
            Some(_) => None,
        };
        parsed.ok_or_else(|| BadMove(text.to_owned()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(spot) => write!(f, "{spot}"),
            Self::Tow(spot) => write!(f, "tow:{spot}"),
            Self::Undo => f.write_str("undo"),
        }
    }
}
