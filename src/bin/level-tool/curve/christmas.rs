//! The Christmas curve. It is set for the greedy bot, which is the nearest to a casual player.

use std::ops::RangeInclusive;
use std::path::Path;

use tinsel_traffic::christmas::Level;
use tinsel_traffic::difficulty::Difficulty;

use super::{mean, number, those_found};
use crate::rate::LevelRating;

/// Levels get harder from the first of these to the second.
const CLIMB: (f64, f64) = (30.0, 105.0);
/// Stretches of the campaign, each with the percentage that the greedy bot must win over all of it.
const STRETCHES: [(RangeInclusive<u32>, RangeInclusive<u32>); 4] =
    [(1..=10, 90..=100), (11..=40, 72..=80), (41..=100, 60..=72), (101..=200, 50..=60)];
/// In percentage points, over each stretch after the opening.
const EXPERTS_LEAST_LEAD: f64 = 15.0;
/// Of the greedy bot's wins in the opening.
const LEAST_THREE_STARS: f64 = 0.75;
const MOST_MEAN_SHUFFLES: f64 = 0.5;

/// The greedy bot's win rate to tune for.
pub fn aim(level: &Level, path: &Path) -> f64 {
    let (start, end) = CLIMB;
    let climbed =
        number(path).map_or(0.5, |it| ((f64::from(it) - start) / (end - start)).clamp(0.0, 1.0));
    let (early, late) = match level.difficulty() {
        Difficulty::Opening => (0.96, 0.96),
        Difficulty::Introduction => (0.9, 0.88),
        Difficulty::Breather => (0.86, 0.69),
        // People take longer over a swap than the bots' two seconds.
        Difficulty::Ordinary if level.limit().is_timed() => (0.86, 0.72),
        Difficulty::Ordinary => (0.78, 0.55),
        Difficulty::Hard => (0.55, 0.31),
    };
    early + (late - early) * climbed
}

/// The percentage that the greedy bot must win.
fn band(difficulty: Difficulty) -> RangeInclusive<f64> {
    match difficulty {
        Difficulty::Opening => 90.0..=100.0,
        Difficulty::Introduction => 80.0..=100.0,
        Difficulty::Breather => 55.0..=95.0,
        Difficulty::Ordinary => 35.0..=95.0,
        Difficulty::Hard => 15.0..=65.0,
    }
}

pub fn faults(rating: &LevelRating) -> Vec<String> {
    let LevelRating { difficulty, random, greedy, expert, .. } = rating;
    let (band, wins) = (band(*difficulty), (greedy.win_rate * 100.0).round());
    let is_opening = *difficulty == Difficulty::Opening;
    let three_stars = f64::from(greedy.stars[2]) / f64::from(greedy.stars.iter().sum::<u32>());
    let shuffles = greedy.mean_shuffles.max(expert.mean_shuffles);
    those_found([
        (
            !band.contains(&wins),
            format!("the greedy bot wins {wins}%, not {}-{}%", band.start(), band.end()),
        ),
        (
            is_opening && three_stars < LEAST_THREE_STARS,
            format!("only {:.0}% of the greedy bot's wins earn three stars", three_stars * 100.0),
        ),
        (
            !is_opening && 2.0 * random.win_rate >= greedy.win_rate,
            "the random bot wins at least half as often as the greedy one".to_owned(),
        ),
        (
            !is_opening && expert.win_rate <= greedy.win_rate,
            "the expert wins no more often than the greedy bot".to_owned(),
        ),
        (
            random.stuck + greedy.stuck + expert.stuck > 0,
            "some games end with no swap left".to_owned(),
        ),
        (
            shuffles > MOST_MEAN_SHUFFLES,
            format!("the board is shuffled {shuffles:.1} times a game"),
        ),
    ])
}

/// A stretch is judged only if all of it was rated.
pub fn campaign_faults(numbered: &[(u32, &LevelRating)]) -> Vec<String> {
    let faults = |(numbers, band): (RangeInclusive<u32>, RangeInclusive<u32>)| {
        let within = numbered.iter().filter(|(number, _)| numbers.contains(number));
        let ratings: Vec<&LevelRating> = within.map(|&(_, rating)| rating).collect();
        if ratings.len() < numbers.clone().count() {
            return Vec::new();
        }
        let greedy = (100.0 * mean(&ratings, |it| it.greedy.win_rate)).round();
        let expert = (100.0 * mean(&ratings, |it| it.expert.win_rate)).round();
        let (first, last) = numbers.into_inner();
        let start = format!("on levels {first} to {last}, the greedy bot wins {greedy}%");
        those_found([
            (
                !band.contains(&(greedy as u32)),
                format!("{start}, not {}-{}%", band.start(), band.end()),
            ),
            (
                first > 1 && expert - greedy < EXPERTS_LEAST_LEAD,
                format!("{start}, and the expert only {expert}%"),
            ),
        ])
    };
    STRETCHES.into_iter().flat_map(faults).collect()
}
