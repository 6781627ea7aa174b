//! Blocks only stand in the way. Gingerbread takes one hit, and chocolate two.

use super::{Hazard, Obstacle, ObstacleRules, Rules, remoteness};
use crate::christmas::board::Board;

pub(super) const RULES: Rules = Rules {
    goal: "blocks",
    is_replenished: false,
    hit_worth: 3,
    goal_worth: 5,
    work_left,
    after_swap: None,
};

pub(super) const GINGERBREAD: ObstacleRules =
    ObstacleRules { token: "#", hazard: Hazard::Blocks, after_hit: None };

pub(super) const CHOCOLATE: ObstacleRules = ObstacleRules {
    token: "%%",
    hazard: Hazard::Blocks,
    after_hit: Some(Obstacle::CrackedChocolate),
};

pub(super) const CRACKED_CHOCOLATE: ObstacleRules =
    ObstacleRules { token: "%", hazard: Hazard::Blocks, after_hit: None };

fn work_left(board: &Board, _: i64) -> i64 {
    let work = |cell| {
        let hits = std::iter::successors(board.obstacle(cell), |it| it.after_hit()).count();
        hits as i64 * (50 + remoteness(board, cell))
    };
    board.cells_with(Hazard::Blocks).iter().map(work).sum()
}
