//! `level-tool bench`

use std::time::{Duration, Instant};

use serde_json::json;
use tinsel_traffic::christmas::{Bot, Game, Level};

const DURATION: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Options {
    /// Print JSON instead of a sentence
    #[arg(long)]
    json: bool,
}

/// Times whole games: the deal, listing the legal swaps, and every cascade.
pub fn run(options: &Options) -> Result<String, String> {
    let unwinnable = json!({
        "version": 1, "game": "christmas", "name": "Bench", "colors": 6, "moves": 30,
        "goals": {"score": 1_000_000_000}, "stars": [1, 2, 3],
        "board": vec![". . . . . . . . ."; 9],
    });
    let level = Level::parse(&unwinnable.to_string()).map_err(|error| error.to_string())?;
    let (mut games, mut moves) = (0, 0);
    let start = Instant::now();
    while start.elapsed() < DURATION {
        moves += Bot::Random.finish(&mut Game::new(&level, games), games).len();
        games += 1;
    }
    let rate = (moves as f64 / start.elapsed().as_secs_f64()) as u64;
    if options.json {
        crate::json(&json!({"christmas_moves_per_second": rate, "games": games, "moves": moves}))
    } else {
        Ok(format!("Christmas Match 3: {rate} moves a second ({moves} moves in {games} games)\n"))
    }
}
