//! Where every vehicle stands at the start, and who is in whose way. That is worked out once,
//! so asking whether a vehicle is free walks no cells.

use super::fleet::{Fleet, VehicleId};
use super::ground::Ground;
use super::spot::{Heading, MAX_SIDE, Spot};
use super::vehicle::{DECKS, Model, Vehicle};
use crate::level_file::LevelError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lot {
    ground: Ground,
    vehicles: Vec<Vehicle>,
    /// By row, column and deck.
    stacks: Box<[[[Option<VehicleId>; DECKS]; MAX_SIDE]; MAX_SIDE]>,
    /// For each vehicle, forward and then backward: those that must have gone before it can
    /// leave that way, or `None` if it never can.
    ways: Vec<[Option<Fleet>; 2]>,
    by_model: Vec<Fleet>,
    has_sightlines: bool,
}

/// What a blocked vehicle runs into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstruction {
    Above(VehicleId),
    /// After `gap` empty cells. With no `blocker` it is a wall.
    Ahead {
        heading: Heading,
        gap: usize,
        blocker: Option<VehicleId>,
    },
}

impl Lot {
    pub(super) fn new(
        ground: Ground,
        vehicles: Vec<Vehicle>,
        has_sightlines: bool,
    ) -> Result<Self, LevelError> {
        let mut lot = Self {
            ground,
            vehicles,
            stacks: Box::default(),
            ways: Vec::new(),
            by_model: Vec::new(),
            has_sightlines,
        };
        for (index, &vehicle) in lot.vehicles.clone().iter().enumerate() {
            lot.place(VehicleId::new(index), vehicle)
                .map_err(|cause| vehicle_error(index, vehicle, cause))?;
        }
        lot.find_ways();
        lot.index_models();
        Ok(lot)
    }

    fn place(&mut self, id: VehicleId, vehicle: Vehicle) -> Result<(), String> {
        for spot in vehicle.spots() {
            if !self.ground.contains(spot) {
                return Err(self.ground.describe_overhang(spot));
            }
            if self.ground.walls().contains(&spot) {
                return Err(format!("overlaps the wall on {spot}"));
            }
            if let Some(other) = self.stacks[spot.row][spot.column][vehicle.deck].replace(id) {
                return Err(format!("overlaps \"{}\" on {spot}", self.vehicle(other)));
            }
        }
        let [forward, backward] = vehicle.headings();
        let lane = vehicle.corner.lane(forward);
        if !self.ground.has_exit(forward, lane) && !self.ground.has_exit(backward, lane) {
            return Err(format!("has no exit to its {} or {}", forward.name(), backward.name()));
        }
        Ok(())
    }

    fn find_ways(&mut self) {
        let ways =
            |&vehicle: &Vehicle| vehicle.headings().map(|heading| self.way(vehicle, heading));
        self.ways = self.vehicles.iter().map(ways).collect();
    }

    fn way(&self, vehicle: Vehicle, heading: Heading) -> Option<Fleet> {
        let front = vehicle.front(heading);
        let ahead =
            self.ground.path(front, heading).filter_map(|spot| self.stack(spot)[vehicle.deck]);
        self.ground.leads_out(front, heading).then(|| ahead.chain(self.above(vehicle)).collect())
    }

    fn index_models(&mut self) {
        let of_model =
            |index: usize| self.ids().filter(|&id| self.model(id).index() == index).collect();
        self.by_model = (0..Model::COUNT).map(of_model).collect();
    }

    /// The same lot with some vehicles exchanged for others of the same length and axis.
    pub(super) fn with_vehicles(&self, vehicles: Vec<Vehicle>) -> Self {
        let mut lot = Self { vehicles, ..self.clone() };
        for (id, ways) in self.ids().zip(&mut lot.ways) {
            if lot.vehicles[id.index()].facing != self.vehicle(id).facing {
                ways.swap(0, 1);
            }
        }
        lot.index_models();
        lot
    }

    /// The same vehicles in other places, which must fit. Unlike `new` it allows one with no exit,
    /// as a Traffic Block can leave it.
    pub(super) fn rearranged(&self, ground: Ground, vehicles: Vec<Vehicle>) -> Self {
        let mut lot = Self { ground, vehicles, stacks: Box::default(), ..self.clone() };
        for (id, vehicle) in self.ids().zip(&lot.vehicles) {
            for spot in vehicle.spots() {
                lot.stacks[spot.row][spot.column][vehicle.deck] = Some(id);
            }
        }
        lot.find_ways();
        lot
    }

    pub(super) fn without_exit(&self, side: Heading, lane: usize) -> Self {
        let mut lot = Self { ground: self.ground.without_exit(side, lane), ..self.clone() };
        lot.find_ways();
        lot
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    pub fn has_sightlines(&self) -> bool {
        self.has_sightlines
    }

    pub fn vehicles(&self) -> &[Vehicle] {
        &self.vehicles
    }

    pub fn ids(&self) -> impl Iterator<Item = VehicleId> + use<> {
        (0..self.vehicles.len()).map(VehicleId::new)
    }

    pub fn vehicle(&self, id: VehicleId) -> Vehicle {
        self.vehicles[id.index()]
    }

    pub fn model(&self, id: VehicleId) -> Model {
        self.vehicles[id.index()].model
    }

    pub fn of_model(&self, model: Model) -> &Fleet {
        &self.by_model[model.index()]
    }

    /// What starts on a cell, from the ground up.
    pub(super) fn stack(&self, spot: Spot) -> [Option<VehicleId>; DECKS] {
        if self.ground.contains(spot) { self.stacks[spot.row][spot.column] } else { [None; DECKS] }
    }

    pub fn is_free(&self, id: VehicleId, parked: &Fleet) -> bool {
        self.ways[id.index()].iter().flatten().any(|way| !way.meets(parked))
    }

    pub fn free(&self, parked: &Fleet) -> impl Iterator<Item = VehicleId> {
        parked.iter().filter(|&id| self.is_free(id, parked))
    }

    /// Forward if it can.
    pub fn way_out(&self, id: VehicleId, parked: &Fleet) -> Option<Heading> {
        let is_clear = |way: &Option<Fleet>| way.as_ref().is_some_and(|way| !way.meets(parked));
        let way = self.ways[id.index()].iter().position(is_clear)?;
        Some(self.vehicle(id).headings()[way])
    }

    /// What stops a blocked vehicle on its most promising way out.
    pub fn obstruction(&self, id: VehicleId, parked: &Fleet) -> Obstruction {
        let vehicle = self.vehicle(id);
        if let Some(cover) = self.above(vehicle).find(|&other| parked.contains(other)) {
            return Obstruction::Above(cover);
        }
        let [forward, backward] = vehicle.headings();
        let openness = |heading: Heading| {
            let front = vehicle.front(heading);
            (
                self.ground.leads_out(front, heading),
                self.ground.has_exit(heading, front.lane(heading)),
            )
        };
        let heading = if openness(forward) >= openness(backward) { forward } else { backward };
        let occupant =
            |spot: Spot| self.stack(spot)[vehicle.deck].filter(|&other| parked.contains(other));
        let path = || self.ground.path(vehicle.front(heading), heading);
        let gap = path()
            .take_while(|spot| occupant(*spot).is_none() && !self.ground.walls().contains(spot))
            .count();
        Obstruction::Ahead { heading, gap, blocker: path().nth(gap).and_then(occupant) }
    }
}

pub(super) fn vehicle_error(
    index: usize,
    vehicle: impl std::fmt::Display,
    cause: String,
) -> LevelError {
    LevelError::new(format!("vehicles[{index}] \"{vehicle}\""), cause)
}
