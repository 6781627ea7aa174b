//! A vehicle on an upper deck passes over those below. It covers them, and they cannot leave before it.

use crate::car::fleet::{Fleet, VehicleId};
use crate::car::lot::Lot;
use crate::car::spot::Spot;
use crate::car::vehicle::{DECKS, Vehicle};

impl Lot {
    pub(in crate::car) fn above(&self, vehicle: Vehicle) -> impl Iterator<Item = VehicleId> {
        let higher = move |spot| self.stack(spot).into_iter().skip(vehicle.deck + 1).flatten();
        vehicle.spots().flat_map(higher)
    }

    /// The vehicle that pointing at a cell picks.
    pub fn topmost(&self, spot: Spot, parked: &Fleet) -> Option<VehicleId> {
        (0..DECKS).rev().find_map(|deck| self.occupant(spot, deck, parked))
    }

    /// A cell that picks this vehicle; `None` while it is fully covered, or in a garage.
    pub fn handle(&self, id: VehicleId, parked: &Fleet) -> Option<Spot> {
        self.vehicle(id).spots().find(|&spot| self.topmost(spot, parked) == Some(id))
    }
}
