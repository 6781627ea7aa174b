//! What lasts from level to level: stars, best scores, coins, boosters and settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::economy::{Booster, STARTING_COINS, TooFewCoins};
use crate::christmas::Level;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub coins: u32,
    pub(super) inventory: BTreeMap<Booster, u32>,
    pub settings: Settings,
    /// By level id. The record of a level that is no longer shipped is kept.
    pub(super) christmas: BTreeMap<String, LevelRecord>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub hints: bool,
}

/// All zero for a level that was never won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub stars: u8,
    pub best_score: u64,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            coins: STARTING_COINS,
            inventory: Booster::ALL.map(|booster| (booster, booster.starting_stock())).into(),
            settings: Settings::default(),
            christmas: BTreeMap::new(),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { hints: true }
    }
}

impl Profile {
    pub fn record(&self, level: &Level) -> LevelRecord {
        level.id().and_then(|id| self.christmas.get(id)).copied().unwrap_or_default()
    }

    pub fn stock(&self, booster: Booster) -> u32 {
        self.inventory.get(&booster).copied().unwrap_or_default()
    }

    pub fn buy(&mut self, booster: Booster) -> Result<(), TooFewCoins> {
        self.pay(booster.price())?;
        self.add(booster);
        Ok(())
    }

    pub(super) fn pay(&mut self, price: u32) -> Result<(), TooFewCoins> {
        self.coins = self.coins.checked_sub(price).ok_or(TooFewCoins)?;
        Ok(())
    }

    pub(super) fn earn(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }

    pub(super) fn add(&mut self, booster: Booster) {
        self.inventory.insert(booster, self.stock(booster).saturating_add(1));
    }

    /// Says whether there was one to take.
    pub(super) fn take(&mut self, booster: Booster) -> bool {
        let left = self.stock(booster).checked_sub(1);
        self.inventory.extend(left.map(|left| (booster, left)));
        left.is_some()
    }
}
