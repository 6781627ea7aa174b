//! `level-tool rate`

use std::ops::Range;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::difficulty::Difficulty;
use tinsel_traffic::text::printable;

use crate::files::{blame, load_levels, write};
use crate::limits::games;
use crate::play::BotName;
use crate::rating::Rating;
use crate::{Report, chart, curve};

#[derive(clap::Args)]
pub struct Options {
    /// Level files, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Games for each bot on each level
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = games())]
    games: u32,
    /// The first game's seed; the rest count up from it
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u32,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Also draw the win rates in an SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Fail if a level is harder or easier than its place in the campaign allows
    #[arg(long)]
    check: bool,
}

#[derive(Serialize)]
pub struct LevelRating {
    pub file: String,
    pub name: String,
    pub chapter: Option<String>,
    pub difficulty: Difficulty,
    pub random: Rating,
    pub greedy: Rating,
    /// For car levels only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub planner: Option<Rating>,
    pub expert: Rating,
}

impl LevelRating {
    pub fn measure(path: &Path, level: &AnyLevel, seeds: &Range<u64>) -> Self {
        let rate = |bot| Rating::measure(level, bot, seeds.clone());
        Self {
            file: path.display().to_string(),
            name: level.name().to_owned(),
            chapter: level.chapter().map(str::to_owned),
            difficulty: level.difficulty(),
            random: rate(BotName::Random),
            greedy: rate(BotName::Greedy),
            planner: level.as_car().map(|_| rate(BotName::Planner)),
            expert: rate(BotName::Expert),
        }
    }

    pub fn by_bot(&self) -> [(&'static str, Option<&Rating>); 4] {
        [
            ("random", Some(&self.random)),
            ("greedy", Some(&self.greedy)),
            ("planner", self.planner.as_ref()),
            ("expert", Some(&self.expert)),
        ]
    }
}

pub fn run(options: &Options) -> Report {
    if let Some(path) = options.chart.as_ref().filter(|path| !chart::may_be_written_to(path)) {
        let fault = "is not a chart, and stays as it is; name an SVG file, as in --chart wins.svg";
        crate::bad_usage("--chart", format!("{} {fault}", path.display()));
    }
    let (levels, mut problems) = load_levels(&options.paths);
    // Drawn on stderr, and only if that is a terminal.
    let bar = ProgressBar::new(levels.len() as u64);
    let seeds = u64::from(options.seed)..u64::from(options.seed) + u64::from(options.games);
    let ratings = levels.par_iter().map(|(path, level)| LevelRating::measure(path, level, &seeds));
    let ratings: Vec<LevelRating> = ratings.inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    if options.check {
        for ((path, level), rating) in levels.iter().zip(&ratings) {
            let faults = curve::faults(level, rating).into_iter();
            problems.extend(faults.map(|fault| blame(path, format!("difficulty: {fault}"))));
        }
        let faults = curve::campaign_faults(&levels, &ratings).into_iter();
        problems.extend(faults.map(|fault| format!("difficulty: {fault}")));
    }
    if let Some(path) = options.chart.as_ref().filter(|_| !ratings.is_empty()) {
        let written = chart::draw(&ratings).and_then(|svg| write(path, &svg));
        problems.extend(written.err().map(|problem| blame(path, problem)));
    }
    let mut report =
        Report::from(if options.json { crate::json(&ratings) } else { Ok(table(&ratings)) });
    report.problems.extend(problems);
    report
}

fn table(ratings: &[LevelRating]) -> String {
    let mut text = format!(
        "{:28} {:7} {:>5} {:>14} {:>6} {:>5}  winning scores (quartiles)\n",
        "level", "bot", "wins", "1/2/3 stars", "moves", "stuck"
    );
    for level in ratings {
        for (bot, rating) in level.by_bot() {
            let Some(rating) = rating else { continue };
            let scores = rating
                .winning_scores
                .map(|[_, low, median, high, _]| format!("{low} {median} {high}"));
            text += &format!(
                "{:28} {bot:7} {:4.0}% {:>14} {:6.1} {:5}  {}\n",
                printable(&level.name),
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
