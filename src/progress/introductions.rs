//! The Christmas boosters come in one at a time, each on a level where it can be tried for nothing.

use super::campaign::Campaign;
use super::economy::Booster;
use super::profile::Profile;
use super::results::Origin;
use crate::any_level::GameId;
use crate::christmas::Level;

/// By the level's id.
const FIRST_LEVELS: [(Booster, &str); 5] = [
    (Booster::Hammer, "pull-the-cracker"),
    (Booster::Rainbow, "stocking-filler"),
    (Booster::Sleigh, "gingerbread-bakery"),
    (Booster::ExtraMoves, "frozen-heart"),
    (Booster::Frost, "lost-mitten"),
];

impl Profile {
    /// The booster that a level brings in. Each try has one free, until the level is won.
    pub fn free_booster(&self, level: &Level, origin: Origin) -> Option<Booster> {
        let id = level.id().filter(|_| origin == Origin::Campaign)?;
        let (booster, _) = FIRST_LEVELS.into_iter().find(|&(_, first)| first == id)?;
        (self.record_by_id(GameId::Christmas, id).stars == 0).then_some(booster)
    }
}

impl Campaign {
    /// The index of the level that brings a booster in, if the player has yet to get there. One that
    /// has been bought or used is never held back, nor any from a player who once had them all.
    pub fn level_that_opens(&self, booster: Booster, profile: &Profile) -> Option<usize> {
        let (_, id) = FIRST_LEVELS.into_iter().find(|&(it, _)| it == booster)?;
        let is_new =
            profile.stock(booster) == booster.starting_stock() && !profile.met.contains("boosters");
        self.index_of(id).filter(|&index| is_new && !self.is_unlocked(index, profile))
    }
}
