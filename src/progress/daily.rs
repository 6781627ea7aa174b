//! The daily puzzles. They are stored, so that no change to a bot, a blueprint or a generator can
//! alter a date's. Each is a level whose id holds its date, so its stars and coins are ordinary records.

use std::sync::LazyLock;

use chrono::NaiveDate;
use serde_json::Value;

use super::profile::Profile;
use crate::any_level::{AnyLevel, GameId};

const ID_PREFIX: &str = "daily-";
/// The day of each list's first line. After its last, a list begins again.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 1).unwrap();

/// By game. The build script deflates them.
static LISTS: [LazyLock<String>; 2] = [
    LazyLock::new(|| {
        inflated(include_bytes!(concat!(env!("OUT_DIR"), "/levels/daily/christmas.jsonl")))
    }),
    LazyLock::new(|| inflated(include_bytes!(concat!(env!("OUT_DIR"), "/levels/daily/car.jsonl")))),
];

fn inflated(list: &[u8]) -> String {
    let bytes = miniz_oxide::inflate::decompress_to_vec(list).expect("it was deflated");
    String::from_utf8(bytes).expect("a list is text")
}

fn id(day: NaiveDate) -> String {
    format!("{ID_PREFIX}{day}")
}

fn day_of(id: &str) -> Option<NaiveDate> {
    id.strip_prefix(ID_PREFIX)?.parse().ok()
}

/// The day that a daily puzzle is for.
pub fn daily_day(level: &AnyLevel) -> Option<NaiveDate> {
    day_of(level.id()?)
}

/// Panics if its line is bad, which the tests rule out.
pub fn daily_level(game: GameId, day: NaiveDate) -> AnyLevel {
    let lines: Vec<&str> = LISTS[game as usize].lines().collect();
    let index = (day - FIRST_DAY).num_days().rem_euclid(lines.len() as i64) as usize;
    let mut file: Value = serde_json::from_str(lines[index]).expect("a daily's line is JSON");
    (file["id"], file["name"]) = (id(day).into(), day.format("%-d %B %Y").to_string().into());
    AnyLevel::from_bytes(file.to_string().as_bytes()).expect("a daily's line is a level")
}

impl Profile {
    pub fn daily_stars(&self, game: GameId, day: NaiveDate) -> u8 {
        self.record_by_id(game, &id(day)).stars
    }

    /// In order.
    pub(super) fn days_won(&self, game: GameId) -> impl Iterator<Item = NaiveDate> {
        self.ids_won(game).filter_map(day_of)
    }
}
