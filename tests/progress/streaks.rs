//! Runs of daily puzzles, and their prizes.

use chrono::{Days, NaiveDate};
use serde_json::json;
use tinsel_traffic::any_level::GameId::{Car, Christmas};
use tinsel_traffic::progress::Progress;
use tinsel_traffic::save::import;

use crate::saving::reloaded;

fn day(number: u64) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, 20).unwrap() + Days::new(number)
}

/// With no coins.
fn won(days: impl IntoIterator<Item = u64>) -> Progress {
    let mut save = json!({"version": 1, "profile": Progress::default().profile});
    save["profile"]["coins"] = json!(0);
    for number in days {
        save["profile"]["car"][format!("daily-{}", day(number))] =
            json!({"stars": 1, "best_score": 1});
    }
    import(save.to_string().as_bytes()).unwrap()
}

fn collect(progress: &mut Progress) -> u32 {
    let before = progress.profile.coins;
    progress.profile.collect_streak_prizes(Car);
    *progress = reloaded(progress);
    progress.profile.coins - before
}

#[test]
fn one_missed_day_in_a_week_is_forgiven_but_not_two() {
    let streak = |days: &[u64], today| won(days.iter().copied()).profile.streak(Car, day(today));
    assert_eq!([3, 4, 5].map(|today| streak(&[0, 1, 2], today)), [3, 3, 0]);
    assert_eq!(streak(&[0, 2, 3], 3), 3);
    assert_eq!(streak(&[0, 3], 3), 1);
    assert_eq!(streak(&[0, 2, 3, 4, 5, 6, 8], 8), 1);
    assert_eq!(streak(&[0, 2, 3, 4, 5, 6, 7, 9], 9), 8);
    assert_eq!(won([0, 1]).profile.streak(Christmas, day(1)), 0);
}

#[test]
fn days_3_7_14_and_30_each_pay_once_and_then_come_round_again() {
    let mut progress = won([]);
    let paid: Vec<(u64, u32)> = (1..=40)
        .map(|count| {
            progress.merge(&won(0..count));
            (count, collect(&mut progress) + collect(&mut progress))
        })
        .filter(|&(_, coins)| coins > 0)
        .collect();
    assert_eq!(paid, [(3, 50), (7, 100), (14, 200), (30, 500), (33, 50), (37, 100)]);
}

#[test]
fn mending_a_run_or_merging_two_devices_pays_nothing_a_second_time() {
    let mut progress = won([0, 1, 2, 5, 6, 7]);
    assert_eq!(collect(&mut progress), 100);
    progress.merge(&won([3, 4]));
    assert_eq!((collect(&mut progress), progress.profile.streak(Car, day(7))), (100, 8));
    let mut other = won(0..8);
    other.merge(&progress);
    assert_eq!(collect(&mut other), 0);
}
