//! Places on the board: one [`Cell`], or a [`CellSet`] held as 121 bits so that matching and
//! move listing are a few shifts.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};
use std::str::FromStr;

use crate::notation;
use crate::random::Random;

pub const MAX_SIDE: usize = 11;
pub(super) const CELL_COUNT: usize = MAX_SIDE * MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// `None` unless the cells are two of one row or column.
    pub fn from_to(from: Cell, to: Cell) -> Option<Self> {
        match (to.column().cmp(&from.column()), to.row().cmp(&from.row())) {
            (Ordering::Less, Ordering::Equal) => Some(Self::Left),
            (Ordering::Greater, Ordering::Equal) => Some(Self::Right),
            (Ordering::Equal, Ordering::Less) => Some(Self::Up),
            (Ordering::Equal, Ordering::Greater) => Some(Self::Down),
            _ => None,
        }
    }
}

/// Numbered down each column, so cells sort as `a1`, `a2`, ... `b1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// Both count from zero. Panics beyond the largest board.
    pub fn new(column: usize, row: usize) -> Self {
        assert!(column < MAX_SIDE && row < MAX_SIDE, "no cell at column {column}, row {row}");
        Self((column * MAX_SIDE + row) as u8)
    }

    pub fn column(self) -> usize {
        self.index() / MAX_SIDE
    }

    pub fn row(self) -> usize {
        self.index() % MAX_SIDE
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn neighbor(self, direction: Direction) -> Option<Self> {
        CellSet::from(self).shifted(direction).first()
    }

    /// Steps along rows and columns.
    pub fn distance(self, other: Self) -> usize {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write_cell(f, self.column(), self.row())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        notation::parse_cell(name, MAX_SIDE).map(|(column, row)| Self::new(column, row)).ok_or(())
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CellSet(u128);

const ALL: u128 = (1 << CELL_COUNT) - 1;
const FIRST_COLUMN: u128 = (1 << MAX_SIDE) - 1;
const FIRST_ROW: u128 = ALL / FIRST_COLUMN;
const LAST_ROW: u128 = FIRST_ROW << (MAX_SIDE - 1);

impl CellSet {
    pub const EMPTY: Self = Self(0);

    pub fn column(column: usize) -> Self {
        Self(FIRST_COLUMN << (column * MAX_SIDE))
    }

    pub fn row(row: usize) -> Self {
        Self(FIRST_ROW << row)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        *self |= cell.into();
    }

    pub fn remove(&mut self, cell: Cell) {
        *self -= cell.into();
    }

    /// Within one column, the highest cell.
    pub fn first(self) -> Option<Cell> {
        (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// Within one column, the lowest cell.
    pub fn last(self) -> Option<Cell> {
        self.0.checked_ilog2().map(|bit| Cell(bit as u8))
    }

    /// The cells that sort before `cell`.
    pub fn before(self, cell: Cell) -> Self {
        Self(self.0 & ((1 << cell.0) - 1))
    }

    /// The cells that sort after `cell`.
    pub fn after(self, cell: Cell) -> Self {
        Self(self.0 & !((2 << cell.0) - 1))
    }

    #[inline]
    pub fn shifted(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::Left => self.0 >> MAX_SIDE,
            Direction::Right => self.0 << MAX_SIDE & ALL,
            Direction::Up => (self.0 & !FIRST_ROW) >> 1,
            Direction::Down => (self.0 & !LAST_ROW) << 1,
        })
    }

    /// These cells and those to their left and right.
    pub fn widened(self) -> Self {
        self | self.shifted(Direction::Left) | self.shifted(Direction::Right)
    }

    /// These cells and those just above and below them.
    pub fn heightened(self) -> Self {
        self | self.shifted(Direction::Up) | self.shifted(Direction::Down)
    }

    /// These cells and their orthogonal neighbours.
    pub fn with_neighbors(self) -> Self {
        self.widened() | self.heightened()
    }

    pub fn iter(self) -> Cells {
        Cells(self)
    }

    /// Draws nothing from `random` if the set is empty.
    pub fn pick(self, random: &mut Random) -> Option<Cell> {
        if self.is_empty() { None } else { self.iter().nth(random.below(self.len())) }
    }
}

pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }
}

impl DoubleEndedIterator for Cells {
    fn next_back(&mut self) -> Option<Cell> {
        let cell = self.0.last()?;
        self.0.remove(cell);
        Some(cell)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&notation::join(*self))
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(name: &str) -> Cell {
        name.parse().unwrap()
    }

    #[test]
    fn names_are_spreadsheet_style() {
        assert_eq!(cell("c4"), Cell::new(2, 3));
        assert_eq!(cell("K11").to_string(), "k11");
        for bad in ["", "a", "a0", "a12", "l1", "1a", "a+1", "é1", "a1 "] {
            assert!(bad.parse::<Cell>().is_err(), "{bad}");
        }
    }

    #[test]
    fn neighbours_do_not_wrap_round_the_edges() {
        let around = |name| CellSet::from(cell(name)).with_neighbors().to_string();
        assert_eq!(around("a1"), "a1 a2 b1");
        assert_eq!(around("b1"), "a1 b1 b2 c1");
        assert_eq!(around("a11"), "a10 a11 b11");
        assert_eq!(around("k11"), "j11 k10 k11");
    }
}
