use std::collections::HashSet;

use chrono::NaiveDate;
use rayon::prelude::*;
use serde_json::json;
use tinsel_traffic::any_level::{AnyLevel, GameId};
use tinsel_traffic::progress::{Progress, daily_level};

use crate::support::win_any;

fn day(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

fn picture(level: &AnyLevel) -> String {
    match level {
        AnyLevel::Christmas(level) => ["board", "men", "lights", "conveyors", "goals"]
            .map(|it| json!(level)[it].to_string())
            .concat(),
        AnyLevel::Car(level) => json!(level)["vehicles"].to_string(),
    }
}

#[test]
fn every_day_of_the_lists_has_its_own_puzzle_which_its_solution_wins_with_three_stars() {
    let days: Vec<_> = day("2026-12-01").iter_days().take(728).collect();
    for game in [GameId::Christmas, GameId::Car] {
        let won = |&day: &NaiveDate| {
            let (level, mut progress) = (daily_level(game, day), Progress::default());
            win_any(&mut progress, &level);
            assert_eq!(progress.profile.daily_stars(game, day), 3, "{day}");
            picture(&level)
        };
        assert!(days.par_iter().map(won).collect::<HashSet<_>>().len() >= 680);
    }
}

#[test]
fn a_day_pays_in_full_once() {
    let mut progress = Progress::default();
    let coins = ["2026-12-31", "2027-01-01", "2027-01-01"].map(|text| {
        win_any(&mut progress, &daily_level(GameId::Car, day(text)));
        progress.reward().unwrap().coins
    });
    assert_eq!(coins, [55, 55, 10]);
}

/// Players on two releases must get the same puzzle. The days are spread over six years, both sides of the lists.
#[test]
fn a_hundred_days_have_the_solutions_and_stars_in_the_fixture() {
    let fixture = include_str!("../fixtures/daily-solutions.txt");
    let line = |day: NaiveDate| {
        let [board, lot] = [GameId::Christmas, GameId::Car].map(|game| daily_level(game, day));
        let (swaps, drives) =
            (&json!(board.as_christmas())["solution"], &json!(lot.as_car())["solution"]);
        format!("{day} {:?} {swaps} {:?} {drives}", board.star_scores(), lot.star_scores())
    };
    let lines: Vec<String> =
        day("2025-12-01").iter_days().step_by(23).take(100).map(line).collect();
    assert!(lines.iter().eq(fixture.lines()), "{}", lines.join("\n"));
}
