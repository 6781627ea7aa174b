//! `level-tool rate`

use std::path::PathBuf;

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::car;
use tinsel_traffic::christmas::{self, Defeat, Outcome, Silent};

use crate::Report;
use crate::files::{Loaded, load_all};
use crate::play::BotName;

#[derive(clap::Args)]
pub struct Options {
    /// Level files, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Games for each bot on each level, with seeds from 0
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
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
    expert: Rating,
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
    /// Christmas games lost because no swap was left.
    stuck: u32,
}

pub fn run(options: &Options) -> Report {
    let (mut levels, mut problems) = (Vec::new(), Vec::new());
    for loaded in load_all(&options.paths) {
        match loaded {
            Ok(Loaded { path, level }) => levels.extend(level.map(|level| (path, level))),
            Err(problem) => problems.push(problem),
        }
    }
    // Drawn on stderr, and only if that is a terminal.
    let bar = ProgressBar::new(levels.len() as u64);
    let ratings = levels.par_iter().map(|(path, level)| {
        let [random, greedy, expert] = [BotName::Random, BotName::Greedy, BotName::Expert]
            .map(|bot| rate(level, bot, options.games));
        bar.inc(1);
        LevelRating {
            file: path.display().to_string(),
            name: level.name().to_owned(),
            random,
            greedy,
            expert,
        }
    });
    let ratings: Vec<LevelRating> = ratings.collect();
    bar.finish_and_clear();
    let mut report =
        Report::from(if options.json { crate::json(&ratings) } else { Ok(table(&ratings)) });
    report.problems.extend(problems);
    report
}

/// How one game ended.
struct Ending {
    moves: usize,
    is_stuck: bool,
    /// Zero for a defeat.
    stars: u8,
    score: u64,
}

fn play(level: &AnyLevel, bot: BotName, seed: u64) -> Ending {
    match level {
        AnyLevel::Christmas(level) => {
            let mut game = christmas::Game::new(level, seed);
            let moves = bot.for_christmas().finish(&mut game, seed).len();
            let (stars, score) =
                game.victory(&mut Silent).map_or((0, 0), |won| (won.stars, won.score));
            Ending {
                moves,
                is_stuck: game.outcome() == Outcome::Lost(Defeat::NoSwaps),
                stars,
                score,
            }
        }
        AnyLevel::Car(level) => {
            let mut game = car::Game::new(level);
            let moves = bot.for_car().finish(&mut game, seed).len();
            let score = game.ledger().total().try_into().unwrap_or_default();
            Ending { moves, is_stuck: false, stars: game.stars(), score }
        }
    }
}

fn rate(level: &AnyLevel, bot: BotName, games: u32) -> Rating {
    // Car Match has no luck in it, and its expert uses none while it has a plan.
    let games = if matches!((level, bot), (AnyLevel::Car(_), BotName::Expert)) { 1 } else { games };
    let endings: Vec<Ending> =
        (0..games).into_par_iter().map(|seed| play(level, bot, seed.into())).collect();
    let mut rating = Rating { games, ..Rating::default() };
    let mut scores = Vec::new();
    let mut moves_used = 0;
    for ending in endings {
        moves_used += ending.moves;
        rating.stuck += u32::from(ending.is_stuck);
        if let Some(index) = ending.stars.checked_sub(1) {
            rating.stars[usize::from(index)] += 1;
            scores.push(ending.score);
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
        for (bot, rating) in
            [("random", &level.random), ("greedy", &level.greedy), ("expert", &level.expert)]
        {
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
