//! The daily puzzles. Each is a level whose id holds its date, so its stars, its coins and the
//! streak all come from the ordinary records.

use std::iter::successors;

use chrono::{Datelike, NaiveDate};

use super::codex::blueprints;
use super::profile::Profile;
use crate::any_level::{AnyLevel, GameId};
use crate::{car, christmas};

const ID_PREFIX: &str = "daily-";

fn id(day: NaiveDate) -> String {
    format!("{ID_PREFIX}{day}")
}

/// The day that a daily puzzle was made for.
pub fn daily_day(level: &AnyLevel) -> Option<NaiveDate> {
    level.id()?.strip_prefix(ID_PREFIX)?.parse().ok()
}

pub fn daily_level(game: GameId, day: NaiveDate) -> AnyLevel {
    let seed = day.num_days_from_ce().unsigned_abs().into();
    let (id, name) = (id(day), day.format("%-d %B %Y").to_string());
    match game {
        GameId::Christmas => christmas::daily_level(seed, &id, &name).into(),
        GameId::Car => car::daily_level(blueprints(), seed, &id, &name).into(),
    }
}

impl Profile {
    pub fn daily_stars(&self, game: GameId, day: NaiveDate) -> u8 {
        self.record_by_id(game, &id(day)).stars
    }

    /// Days won in a row. Today does not break it until it is over.
    pub fn streak(&self, game: GameId, today: NaiveDate) -> usize {
        let is_won = |day: &NaiveDate| self.daily_stars(game, *day) > 0;
        let before = successors(today.pred_opt(), NaiveDate::pred_opt).take_while(is_won).count();
        before + usize::from(is_won(&today))
    }
}
