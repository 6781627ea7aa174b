//! What a blocked vehicle runs into.

use std::cmp::Reverse;

use super::fleet::{Fleet, VehicleId};
use super::lot::Lot;
use super::spot::{Heading, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstruction {
    Above(VehicleId),
    /// After `gap` empty cells. With no `blocker` it is a wall or a red light. At a barrier, the
    /// blocker is the vehicle with its key.
    Ahead {
        heading: Heading,
        gap: usize,
        blocker: Option<VehicleId>,
    },
}

impl Lot {
    /// What stops a blocked vehicle on its most promising way out.
    pub fn obstruction(&self, id: VehicleId, parked: &Fleet) -> Obstruction {
        let (vehicle, ground) = (self.vehicle(id), self.ground());
        if let Some(cover) = self.above(vehicle).find(|&other| parked.contains(other)) {
            return Obstruction::Above(cover);
        }
        let promise = |&heading: &Heading| {
            let front = vehicle.front(heading);
            Reverse((
                self.clear_ways(id, parked).any(|way| way.heading == heading),
                ground.leads_out(front, heading),
                ground.has_exit(heading, front.lane(heading)),
            ))
        };
        let heading = vehicle.headings().min_by_key(promise).unwrap_or(vehicle.facing);
        let blocker = |spot: Spot| {
            let key = || self.key_to(spot).filter(|&carrier| parked.contains(carrier));
            self.occupant(spot, vehicle.deck, parked).or_else(key)
        };
        let path = || ground.path(vehicle.front(heading), heading);
        let gap = path().take_while(|&it| blocker(it).is_none() && !ground.is_solid(it)).count();
        Obstruction::Ahead { heading, gap, blocker: path().nth(gap).and_then(blocker) }
    }
}
