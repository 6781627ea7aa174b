//! `level-tool rate`

use std::path::PathBuf;

use serde::Serialize;
use tinsel_traffic::christmas::{Bot, Defeat, Game, Level, Outcome, Silent};

use crate::Report;
use crate::files::load_all;

#[derive(clap::Args)]
pub struct Options {
    /// Level files, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Games for each bot on each level, with seeds from 0
    #[arg(long, default_value_t = 200, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct LevelRating {
    file: String,
    name: String,
    random: Rating,
    greedy: Rating,
}

#[derive(Default, Serialize)]
struct Rating {
    games: u32,
    win_rate: f64,
    /// Wins with one, two and three stars.
    stars: [u32; 3],
    /// The lowest winning score, the three quartiles, and the highest.
    winning_scores: Option<[u64; 5]>,
    mean_moves_used: f64,
    /// Games lost because no swap was left.
    stuck: u32,
}

pub fn run(options: &Options) -> Report {
    let mut ratings = Vec::new();
    let mut problems = Vec::new();
    for loaded in load_all(&options.paths) {
        match loaded {
            Ok((path, level)) => ratings.push(LevelRating {
                file: path.display().to_string(),
                name: level.name().to_owned(),
                random: rate(&level, Bot::Random, options.games),
                greedy: rate(&level, Bot::Greedy, options.games),
            }),
            Err(problem) => problems.push(problem),
        }
    }
    let mut report =
        Report::from(if options.json { crate::json(&ratings) } else { Ok(table(&ratings)) });
    report.problems.extend(problems);
    report
}

fn rate(level: &Level, bot: Bot, games: u32) -> Rating {
    let mut rating = Rating { games, ..Rating::default() };
    let mut scores = Vec::new();
    let mut moves_used = 0;
    for seed in 0..u64::from(games) {
        let mut game = Game::new(level, seed);
        moves_used += bot.finish(&mut game, seed).len();
        rating.stuck += u32::from(game.outcome() == Outcome::Lost(Defeat::NoSwaps));
        if let Some(victory) = game.victory(&mut Silent) {
            rating.stars[usize::from(victory.stars) - 1] += 1;
            scores.push(victory.score);
        }
    }
    scores.sort_unstable();
    let last = scores.len().checked_sub(1);
    rating.winning_scores =
        last.map(|last| std::array::from_fn(|quarter| scores[last * quarter / 4]));
    rating.win_rate = scores.len() as f64 / f64::from(games);
    rating.mean_moves_used = moves_used as f64 / f64::from(games);
    rating
}

fn table(ratings: &[LevelRating]) -> String {
    let mut text = format!(
        "{:28} {:6} {:>5} {:>14} {:>6} {:>5}  winning scores (quartiles)\n",
        "level", "bot", "wins", "1/2/3 stars", "moves", "stuck"
    );
    for level in ratings {
        for (bot, rating) in [("random", &level.random), ("greedy", &level.greedy)] {
            let scores = rating
                .winning_scores
                .map(|[_, low, median, high, _]| format!("{low} {median} {high}"));
            text += &format!(
                "{:28} {bot} {:4.0}% {:>14} {:6.1} {:5}  {}\n",
                level.name,
                rating.win_rate * 100.0,
                rating.stars.map(|wins| wins.to_string()).join("/"),
                rating.mean_moves_used,
                rating.stuck,
                scores.as_deref().unwrap_or("-"),
            );
        }
    }
    text
}
