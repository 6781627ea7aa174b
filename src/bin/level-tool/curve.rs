//! How hard the bots should find each level.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::car;
use tinsel_traffic::difficulty::Difficulty;

use crate::play::BotName;
use crate::rate::LevelRating;
use crate::rating::Rating;

/// Ordinary and hard levels get harder up to this one.
const LAST_OF_CLIMB: f64 = 200.0;
/// From here on, the car lots are judged together too, if at least so many of them are rated.
const FIRST_LATE_LOT: u32 = 41;
const FEWEST_LATE_LOTS: usize = 40;
const LATE_PLANNER_WINS: RangeInclusive<f64> = 0.5..=0.85;
const PLANNERS_LEAST_LEAD: f64 = 0.2;
const MOST_EARLY_DEFEATS: f64 = 0.1;
const MOST_MEAN_SHUFFLES: f64 = 0.5;

/// Where the Christmas expert's win rate must lie.
fn band(difficulty: Difficulty) -> RangeInclusive<f64> {
    match difficulty {
        Difficulty::Opening => 0.9..=1.0,
        Difficulty::Breather | Difficulty::Ordinary => 0.5..=0.85,
        Difficulty::Hard => 0.2..=0.45,
    }
}

/// A level's number is its file's name.
fn number(path: &Path) -> Option<u32> {
    path.file_stem()?.to_str()?.parse().ok()
}

/// Whose win rate to tune, and to what. The opening is for beginners, so the greedy bot sets it.
pub fn aim(difficulty: Difficulty, path: &Path) -> (BotName, f64) {
    let climb = number(path).map_or(0.5, |number| (f64::from(number) / LAST_OF_CLIMB).min(1.0));
    match difficulty {
        Difficulty::Opening => (BotName::Greedy, 0.93),
        Difficulty::Breather => (BotName::Expert, 0.75),
        Difficulty::Ordinary => (BotName::Expert, 0.71 - 0.10 * climb),
        Difficulty::Hard => (BotName::Expert, 0.35 - 0.04 * climb),
    }
}

pub fn faults(level: &AnyLevel, rating: &LevelRating) -> Vec<String> {
    match level {
        AnyLevel::Christmas(_) => {
            christmas_faults(rating.difficulty, &rating.random, &rating.expert)
        }
        AnyLevel::Car(level) => car_faults(level, rating),
    }
}

fn planner_wins(rating: &LevelRating) -> f64 {
    rating.planner.as_ref().map_or(0.0, |planner| planner.win_rate)
}

fn car_faults(level: &car::Level, rating: &LevelRating) -> Vec<String> {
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

/// Of the later car lots as a whole.
pub fn campaign_faults(levels: &[(PathBuf, AnyLevel)], ratings: &[LevelRating]) -> Vec<String> {
    let is_late = |(path, level): &(PathBuf, AnyLevel)| {
        level.as_car().is_some() && number(path) >= Some(FIRST_LATE_LOT)
    };
    let late: Vec<&LevelRating> =
        levels.iter().zip(ratings).filter(|(it, _)| is_late(it)).map(|(_, it)| it).collect();
    if late.len() < FEWEST_LATE_LOTS {
        return Vec::new();
    }
    let mean = |wins: fn(&LevelRating) -> f64| {
        late.iter().copied().map(wins).sum::<f64>() / late.len() as f64
    };
    let (planner, greedy) = (mean(planner_wins), mean(|it| it.greedy.win_rate));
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

pub fn christmas_faults(difficulty: Difficulty, random: &Rating, expert: &Rating) -> Vec<String> {
    let band = band(difficulty);
    let [low, high] = [band.start(), band.end()].map(|share| share * 100.0);
    let is_luck = difficulty != Difficulty::Opening && 2.0 * random.win_rate >= expert.win_rate;
    those_found([
        (
            !band.contains(&expert.win_rate),
            format!("the expert wins {:.0}%, not {low:.0}-{high:.0}%", expert.win_rate * 100.0),
        ),
        (is_luck, "the random bot wins at least half as often as the expert".to_owned()),
        (random.stuck + expert.stuck > 0, "some games end with no swap left".to_owned()),
        (
            expert.mean_shuffles > MOST_MEAN_SHUFFLES,
            format!("the board is shuffled {:.1} times a game", expert.mean_shuffles),
        ),
    ])
}

fn those_found(faults: impl IntoIterator<Item = (bool, String)>) -> Vec<String> {
    faults.into_iter().filter_map(|(is_so, fault)| is_so.then_some(fault)).collect()
}
