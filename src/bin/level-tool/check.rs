//! `level-tool check`

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::car::{self, Search};
use tinsel_traffic::christmas::{self, Bot, Silent};
use tinsel_traffic::text::printable;

use crate::Report;
use crate::files::{Loaded, blame, load_all};
use crate::limits::effort;
use crate::solve::winning_line;

/// A Christmas level gets as many games as fit in this many moves or seconds.
const SWAPS_TO_SEARCH: u32 = 3000;

#[derive(clap::Args)]
pub struct Options {
    /// Level files, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Positions to look at for a win, on a car level that stores no solution
    #[arg(long, default_value_t = 5_000_000, value_name = "N", value_parser = effort())]
    effort: usize,
}

pub fn run(options: &Options) -> Report {
    let mut report = Report::default();
    let mut owners = IdOwners::default();
    let levels = load_all(&options.paths);
    let total = levels.len();
    for loaded in levels {
        let checked = loaded.and_then(|Loaded { path, level }| {
            let Some(level) = level else { return Ok(None) };
            owners.claim(&path, &level)?;
            let finding = check(&level, options.effort).map_err(|fault| blame(&path, fault))?;
            Ok(finding.map(|it| blame(&path, format!("stores no solution; {it}"))))
        });
        match checked {
            Ok(finding) => report.output.extend(finding.map(|it| printable(&it) + "\n")),
            Err(problem) => report.problems.push(problem),
        }
    }
    report.output += &format!("{} of {total} files are fine\n", total - report.problems.len());
    report
}

/// Returns what a search found, if the level needed one.
fn check(level: &AnyLevel, effort: usize) -> Result<Option<String>, String> {
    level.verify().map_err(|error| error.to_string())?;
    match level {
        AnyLevel::Christmas(level) => Ok(level.solution().is_none().then(|| search_board(level))),
        AnyLevel::Car(level) if level.solution().is_some() => Ok(None),
        AnyLevel::Car(level) => {
            let search = Search::for_any_win(&car::Game::new(level), effort);
            let moves = winning_line(search, effort)?.moves.len();
            Ok(Some(format!("the solver wins it in {moves} moves")))
        }
    }
}

/// Finding no win is no fault here: luck decides much, and `tune` may be yet to set the limit.
fn search_board(level: &christmas::Level) -> String {
    let games = (SWAPS_TO_SEARCH / level.limit().amount()).max(1);
    let expert_wins = |&seed: &u64| {
        let mut game = christmas::Game::new(level, seed);
        Bot::Expert.finish(&mut game, seed);
        game.victory(&mut Silent).is_some()
    };
    match (0..games.into()).find(expert_wins) {
        Some(seed) => format!("the expert wins it with seed {seed}"),
        None => format!("the expert won none of {games} games, so it may be impossible"),
    }
}

/// Two levels of one folder with the same id would share a player's stars.
#[derive(Default)]
struct IdOwners(HashMap<(Option<PathBuf>, String), PathBuf>);

impl IdOwners {
    fn claim(&mut self, path: &Path, level: &AnyLevel) -> Result<(), String> {
        let Some(id) = level.id() else { return Ok(()) };
        let key = (path.parent().map(Path::to_owned), id.to_owned());
        let owner = self.0.entry(key).or_insert_with(|| path.to_owned());
        if owner == path {
            return Ok(());
        }
        Err(blame(path, format!("id: {id:?} already belongs to {}", owner.display())))
    }
}
