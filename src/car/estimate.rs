//! How the solver ranks positions that are not yet won.

use super::game::{Goal, SOLO};
use super::ledger::{Item, SPARE_TRUCK_POINTS, TOW_POINTS, set_points};
use super::lot::Lot;
use super::model::Model;
use super::traffic::Traffic;

/// A guess, in points, at how well a position will turn out.
pub(super) fn estimate(lot: &Lot, goal: Goal, traffic: &Traffic) -> i32 {
    let (dashboard, parked) = (traffic.seat(SOLO), traffic.parked());
    let (ledger, trucks) = (dashboard.ledger, dashboard.tow_trucks as i32);
    let mut estimate = match goal {
        // Plain sets and cargo will be scored on any line, so scoring them early is no merit.
        Goal::Clear => {
            let wild_extra = ledger.points(Item::HypercarSets) / 2;
            ledger.points(Item::Combos)
                + ledger.points(Item::Tows)
                + wild_extra
                + trucks * SPARE_TRUCK_POINTS
        }
        Goal::Score(_) => ledger.total() + trucks * TOW_POINTS,
    };
    for (errand, spare) in traffic.errands(lot) {
        estimate -= 80 * errand.vehicles.common(parked).len() as i32 + 1000 * (-spare).max(0);
    }
    let mut ready_pairs = 0;
    for (model, _, count) in dashboard.bay.runs() {
        let missing = 3 - count;
        let free = lot.free_as(model, parked).take(missing).count();
        estimate += match (model, missing - free) {
            (Model::Hypercar, _) => 150 * count as i32,
            (_, 0) => 40 * count as i32,
            (_, short) => -90 * short as i32 - 40 * count as i32,
        };
        ready_pairs += i32::from(missing == 1 && free == 1);
        if goal != Goal::Clear {
            estimate += set_points(model) * count as i32 / 4;
        }
    }
    // Pairs whose third is free can be finished one after another, which is a combo.
    let run = ready_pairs + i32::from(dashboard.combo > 0);
    estimate + 250 * (run - 1).max(0)
}
