//! A tow truck that is driven off the lot joins the dock. From there it removes one blocked vehicle.

use crate::car::event::Event;
use crate::car::fleet::VehicleId;
use crate::car::game::Refused;
use crate::car::ledger::{Item, TOW_POINTS};
use crate::car::lot::Lot;
use crate::car::traffic::{Dashboard, Traffic};

impl Dashboard {
    /// Those that a win would pay for.
    pub(in crate::car) fn spare_trucks(&self) -> u32 {
        self.tow_trucks - u32::from(self.has_bought_truck)
    }
}

impl Traffic {
    /// Refused unless the vehicle is blocked and the dock has a truck.
    pub fn tow(
        &mut self,
        lot: &Lot,
        seat: usize,
        vehicle: VehicleId,
        sink: &mut impl FnMut(Event),
    ) -> Result<(), Refused> {
        let is_stuck = self.parked().contains(vehicle) && !lot.is_free(vehicle, self.parked());
        if !is_stuck || self.seat(seat).tow_trucks == 0 {
            return Err(Refused);
        }
        self.seat_mut(seat).tow_trucks -= 1;
        self.seat_mut(seat).has_bought_truck = false;
        sink(Event::Towed { seat, vehicle });
        self.score(seat, Item::Tows, TOW_POINTS, sink);
        self.finish_move(lot, seat, vehicle, sink);
        Ok(())
    }
}
