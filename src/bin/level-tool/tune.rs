//! `level-tool tune`

use std::ops::Range;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use serde_json::json;
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::christmas::{Level, Limit, SIMULATED_SWAP_MILLIS, Solution};
use tinsel_traffic::difficulty::Difficulty;
use tinsel_traffic::level_file::{self, Document};
use tinsel_traffic::random::TUNING_SEED;
use tinsel_traffic::text::printable;

use crate::Report;
use crate::curve::christmas::{aim, faults};
use crate::files::{blame, load_levels, write};
use crate::limits::games;
use crate::play::BotName;
use crate::rate::LevelRating;
use crate::rating::{Rating, endings};

const MOST_SWAPS: u32 = 70;
const SOLUTION_TRIES: u64 = 2000;

#[derive(clap::Args)]
pub struct Options {
    /// Christmas level files, or folders to search for them. Each is edited in place.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Games for each limit that is tried
    #[arg(long, default_value_t = 400, value_name = "N", value_parser = games())]
    games: u32,
    /// The expert's win rate to aim for [default: the greedy bot's, by the level's difficulty and number]
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(1..=100))]
    wins: Option<u8>,
    /// Set only the stars and the solution, as for a level with "fixed_limit": true
    #[arg(long, conflicts_with = "wins")]
    keep_limit: bool,
}

pub fn run(options: &Options) -> Report {
    let (levels, problems) = load_levels(&options.paths);
    let mut report = Report { problems, ..Report::default() };
    for (path, level) in ProgressBar::new(levels.len() as u64).wrap_iter(levels.iter()) {
        match tune(path, level, options) {
            Ok(line) => report.output += &(printable(&blame(path, line)) + "\n"),
            Err(problem) => report.problems.push(blame(path, problem)),
        }
    }
    report
}

fn tune(path: &Path, level: &AnyLevel, options: &Options) -> Result<String, String> {
    let draft = level.as_christmas().ok_or("game: is \"car\"; `generate` tunes those")?;
    if !path.is_file() {
        return Err("file: is not an ordinary file, so it cannot be edited".to_owned());
    }
    let seeds = TUNING_SEED..TUNING_SEED + u64::from(options.games);
    let asked = options.wins.map(|percent| (BotName::Expert, f64::from(percent) / 100.0));
    let (bot, wins) = asked.unwrap_or_else(|| (BotName::Greedy, aim(draft, path)));
    let level = if options.keep_limit || draft.has_fixed_limit() {
        draft.clone()
    } else {
        find_limit(draft, bot, wins, &seeds)?
    };
    let stars = star_scores(&level, &seeds).ok_or("goals: no bot won a game within the limit")?;
    let level = level.with_stars(stars).map_err(|error| error.to_string())?;
    let solution = Solution::search(&level, 0..SOLUTION_TRIES).ok_or_else(|| {
        format!("stars: the expert earned three in none of {SOLUTION_TRIES} games")
    })?;
    store(path, draft, &level, &solution)?;

    // The expert is slow, and this is only a first look.
    let few_seeds = seeds.start..seeds.start + u64::from(options.games.div_ceil(4));
    let rating = LevelRating {
        random: rate(&level, BotName::Random, &seeds),
        greedy: rate(&level, BotName::Greedy, &seeds),
        ..LevelRating::measure(path, &level.clone().into(), &few_seeds)
    };
    Ok(format!(
        "{} {}{}, expert {:.0}%, greedy {:.0}%, random {:.0}%{}",
        level.limit().amount(),
        if level.limit().is_timed() { "seconds" } else { "moves" },
        if level.has_fixed_limit() { " (fixed)" } else { "" },
        rating.expert.win_rate * 100.0,
        rating.greedy.win_rate * 100.0,
        rating.random.win_rate * 100.0,
        faults(&rating).iter().map(|fault| format!("; warning: {fault}")).collect::<String>(),
    ))
}

/// From the greedy bot's winning scores, or the expert's on a level that only it can win.
fn star_scores(level: &Level, seeds: &Range<u64>) -> Option<[u64; 3]> {
    let winning_scores = |bot| {
        let wins = endings(&level.clone().into(), bot, seeds.clone()).into_iter();
        let scores: Vec<u64> = wins.filter(|it| it.stars > 0).map(|it| it.score).collect();
        (!scores.is_empty()).then_some(scores)
    };
    let mut scores = [BotName::Greedy, BotName::Expert].into_iter().find_map(winning_scores)?;
    scores.sort_unstable();
    let percentile = |percent: usize| scores[(scores.len() - 1) * percent / 100];
    let stars = match level.difficulty() {
        Difficulty::Opening => [percentile(5) / 3, percentile(5) * 2 / 3, percentile(5)],
        _ => [percentile(0) / 2, percentile(25), percentile(70)],
    };
    Some(stars.map(|score| score / 500 * 500))
}

/// Changes only the fields that were tuned, so that the designer's comments and layout stay.
fn store(path: &Path, draft: &Level, tuned: &Level, solution: &Solution) -> Result<(), String> {
    let text = level_file::read(path).map_err(|error| error.to_string())?;
    if Level::parse(&text).as_ref() != Ok(draft) {
        return Err("file: was changed while it was being tuned; tune it again".to_owned());
    }
    let limit = if tuned.limit().is_timed() { "seconds" } else { "moves" };
    let changes = [
        (limit, json!(tuned.limit().amount())),
        ("stars", json!(tuned.star_scores())),
        ("solution", json!(solution.to_string())),
        ("solution_seed", json!(solution.seed)),
    ];
    let edited = Document::new(&text).and_then(|document| document.with_fields(&changes));
    write(path, &edited.map_err(|error| error.to_string())?)
}

fn rate(level: &Level, bot: BotName, seeds: &Range<u64>) -> Rating {
    Rating::measure(&level.clone().into(), bot, seeds.clone())
}

/// Games with moves to spare show how many each win takes, which gives a first guess. The expert
/// plays its last moves differently, so the guess is then played, and moved while that helps.
fn find_limit(draft: &Level, bot: BotName, aim: f64, seeds: &Range<u64>) -> Result<Level, String> {
    let allowing = |swaps: u32| {
        let limit = if draft.limit().is_timed() {
            Limit::Seconds(swaps * SIMULATED_SWAP_MILLIS / 1000)
        } else {
            Limit::Moves(swaps)
        };
        draft.with_limit(limit).map_err(|error| error.to_string())
    };
    let few_seeds = seeds.end..seeds.end + (seeds.end - seeds.start).div_ceil(3);
    let unhurried = endings(&allowing(MOST_SWAPS)?.into(), bot, few_seeds);
    let share_within = |swaps: u32| {
        let wins = unhurried.iter().filter(|it| it.stars > 0 && it.moves <= swaps as usize);
        wins.count() as f64 / unhurried.len() as f64
    };
    let miss = |win_rate: f64| (win_rate - aim).abs();
    if share_within(MOST_SWAPS) < aim {
        let share = share_within(MOST_SWAPS) * 100.0;
        return Err(format!("goals: the bot wins only {share:.0}% in {MOST_SWAPS} swaps"));
    }
    let mut swaps = (1..=MOST_SWAPS)
        .min_by(|&a, &b| miss(share_within(a)).total_cmp(&miss(share_within(b))))
        .unwrap_or(MOST_SWAPS);
    let mut rating = rate(&allowing(swaps)?, bot, seeds);
    loop {
        let next = if rating.win_rate > aim { (swaps - 1).max(1) } else { swaps + 1 };
        let worth_of_a_swap =
            (share_within(swaps + 3) - share_within(swaps.saturating_sub(3))) / 6.0;
        if miss(rating.win_rate) <= worth_of_a_swap / 2.0 {
            break;
        }
        let trial = rate(&allowing(next)?, bot, seeds);
        let has_passed_aim = (trial.win_rate > aim) != (rating.win_rate > aim);
        if !has_passed_aim || miss(trial.win_rate) < miss(rating.win_rate) {
            (swaps, rating) = (next, trial);
        }
        if has_passed_aim || !(2..MOST_SWAPS).contains(&swaps) {
            break;
        }
    }
    allowing(swaps)
}
