//! `level-tool`: the game's rules without a window, for level designers and their scripts.
//!
//! Exit status: 0 fine, 1 a bad level or a failed check, 2 bad usage.

mod bench;
mod chart;
mod check;
mod curve;
mod duel;
mod economy;
mod files;
mod generate;
mod limits;
mod play;
mod puzzles;
mod rate;
mod rating;
mod solve;
mod tune;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tinsel_traffic::text::printable;

#[derive(Parser)]
#[command(
    name = "level-tool",
    version,
    about = "Checks, plays and measures Tinsel & Traffic levels"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Validate level files or folders of them, and replay or search for a win
    Check(check::Options),
    /// Play moves on a level, let a bot finish, and print what happened
    Play(play::Options),
    /// Measure how often the bots win, and what they score
    Rate(rate::Options),
    /// Set Christmas levels' limits, stars and solutions from the bots' games
    Tune(tune::Options),
    /// Find the best line for a car level, or a three-star seed for a Christmas one
    Solve(solve::Options),
    /// Fill a blueprint with a solvable lot, and print the level
    Generate(generate::Options),
    /// Make proven daily or endless levels, and print one to a line
    Puzzles(puzzles::Options),
    /// Let computer players meet in Sprint or Battle
    Duel(duel::Options),
    /// Send greedy players through the campaigns, and report what they earn and spend
    Economy(economy::Options),
    /// Measure the speed of the rules on one thread
    Bench(bench::Options),
}

/// What a command has to say: `output` for stdout, and one line on stderr for each problem.
#[derive(Default)]
struct Report {
    output: String,
    problems: Vec<String>,
}

impl From<Result<String, String>> for Report {
    fn from(result: Result<String, String>) -> Self {
        match result {
            Ok(output) => Self { output, problems: Vec::new() },
            Err(problem) => Self { output: String::new(), problems: vec![problem] },
        }
    }
}

fn json(value: &impl serde::Serialize) -> Result<String, String> {
    serde_json::to_string_pretty(value).map(|text| text + "\n").map_err(|error| error.to_string())
}

/// For a fault in the flags that shows only once a file has been read. Exits with 2.
fn bad_usage(flags: &str, fault: impl std::fmt::Display) -> ! {
    let message = printable(&format!("{flags}: {fault}")) + "\n";
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, message).exit()
}

fn main() -> ExitCode {
    let mut report = match Arguments::parse().command {
        Command::Check(options) => check::run(&options),
        Command::Play(options) => play::run(&options).into(),
        Command::Rate(options) => rate::run(&options),
        Command::Tune(options) => tune::run(&options),
        Command::Solve(options) => solve::run(&options).into(),
        Command::Generate(options) => generate::run(options).into(),
        Command::Puzzles(options) => puzzles::run(&options).into(),
        Command::Duel(options) => duel::run(&options).into(),
        Command::Economy(options) => economy::run(&options).into(),
        Command::Bench(options) => bench::run(&options).into(),
    };
    let output: String = report.output.lines().map(|line| printable(line) + "\n").collect();
    // A reader such as `head` may close the pipe early, which is no fault.
    if let Err(error) = io::stdout().write_all(output.as_bytes())
        && error.kind() != ErrorKind::BrokenPipe
    {
        report.problems.push(format!("cannot write the output: {error}"));
    }
    for problem in &report.problems {
        // With stderr closed there is nowhere left to complain, and the status still tells.
        writeln!(io::stderr(), "{}", printable(problem)).ok();
    }
    if report.problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
