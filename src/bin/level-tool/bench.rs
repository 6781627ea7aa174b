//! `level-tool bench`

use std::time::{Duration, Instant};

use serde_json::json;
use tinsel_traffic::any_level::{AnyLevel, GameId};
use tinsel_traffic::car;
use tinsel_traffic::christmas::{Bot, Game, Level};
use tinsel_traffic::progress::Campaign;

const DURATION: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Options {
    /// Print JSON instead of a sentence
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<String, String> {
    let (games, moves, rate) = time_christmas_moves()?;
    let (hint, step) = time_car_hints();
    let [hint, step] = [hint, step].map(|time| (time.as_secs_f64() * 10_000.0).round() / 10.0);
    if options.json {
        return crate::json(&json!({
            "christmas_moves_per_second": rate, "games": games, "moves": moves,
            "car_slowest_hint_ms": hint, "car_slowest_hint_step_ms": step,
        }));
    }
    Ok(format!(
        "Christmas Match 3: {rate} moves a second ({moves} moves in {games} games)\n\
         Car Match: the slowest hint took {hint} ms, and the slowest step of one {step} ms\n"
    ))
}

/// Times whole games: the deal, listing the legal swaps, and every cascade. Returns the games,
/// the moves, and the moves in a second.
fn time_christmas_moves() -> Result<(u64, usize, u64), String> {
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
    Ok((games, moves, (moves as f64 / start.elapsed().as_secs_f64()) as u64))
}

/// The slowest hint on the opening of any shipped lot, and the most that one frame does of any.
fn time_car_hints() -> (Duration, Duration) {
    let (mut slowest_hint, mut slowest_step) = (Duration::ZERO, Duration::ZERO);
    for level in Campaign::of(GameId::Car).levels().iter().filter_map(AnyLevel::as_car) {
        let (game, start) = (car::Game::new(level), Instant::now());
        let mut search = car::hint_search(&game, &[]);
        let mut is_done = false;
        while !is_done {
            let step_start = Instant::now();
            is_done = search.step(car::HINT_STEP).is_some();
            slowest_step = slowest_step.max(step_start.elapsed());
        }
        slowest_hint = slowest_hint.max(start.elapsed());
    }
    (slowest_hint, slowest_step)
}
