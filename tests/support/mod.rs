//! Levels for tests, drawn on a background that has no match.

#![allow(dead_code, reason = "each test program uses its own part")]

use serde_json::{Value, json};
use tinsel_traffic::christmas::{Event, Game, Level, Move};

/// Its one legal swap, g7-g6, is out of the way of what tests draw.
pub const BACKGROUND: [&str; 7] = [
    "C T L G S C T",
    "L G S C T L G",
    "S C T L G S C",
    "T L G S C T L",
    "G S C T L G S",
    "C T L G B B T",
    "L G S C T L B",
];

pub const RANDOM: [&str; 7] = [". . . . . . ."; 7];

/// The background with some cells replaced: `"b4=B c4=B&2"`.
pub fn drawn(changes: &str) -> Vec<String> {
    let mut grid = BACKGROUND.map(|row| row.split(' ').collect::<Vec<_>>());
    for change in changes.split_whitespace() {
        let (name, token) = change.split_once('=').unwrap();
        let cell: tinsel_traffic::christmas::Cell = name.parse().unwrap();
        grid[cell.row()][cell.column()] = token;
    }
    grid.iter().map(|row| row.join(" ")).collect()
}

/// A level that cannot be won by accident. A null in `fields` removes that field.
pub fn level_json(board: &[impl AsRef<str>], fields: Value) -> Value {
    let mut level = json!({
        "version": 1, "game": "christmas", "name": "Test", "colors": 6, "moves": 10,
        "goals": {"score": 900_000_000}, "stars": [1000, 20_000, 900_000_000],
        "board": board.iter().map(AsRef::as_ref).collect::<Vec<_>>(),
    });
    let object = level.as_object_mut().unwrap();
    object.extend(fields.as_object().unwrap().clone());
    object.retain(|_, value| !value.is_null());
    level
}

pub fn level(board: &[impl AsRef<str>], fields: Value) -> Level {
    Level::parse(&level_json(board, fields).to_string()).unwrap()
}

pub fn game(changes: &str) -> Game {
    game_with(changes, json!({}))
}

pub fn game_with(changes: &str, fields: Value) -> Game {
    Game::new(&level(&drawn(changes), fields), 1)
}

pub fn notation(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn play(game: &mut Game, text: &str) -> Vec<Event> {
    let mut events = Vec::new();
    game.play(notation(text), &mut events).unwrap();
    events
}

pub fn tokens(rows: &[String]) -> Vec<Vec<String>> {
    rows.iter().map(|row| row.split_whitespace().map(str::to_owned).collect()).collect()
}
