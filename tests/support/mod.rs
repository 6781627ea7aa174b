//! Levels for tests. Christmas boards are drawn on a background that has no match.

#![allow(dead_code, reason = "each test program uses its own part")]

use serde_json::{Value, json};
use tinsel_traffic::any_level::{AnyLevel, GameId};
use tinsel_traffic::car;
use tinsel_traffic::christmas::{Bot, Event, Game, HeadStart, Level, Move, Silent};
use tinsel_traffic::progress::{Campaign, Origin, Progress};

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
    let level = json!({
        "version": 1, "game": "christmas", "name": "Test", "colors": 6, "moves": 10,
        "goals": {"score": 900_000_000}, "stars": [1000, 20_000, 900_000_000],
        "board": board.iter().map(AsRef::as_ref).collect::<Vec<_>>(),
    });
    with_fields(level, fields)
}

/// `vehicles` are separated by commas. The lot is 6x6, with exits all along its east side.
pub fn lot_json(vehicles: &str, fields: Value) -> Value {
    let level = json!({
        "version": 1, "game": "car", "name": "Test", "size": [6, 6], "exits": {"east": "all"},
        "moves": 30, "goal": "clear", "stars": [0, 6000, 7000],
        "vehicles": vehicles.split(',').map(str::trim).collect::<Vec<_>>(),
    });
    with_fields(level, fields)
}

pub fn lot(vehicles: &str, fields: Value) -> car::Level {
    car::Level::parse(&lot_json(vehicles, fields).to_string()).unwrap()
}

/// One kind to a row from the top, nose to tail in columns d to f.
pub fn queues(kinds: &[&str]) -> String {
    let row = |(row, kind): (usize, &&str)| {
        ["d", "e", "f"].map(|column| format!("{column}{} {kind} east", row + 1))
    };
    kinds.iter().enumerate().flat_map(row).collect::<Vec<_>>().join(",")
}

fn with_fields(mut level: Value, fields: Value) -> Value {
    let object = level.as_object_mut().unwrap();
    object.extend(fields.as_object().unwrap().clone());
    object.retain(|_, value| !value.is_null());
    level
}

pub fn christmas_levels() -> Vec<Level> {
    Campaign::of(GameId::Christmas)
        .levels()
        .iter()
        .filter_map(AnyLevel::as_christmas)
        .cloned()
        .collect()
}

pub fn car_levels() -> Vec<car::Level> {
    Campaign::of(GameId::Car).levels().iter().filter_map(AnyLevel::as_car).cloned().collect()
}

/// Plays the first `count` swaps of a level's stored solution.
pub fn follow_solution(progress: &mut Progress, level: &Level, count: usize) {
    let solution = level.solution().unwrap();
    progress.start_christmas_level(
        level.clone(),
        Origin::Campaign,
        solution.seed,
        HeadStart::default(),
    );
    for &swap in solution.swaps.iter().take(count) {
        progress.play(swap.into(), &mut Silent).unwrap();
    }
}

pub fn win(progress: &mut Progress, level: &Level) {
    follow_solution(progress, level, usize::MAX);
}

/// Leaves the defeat on the screen.
pub fn lose(progress: &mut Progress, level: &Level) {
    progress.start_christmas_level(level.clone(), Origin::Campaign, 1, HeadStart::default());
    let mut game = progress.board_game().unwrap().clone();
    for swap in Bot::Random.finish(&mut game, 1) {
        progress.play(swap.into(), &mut Silent).unwrap();
    }
    assert!(progress.christmas_attempt().unwrap().extension_price().is_some());
}

pub fn win_any(progress: &mut Progress, level: &AnyLevel) {
    match level {
        AnyLevel::Christmas(level) => win(progress, level),
        AnyLevel::Car(level) => {
            progress.start_car_level((**level).clone(), Origin::Campaign);
            for &chosen in level.solution().unwrap() {
                progress.drive(chosen, &mut |_| {}).unwrap();
            }
        }
    }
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
