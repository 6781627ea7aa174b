//! What a lot may have beyond plain vehicles. Each has a file here, with whatever it adds to the
//! lot, the bay or the traffic.
//!
//! The simplest kind is a [`Tag`]: a word after a vehicle in a level. Reading and writing it,
//! scoring it, hiding it from hints and bounding its points all follow from its [`TagRules`].

mod cargo;
mod decks;
mod hypercar;
mod sightlines;
mod tow;

use enum_map::Enum;
pub use sightlines::Sight;
use strum::VariantArray;

use super::fleet::{Fleet, VehicleId};
use super::level::Level;
use super::lot::Lot;
use super::vehicle::Model;

/// In the order in which their cards are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Mechanic {
    Hypercar,
    Tag(Tag),
    Tow,
    Decks,
    Sightlines,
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
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::LENGTH).map(Self::from_usize)
    }

    pub fn is_in(self, level: &Level) -> bool {
        let (lot, everyone) = (level.lot(), level.lot().ids().collect());
        match self {
            // A veil may first fall later, and trucks may wait in the dock.
            Self::Sightlines => lot.has_sightlines(),
            Self::Tow if level.tow_trucks() > 0 => true,
            Self::Hypercar | Self::Tag(_) | Self::Tow | Self::Decks => {
                lot.ids().any(|id| self.affects(lot, id, &everyone))
            }
        }
    }

    /// Whether it bears on a vehicle while these are parked.
    pub fn affects(self, lot: &Lot, id: VehicleId, parked: &Fleet) -> bool {
        let vehicle = lot.vehicle(id);
        match self {
            Self::Hypercar => vehicle.model == Model::Hypercar,
            Self::Tag(tag) => vehicle.tags[tag],
            Self::Tow => vehicle.model == Model::Tow,
            Self::Decks => vehicle.deck > 0,
            Self::Sightlines => lot.sight(id, parked) != Sight::Plain,
        }
    }
}

impl Tag {
    pub(super) fn rules(self) -> &'static TagRules {
        match self {
            Self::Cargo => &cargo::RULES,
        }
    }
}
