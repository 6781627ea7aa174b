//! How both games write places and lists of moves. Cells are named as on a spreadsheet: `a1` is
//! top left. Columns and rows count from zero in here, and `side` is the most there can be.

use std::fmt;
use std::str::FromStr;

pub fn write_cell(f: &mut fmt::Formatter<'_>, column: usize, row: usize) -> fmt::Result {
    write!(f, "{}{}", column_letter(column), row + 1)
}

pub fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

pub fn parse_cell(name: &str, side: usize) -> Option<(usize, usize)> {
    let (letter, number) = name.split_at_checked(1)?;
    Some((parse_column(letter, side)?, parse_row(number, side)?))
}

pub fn parse_column(letter: &str, side: usize) -> Option<usize> {
    let &[letter] = letter.as_bytes() else { return None };
    Some(usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a')))
        .filter(|&column| column < side)
}

pub fn parse_row(number: &str, side: usize) -> Option<usize> {
    let row: usize = number.parse().ok().filter(|_| !number.starts_with('+'))?;
    (1..=side).contains(&row).then(|| row - 1)
}

/// Reads moves separated by spaces or commas.
pub fn parse_moves<M: FromStr>(text: &str) -> Result<Vec<M>, M::Err> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    words.filter(|word| !word.is_empty()).map(str::parse).collect()
}

/// Writes cells or moves with spaces between them.
pub fn join(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
