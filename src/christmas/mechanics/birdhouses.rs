//! A birdhouse stays. In each wave that hits it, a robin flies out and hits one more cell.

use std::cmp::Reverse;

use super::{Hazard, Hit, ObstacleRules, Rules, endless_from, remoteness};
use crate::christmas::blast::{Blast, Shape};
use crate::christmas::cell::{Cell, CellSet};
use crate::christmas::game::Game;
use crate::christmas::goal::Goal;

pub(super) const RULES: Rules = Rules {
    goal: "robins",
    supply: |board| endless_from(board, Hazard::Birdhouses),
    // The bots count whatever the robin hits.
    hit_worth: 0,
    goal_worth: 7,
    work_left: |_, robins| 80 * robins,
    targets: |_| CellSet::EMPTY,
    after_swap: None,
};

pub(super) const HOUSE: ObstacleRules =
    ObstacleRules { token: "H", hazard: Some(Hazard::Birdhouses), hit: Hit::Counts };

/// The robin goes to a cell that is not `hit` already: one that a goal's hazard needs, else a tile
/// that a goal needs, else anything in the way, else any tile.
pub(in crate::christmas) fn flight(game: &Game, house: Cell, hit: CellSet) -> Option<Blast> {
    let board = game.board();
    let (mut hazards, mut tiles) = (CellSet::EMPTY, CellSet::EMPTY);
    for (goal, _) in game.goals().iter().filter(|&(goal, _)| game.remaining(goal) > 0) {
        match goal {
            Goal::Hazard(hazard) => hazards |= (hazard.rules().targets)(board),
            Goal::Collect(color) => tiles |= board.of_color(color) & board.plain_tiles(),
            Goal::Score => {}
        }
    }
    let in_the_way = (board.breakable() - board.fixtures() - board.swappable()) | board.iced();
    let choices = [hazards, tiles, in_the_way, board.plain_tiles()].map(|cells| cells - hit);
    let cells = choices.into_iter().find(|cells| !cells.is_empty())?;
    // Of those, it takes what the player would find hardest to reach.
    let ways_in = |cell| (CellSet::from(cell).with_neighbors() & board.swappable()).len();
    let need = |&cell: &Cell| (Reverse(ways_in(cell)), remoteness(board, cell));
    Some(Blast { origin: house, shape: Shape::Robin(cells.iter().max_by_key(need)?) })
}
