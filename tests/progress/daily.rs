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
        AnyLevel::Christmas(level) => json!(level)["board"].to_string(),
        AnyLevel::Car(level) => json!(level)["vehicles"].to_string(),
    }
}

#[test]
fn every_day_of_a_year_has_its_own_puzzle_which_its_solution_wins_with_three_stars() {
    let days: Vec<_> = day("2026-12-01").iter_days().take(366).collect();
    for game in [GameId::Christmas, GameId::Car] {
        let won = |&day: &NaiveDate| {
            let (level, mut progress) = (daily_level(game, day), Progress::default());
            win_any(&mut progress, &level);
            assert_eq!(progress.profile.daily_stars(game, day), 3, "{day}");
            picture(&level)
        };
        assert!(days.par_iter().map(won).collect::<HashSet<_>>().len() >= 360);
    }
}

/// Players on two releases must get the same puzzle.
#[test]
fn a_days_puzzles_are_those_in_the_fixture() {
    let levels = [GameId::Christmas, GameId::Car].map(|game| daily_level(game, day("2026-12-25")));
    let files = json!([levels[0].as_christmas(), levels[1].as_car()]);
    let fixture: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/daily.json")).unwrap();
    assert_eq!(files, fixture, "{files}");
}

#[test]
fn a_streak_counts_days_in_a_row_for_one_game_and_a_day_pays_in_full_once() {
    let mut progress = Progress::default();
    let coins =
        ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01", "2027-01-01"].map(|text| {
            win_any(&mut progress, &daily_level(GameId::Car, day(text)));
            progress.reward().unwrap().coins
        });
    assert_eq!(coins, [55, 55, 55, 55, 10]);
    let streak = |game, today| progress.profile.streak(game, day(today));
    let streaks =
        ["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| streak(GameId::Car, today));
    assert_eq!((streaks, streak(GameId::Christmas, "2027-01-01")), ([3, 3, 0], 0));
}

/// Every eleventh day for three years.
#[test]
fn so_are_the_solutions_and_stars_of_a_hundred_other_days() {
    let fixture = include_str!("../fixtures/daily-solutions.txt");
    let line = |day: NaiveDate| {
        let [board, lot] = [GameId::Christmas, GameId::Car].map(|game| daily_level(game, day));
        let (swaps, drives) =
            (&json!(board.as_christmas())["solution"], &json!(lot.as_car())["solution"]);
        format!("{day} {:?} {swaps} {:?} {drives}", board.star_scores(), lot.star_scores())
    };
    let days: Vec<NaiveDate> = day("2026-12-01").iter_days().step_by(11).take(100).collect();
    let lines: Vec<String> = days.into_par_iter().map(line).collect();
    assert!(lines.iter().eq(fixture.lines()), "{}", lines.join("\n"));
}
