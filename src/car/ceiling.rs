//! A score that no win can pass without a combo. It is a bound, not the best such score.

use super::game::Goal;
use super::ledger::{CARGO_POINTS, PERFECT_POINTS, SPARE_TRUCK_POINTS, TOW_POINTS, set_points};
use super::level::Level;
use super::vehicle::Model;

impl Level {
    pub fn most_without_combos(&self) -> i32 {
        let lot = self.lot();
        let count = |model: Model| lot.of_model(model).len() as i32;
        let cargo = lot.vehicles().iter().filter(|vehicle| vehicle.has_cargo).count() as i32;
        // A truck is worth more kept than used.
        let trucks = (self.tow_trucks() as i32 + count(Model::Tow)) * SPARE_TRUCK_POINTS;
        let sets: i32 = Model::kinds().map(|kind| count(kind) / 3 * set_points(kind)).sum();
        let wild_sets = count(Model::Hypercar) * set_points(Model::Hypercar);
        let everything = sets + wild_sets + cargo * CARGO_POINTS + trucks + PERFECT_POINTS;
        match self.goal() {
            // The game ends on the move that meets the quota, and points come in hundreds.
            Goal::Score(quota) if (self.moves() as usize) < lot.vehicles().len() => {
                let dearest = lot.ids().map(|id| lot.model(id)).filter(|&it| it != Model::Tow);
                let last_move = dearest.map(set_points).max().unwrap_or_default().max(TOW_POINTS);
                (quota - 1) / 100 * 100 + last_move + cargo.min(1) * CARGO_POINTS + trucks
            }
            Goal::Score(_) | Goal::Clear => everything,
        }
    }
}
