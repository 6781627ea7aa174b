//! The curve of Car Match. It is set for the planner, who looks one set ahead.

use std::ops::RangeInclusive;

use tinsel_traffic::car;
use tinsel_traffic::difficulty::Difficulty;

use super::{mean, those_found};
use crate::rate::LevelRating;

/// From here on, the car lots are judged together too, if at least so many of them are rated.
const FIRST_LATE_LOT: u32 = 41;
const FEWEST_LATE_LOTS: usize = 40;
const LATE_PLANNER_WINS: RangeInclusive<f64> = 0.5..=0.85;
const PLANNERS_LEAST_LEAD: f64 = 0.2;
const MOST_EARLY_DEFEATS: f64 = 0.1;

fn planner_wins(rating: &LevelRating) -> f64 {
    rating.planner.as_ref().map_or(0.0, |planner| planner.win_rate)
}

pub fn faults(level: &car::Level, rating: &LevelRating) -> Vec<String> {
    let least = if rating.difficulty == Difficulty::Hard { 15 } else { 40 };
    let early_defeats = car::early_defeats(level, 0..rating.greedy.games as u64);
    those_found([
        (rating.expert.win_rate < 1.0, "the expert loses".into()),
        (
            rating.difficulty == Difficulty::Opening && rating.greedy.win_rate < 0.8,
            "the greedy bot should win 80% or more".into(),
        ),
        (
            planner_wins(rating) < f64::from(least) / 100.0,
            format!("the planner should win {least}% or more"),
        ),
        (
            early_defeats > MOST_EARLY_DEFEATS,
            format!(
                "the greedy bot loses {:.0}% of its games before its second set",
                early_defeats * 100.0
            ),
        ),
    ])
}

/// Of the later lots as a whole.
pub fn campaign_faults(numbered: &[(u32, &LevelRating)]) -> Vec<String> {
    let late = numbered.iter().filter(|(number, _)| *number >= FIRST_LATE_LOT);
    let late: Vec<&LevelRating> = late.map(|&(_, rating)| rating).collect();
    if late.len() < FEWEST_LATE_LOTS {
        return Vec::new();
    }
    let (planner, greedy) = (mean(&late, planner_wins), mean(&late, |it| it.greedy.win_rate));
    let [planners, greedys, low, high] =
        [planner, greedy, *LATE_PLANNER_WINS.start(), *LATE_PLANNER_WINS.end()]
            .map(|it| (it * 100.0).round());
    let start = format!("from lot {FIRST_LATE_LOT} on, the planner wins {planners}%");
    those_found([
        (!LATE_PLANNER_WINS.contains(&planner), format!("{start}, not {low}-{high}%")),
        (
            planner - greedy < PLANNERS_LEAST_LEAD,
            format!("{start}, and the greedy bot as much as {greedys}%"),
        ),
    ])
}
