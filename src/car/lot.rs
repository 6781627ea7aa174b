//! Where every vehicle stands at the start, and who is in whose way. That is worked out once,
//! so asking whether a vehicle is free walks no cells.

use arrayvec::ArrayVec;

use super::fleet::{Fleet, VehicleId};
use super::ground::Ground;
use super::mechanics::Errand;
use super::model::Model;
use super::spot::{Heading, MAX_SIDE, Spot};
use super::vehicle::{DECKS, Vehicle};
use crate::level_file::LevelError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lot {
    ground: Ground,
    vehicles: Vec<Vehicle>,
    /// By row, column and deck.
    stacks: Box<[[[Option<VehicleId>; DECKS]; MAX_SIDE]; MAX_SIDE]>,
    /// For each vehicle, the one that rolls out of a garage to take its place.
    followers: Vec<Option<VehicleId>>,
    /// For each vehicle, forward and then backward, as far as it can ever leave that way.
    ways: Vec<ArrayVec<Way, 2>>,
    by_model: Vec<Fleet>,
    /// By model too, with those that a wash could turn into it.
    sources: Vec<Fleet>,
    pub(super) errands: Vec<Errand>,
    has_sightlines: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Way {
    pub heading: Heading,
    /// Those that must have gone first.
    pub blockers: Fleet,
    pub has_light: bool,
    /// What the vehicle then reaches the bay as.
    pub model: Model,
}

impl Lot {
    pub(super) fn new(
        ground: Ground,
        vehicles: Vec<Vehicle>,
        has_sightlines: bool,
    ) -> Result<Self, LevelError> {
        let mut lot = Self {
            ground,
            followers: vec![None; vehicles.len()],
            vehicles,
            stacks: Box::default(),
            ways: Vec::new(),
            by_model: Vec::new(),
            sources: Vec::new(),
            errands: Vec::new(),
            has_sightlines,
        };
        for id in lot.ids() {
            lot.place(id).map_err(|cause| vehicle_error(id.index(), lot.vehicle(id), cause))?;
        }
        for (index, &vehicle) in lot.vehicles.iter().enumerate() {
            if let Some(cover) = lot.above(vehicle).next().filter(|_| vehicle.must_be_seen()) {
                let cause = format!("must be in sight, but is under \"{}\"", lot.vehicle(cover));
                return Err(vehicle_error(index, vehicle, cause));
            }
        }
        lot.check_keys()?;
        lot.find_ways();
        lot.errands = lot.plan_errands();
        Ok(lot)
    }

    fn place(&mut self, id: VehicleId) -> Result<(), String> {
        let vehicle = self.vehicle(id);
        for spot in vehicle.spots() {
            self.ground.check_stall(spot)?;
            let place = if vehicle.queue > 0 {
                let ahead = self.check_queue(id)?;
                &mut self.followers[ahead.index()]
            } else {
                &mut self.stacks[spot.row][spot.column][vehicle.deck]
            };
            if let Some(other) = place.replace(id) {
                return Err(format!("overlaps \"{}\" on {spot}", self.vehicle(other)));
            }
        }
        if !vehicle.headings().any(|way| self.ground.has_exit(way, vehicle.corner.lane(way))) {
            let names: Vec<&str> = vehicle.headings().map(Heading::name).collect();
            return Err(format!("has no exit to its {}", names.join(" or ")));
        }
        Ok(())
    }

    fn find_ways(&mut self) {
        let ways = |id| self.vehicle(id).headings().filter_map(|it| self.way(id, it)).collect();
        self.ways = self.ids().map(ways).collect();
        self.by_model = vec![Fleet::default(); Model::COUNT];
        self.sources = self.by_model.clone();
        for (id, ways) in self.ids().zip(&self.ways) {
            let own = self.vehicles[id.index()].model;
            self.by_model[own.index()].insert(id);
            for model in ways.iter().map(|way| way.model).chain([own]) {
                self.sources[model.index()].insert(id);
            }
        }
    }

    fn way(&self, id: VehicleId, heading: Heading) -> Option<Way> {
        let vehicle = self.vehicle(id);
        let front = vehicle.front(heading);
        let ahead = (self.ground.path(front, heading))
            .flat_map(|spot| self.occupants(spot, vehicle.deck).chain(self.key_to(spot)));
        self.ground.leads_out(front, heading).then(|| Way {
            heading,
            blockers: ahead.chain(self.above(vehicle)).chain(self.ahead_in_queue(id)).collect(),
            has_light: self.ground.has_light(heading, front.lane(heading)),
            model: self.ground.washed(vehicle, heading),
        })
    }

    /// The same lot with some vehicles exchanged for others of the same length and axis.
    pub(super) fn with_vehicles(&self, vehicles: Vec<Vehicle>) -> Self {
        let mut lot = self.clone();
        if vehicles != self.vehicles {
            lot.vehicles = vehicles;
            lot.find_ways();
        }
        lot
    }

    /// The same vehicles in other places, which must fit. Unlike `new` it allows one with no exit,
    /// as a Traffic Block can leave it.
    pub(super) fn rearranged(&self, ground: Ground, vehicles: Vec<Vehicle>) -> Self {
        let mut lot = Self { ground, vehicles, stacks: Box::default(), ..self.clone() };
        for (id, vehicle) in self.ids().zip(&lot.vehicles).filter(|(_, it)| it.queue == 0) {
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

    /// Those that are of a model, or could be washed into it.
    pub fn sources(&self, model: Model) -> &Fleet {
        &self.sources[model.index()]
    }

    /// How many vehicles have left, which is the clock of ambulances and traffic lights.
    pub(super) fn gone(&self, parked: &Fleet) -> usize {
        self.vehicles.len() - parked.len()
    }

    /// What starts on a cell, from the ground up.
    pub(super) fn stack(&self, spot: Spot) -> [Option<VehicleId>; DECKS] {
        if self.ground.contains(spot) { self.stacks[spot.row][spot.column] } else { [None; DECKS] }
    }

    /// The car that rolls out of a garage once this one has left its apron.
    pub fn follower(&self, id: VehicleId) -> Option<VehicleId> {
        self.followers[id.index()]
    }

    /// All that will ever stand on a cell of a deck, in turn. Only an apron has more than one.
    fn occupants(&self, spot: Spot, deck: usize) -> impl Iterator<Item = VehicleId> {
        std::iter::successors(self.stack(spot)[deck], |&id| self.follower(id))
    }

    pub(super) fn occupant(&self, spot: Spot, deck: usize, parked: &Fleet) -> Option<VehicleId> {
        self.occupants(spot, deck).find(|&id| parked.contains(id))
    }

    pub(super) fn ways(&self, id: VehicleId) -> impl Iterator<Item = &Way> {
        self.ways[id.index()].iter()
    }

    /// Whatever the lights show.
    pub(super) fn clear_ways(&self, id: VehicleId, parked: &Fleet) -> impl Iterator<Item = &Way> {
        self.ways(id).filter(|way| !way.blockers.meets(parked))
    }

    /// Forward if it can.
    pub(super) fn open_way(&self, id: VehicleId, parked: &Fleet) -> Option<&Way> {
        self.clear_ways(id, parked).find(|way| !way.has_light || !self.is_red(way.heading, parked))
    }

    pub fn is_free(&self, id: VehicleId, parked: &Fleet) -> bool {
        self.open_way(id, parked).is_some()
    }

    pub fn free(&self, parked: &Fleet) -> impl Iterator<Item = VehicleId> {
        parked.iter().filter(|&id| self.is_free(id, parked))
    }

    pub fn way_out(&self, id: VehicleId, parked: &Fleet) -> Option<Heading> {
        self.open_way(id, parked).map(|way| way.heading)
    }

    /// What a free vehicle would reach the bay as, if it were driven now.
    pub fn arrives_as(&self, id: VehicleId, parked: &Fleet) -> Option<Model> {
        self.open_way(id, parked).map(|way| way.model)
    }

    /// The free vehicles that would reach the bay as this model.
    pub(super) fn free_as(&self, model: Model, parked: &Fleet) -> impl Iterator<Item = VehicleId> {
        let sources = self.sources(model).common(parked).iter();
        sources.filter(move |&id| self.arrives_as(id, parked) == Some(model))
    }
}

pub(super) fn vehicle_error(
    index: usize,
    vehicle: impl std::fmt::Display,
    cause: String,
) -> LevelError {
    LevelError::new(format!("vehicles[{index}] \"{vehicle}\""), cause)
}
