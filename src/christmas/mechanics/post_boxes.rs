//! A post box stays, and posts a letter in each wave that hits it.

use super::{Hazard, Hit, ObstacleRules, Rules, endless_from};

pub(super) const RULES: Rules = Rules {
    goal: "letters",
    supply: |board| endless_from(board, Hazard::PostBoxes),
    hit_worth: 0,
    goal_worth: 7,
    work_left: |_, letters| 80 * letters,
    targets: |board| board.cells_with(Hazard::PostBoxes),
    after_swap: None,
};

pub(super) const BOX: ObstacleRules =
    ObstacleRules { token: "M", hazard: Some(Hazard::PostBoxes), hit: Hit::Counts };
