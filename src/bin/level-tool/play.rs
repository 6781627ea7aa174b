//! `level-tool play`

use std::path::PathBuf;

use clap::ValueEnum;
use tinsel_traffic::christmas::{BadMove, Bot, Move, MoveTrace, Trace};

use crate::files::load;

#[derive(clap::Args)]
pub struct Options {
    /// The level to play
    file: PathBuf,
    /// Decides the deal, the refills and the bot's luck
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Moves to play first, such as "c4-d4 hammer:c4 sleigh:c4-d4 frost:4"
    #[arg(long, value_parser = parse_moves)]
    moves: Option<MoveList>,
    /// Who plays on after those moves
    #[arg(long)]
    bot: Option<BotName>,
    /// Print the whole trace as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct MoveList(Vec<Move>);

fn parse_moves(text: &str) -> Result<MoveList, BadMove> {
    Move::parse_list(text).map(MoveList)
}

#[derive(Clone, Copy, ValueEnum)]
enum BotName {
    Random,
    Greedy,
}

pub fn run(options: &Options) -> Result<String, String> {
    let level = load(&options.file)?;
    let moves = options.moves.as_ref().map_or(&[][..], |list| &list.0);
    let bot = options.bot.map(|name| match name {
        BotName::Random => Bot::Random,
        BotName::Greedy => Bot::Greedy,
    });
    let trace = Trace::record(&level, options.seed, moves, bot);
    if options.json { crate::json(&trace) } else { Ok(describe(&trace)) }
}

fn describe(trace: &Trace) -> String {
    let mut paragraphs = vec![trace.board.join("\n")];
    if let Some(last) = trace.moves.last() {
        paragraphs.push(trace.moves.iter().map(describe_move).collect::<Vec<_>>().join("\n"));
        paragraphs.push(last.board.join("\n"));
    }
    paragraphs.push(format!("{}: score {}, stars {}\n", trace.outcome, trace.score, trace.stars));
    paragraphs.join("\n\n")
}

fn describe_move(played: &MoveTrace) -> String {
    if !played.legal {
        return format!("{:14} refused", played.notation);
    }
    format!(
        "{:14} waves {:2}   score {:7}   moves left {:2}{}",
        played.notation,
        played.waves.len(),
        played.score,
        played.moves_left,
        if played.shuffled { "   shuffled" } else { "" }
    )
}
