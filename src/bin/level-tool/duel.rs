//! `level-tool duel`

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use serde::Serialize;
use tinsel_traffic::car::{
    Battle, BattleBot, Blueprint, Item, Ledger, MAX_SEATS, Mechanic, Seat, Setup, Skill, Sprint,
};
use tinsel_traffic::progress::blueprints;

use crate::limits::games;

const TICK_MILLIS: u32 = 50;

#[derive(clap::Args)]
pub struct Options {
    mode: Mode,
    /// One for each seat: one to four in a sprint, and two in a battle
    #[arg(long, required = true, value_delimiter = ',', value_name = "BOT,...", value_parser = skill())]
    bots: Vec<Skill>,
    /// Matches to play, each on a blueprint drawn from the smaller ones
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = games())]
    games: u32,
    /// The first match's seed; the rest count up from it
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u32,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Mode {
    Sprint,
    Battle,
}

/// The lists are by seat.
#[derive(Serialize)]
struct Tally {
    games: u32,
    bots: Vec<Skill>,
    /// Outright. A match with two or more winners counts only as `shared`.
    wins: Vec<usize>,
    shared: usize,
    mean_scores: Vec<f64>,
    /// Matches in which the seat gridlocked at all.
    gridlocks: Vec<usize>,
}

struct Match {
    winner: Option<usize>,
    ledgers: Vec<Ledger>,
}

fn skill() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::ALL.map(Skill::name)).try_map(|name| name.parse::<Skill>())
}

pub fn run(options: &Options) -> Result<String, String> {
    let bots = options.bots.clone();
    let play = match (options.mode, bots.len()) {
        (Mode::Sprint, 1..=MAX_SEATS) => sprint,
        (Mode::Battle, 2) => battle,
        (Mode::Sprint, _) => crate::bad_usage("--bots", "a sprint seats one to four"),
        (Mode::Battle, _) => crate::bad_usage("--bots", "a battle seats two"),
    };
    let (codex, first) = (blueprints(), u64::from(options.seed));
    let seeds = (first..first + u64::from(options.games)).into_par_iter();
    let matches: Vec<Match> = seeds.map(|seed| play(&bots, codex, seed)).collect();

    let count = |is_so: &dyn Fn(&Match) -> bool| matches.iter().filter(|it| is_so(it)).count();
    let mean_score = |seat: usize| {
        let scores = matches.iter().map(|it| f64::from(it.ledgers[seat].total()));
        scores.sum::<f64>() / f64::from(options.games)
    };
    let seats = || 0..bots.len();
    let tally = Tally {
        games: options.games,
        wins: seats().map(|seat| count(&|it| it.winner == Some(seat))).collect(),
        shared: count(&|it| it.winner.is_none()),
        mean_scores: seats().map(mean_score).collect(),
        gridlocks: (seats().map(|seat| count(&|it| it.ledgers[seat].points(Item::Gridlock) < 0)))
            .collect(),
        bots,
    };
    if options.json { crate::json(&tally) } else { Ok(table(&tally)) }
}

fn sprint(bots: &[Skill], codex: &[Blueprint], seed: u64) -> Match {
    let seats = bots.iter().map(|&skill| Seat::of(Some(skill))).collect();
    let setup = Setup { seats, blueprint: String::new(), ..Setup::default() };
    let mut sprint = Sprint::new(setup, codex, &Mechanic::FOR_RIVALS, seed);
    while match sprint.computer_play() {
        Some((play, _)) => sprint.play(play, &mut |_| {}).is_ok(),
        None => sprint.next_round().is_ok(),
    } {}
    let winner = if let [winner] = sprint.leaders()[..] { Some(winner) } else { None };
    Match { winner, ledgers: (0..bots.len()).map(|seat| sprint.ledger(seat)).collect() }
}

fn battle(bots: &[Skill], codex: &[Blueprint], seed: u64) -> Match {
    let mut battle = Battle::deal(codex, &Mechanic::FOR_RIVALS, seed);
    let mut players = [0, 1].map(|side| BattleBot::new(side, bots[side], seed));
    loop {
        battle.pass_time(TICK_MILLIS);
        if let Some(ending) = battle.ending() {
            let ledgers = vec![battle.ledger(0), battle.ledger(1)];
            return Match { winner: ending.winner(), ledgers };
        }
        for (side, player) in players.iter_mut().enumerate() {
            if let Some(chosen) = player.think(&mut battle, TICK_MILLIS) {
                battle.play(side, chosen, &mut |_| {}).ok();
            }
        }
    }
}

fn table(tally: &Tally) -> String {
    let mut text = "seat  bot      wins  mean score  gridlocks\n".to_owned();
    for (seat, bot) in tally.bots.iter().enumerate() {
        text += &format!(
            "{:4}  {:8} {:4} {:11.0} {:10}\n",
            seat + 1,
            bot.name(),
            tally.wins[seat],
            tally.mean_scores[seat],
            tally.gridlocks[seat],
        );
    }
    text + &format!("{} of {} matches were shared\n", tally.shared, tally.games)
}
