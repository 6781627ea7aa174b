//! A stocking has room for up to three toys. A match of its own tile beside it drops one in, as does
//! a blast on it. Once full, it turns into a Wrapped Gift of that tile.

use super::{Hazard, Hit, Obstacle, ObstacleRules, Rules, covers, least_work, remoteness};
use crate::christmas::board::Board;
use crate::christmas::cell::CellSet;
use crate::christmas::piece::{Color, Power, Tile};

pub(super) const RULES: Rules = Rules {
    goal: "stockings",
    supply: |board| board.cells_with(Hazard::Stockings).len(),
    hit_worth: 4,
    goal_worth: 9,
    work_left,
    targets: |board| board.cells_with(Hazard::Stockings),
    after_swap: None,
};

/// By colour, and then by room.
const TOKENS: [[&str; 3]; Color::ALL.len()] = [
    ["UB1", "UB2", "UB3"],
    ["UC1", "UC2", "UC3"],
    ["UT1", "UT2", "UT3"],
    ["UL1", "UL2", "UL3"],
    ["UG1", "UG2", "UG3"],
    ["US1", "US2", "US3"],
];

pub(super) fn all() -> impl Iterator<Item = Obstacle> {
    let of = |color| (1..=3).map(move |room| Obstacle::Stocking { color, room });
    Color::ALL.into_iter().flat_map(of)
}

pub(super) fn stocking(color: Color, room: u8) -> ObstacleRules {
    ObstacleRules {
        token: TOKENS[color as usize][usize::from(room) - 1],
        hazard: Some(Hazard::Stockings),
        hit: match room {
            1 => Hit::Leaves(Tile::Colored(color, Power::Wrapped)),
            _ => Hit::Becomes(Obstacle::Stocking { color, room: room - 1 }),
        },
    }
}

impl Board {
    /// The obstacles that a match of `color` hits by lying beside them.
    #[inline]
    pub(in crate::christmas) fn obstacles_open_to(&self, color: Color) -> CellSet {
        self.blocked() - (self.cells_with(Hazard::Stockings) - self.stockings_of(color))
    }

    pub(in crate::christmas) fn stockings_of(&self, wanted: Color) -> CellSet {
        let is_wanted = |&cell: &_| matches!(self.obstacle(cell), Some(Obstacle::Stocking { color, .. }) if color == wanted);
        self.cells_with(Hazard::Stockings).iter().filter(is_wanted).collect()
    }
}

fn work_left(board: &Board, wanted: i64) -> i64 {
    let work = |cell| covers(board, cell) * (130 + remoteness(board, cell));
    least_work(board.cells_with(Hazard::Stockings).iter().map(work), wanted)
}
