//! What a lot may have beyond plain vehicles. Each has a file here, with whatever it adds to the
//! lot, the bay or the traffic.
//!
//! The simplest kind is a [`Tag`]: a word after a vehicle in a level. Reading and writing it,
//! scoring it, hiding it from hints and bounding its points all follow from its [`TagRules`].

mod ambulance;
mod barriers;
mod cargo;
mod decks;
mod garages;
mod hypercar;
mod lights;
mod sightlines;
mod tow;
mod wash;

pub use ambulance::AMBULANCE_POINTS;
pub(super) use ambulance::{DEADLINES, Errand};
pub use barriers::Key;
use enum_map::Enum;
pub use garages::{GARAGE_LENGTH, GARAGE_ROOM};
pub(super) use lights::Lights;
pub use sightlines::Sight;
use strum::VariantArray;

use super::fixture::Fixture;
use super::fleet::{Fleet, VehicleId};
use super::level::Level;
use super::lot::Lot;
use super::model::Model;

/// In the order in which their cards are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Mechanic {
    Hypercar,
    Tag(Tag),
    Tow,
    Decks,
    Sightlines,
    OneWay,
    Barriers,
    Ambulance,
    Garages,
    Wash,
    Lights,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray)]
pub enum Tag {
    Cargo,
}

pub(super) struct TagRules {
    /// In a level's `vehicles`.
    pub word: &'static str,
    /// Refuses a model that cannot have it, with the reason.
    pub check: fn(Model) -> Result<(), &'static str>,
    /// Paid as the vehicle leaves the lot, driven or towed.
    pub points: i32,
}

impl Mechanic {
    /// Those that count no moves and change no kind, and so stay plain with rivals on the lot.
    pub const FOR_RIVALS: [Self; 3] = [Self::OneWay, Self::Barriers, Self::Garages];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::LENGTH).map(Self::from_usize)
    }

    pub fn is_in(self, level: &Level) -> bool {
        let (lot, everyone) = (level.lot(), level.lot().ids().collect());
        match self {
            // A veil may first fall later, and trucks may wait in the dock.
            Self::Sightlines => lot.has_sightlines(),
            Self::Tow if level.tow_trucks() > 0 => true,
            _ => lot.ids().any(|id| self.affects(lot, id, &everyone)),
        }
    }

    /// Whether it bears on a vehicle while these are parked.
    pub fn affects(self, lot: &Lot, id: VehicleId, parked: &Fleet) -> bool {
        let (vehicle, ground) = (lot.vehicle(id), lot.ground());
        let mut ways = vehicle.headings().filter(|&way| ground.leads_out(vehicle.front(way), way));
        match self {
            Self::Hypercar => vehicle.model == Model::Hypercar,
            Self::Tag(tag) => vehicle.tags[tag],
            Self::Tow => vehicle.model == Model::Tow,
            Self::Decks => vehicle.deck > 0,
            Self::Sightlines => lot.sight(id, parked) != Sight::Plain,
            Self::OneWay => vehicle.is_one_way,
            Self::Barriers => {
                let mut ahead = ways.flat_map(|way| ground.path(vehicle.front(way), way));
                vehicle.key.is_some() || ahead.any(|spot| lot.is_barred(spot, parked))
            }
            Self::Ambulance => vehicle.model == Model::Ambulance,
            Self::Garages => ground.aprons().any(|(apron, _)| apron == vehicle.corner),
            // Whatever its colour, which may be hidden.
            Self::Wash => {
                vehicle.model.class().is_some()
                    && ways.any(|way| ground.wash_on_way(vehicle, way).is_some())
            }
            Self::Lights => ways.any(|way| ground.has_light(way, vehicle.corner.lane(way))),
        }
    }
}

impl Fixture {
    pub fn mechanic(self) -> Mechanic {
        match self {
            Self::Barrier(_) => Mechanic::Barriers,
            Self::Wash(_) => Mechanic::Wash,
            Self::Garage(_) => Mechanic::Garages,
        }
    }
}

impl Tag {
    pub fn points(self) -> i32 {
        self.rules().points
    }

    pub(super) fn rules(self) -> &'static TagRules {
        match self {
            Self::Cargo => &cargo::RULES,
        }
    }
}
