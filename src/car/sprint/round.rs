//! One round: turns on a shared lot, until it is empty or every bay is gridlocked.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::car::event::Event;
use crate::car::game::{Defeat, Outcome, Refused};
use crate::car::ledger::Ledger;
use crate::car::lot::Lot;
use crate::car::moves::{BadMove, Move};
use crate::car::position::Position;
use crate::car::traffic::Traffic;

const MOVES_A_TURN: u32 = 2;
const TOW_TRUCKS: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Move(Move),
    EndTurn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) lot: Arc<Lot>,
    pub(super) traffic: Traffic,
    /// The seat that holds the Traffic Signal.
    turn: usize,
    turns_ended: u32,
    moves_made: u32,
    moves_allowed: u32,
}

impl Round {
    pub fn new(lot: Lot, seats: usize, lead: usize) -> Self {
        Self {
            traffic: Traffic::new(&lot, seats, TOW_TRUCKS),
            lot: Arc::new(lot),
            turn: lead,
            turns_ended: 0,
            moves_made: 0,
            moves_allowed: MOVES_A_TURN,
        }
    }

    pub fn position(&self, seat: usize) -> Position {
        Position::new(&self.lot, &self.traffic, seat, self.outcome())
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Tells one turn from the next, even when the same seat has both.
    pub fn turns_ended(&self) -> u32 {
        self.turns_ended
    }

    pub fn moves_left(&self) -> u32 {
        self.moves_allowed - self.moves_made
    }

    pub fn is_on_earned_move(&self) -> bool {
        self.moves_allowed > MOVES_A_TURN
    }

    pub fn can_end_turn(&self) -> bool {
        self.moves_made > 0 && !self.is_over()
    }

    /// Won if the lot was cleared, and lost in a universal gridlock.
    pub fn outcome(&self) -> Outcome {
        let parked = self.traffic.parked();
        if parked.is_empty() {
            Outcome::Won
        } else if self.traffic.seats().iter().all(|seat| seat.bay.is_full())
            || self.lot.free(parked).next().is_none()
        {
            Outcome::Lost(Defeat::Gridlock)
        } else {
            Outcome::Playing
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Playing
    }

    pub fn ledger(&self, seat: usize) -> Ledger {
        self.traffic.rival_ledger(seat)
    }

    /// Says whether anything changed, which after a bump it has not.
    pub fn play(&mut self, play: Play, sink: &mut impl FnMut(Event)) -> Result<bool, Refused> {
        let chosen = match play {
            Play::Move(chosen) if !self.is_over() => chosen,
            Play::EndTurn if self.can_end_turn() => {
                self.pass_signal();
                return Ok(true);
            }
            _ => return Err(Refused),
        };
        if !self.traffic.play(&self.lot, self.turn, chosen, sink)? {
            return Ok(false);
        }
        self.moves_made += 1;
        let dashboard = self.traffic.seat(self.turn);
        if self.moves_left() == 0 && dashboard.combo > 0 {
            self.moves_allowed += 1;
        }
        if self.moves_left() == 0 || dashboard.bay.is_full() {
            self.pass_signal();
        }
        Ok(true)
    }

    /// To the next seat that has room in its bay.
    fn pass_signal(&mut self) {
        self.traffic.end_combo(self.turn);
        let seats = self.traffic.seats();
        let mut clockwise = (1..=seats.len()).map(|step| (self.turn + step) % seats.len());
        self.turn = clockwise.find(|&seat| !seats[seat].bay.is_full()).unwrap_or(self.turn);
        self.turns_ended += 1;
        (self.moves_made, self.moves_allowed) = (0, MOVES_A_TURN);
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(chosen) => chosen.fmt(f),
            Self::EndTurn => f.write_str("end"),
        }
    }
}

impl FromStr for Play {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        if text == "end" { Ok(Self::EndTurn) } else { text.parse().map(Self::Move) }
    }
}
