//! The record of a game that `level-tool play` prints. Its JSON is a released format.

use serde::Serialize;

use super::bot::Bot;
use super::game::{Game, Outcome};
use super::level::Level;
use super::moves::Move;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Trace {
    pub moves: Vec<MoveTrace>,
    pub outcome: &'static str,
    /// With the end bonuses or the penalty.
    pub score: i32,
    pub stars: u8,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct MoveTrace {
    #[serde(rename = "move")]
    pub notation: String,
    pub legal: bool,
    pub score: i32,
    pub moves_left: u32,
    pub bay: Vec<String>,
    pub tow_trucks: u32,
}

impl Trace {
    /// Plays `moves`, then lets `bot` finish. Moves after the end are left out.
    pub fn record(level: &Level, seed: u64, moves: &[Move], bot: Option<Bot>) -> Self {
        let mut game = Game::new(level);
        let mut played: Vec<_> =
            moves.iter().map_while(|&chosen| MoveTrace::record(&mut game, chosen)).collect();
        let rest = bot.map(|bot| bot.finish(&mut game.clone(), seed)).unwrap_or_default();
        played.extend(rest.into_iter().map_while(|chosen| MoveTrace::record(&mut game, chosen)));
        let outcome = match game.outcome() {
            Outcome::Playing => "playing",
            Outcome::Won => "won",
            Outcome::Lost(_) => "lost",
        };
        Self { moves: played, outcome, score: game.ledger().total(), stars: game.stars() }
    }
}

impl MoveTrace {
    fn record(game: &mut Game, chosen: Move) -> Option<Self> {
        (game.outcome() == Outcome::Playing).then(|| Self {
            notation: chosen.to_string(),
            legal: game.play(chosen, &mut |_| {}).is_ok(),
            score: game.dashboard().ledger.total(),
            moves_left: game.moves_left(),
            bay: game.dashboard().bay.slots().iter().map(|(_, model)| model.to_string()).collect(),
            tow_trucks: game.dashboard().tow_trucks,
        })
    }
}
