//! What the player would lose by ending the game in play.

use super::{InPlay, Progress};
use crate::car::{BattleMatch, Ledger, Sprint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// The moves made so far.
    Moves,
    /// Coins or boosters that would not come back, with any moves.
    Spending,
    /// A way on after a defeat, which the player can afford.
    Offer,
}

impl Progress {
    /// `None` for a game that is untouched or over, and for those that never end.
    pub fn stake(&self) -> Option<Stake> {
        let coins = self.profile.coins;
        let has_moves = match self.in_play.as_ref()? {
            InPlay::Christmas(attempt) => return attempt.stake(coins),
            InPlay::Car(attempt) => return attempt.stake(coins),
            InPlay::Chaos(run) => !run.chaos.is_over() && run.chaos.game().score() > 0,
            InPlay::Battle(fight) => is_under_way(fight),
            InPlay::Sprint => self.sprint.as_ref().is_some_and(has_been_played),
            InPlay::Zen | InPlay::Drive => false,
        };
        has_moves.then_some(Stake::Moves)
    }
}

/// The computer's moves are no loss to anyone.
fn is_under_way(fight: &BattleMatch) -> bool {
    let has_moved = |side: usize| {
        let position = fight.battle.position(side);
        position.traffic().parked().len() < position.lot().vehicles().len()
    };
    fight.battle.ending().is_none() && (0..2).any(|side| fight.is_person(side) && has_moved(side))
}

fn has_been_played(sprint: &Sprint) -> bool {
    let has_moved = |seat: usize| {
        !sprint.round().position(seat).dashboard().bay.slots().is_empty()
            || sprint.ledger(seat) != Ledger::default()
    };
    let mut seats = sprint.setup().seats.iter().enumerate();
    let has_a_person_moved = seats.any(|(index, seat)| seat.computer.is_none() && has_moved(index));
    !sprint.is_over() && (sprint.round_number() > 1 || has_a_person_moved)
}
