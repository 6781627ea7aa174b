//! Hints, and the expert bot's search.
//!
//! A hint is sold, so it is searched for on the lot as it really is. The bot is given a guess at the
//! lot: hidden vehicles are first taken to be the ones that the visible kinds lack to come to threes,
//! and the rest to be new sets. The guess depends on nothing hidden, so neither does its play.

use std::sync::Arc;

use super::fleet::Fleet;
use super::game::Game;
use super::level::Level;
use super::lot::Lot;
use super::mechanics::Sight;
use super::model::{Class, Model};
use super::moves::Move;
use super::solver::{Search, Verdict};
use super::spot::Heading;
use super::vehicle::Vehicle;

/// Positions to look at in one step, in all, and beyond that while no line has been found.
pub const HINT_STEP: usize = 6000;
const HINT_BUDGET: usize = 5 * HINT_STEP;
const HINT_RESERVE: usize = 40 * HINT_STEP;

/// The hint is the first move of the line that this search wins with. It never does worse than
/// `known`, the level's solution or the last hint's line, so hints that are followed never run dry.
pub fn hint_search(game: &Game, known: &[Move]) -> Search {
    Search::new(game, HINT_BUDGET).with_reserve(HINT_RESERVE).knowing(game, known)
}

/// Ends as soon as it finds that the game can still be won, or that it cannot.
pub fn dead_end_search(game: &Game, known: &[Move]) -> Search {
    Search::for_any_win(game, HINT_BUDGET).knowing(game, known)
}

pub fn expert_search(game: &Game) -> Search {
    Search::on_lot(game, Arc::new(guess(game.lot(), game.traffic().parked())), HINT_BUDGET)
        .with_reserve(HINT_RESERVE)
}

/// Whether a player who sees nothing hidden can find a way at every move from the first to a win.
pub fn expert_wins(level: &Level) -> bool {
    let mut game = Game::new(level);
    while let Verdict::Won(line) = expert_search(&game).run() {
        let Some(&chosen) = line.moves.first() else { return true };
        if game.play(chosen, &mut |_| {}).is_err() {
            break;
        }
    }
    false
}

pub(super) fn guess(lot: &Lot, parked: &Fleet) -> Lot {
    let sights: Vec<Sight> = lot.ids().map(|id| lot.sight(id, parked)).collect();
    let mut counts = [0_usize; Model::COUNT];
    for id in lot.ids().filter(|id| sights[id.index()] == Sight::Plain) {
        counts[lot.model(id).index()] += 1;
    }
    let mut vehicles = lot.vehicles().to_vec();
    // Veiled vehicles choose first, since fewer kinds can fit them.
    let mut hidden: Vec<usize> =
        (0..vehicles.len()).filter(|&index| sights[index] != Sight::Plain).collect();
    hidden.sort_by_key(|&index| sights[index] == Sight::Covered);
    for index in hidden {
        let vehicle = vehicles[index];
        let fits = |class: Class| match sights[index] {
            Sight::Veiled(seen) => class == seen,
            _ => class.length() == vehicle.model.length(),
        };
        let kinds = Model::kinds().filter(|kind| kind.class().is_some_and(fits));
        let Some(model) =
            kinds.min_by_key(|kind| (2 - counts[kind.index()] % 3, counts[kind.index()]))
        else {
            continue;
        };
        counts[model.index()] += 1;
        vehicles[index] = match sights[index] {
            Sight::Covered => {
                let facing =
                    if vehicle.facing.is_vertical() { Heading::North } else { Heading::East };
                Vehicle { model, facing, tags: Default::default(), ..vehicle }
            }
            _ => Vehicle { model, ..vehicle },
        };
    }
    lot.with_vehicles(vehicles)
}
