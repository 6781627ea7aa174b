//! `level-tool puzzles`

use rayon::prelude::*;
use serde_json::json;
use tinsel_traffic::progress::blueprints;
use tinsel_traffic::{car, christmas};

use crate::limits::puzzles;

#[derive(Clone, Copy, clap::ValueEnum)]
enum GameName {
    Christmas,
    Car,
}

#[derive(clap::Args)]
pub struct Options {
    game: GameName,
    /// The first puzzle's seed; the rest count up from it. An endless level's seed is its number.
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u32,
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = puzzles())]
    count: u32,
}

pub fn run(options: &Options) -> Result<String, String> {
    let line = |seed: u64| {
        let id = format!("puzzle-{seed}");
        match options.game {
            GameName::Christmas => {
                format!("{}\n", json!(christmas::random_level(seed, &id, "Puzzle")))
            }
            GameName::Car => format!("{}\n", json!(car::random_level(blueprints(), seed, &id))),
        }
    };
    let first = u64::from(options.seed);
    Ok((first..first + u64::from(options.count)).into_par_iter().map(line).collect())
}
