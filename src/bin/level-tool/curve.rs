//! How hard the bots should find each level.

use std::ops::RangeInclusive;
use std::path::Path;

use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::car;
use tinsel_traffic::difficulty::Difficulty;

use crate::play::BotName;
use crate::rate::LevelRating;
use crate::rating::Rating;

/// Ordinary and hard levels get harder up to this one.
const LAST_OF_CLIMB: f64 = 200.0;
/// From here on, a car lot must be cleared by planning further than one set.
const FIRST_LATE_LOT: u32 = 91;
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

pub fn faults(path: &Path, level: &AnyLevel, rating: &LevelRating) -> Vec<String> {
    match level {
        AnyLevel::Christmas(_) => {
            christmas_faults(rating.difficulty, &rating.random, &rating.expert)
        }
        AnyLevel::Car(level) => {
            let is_late = number(path) >= Some(FIRST_LATE_LOT) && level.goal() == car::Goal::Clear;
            car_faults(rating, is_late)
        }
    }
}

fn car_faults(rating: &LevelRating, is_late: bool) -> Vec<String> {
    let greedy = rating.greedy.win_rate;
    let planner = rating.planner.as_ref().map_or(0.0, |planner| planner.win_rate);
    those_found([
        (rating.expert.win_rate < 1.0, "the expert loses".into()),
        (
            rating.difficulty == Difficulty::Opening && greedy < 0.8,
            "the greedy bot should win 80% or more".into(),
        ),
        (is_late && greedy > 0.25, "the greedy bot should win 25% or less".into()),
        (is_late && planner > 0.25, "the planner should win 25% or less".into()),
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
