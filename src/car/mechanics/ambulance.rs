//! An ambulance takes no slot, and must be out before so many vehicles have left the lot.

use std::ops::RangeInclusive;

use crate::car::fleet::{Fleet, VehicleId};
use crate::car::game::SOLO;
use crate::car::lot::Lot;
use crate::car::model::Model;
use crate::car::traffic::Traffic;

pub const AMBULANCE_POINTS: i32 = 500;
/// Two digits fit on its roof.
pub(in crate::car) const DEADLINES: RangeInclusive<u32> = 1..=99;

/// An ambulance, and one short way to get it out. Bots and the solver steer by it, but a game can
/// be won without it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::car) struct Errand {
    pub ambulance: VehicleId,
    /// Those that leave for it, and itself.
    pub vehicles: Fleet,
}

impl Traffic {
    /// The number on an ambulance's roof. `None` for any other vehicle.
    pub fn moves_to_spare(&self, lot: &Lot, id: VehicleId) -> Option<u32> {
        let allowed = lot.vehicle(id).deadline? + self.grace;
        Some(allowed.saturating_sub(lot.gone(self.parked()) as u32))
    }

    pub fn is_late(&self, lot: &Lot) -> bool {
        self.errands(lot).any(|(errand, _)| self.moves_to_spare(lot, errand.ambulance) == Some(0))
    }

    /// Whether more stand directly in some ambulance's way than there is time for, with no tow to be had.
    pub(in crate::car) fn is_bound_to_be_late(&self, lot: &Lot) -> bool {
        let parked = self.parked();
        let can_tow = || self.seat(SOLO).tow_trucks > 0 || lot.of_model(Model::Tow).meets(parked);
        self.errands(lot).any(|(&Errand { ambulance, .. }, _)| {
            let left = self.moves_to_spare(lot, ambulance).unwrap_or_default() as usize;
            !can_tow() && lot.ways(ambulance).all(|way| way.blockers.common(parked).len() >= left)
        })
    }

    /// Those still to be done, each with the moves that can go on other things first.
    pub(in crate::car) fn errands<'a>(
        &self,
        lot: &'a Lot,
    ) -> impl Iterator<Item = (&'a Errand, i32)> {
        let open = lot.errands.iter().filter(|it| self.parked().contains(it.ambulance));
        open.map(|errand| {
            let left = self.moves_to_spare(lot, errand.ambulance).unwrap_or_default();
            (errand, left as i32 - errand.vehicles.common(self.parked()).len() as i32)
        })
    }
}

impl Lot {
    /// Frees the vehicles in waves, each by the way that takes the fewest others with it.
    pub(in crate::car) fn plan_errands(&self) -> Vec<Errand> {
        let ambulances = self.of_model(Model::Ambulance);
        let mut needs: Vec<Fleet> = self.ids().map(|id| Fleet::from_iter([id])).collect();
        let mut parked: Fleet = self.ids().collect();
        while parked.meets(ambulances) {
            let before = parked;
            for id in before.iter() {
                let costs = self.clear_ways(id, &before).map(|way| {
                    let others = way.blockers.iter().flat_map(|it| needs[it.index()].iter());
                    others.chain([id]).collect::<Fleet>()
                });
                if let Some(cheapest) = costs.min_by_key(Fleet::len) {
                    needs[id.index()] = cheapest;
                    parked.remove(id);
                }
            }
            if parked == before {
                break;
            }
        }
        let errand = |id: VehicleId| Errand { ambulance: id, vehicles: needs[id.index()] };
        ambulances.iter().map(errand).collect()
    }
}
