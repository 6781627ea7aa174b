//! Boards as text: a row is a line of tokens such as `B|`, `.&2` or `%%`.

use std::fmt;

use super::board::Board;
use super::cell::{Cell, CellSet, MAX_SIDE};
use super::mechanics::Obstacle;
use super::piece::{Color, Piece, Power, Tile};
use crate::level_file::LevelError;

const MIN_SIDE: usize = 7;
const COLOR_LETTERS: [char; 6] = ['B', 'C', 'T', 'L', 'G', 'S'];
const POWER_MARKS: [(char, Power); 3] =
    [('-', Power::ClearsRow), ('|', Power::ClearsColumn), ('+', Power::Wrapped)];

/// A board as drawn in a level. The tiles on `random_cells` await their real colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Drawing {
    pub board: Board,
    pub random_cells: CellSet,
}

impl Drawing {
    pub fn parse(rows: &[impl AsRef<str>]) -> Result<Self, LevelError> {
        let grid: Vec<Vec<&str>> =
            rows.iter().map(|row| row.as_ref().split_whitespace().collect()).collect();
        let (width, height) = measure(&grid)?;
        let mut drawing = Self { board: Board::new(width, height), random_cells: CellSet::EMPTY };
        for (row, tokens) in grid.iter().enumerate() {
            for (column, token) in tokens.iter().enumerate() {
                let cell = Cell::new(column, row);
                drawing
                    .add(cell, &token.to_ascii_uppercase())
                    .map_err(|cause| error_at(cell, format!("{token:?} {cause}")))?;
            }
        }
        Ok(drawing)
    }

    fn add(&mut self, cell: Cell, token: &str) -> Result<(), String> {
        if token == "_" {
            return Ok(());
        }
        self.board.add_cell(cell);
        let mut marks = token.chars().peekable();
        let mut piece = match marks.next() {
            Some('O') => None,
            Some('P') => Some(Piece::Present),
            Some('*') => Some(Piece::Tile(Tile::Rainbow)),
            Some('.') => {
                self.random_cells.insert(cell);
                Some(Piece::plain(Color::Bauble))
            }
            letter => match COLOR_LETTERS.iter().position(|&known| Some(known) == letter) {
                Some(index) => Some(Piece::plain(Color::ALL[index])),
                None => {
                    self.board.set_obstacle(cell, Some(obstacle(token)?));
                    return Ok(());
                }
            },
        };
        if let Some(&(_, power)) = POWER_MARKS.iter().find(|(mark, _)| marks.peek() == Some(mark)) {
            marks.next();
            let colored = piece.filter(|piece| piece.color().is_some());
            piece = Some(
                colored.ok_or("cannot be Striped or Wrapped: it has no colour")?.empowered(power),
            );
        }
        if marks.next_if_eq(&'&').is_some() {
            let tile =
                piece.and_then(Piece::tile).ok_or("cannot have a ribbon: it is not a tile")?;
            piece = Some(Piece::Ribboned(tile));
        }
        if let Some(digit) = marks.next_if(|mark| ('1'..='3').contains(mark)) {
            self.board.set_ice(cell, digit as u8 - b'0');
        }
        if marks.next().is_some() {
            return Err(
                "has a bad suffix: the order is one of - | +, then &, then ice from 1 to 3"
                    .to_owned(),
            );
        }
        self.board.set_piece(cell, piece);
        Ok(())
    }
}

fn obstacle(token: &str) -> Result<Obstacle, &'static str> {
    Obstacle::all().find(|it| it.rules().token == token).ok_or(match token.chars().next() {
        Some('U') => "is not a stocking: write U, a tile's letter and 1 to 3, as in UB2",
        Some('V' | 'F') => "is not a chimney or a fireplace: write V1 to V4, or F1 to F4",
        Some('_' | '#' | '%' | '~' | 'H' | 'M' | 'Z') => {
            "is not a cell: a gap or an obstacle takes no suffix"
        }
        _ => "is not a cell: start with one of . B C T L G S * P # %% % ~ H U V F M Z _",
    })
}

fn measure(grid: &[Vec<&str>]) -> Result<(usize, usize), LevelError> {
    let sides = MIN_SIDE..=MAX_SIDE;
    let height = grid.len();
    if !sides.contains(&height) {
        let cause = format!("has {height} rows; a board has {MIN_SIDE} to {MAX_SIDE}");
        return Err(LevelError::new("board", cause));
    }
    // Blaming the rows that differ from most finds the typo even when it is in the first.
    let rows_of = |width: &usize| grid.iter().filter(|row| row.len() == *width).count();
    let width = grid.iter().rev().map(Vec::len).max_by_key(rows_of).unwrap_or_default();
    if let Some(row) = grid.iter().position(|row| row.len() != width) {
        let cause = format!("has {} cells, but other rows have {width}", grid[row].len());
        return Err(LevelError::new(format!("board, row {}", row + 1), cause));
    }
    if !sides.contains(&width) {
        let cause = format!(
            "has {width} columns; a board has {MIN_SIDE} to {MAX_SIDE}, with spaces between cells"
        );
        return Err(LevelError::new("board", cause));
    }
    Ok((width, height))
}

pub(super) fn error_at(cell: Cell, cause: impl fmt::Display) -> LevelError {
    LevelError::new(format!("board, row {}, cell {cell}", cell.row() + 1), cause)
}

impl Board {
    /// Reads a position exactly as [`Board::to_rows`] writes it.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, LevelError> {
        let drawing = Drawing::parse(rows)?;
        match drawing.random_cells.first() {
            Some(cell) => Err(error_at(cell, "is random, but a position names every tile")),
            None => Ok(drawing.board),
        }
    }

    pub fn to_rows(&self) -> Vec<String> {
        let line = |row: usize| {
            let tokens = (0..self.width()).map(|column| self.token(Cell::new(column, row)));
            let padded: Vec<String> = tokens.map(|token| format!("{token:2}")).collect();
            padded.join(" ").trim_end().to_owned()
        };
        (0..self.height()).map(line).collect()
    }

    fn token(&self, cell: Cell) -> String {
        if !self.cells().contains(cell) {
            return "_".to_owned();
        }
        let content = match (self.obstacle(cell), self.piece(cell)) {
            (Some(obstacle), _) => obstacle.rules().token.to_owned(),
            (_, Some(Piece::Tile(tile))) => tile.to_string(),
            (_, Some(Piece::Ribboned(tile))) => format!("{tile}&"),
            (_, Some(Piece::Present)) => "P".to_owned(),
            (_, None) => "o".to_owned(),
        };
        match self.ice_layers(cell) {
            0 => content,
            layers => format!("{content}{layers}"),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Colored(color, power) = *self else { return f.write_str("*") };
        write!(f, "{}", COLOR_LETTERS[color as usize])?;
        let mark = POWER_MARKS.iter().find(|(_, known)| power == *known);
        mark.map_or(Ok(()), |(mark, _)| write!(f, "{mark}"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{}\n", self.to_rows().join("\n"))
    }
}
