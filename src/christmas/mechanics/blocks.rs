//! Blocks only stand in the way. Gingerbread takes one hit, and chocolate two.

use super::{Hazard, Hit, Obstacle, ObstacleRules, Rules, covers, remoteness};
use crate::christmas::board::Board;

pub(super) const RULES: Rules = Rules {
    goal: "blocks",
    supply: |board| board.cells_with(Hazard::Blocks).len(),
    hit_worth: 3,
    goal_worth: 5,
    work_left,
    targets: |board| board.cells_with(Hazard::Blocks),
    after_swap: None,
};

pub(super) const GINGERBREAD: ObstacleRules =
    ObstacleRules { token: "#", hazard: Some(Hazard::Blocks), hit: Hit::Breaks };

pub(super) const CHOCOLATE: ObstacleRules = ObstacleRules {
    token: "%%",
    hazard: Some(Hazard::Blocks),
    hit: Hit::Becomes(Obstacle::CrackedChocolate),
};

pub(super) const CRACKED_CHOCOLATE: ObstacleRules =
    ObstacleRules { token: "%", hazard: Some(Hazard::Blocks), hit: Hit::Breaks };

fn work_left(board: &Board, _: i64) -> i64 {
    let work = |cell| covers(board, cell) * (50 + remoteness(board, cell));
    board.cells_with(Hazard::Blocks).iter().map(work).sum()
}
