//! Moves or time: what a level allows, and what is left of it.

use serde::{Deserialize, Serialize};

/// An amount of whatever limits a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Moves(u32),
    Seconds(u32),
}

/// What a swap costs on a timed level when there is no real clock.
pub const SIMULATED_SWAP_MILLIS: u32 = 2000;
const MILLIS_PER_SPARE_MOVE: u32 = 3000;

impl Limit {
    pub fn amount(self) -> u32 {
        match self {
            Self::Moves(amount) | Self::Seconds(amount) => amount,
        }
    }

    pub fn is_timed(self) -> bool {
        matches!(self, Self::Seconds(_))
    }

    /// What the pre-game booster adds to a level with this limit.
    pub fn head_start(self) -> Self {
        if self.is_timed() { Self::Seconds(10) } else { Self::Moves(3) }
    }

    /// What can be bought on defeat in a level with this limit.
    pub fn extension(self) -> Self {
        if self.is_timed() { Self::Seconds(15) } else { Self::Moves(5) }
    }

    fn in_budget_units(self) -> u32 {
        match self {
            Self::Moves(moves) => moves,
            Self::Seconds(seconds) => seconds.saturating_mul(1000),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    timed: bool,
    /// Moves, or milliseconds if timed.
    left: u32,
    /// How much was added to the level's own limit. It is spent last and pays no bonus.
    bought: u32,
}

impl Budget {
    pub(super) fn new(limit: Limit) -> Self {
        Self { timed: limit.is_timed(), left: limit.in_budget_units(), bought: 0 }
    }

    /// Seconds are rounded up, so that zero means over.
    pub fn left(self) -> Limit {
        if self.timed { Limit::Seconds(self.left.div_ceil(1000)) } else { Limit::Moves(self.left) }
    }

    /// On a timed level, at the pace of simulated play.
    pub fn swaps_left(self) -> u32 {
        if self.timed { self.left.div_ceil(SIMULATED_SWAP_MILLIS) } else { self.left }
    }

    /// What is left once the Bonus Blast has used `count` spare moves.
    pub fn after_bonus_moves(self, count: u32) -> Self {
        let each = if self.timed { MILLIS_PER_SPARE_MOVE } else { 1 };
        Self { left: self.left.saturating_sub(count.saturating_mul(each)), ..self }
    }

    pub(super) fn is_spent(self) -> bool {
        self.left == 0
    }

    pub(super) fn spare_moves(self) -> u32 {
        let earned = self.left.saturating_sub(self.bought);
        if self.timed { earned / MILLIS_PER_SPARE_MOVE } else { earned }
    }

    pub(super) fn charge_swap(&mut self, is_simulated: bool) {
        if !self.timed {
            self.left = self.left.saturating_sub(1);
        } else if is_simulated {
            self.pass_time(SIMULATED_SWAP_MILLIS);
        }
    }

    pub(super) fn pass_time(&mut self, millis: u32) {
        if self.timed {
            self.left = self.left.saturating_sub(millis);
        }
    }

    pub(super) fn add_time(&mut self, millis: u32) {
        self.left = self.left.saturating_add(millis);
    }

    pub(super) fn buy(&mut self, extra: Limit) {
        self.left = self.left.saturating_add(extra.in_budget_units());
        self.bought = self.bought.saturating_add(extra.in_budget_units());
    }
}
