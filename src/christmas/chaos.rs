//! Countdown Chaos: as many points as a minute allows, with more time for big matches.

use serde::{Deserialize, Serialize};

use super::budget::Limit;
use super::endless::Endless;
use super::event::{Event, Sink};
use super::game::{Game, Outcome, Refused};
use super::moves::Swap;
use super::piece::{Power, Tile};
use super::snapshot::Snapshot;
use crate::level_file::LevelError;

pub const CHAOS_SECONDS: u32 = 60;
const BOARD: Endless =
    Endless { columns: 8, rows: 9, colors: 6, limit: Limit::Seconds(CHAOS_SECONDS) };
const PAIR_SECONDS: u32 = 3;
const FIRST_PAYING_WAVE: u32 = 3;
/// Until so many milliseconds have been won, a bonus second is worth so many. After that it is
/// worth nothing, so every run ends.
const TAPER: [(u32, u32); 3] = [(20_000, 1000), (35_000, 500), (45_000, 200)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedChaos", into = "SavedChaos")]
pub struct Chaos {
    game: Game,
    millis_won: u32,
}

impl Chaos {
    pub fn new(seed: u64) -> Self {
        Self { game: BOARD.deal(seed).expect("a plain board can be dealt"), millis_won: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome() != Outcome::Playing
    }

    pub fn millis_won(&self) -> u32 {
        self.millis_won
    }

    /// The whole cascade is scored at once, so one that outlasts the clock still counts.
    pub fn play(&mut self, swap: Swap, sink: &mut impl Sink) -> Result<(), Refused> {
        let specials = self.game.board().specials();
        let is_pair = specials.contains(swap.from) && specials.contains(swap.to);
        let mut timekeeper = Timekeeper { sink, seconds: if is_pair { PAIR_SECONDS } else { 0 } };
        self.game.play(swap.into(), &mut timekeeper)?;
        for _ in 0..timekeeper.seconds {
            let step = TAPER.into_iter().find(|&(until, _)| self.millis_won < until);
            let millis = step.map_or(0, |(_, worth)| worth);
            self.millis_won += millis;
            self.game.budget.add_time(millis);
        }
        Ok(())
    }

    pub fn pass_time(&mut self, millis: u32) {
        self.game.pass_time(millis);
    }
}

/// Counts the bonus seconds of the events that pass through it.
struct Timekeeper<'a, S> {
    sink: &'a mut S,
    seconds: u32,
}

impl<S: Sink> Sink for Timekeeper<'_, S> {
    fn receive(&mut self, event: Event) {
        self.seconds += match event {
            Event::Created { tile: Tile::Rainbow | Tile::Colored(_, Power::Wrapped), .. } => 2,
            Event::Created { .. } | Event::WaveBegan { number: FIRST_PAYING_WAVE.. } => 1,
            _ => 0,
        };
        self.sink.receive(event);
    }
}

#[derive(Serialize, Deserialize)]
struct SavedChaos {
    game: Snapshot,
    millis_won: u32,
}

impl From<Chaos> for SavedChaos {
    fn from(Chaos { game, millis_won }: Chaos) -> Self {
        Self { game: Snapshot::of(&game), millis_won }
    }
}

impl TryFrom<SavedChaos> for Chaos {
    type Error = LevelError;

    fn try_from(SavedChaos { game, millis_won }: SavedChaos) -> Result<Self, LevelError> {
        Ok(Self { game: BOARD.restore(game)?, millis_won })
    }
}
