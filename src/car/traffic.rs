//! The part of a game that changes, and the rules that every mode shares: driving,
//! dispatch and Last Call, for one to four players on one lot.

use arrayvec::ArrayVec;

use super::bay::{Bay, MOST_SLOTS};
use super::event::Event;
use super::fleet::{Fleet, VehicleId};
use super::game::Refused;
use super::ledger::{self, Item, Ledger};
use super::lot::Lot;
use super::mechanics::AMBULANCE_POINTS;
use super::model::Model;
use super::moves::Move;
use super::seat::MAX_SEATS;

/// How many vehicles a rescue takes out of a gridlocked bay.
pub const RESCUED: usize = 3;

/// Fixed-size, so that a search can copy it freely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traffic {
    parked: Fleet,
    seats: ArrayVec<Dashboard, MAX_SEATS>,
    /// Moves that playing on has added to every ambulance's.
    pub(super) grace: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dashboard {
    pub bay: Bay,
    pub tow_trucks: u32,
    /// One of those is from the shop. It is the first to be sent, and pays no bonus if it is not.
    pub has_bought_truck: bool,
    /// How many of the latest moves have each dispatched a set.
    pub combo: u32,
    /// Without the end bonuses.
    pub ledger: Ledger,
    pub has_gridlocked: bool,
}

/// All that decides how one player's game can go on from a position.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct TrafficKey {
    parked: Fleet,
    bay: [u8; MOST_SLOTS],
    has_extra_slot: bool,
    grace: u32,
    tow_trucks: u32,
    has_bought_truck: bool,
    combo: u32,
    has_gridlocked: bool,
}

impl Traffic {
    /// Panics with more than four seats.
    pub fn new(lot: &Lot, seats: usize, tow_trucks: u32) -> Self {
        let dashboard = Dashboard { tow_trucks, ..Dashboard::default() };
        let seats = std::iter::repeat_n(dashboard, seats).collect();
        Self { parked: lot.ids().collect(), seats, grace: 0 }
    }

    pub fn parked(&self) -> &Fleet {
        &self.parked
    }

    pub fn seat(&self, seat: usize) -> &Dashboard {
        &self.seats[seat]
    }

    pub(super) fn seat_mut(&mut self, seat: usize) -> &mut Dashboard {
        &mut self.seats[seat]
    }

    /// Every field is named, since a key that lacked one could let the solver prove a false "lost".
    pub(super) fn key(&self, seat: usize) -> TrafficKey {
        let Self { parked, seats, grace } = self;
        let Dashboard { bay, tow_trucks, has_bought_truck, combo, has_gridlocked, ledger: _ } =
            &seats[seat];
        let mut models = [u8::MAX; MOST_SLOTS];
        for (slot, (_, model)) in models.iter_mut().zip(bay.slots()) {
            *slot = model.index() as u8;
        }
        TrafficKey {
            parked: *parked,
            bay: models,
            has_extra_slot: bay.has_extra_slot,
            grace: *grace,
            tow_trucks: *tow_trucks,
            has_bought_truck: *has_bought_truck,
            // A longer run pays no more.
            combo: (*combo).min(2),
            has_gridlocked: *has_gridlocked,
        }
    }

    pub fn seats(&self) -> &[Dashboard] {
        &self.seats
    }

    /// Drives, bumps or tows, and says whether a vehicle left the lot.
    pub(super) fn play(
        &mut self,
        lot: &Lot,
        seat: usize,
        chosen: Move,
        sink: &mut impl FnMut(Event),
    ) -> Result<bool, Refused> {
        let (Move::Point(spot) | Move::Tow(spot)) = chosen else { return Err(Refused) };
        let vehicle = lot.topmost(spot, &self.parked).ok_or(Refused)?;
        if chosen == Move::Tow(spot) {
            return self.tow(lot, seat, vehicle, sink).map(|()| true);
        }
        let has_left = self.drive(lot, seat, vehicle, sink).is_ok();
        if !has_left {
            sink(Event::Bumped { vehicle, obstruction: lot.obstruction(vehicle, &self.parked) });
        }
        Ok(has_left)
    }

    /// Refused unless the vehicle is free and the bay has room.
    pub fn drive(
        &mut self,
        lot: &Lot,
        seat: usize,
        vehicle: VehicleId,
        sink: &mut impl FnMut(Event),
    ) -> Result<(), Refused> {
        let dashboard = &mut self.seats[seat];
        let can_park = self.parked.contains(vehicle) && !dashboard.bay.is_full();
        let way = lot.open_way(vehicle, &self.parked).filter(|_| can_park).ok_or(Refused)?;
        let slot = match way.model {
            Model::Ambulance => None,
            Model::Tow => {
                dashboard.tow_trucks += 1;
                None
            }
            model => Some(dashboard.bay.park(vehicle, model)),
        };
        sink(Event::Drove { seat, vehicle, heading: way.heading, slot });
        self.finish_move(lot, seat, vehicle, sink);
        Ok(())
    }

    pub fn end_combo(&mut self, seat: usize) {
        self.seats[seat].combo = 0;
    }

    /// Makes room in a gridlocked bay by sending away its leftmost vehicles.
    pub(super) fn rescue(&mut self, seat: usize, sink: &mut impl FnMut(Event)) {
        let bay = &mut self.seats[seat].bay;
        let leftmost: Fleet = bay.slots().iter().take(RESCUED).map(|&(id, _)| id).collect();
        release(bay, seat, sink, |id, _| leftmost.contains(id));
    }

    /// A seat's ledger with the bonuses for a game that it did not lose.
    pub fn closing_ledger(&self, seat: usize) -> Ledger {
        let Dashboard { mut ledger, has_gridlocked, .. } = self.seats[seat];
        for _ in 0..self.seats[seat].spare_trucks() {
            ledger.enter(Item::SpareTrucks, ledger::SPARE_TRUCK_POINTS);
        }
        if self.parked.is_empty() && !has_gridlocked {
            ledger.enter(Item::PerfectClear, ledger::PERFECT_POINTS);
        }
        ledger
    }

    /// Among rivals the gridlock penalty counts at once, and the end bonuses on an empty lot.
    pub(super) fn rival_ledger(&self, seat: usize) -> Ledger {
        let dashboard = &self.seats[seat];
        let mut ledger =
            if self.parked.is_empty() { self.closing_ledger(seat) } else { dashboard.ledger };
        if dashboard.has_gridlocked {
            ledger.enter(Item::Gridlock, ledger::GRIDLOCK_POINTS);
        }
        ledger
    }

    pub(super) fn finish_move(
        &mut self,
        lot: &Lot,
        seat: usize,
        vehicle: VehicleId,
        sink: &mut impl FnMut(Event),
    ) {
        self.parked.remove(vehicle);
        for tag in lot.vehicle(vehicle).tags().filter(|tag| tag.rules().points != 0) {
            self.score(seat, Item::Tag(tag), tag.rules().points, sink);
        }
        if lot.model(vehicle) == Model::Ambulance {
            self.score(seat, Item::Ambulances, AMBULANCE_POINTS, sink);
        }
        self.dispatch(seat, sink);
        self.last_call(lot, sink);
        let dashboard = &mut self.seats[seat];
        dashboard.has_gridlocked |= dashboard.bay.is_full();
    }

    fn dispatch(&mut self, seat: usize, sink: &mut impl FnMut(Event)) {
        let dashboard = &mut self.seats[seat];
        let Some((vehicles, model)) = dashboard.bay.dispatch() else { return self.end_combo(seat) };
        dashboard.combo += 1;
        let combo = dashboard.combo;
        sink(Event::Dispatched { seat, vehicles, combo });
        let item = if model == Model::Hypercar { Item::HypercarSets } else { Item::Sets };
        self.score(seat, item, ledger::set_points(model), sink);
        if combo > 1 {
            self.score(seat, Item::Combos, ledger::combo_points(combo, model), sink);
        }
    }

    /// Without it, a hypercar, a tow or a wash would leave the rest of a set waiting for ever.
    fn last_call(&mut self, lot: &Lot, sink: &mut impl FnMut(Event)) {
        let parked = &self.parked;
        for (seat, dashboard) in self.seats.iter_mut().enumerate() {
            release(&mut dashboard.bay, seat, sink, |_, model| match model {
                Model::Hypercar => parked.is_empty(),
                kind => !lot.sources(kind).meets(parked),
            });
        }
    }

    pub(super) fn score(
        &mut self,
        seat: usize,
        item: Item,
        points: i32,
        sink: &mut impl FnMut(Event),
    ) {
        self.seats[seat].ledger.enter(item, points);
        sink(Event::Scored { seat, item, points });
    }
}

fn release(
    bay: &mut Bay,
    seat: usize,
    sink: &mut impl FnMut(Event),
    leaves: impl Fn(VehicleId, Model) -> bool,
) {
    bay.release(|vehicle, model| {
        let is_leaving = leaves(vehicle, model);
        if is_leaving {
            sink(Event::Released { seat, vehicle });
        }
        is_leaving
    });
}
