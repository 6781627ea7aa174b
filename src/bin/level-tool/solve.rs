//! `level-tool solve`

use std::path::PathBuf;

use serde_json::{Value, json};
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::car::{self, Line, Search, Step, Verdict};
use tinsel_traffic::christmas::{self, Solution};
use tinsel_traffic::notation::join;

use crate::files::{blame, load};
use crate::limits::{effort, games};

#[derive(clap::Args)]
pub struct Options {
    /// The level to solve
    file: PathBuf,
    /// Christmas: how many seeds to try, from 0
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = games())]
    games: u32,
    /// Car: how many positions to look at
    #[arg(long, default_value_t = 5_000_000, value_name = "N", value_parser = effort())]
    effort: usize,
    /// Print JSON instead of the moves and a line about them
    #[arg(long)]
    json: bool,
}

/// What was found, as JSON and as words.
struct Found(Value, String);

pub fn run(options: &Options) -> Result<String, String> {
    let found = match load(&options.file)? {
        AnyLevel::Christmas(level) => solve_christmas(&level, options.games),
        AnyLevel::Car(level) => solve_car(&level, options.effort),
    };
    let Found(fields, words) = found.map_err(|problem| blame(&options.file, problem))?;
    if options.json { crate::json(&fields) } else { Ok(words) }
}

fn solve_christmas(level: &christmas::Level, games: u32) -> Result<Found, String> {
    let solution = Solution::search(level, 0..games.into())
        .ok_or_else(|| format!("stars: the expert earned three in none of {games} games"))?;
    Ok(Found(
        json!({"solution": solution.to_string(), "solution_seed": solution.seed}),
        format!("{solution}\nthree stars with seed {}\n", solution.seed),
    ))
}

pub fn winning_line(search: Search, effort: usize) -> Result<Line, String> {
    match search.run() {
        Verdict::Won(line) => Ok(line),
        Verdict::Lost => Err("goal: lost; no line of play can meet it".to_owned()),
        Verdict::Unknown => {
            Err(format!("goal: unknown; no win was found with an --effort of {effort} positions"))
        }
    }
}

fn solve_car(level: &car::Level, effort: usize) -> Result<Found, String> {
    let line = winning_line(Search::new(&car::Game::new(level), effort), effort)?;
    let steps: Vec<Step> = line.moves.iter().copied().map(Step::Move).collect();
    let stars = car::Game::replay(level, &steps).map_err(|error| error.to_string())?.stars();
    let (solution, score) = (join(&line.moves), line.score);
    let rank = if line.is_best { "the best there is" } else { "the best found" };
    Ok(Found(
        json!({"solution": solution, "score": score, "stars": stars, "is_best": line.is_best}),
        format!("{solution}\nwon: score {score}, stars {stars}, {rank}\n"),
    ))
}
