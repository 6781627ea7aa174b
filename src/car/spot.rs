//! Cells of a lot, and the ways out of them.

use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use crate::notation;

pub const MAX_SIDE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// One step, in columns and rows.
    pub fn offset(self) -> (isize, isize) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

/// Both count from zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub column: usize,
    pub row: usize,
}

impl Spot {
    /// `None` off the top or the left; the other two edges are the lot's to know.
    pub fn step(self, heading: Heading) -> Option<Self> {
        let (right, down) = heading.offset();
        Some(Self {
            column: self.column.checked_add_signed(right)?,
            row: self.row.checked_add_signed(down)?,
        })
    }

    /// So many cells from this one, downward or rightward, whichever is along `heading`.
    pub(super) fn run(self, heading: Heading, length: usize) -> impl Iterator<Item = Self> {
        let onward = if heading.is_vertical() { Heading::South } else { Heading::East };
        std::iter::successors(Some(self), move |spot| spot.step(onward)).take(length)
    }

    /// The column or row that leads from here toward `heading`.
    pub fn lane(self, heading: Heading) -> usize {
        if heading.is_vertical() { self.column } else { self.row }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write_cell(f, self.column, self.row)
    }
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Spot {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let spot = notation::parse_cell(name, MAX_SIDE).map(|(column, row)| Self { column, row });
        spot.ok_or_else(|| format!("{name:?} is not a cell from a1 to l12"))
    }
}
