//! `level-tool solve`

use std::path::PathBuf;

use serde_json::json;
use tinsel_traffic::christmas::Solution;

use crate::files::{blame, load};

#[derive(clap::Args)]
pub struct Options {
    /// The level to solve
    file: PathBuf,
    /// How many seeds to try, from 0
    #[arg(long, default_value_t = 2000, value_name = "N")]
    games: u64,
}

pub fn run(options: &Options) -> Result<String, String> {
    let level = load(&options.file)?;
    let solution = Solution::search(&level, 0..options.games).ok_or_else(|| {
        let problem =
            format!("stars: the greedy bot earned three in none of {} games", options.games);
        blame(&options.file, problem)
    })?;
    crate::json(&json!({"solution": solution.to_string(), "solution_seed": solution.seed}))
}
