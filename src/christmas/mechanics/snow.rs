//! A snow drift takes one hit, and grows onto a neighbour when a swap leaves all of them alone.

use super::{Hazard, Hit, ObstacleRules, Rules};
use crate::christmas::cell::CellSet;
use crate::christmas::event::{Event, Silent};
use crate::christmas::game::Game;
use crate::christmas::turn::Turn;

pub(super) const RULES: Rules = Rules {
    goal: "snow",
    supply: |board| board.cells_with(Hazard::Snow).len(),
    hit_worth: 3,
    goal_worth: 5,
    work_left: |_, drifts| 90 * drifts,
    targets: |board| board.cells_with(Hazard::Snow),
    after_swap: Some(spread),
};

pub(super) const DRIFT: ObstacleRules =
    ObstacleRules { token: "~", hazard: Some(Hazard::Snow), hit: Hit::Breaks };

fn spread(game: &mut Game, drifts_before: CellSet) -> Option<Event> {
    let drifts = game.board.cells_with(Hazard::Snow);
    if drifts != drifts_before {
        return None;
    }
    let open = game.board.plain_tiles() - game.board.iced() - game.board.conveyors();
    let mut candidates = drifts.with_neighbors() & open;
    while let Some(to) = candidates.pick(&mut game.random) {
        candidates.remove(to);
        let from = (CellSet::from(to).with_neighbors() & drifts).first()?;
        let growth = Event::SnowSpread { from, to };
        if leaves_a_swap(game, growth) {
            return Some(growth);
        }
    }
    None
}

/// Tries it on a copy of the game. The copy has the same generator, so a shuffle that works there
/// will work here.
fn leaves_a_swap(game: &Game, growth: Event) -> bool {
    let (mut copy, mut sink) = (game.clone(), Silent);
    let mut trial = Turn::new(&mut copy, &mut sink);
    trial.emit(growth);
    trial.ensure_swap()
}
