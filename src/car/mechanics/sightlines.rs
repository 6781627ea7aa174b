//! How much of a vehicle a player can see. With sightlines, a van veils the blocked vehicles beside it.

use crate::car::fleet::{Fleet, VehicleId};
use crate::car::lot::Lot;
use crate::car::model::Class;
use crate::car::spot::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Plain,
    /// Blocked beside a van: its class shows, but not its colour.
    Veiled(Class),
    /// Under other vehicles: only its outline shows.
    Covered,
}

impl Lot {
    /// A free vehicle is always in plain sight, so nobody drives an unknown one.
    pub fn sight(&self, id: VehicleId, parked: &Fleet) -> Sight {
        // A garage shows its queue.
        if !parked.contains(id) || self.vehicle(id).queue > 0 {
            return Sight::Plain;
        }
        if self.handle(id, parked).is_none() {
            return Sight::Covered;
        }
        let is_veiled =
            self.has_sightlines() && !self.is_free(id, parked) && self.is_beside_van(id, parked);
        self.model(id).class().filter(|_| is_veiled).map_or(Sight::Plain, Sight::Veiled)
    }

    fn is_beside_van(&self, id: VehicleId, parked: &Fleet) -> bool {
        let vehicle = self.vehicle(id);
        let mut sides =
            vehicle.spots().flat_map(|spot| Heading::ALL.map(|side| (spot.step(side), side)));
        sides.any(|(neighbor, side)| {
            let other = neighbor.and_then(|spot| self.stack(spot)[vehicle.deck]);
            other.filter(|&other| other != id && parked.contains(other)).is_some_and(|other| {
                let van = self.vehicle(other);
                van.model.class() == Some(Class::Van)
                    && van.facing.is_vertical() != side.is_vertical()
            })
        })
    }
}
