//! `level-tool play`

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use clap::ValueEnum;
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::notation::parse_moves;
use tinsel_traffic::{car, christmas};

use crate::files::load;

#[derive(clap::Args)]
pub struct Options {
    /// The level to play
    file: PathBuf,
    /// Decides the deal, the refills and the bot's luck
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Moves to play first: "c4-d4 hammer:c4 sleigh:c4-d4 frost:4", or "c1 tow:c1 undo"
    #[arg(long)]
    moves: Option<String>,
    /// Who plays on after those moves
    #[arg(long)]
    bot: Option<BotName>,
    /// Print the whole trace as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum BotName {
    Random,
    Greedy,
    /// Car Match only
    Planner,
    Expert,
}

impl BotName {
    pub fn for_christmas(self) -> christmas::Bot {
        match self {
            Self::Random => christmas::Bot::Random,
            Self::Greedy => christmas::Bot::Greedy,
            Self::Planner => crate::bad_usage("--bot", "the planner plays only Car Match"),
            Self::Expert => christmas::Bot::Expert,
        }
    }

    pub fn for_car(self) -> car::Bot {
        match self {
            Self::Random => car::Bot::Random,
            Self::Greedy => car::Bot::Greedy,
            Self::Planner => car::Bot::Planner,
            Self::Expert => car::Bot::Expert,
        }
    }
}

pub fn run(options: &Options) -> Result<String, String> {
    let Options { seed, bot, json, .. } = *options;
    match load(&options.file)? {
        AnyLevel::Christmas(level) => {
            let trace = christmas::Trace::record(
                &level,
                seed,
                &moves(options),
                bot.map(BotName::for_christmas),
            );
            if json { crate::json(&trace) } else { Ok(describe_christmas(&trace)) }
        }
        AnyLevel::Car(level) => {
            let trace =
                car::Trace::record(&level, seed, &moves(options), bot.map(BotName::for_car));
            if json { crate::json(&trace) } else { Ok(describe_car(&trace)) }
        }
    }
}

fn moves<M: FromStr<Err: Display>>(options: &Options) -> Vec<M> {
    parse_moves(options.moves.as_deref().unwrap_or_default())
        .unwrap_or_else(|error| crate::bad_usage("--moves", error))
}

fn describe_christmas(trace: &christmas::Trace) -> String {
    let mut text = trace.board.join("\n") + "\n\n";
    for played in &trace.moves {
        let shuffled = if played.shuffled { ", shuffled" } else { "" };
        let detail = format!("waves {}{shuffled}", played.waves.len());
        text += &line(&played.notation, played.legal, played.score, played.moves_left, &detail);
    }
    if let Some(last) = trace.moves.last() {
        text += &format!("\n{}\n\n", last.board.join("\n"));
    }
    text + &ending(trace.outcome, trace.score, trace.stars)
}

fn describe_car(trace: &car::Trace) -> String {
    let lines = trace.moves.iter().map(|played| {
        let detail = format!("bay: {}", played.bay.join(", "));
        line(&played.notation, played.legal, played.score, played.moves_left, &detail)
    });
    lines.chain([ending(trace.outcome, trace.score, trace.stars)]).collect()
}

fn line(
    notation: &str,
    is_legal: bool,
    score: impl Display,
    moves_left: u32,
    detail: &str,
) -> String {
    if is_legal {
        format!("{notation:14} score {score:7}   moves left {moves_left:3}   {detail}\n")
    } else {
        format!("{notation:14} refused\n")
    }
}

fn ending(outcome: &str, score: impl Display, stars: u8) -> String {
    format!("{outcome}: score {score}, stars {stars}\n")
}
