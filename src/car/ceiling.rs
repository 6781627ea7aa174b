//! Scores that no play of a level can pass. They are bounds, not best scores.

use super::game::{Game, Goal};
use super::ledger::{PERFECT_POINTS, SPARE_TRUCK_POINTS, TOW_POINTS, combo_points, set_points};
use super::level::Level;
use super::lot::Lot;
use super::model::{Class, Model, Paint};
use super::vehicle::Vehicle;
use crate::level_file::LevelError;

/// With the longest combo.
fn dearest_set(lot: &Lot) -> i32 {
    let points = |model| set_points(model) + combo_points(u32::MAX, model);
    lot.ids().map(|id| points(lot.model(id))).max().unwrap_or_default()
}

impl Game {
    /// No play can reach the quota in fewer.
    pub(super) fn fewest_moves_to_score(&self, quota: i32) -> u32 {
        let (lot, parked, dashboard) = (self.lot(), self.traffic().parked(), self.dashboard());
        let tags: i32 = parked.iter().map(|id| lot.vehicle(id).leaving_points()).sum();
        let parked_trucks = parked.iter().filter(|&id| lot.model(id) == Model::Tow).count();
        let trucks = dashboard.tow_trucks as i32 + parked_trucks as i32;
        let (waiting, dearest) = (dashboard.bay.slots().len() as i32, dearest_set(lot));
        let most = |moves: i32| {
            let sets = moves.min((waiting + moves) / 3);
            dashboard.ledger.total() + tags + sets * dearest + moves.min(trucks) * TOW_POINTS
        };
        let all = parked.len() as i32;
        (1..all).find(|&moves| most(moves) >= quota).unwrap_or(all) as u32
    }
}

impl Level {
    /// Refuses a goal that counting alone shows to be out of reach. Any other takes the solver.
    pub fn check_goal(&self) -> Result<(), LevelError> {
        let (lot, moves) = (self.lot(), self.moves());
        let vehicles = lot.vehicles().len();
        // As if every move paid a tow and the most that a vehicle pays, and every third the dearest set and combo too.
        let dearest = dearest_set(lot);
        let driven = vehicles.min(moves as usize) as i32;
        let extra = lot.vehicles().iter().map(|it| it.leaving_points()).max().unwrap_or_default();
        let most = driven * (TOW_POINTS + extra) + driven / 3 * dearest;
        match self.goal() {
            Goal::Clear if (moves as usize) < vehicles => {
                let cause =
                    format!("is \"clear\", which takes {vehicles} moves; `moves` is {moves}");
                Err(LevelError::new("goal", cause))
            }
            Goal::Score(quota) if quota > most => {
                let cause = format!("asks for {quota}, but no play of this lot can pass {most}");
                Err(LevelError::new("goal.score", cause))
            }
            Goal::Clear | Goal::Score(_) => Ok(()),
        }
    }

    pub fn most_without_combos(&self) -> i32 {
        let lot = self.lot();
        let count = |model: Model| lot.of_model(model).len() as i32;
        let tags = || lot.vehicles().iter().copied().map(Vehicle::leaving_points);
        // A truck is worth more kept than used.
        let trucks = (self.tow_trucks() as i32 + count(Model::Tow)) * SPARE_TRUCK_POINTS;
        // By class, since a wash can move a vehicle from one kind to another.
        let of_class = |class: Class| {
            let kinds = Paint::ALL.map(|paint| Model::Kind(paint, class));
            kinds.map(count).iter().sum::<i32>() / 3 * set_points(kinds[0])
        };
        let sets: i32 = Class::ALL.map(of_class).iter().sum();
        let wild_sets = count(Model::Hypercar) * set_points(Model::Hypercar);
        let everything = sets + wild_sets + tags().sum::<i32>() + trucks + PERFECT_POINTS;
        match self.goal() {
            // The game ends on the move that meets the quota, and points come in hundreds.
            Goal::Score(quota) if (self.moves() as usize) < lot.vehicles().len() => {
                let for_bay = || {
                    lot.vehicles()
                        .iter()
                        .filter(|it| !matches!(it.model, Model::Tow | Model::Ambulance))
                };
                let set = for_bay().map(|it| set_points(it.model)).max().unwrap_or_default();
                let with_set =
                    set + for_bay().map(|it| it.leaving_points()).max().unwrap_or_default();
                let with_tow = TOW_POINTS + tags().max().unwrap_or_default();
                (quota - 1) / 100 * 100 + with_set.max(with_tow) + trucks
            }
            Goal::Score(_) | Goal::Clear => everything,
        }
    }
}
