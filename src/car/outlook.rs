//! What is still within a player's reach, so that nothing useless is offered or sold.

use super::game::{Defeat, Game, Goal, Outcome, SOLO};
use super::ledger::{PERFECT_POINTS, SPARE_TRUCK_POINTS};
use super::moves::Move;
use super::solver::{Search, Verdict};

/// Positions for a search that is made while a frame waits.
const QUICK_SEARCH: usize = 6000;
/// An undo costs a move, and so does driving that vehicle again.
const MOVES_AN_UNDO: u32 = 2;
/// The moves to spare on a lot that is to allow three undos.
pub const USUAL_SLACK: u32 = 3 * MOVES_AN_UNDO;

impl Game {
    /// How many more undos the move limit has room for. On a quota lot it may be fewer.
    pub fn undos_left(&self) -> u32 {
        let needed = match self.goal {
            Goal::Clear => self.traffic.parked().len() as u32,
            Goal::Score(quota) => self.fewest_moves_to_score(quota),
        };
        self.moves_left.saturating_sub(needed) / MOVES_AN_UNDO
    }

    pub fn has_move_to_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Whether an undo is allowed now, and leaves enough moves.
    pub fn offers_undo(&self) -> bool {
        let mut undone = self.clone();
        let mut may_win_after_one_more = || {
            undone.play(Move::Undo, &mut |_| {}).is_ok()
                // Counting settles it for a lot that is to be cleared, but not for a quota.
                && (self.goal == Goal::Clear || !undone.is_plainly_lost())
        };
        (0..self.undos_left()).any(|_| may_win_after_one_more())
    }

    /// Whether it could be played on from a defeat, and might then be won.
    pub fn is_worth_playing_on(&self) -> bool {
        let mut revived = self.clone();
        revived.play_on(&mut |_| {}).is_ok() && !revived.is_plainly_lost()
    }

    fn is_plainly_lost(&self) -> bool {
        Search::for_any_win(self, QUICK_SEARCH).run() == Verdict::Lost
    }

    /// What the end bonuses would add to a win, as things stand.
    pub fn bonuses_in_reach(&self) -> i32 {
        let dashboard = self.dashboard();
        let is_perfect = self.goal == Goal::Clear && !dashboard.has_gridlocked;
        dashboard.spare_trucks() as i32 * SPARE_TRUCK_POINTS
            + if is_perfect { PERFECT_POINTS } else { 0 }
    }

    /// Whether this gridlock is what takes Perfect Lot Clear out of reach.
    pub fn has_just_lost_perfect_clear(&self) -> bool {
        let had_gridlocked = self.history.last().is_some_and(|it| it.seat(SOLO).has_gridlocked);
        let could_be_cleared =
            self.goal == Goal::Clear || self.traffic.parked().len() <= self.moves_left as usize;
        self.outcome() == Outcome::Lost(Defeat::Gridlock) && !had_gridlocked && could_be_cleared
    }
}
