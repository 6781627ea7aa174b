//! One try at a level, from the deal to the outcome.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::blast::{Blast, Shape};
use super::board::Board;
use super::budget::Budget;
use super::cell::{CellSet, MAX_SIDE};
use super::event::{Event, Sink};
use super::goal::{Goal, Tally};
use super::level::Level;
use super::mechanics::Hazard;
use super::moves::{Move, Swap};
use super::piece::{Piece, Tile};
use super::turn::Turn;
use super::wave::Cause;
use crate::random::{Random, Stream};

/// Neither cloning it nor playing it allocates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) colors: usize,
    pub(super) goals: Tally,
    pub(super) star_scores: [u64; 3],
    pub(super) board: Board,
    pub(super) random: Random,
    pub(super) tally: Tally,
    pub(super) budget: Budget,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Playing,
    Won,
    Lost(Defeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    /// Out of moves or time; more can be bought.
    LimitReached,
    /// Not even a shuffle could find a swap.
    NoSwaps,
}

/// The boosters chosen before a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeadStart {
    pub rainbow: bool,
    pub extra_moves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move changes nothing")]
pub struct Refused;

impl Game {
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::with_head_start(level, seed, HeadStart::default())
    }

    pub fn with_head_start(level: &Level, seed: u64, head_start: HeadStart) -> Self {
        let mut random = Random::new(seed, Stream::Rules);
        let mut board = level.deal(&mut random);
        if head_start.rainbow {
            place_rainbow(&mut board, level.random_cells(), &mut random);
        }
        let mut budget = Budget::new(level.limit());
        if head_start.extra_moves {
            budget.buy(level.limit().head_start());
        }
        Self {
            colors: level.colors(),
            goals: *level.goals(),
            star_scores: level.star_scores(),
            board,
            random,
            tally: Tally::default(),
            budget,
            outcome: Outcome::Playing,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn goals(&self) -> &Tally {
        &self.goals
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn remaining(&self, goal: Goal) -> u64 {
        self.goals[goal].saturating_sub(self.tally[goal])
    }

    /// Without the Bonus Blast, which [`Game::victory`] adds.
    pub fn score(&self) -> u64 {
        self.tally[Goal::Score]
    }

    pub fn star_scores(&self) -> [u64; 3] {
        self.star_scores
    }

    pub fn budget(&self) -> Budget {
        self.budget
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Plays a move to rest. Time is charged apart, by [`Game::pass_time`].
    pub fn play(&mut self, chosen: Move, sink: &mut impl Sink) -> Result<(), Refused> {
        self.play_at_pace(chosen, false, sink)
    }

    /// Like [`Game::play`] for those with no clock: on a timed level a swap costs two seconds.
    pub fn simulate(&mut self, chosen: Move, sink: &mut impl Sink) -> Result<(), Refused> {
        self.play_at_pace(chosen, true, sink)
    }

    pub fn allows(&self, chosen: Move) -> bool {
        self.cause_of(chosen).is_some()
    }

    /// The game as a booster finds it. A booster costs no move, so it works after the last one too.
    pub fn for_booster(&self) -> Self {
        let is_spent = self.outcome == Outcome::Lost(Defeat::LimitReached);
        Self { outcome: if is_spent { Outcome::Playing } else { self.outcome }, ..self.clone() }
    }

    /// Runs the clock of a timed level.
    pub fn pass_time(&mut self, millis: u32) {
        if self.outcome == Outcome::Playing {
            self.budget.pass_time(millis);
            self.outcome = self.judge();
        }
    }

    /// Revives a game that ran out of moves or time.
    pub fn extend(&mut self, sink: &mut impl Sink) -> Result<(), Refused> {
        if self.outcome != Outcome::Lost(Defeat::LimitReached) {
            return Err(Refused);
        }
        self.budget.buy(self.budget.left().extension());
        self.outcome = Outcome::Playing;
        self.shuffle_or_lose(sink);
        Ok(())
    }

    /// Reports what a legal move would hit before anything falls, which is all that a player
    /// can know of it.
    pub(super) fn preview(&self, cause: Cause, sink: &mut impl Sink) {
        let mut game = self.clone();
        let mut turn = Turn::new(&mut game, sink);
        if let Cause::Swap(swap) = cause {
            turn.emit(Event::Swapped(swap));
        }
        turn.strike(cause, 1);
    }

    /// The same for a legal swap.
    pub fn preview_swap(&self, swap: Swap, sink: &mut impl Sink) {
        self.preview(Cause::Swap(swap), sink);
    }

    fn play_at_pace(
        &mut self,
        chosen: Move,
        is_simulated: bool,
        sink: &mut impl Sink,
    ) -> Result<(), Refused> {
        let cause = self.cause_of(chosen).ok_or(Refused)?;
        let is_swap = matches!(chosen, Move::Swap(_));
        if is_swap {
            self.budget.charge_swap(is_simulated);
        }
        let hazards_before = self.board.hazard_cells();
        Turn::new(self, sink).run_waves(cause);
        // After the last swap too, since what they bring may win the game.
        if is_swap && !self.tally.covers(&self.goals) {
            Turn::new(self, sink).run_conveyors();
        }
        self.outcome = self.judge();
        if self.outcome == Outcome::Playing {
            if is_swap {
                self.let_hazards_act(hazards_before, sink);
            }
            self.shuffle_or_lose(sink);
        }
        Ok(())
    }

    fn let_hazards_act(&mut self, cells_before: EnumMap<Hazard, CellSet>, sink: &mut impl Sink) {
        for (hazard, cells) in cells_before {
            if let Some(event) = hazard.rules().after_swap.and_then(|act| act(self, cells)) {
                Turn::new(self, sink).emit(event);
            }
        }
    }

    /// How a move starts its first wave, or `None` if it would change nothing.
    pub(super) fn cause_of(&self, chosen: Move) -> Option<Cause> {
        if self.outcome != Outcome::Playing {
            return None;
        }
        let board = &self.board;
        let booster = |blast: Blast| {
            (!(blast.cells(board) & board.breakable()).is_empty()).then_some(Cause::Booster(blast))
        };
        match chosen {
            Move::Swap(swap) => board.legal_swaps().contains(swap).then_some(Cause::Swap(swap)),
            Move::Sleigh(swap) => {
                let differ = board.piece(swap.from) != board.piece(swap.to);
                let is_useful = differ || board.legal_swaps().contains(swap);
                (is_useful && board.possible_swaps().contains(swap)).then_some(Cause::Swap(swap))
            }
            Move::Hammer(origin) => booster(Blast { origin, shape: Shape::Hammer }),
            Move::Frost { row } if row >= MAX_SIDE => None,
            Move::Frost { row } => {
                let origin = (board.cells() & CellSet::row(row)).first()?;
                booster(Blast { origin, shape: Shape::FrostWave })
            }
        }
    }

    fn judge(&self) -> Outcome {
        if self.tally.covers(&self.goals) {
            Outcome::Won
        } else if self.budget.is_spent() {
            Outcome::Lost(Defeat::LimitReached)
        } else {
            Outcome::Playing
        }
    }

    fn shuffle_or_lose(&mut self, sink: &mut impl Sink) {
        if !Turn::new(self, sink).ensure_swap() {
            self.outcome = Outcome::Lost(Defeat::NoSwaps);
        }
    }
}

/// Puts the star where it can be swapped, and spares the designer's fixed tiles if it can.
fn place_rainbow(board: &mut Board, random_cells: CellSet, random: &mut Random) {
    let partners = board.swappable() - board.presents();
    let has_partner = |&cell: &_| (CellSet::from(cell).with_neighbors() & partners).len() > 1;
    let usable: CellSet = board.plain_tiles().iter().filter(has_partner).collect();
    if let Some(cell) = (usable & random_cells).pick(random).or_else(|| usable.pick(random)) {
        board.set_piece(cell, Some(Piece::Tile(Tile::Rainbow)));
    }
}
