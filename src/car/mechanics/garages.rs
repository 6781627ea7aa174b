//! A garage holds a queue of cars. The next rolls onto the apron, the cell before its door, as soon
//! as that is empty. So they all have the apron as their cell, and take turns to stand on it.

use crate::car::fixture::Fixture;
use crate::car::fleet::{Fleet, VehicleId};
use crate::car::ground::Ground;
use crate::car::lot::Lot;
use crate::car::spot::{Heading, Spot};

/// In cells.
pub const GARAGE_LENGTH: usize = 2;
/// How many cars can wait inside.
pub const GARAGE_ROOM: usize = 4;

impl Ground {
    /// Each garage's apron, with the way that its door faces.
    pub fn aprons(&self) -> impl Iterator<Item = (Spot, Heading)> {
        self.fixtures().filter_map(|(spot, fixture)| {
            let Fixture::Garage(door) = fixture else { return None };
            Some((spot.step(door).filter(|&next| self.is_stall(next))?, door))
        })
    }
}

impl Lot {
    /// The car that leaves the apron before this one rolls out.
    pub(in crate::car) fn ahead_in_queue(&self, id: VehicleId) -> Option<VehicleId> {
        let vehicle = self.vehicle(id);
        let place = vehicle.queue.checked_sub(1)?;
        self.ids().find(|&other| {
            let other = self.vehicle(other);
            (other.corner, other.deck, other.queue) == (vehicle.corner, 0, place)
        })
    }

    /// How many places from the apron it is. Zero unless it is inside a garage.
    pub fn place_in_garage(&self, id: VehicleId, parked: &Fleet) -> usize {
        let ahead = std::iter::successors(self.ahead_in_queue(id), |&it| self.ahead_in_queue(it));
        ahead.filter(|&it| parked.contains(it)).count()
    }

    /// Returns the car that this one waits behind.
    pub(in crate::car) fn check_queue(&self, id: VehicleId) -> Result<VehicleId, String> {
        let vehicle = self.vehicle(id);
        if !self.ground().aprons().any(|apron| apron == (vehicle.corner, vehicle.facing)) {
            return Err(
                "is in a queue, but not on a garage's apron and facing as its door does".into()
            );
        }
        let ahead = self.ahead_in_queue(id).ok_or("has nothing before it in the queue")?;
        if vehicle.deck > 0 || vehicle.model.length() > 1 || self.model(ahead).length() > 1 {
            return Err("a garage and its apron take only one-cell cars, on the ground".into());
        }
        Ok(ahead)
    }
}
