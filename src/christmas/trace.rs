//! The record of a game that `level-tool play` prints. Its JSON is a released format.

use std::collections::BTreeMap;

use serde::Serialize;

use super::board::Board;
use super::bot::Bot;
use super::budget::Limit;
use super::event::{Event, Silent};
use super::game::{Game, Outcome};
use super::level::Level;
use super::marks::Marks;
use super::moves::Move;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Trace {
    /// The opening rows.
    pub board: Vec<String>,
    pub moves: Vec<MoveTrace>,
    pub outcome: &'static str,
    /// With the Bonus Blast.
    pub score: u64,
    pub stars: u8,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct MoveTrace {
    #[serde(rename = "move")]
    pub notation: String,
    pub legal: bool,
    pub score: u64,
    pub moves_left: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_left: Option<u32>,
    pub board: Vec<String>,
    #[serde(flatten)]
    pub marks: Marks,
    pub shuffled: bool,
    pub waves: Vec<WaveTrace>,
}

#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct WaveTrace {
    pub removed: Vec<String>,
    pub created: BTreeMap<String, String>,
    pub points: u64,
    pub board: Vec<String>,
}

impl Trace {
    /// Plays `moves`, then lets `bot` finish. Moves after the end are left out.
    pub fn record(level: &Level, seed: u64, moves: &[Move], bot: Option<Bot>) -> Self {
        let mut game = Game::new(level, seed);
        let board = game.board().to_rows();
        let mut played = Vec::new();
        for &chosen in moves {
            if game.outcome() == Outcome::Playing {
                played.push(MoveTrace::record(&mut game, chosen));
            }
        }
        for swap in bot.map(|bot| bot.finish(&mut game.clone(), seed)).unwrap_or_default() {
            played.push(MoveTrace::record(&mut game, swap.into()));
        }
        let victory = game.victory(&mut Silent);
        Self {
            board,
            moves: played,
            outcome: match game.outcome() {
                Outcome::Playing => "playing",
                Outcome::Won => "won",
                Outcome::Lost(_) => "lost",
            },
            score: victory.map_or(game.score(), |victory| victory.score),
            stars: victory.map_or(0, |victory| victory.stars),
        }
    }
}

impl MoveTrace {
    fn record(game: &mut Game, chosen: Move) -> Self {
        let before = game.board().clone();
        let mut events = Vec::new();
        let legal = game.simulate(chosen, &mut events).is_ok();
        let left = game.budget().left();
        Self {
            notation: chosen.to_string(),
            legal,
            score: game.score(),
            moves_left: game.budget().swaps_left(),
            seconds_left: left.is_timed().then_some(left).map(Limit::amount),
            board: game.board().to_rows(),
            marks: Marks::of(game.board()),
            shuffled: events.iter().any(|event| matches!(event, Event::Shuffled { .. })),
            waves: waves(before, &events),
        }
    }
}

fn waves(mut board: Board, events: &[Event]) -> Vec<WaveTrace> {
    let mut waves: Vec<WaveTrace> = Vec::new();
    for &event in events {
        board.apply(event);
        match (event, waves.last_mut()) {
            (Event::WaveBegan { .. }, _) => waves.push(WaveTrace::default()),
            (Event::Removed { cell, points, .. }, Some(wave)) => {
                wave.removed.push(cell.to_string());
                wave.points += u64::from(points);
            }
            (Event::Created { cell, tile }, Some(wave)) => {
                wave.created.insert(cell.to_string(), tile.to_string());
            }
            (Event::Settled, Some(wave)) if wave.board.is_empty() => wave.board = board.to_rows(),
            _ => {}
        }
    }
    waves
}
