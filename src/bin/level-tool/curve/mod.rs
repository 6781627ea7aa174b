//! How hard the bots should find each level, and each campaign as a whole.

mod car;
pub mod christmas;

use std::path::{Path, PathBuf};

use tinsel_traffic::any_level::{AnyLevel, GameId};

use crate::rate::LevelRating;

pub fn faults(level: &AnyLevel, rating: &LevelRating) -> Vec<String> {
    match level {
        AnyLevel::Christmas(_) => christmas::faults(rating),
        AnyLevel::Car(level) => car::faults(level, rating),
    }
}

pub fn campaign_faults(levels: &[(PathBuf, AnyLevel)], ratings: &[LevelRating]) -> Vec<String> {
    let numbered = |game: GameId| -> Vec<(u32, &LevelRating)> {
        let rated = levels.iter().zip(ratings).filter(|((_, level), _)| level.game() == game);
        rated.filter_map(|((path, _), rating)| Some((number(path)?, rating))).collect()
    };
    [
        christmas::campaign_faults(&numbered(GameId::Christmas)),
        car::campaign_faults(&numbered(GameId::Car)),
    ]
    .concat()
}

/// A level's number is its file's name.
fn number(path: &Path) -> Option<u32> {
    path.file_stem()?.to_str()?.parse().ok()
}

fn mean(ratings: &[&LevelRating], wins: fn(&LevelRating) -> f64) -> f64 {
    ratings.iter().copied().map(wins).sum::<f64>() / ratings.len() as f64
}

fn those_found(faults: impl IntoIterator<Item = (bool, String)>) -> Vec<String> {
    faults.into_iter().filter_map(|(is_so, fault)| is_so.then_some(fault)).collect()
}
