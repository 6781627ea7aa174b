//! A car wash repaints whatever drives through it, so the way out can change a vehicle's kind.

use crate::car::fixture::Fixture;
use crate::car::ground::Ground;
use crate::car::model::{Model, Paint};
use crate::car::spot::{Heading, Spot};
use crate::car::vehicle::Vehicle;

impl Ground {
    pub(in crate::car) fn wash_paints(&self) -> impl Iterator<Item = Paint> {
        self.fixtures().filter_map(|(_, it)| paint_of(it))
    }

    /// The last that a vehicle would pass on a way out, whose paint it keeps.
    pub fn wash_on_way(&self, vehicle: Vehicle, heading: Heading) -> Option<(Spot, Paint)> {
        let ahead = self.fixtures_ahead(vehicle.front(heading), heading);
        ahead.filter_map(|(spot, fixture)| Some((spot, paint_of(fixture)?))).last()
    }

    /// What a vehicle is once it has left that way.
    pub fn washed(&self, vehicle: Vehicle, heading: Heading) -> Model {
        let wash = self.wash_on_way(vehicle, heading);
        wash.map_or(vehicle.model, |(_, paint)| vehicle.model.painted(paint))
    }
}

fn paint_of(fixture: Fixture) -> Option<Paint> {
    if let Fixture::Wash(paint) = fixture { Some(paint) } else { None }
}
