//! What lasts from level to level: stars, best scores, coins, boosters and settings.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::economy::{Booster, Prize, STARTING_COINS, TooFewCoins};
use super::modes::ChaosScore;
use super::results::GameCounts;
use super::setback::Setback;
use super::settings::{FULL_VOLUME, Settings};
use crate::any_level::{AnyLevel, GameId};
use crate::car::Setup;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub coins: u32,
    /// By booster id. One that a later build added is kept.
    pub(super) inventory: BTreeMap<String, u32>,
    pub settings: Settings,
    /// By level id. The record of a level that is no longer shipped is kept.
    pub(super) christmas: BTreeMap<String, LevelRecord>,
    #[serde(default)]
    pub(super) car: BTreeMap<String, LevelRecord>,
    /// The keys of the prizes that have been collected.
    #[serde(default)]
    pub(super) awards: BTreeSet<String>,
    /// The best runs of Countdown Chaos, highest first.
    #[serde(default)]
    pub(super) chaos_scores: Vec<ChaosScore>,
    /// The last that was chosen, to start the next from.
    #[serde(default)]
    pub sprint_setup: Setup,
    /// The cards and the chapters' scenes that have been shown.
    #[serde(default)]
    pub met: BTreeSet<String>,
    /// By mode.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) games: BTreeMap<String, GameCounts>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) setback: Option<Setback>,
    /// The steps of both worlds that are built, each with its look.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) built: BTreeMap<String, u8>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) statistics: BTreeMap<String, u64>,
    /// In Zen's forest, and paid for.
    #[serde(default)]
    pub(super) trees_planted: u64,
    /// Those that have been bought, and by game the one in use.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) paints: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) chosen_paints: BTreeMap<String, String>,
}

/// All zero for a level that was never won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub stars: u8,
    pub best_score: u64,
    /// Kept for car levels only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fewest_moves: Option<u32>,
}

impl LevelRecord {
    /// The better of each figure, even where they come from different games.
    pub(super) fn best(self, other: Self) -> Self {
        Self {
            stars: self.stars.max(other.stars),
            best_score: self.best_score.max(other.best_score),
            fewest_moves: self.fewest_moves.into_iter().chain(other.fewest_moves).min(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    /// What this win achieved.
    pub win: LevelRecord,
    pub coins: u32,
    /// The level's record before it.
    pub previous: LevelRecord,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            coins: STARTING_COINS,
            inventory: (Booster::ALL.into_iter().filter(|it| it.starting_stock() > 0))
                .map(|it| (it.id().to_owned(), it.starting_stock()))
                .collect(),
            settings: Settings::default(),
            christmas: BTreeMap::new(),
            car: BTreeMap::new(),
            awards: BTreeSet::new(),
            chaos_scores: Vec::new(),
            sprint_setup: Setup::default(),
            met: BTreeSet::new(),
            games: BTreeMap::new(),
            setback: None,
            built: BTreeMap::new(),
            statistics: BTreeMap::new(),
            trees_planted: 0,
            paints: BTreeSet::new(),
            chosen_paints: BTreeMap::new(),
        }
    }
}

impl Profile {
    pub fn record(&self, level: &AnyLevel) -> LevelRecord {
        level.id().map(|id| self.record_by_id(level.game(), id)).unwrap_or_default()
    }

    pub(super) fn record_by_id(&self, game: GameId, id: &str) -> LevelRecord {
        let records = match game {
            GameId::Christmas => &self.christmas,
            GameId::Car => &self.car,
        };
        records.get(id).copied().unwrap_or_default()
    }

    pub(super) fn records(&self) -> impl Iterator<Item = (GameId, &str, LevelRecord)> {
        let games = [(GameId::Christmas, &self.christmas), (GameId::Car, &self.car)];
        games.into_iter().flat_map(|(game, records)| {
            records.iter().map(move |(id, &record)| (game, id.as_str(), record))
        })
    }

    /// In the order of their text.
    pub(super) fn ids_won(&self, wanted: GameId) -> impl Iterator<Item = &str> {
        let won =
            self.records().filter(move |&(game, _, record)| game == wanted && record.stars > 0);
        won.map(|(_, id, _)| id)
    }

    pub(crate) fn is_plausible(&self) -> bool {
        self.records().all(|(_, _, record)| record.stars <= 3)
            && self.sprint_setup.is_valid()
            && self.settings.volumes().into_iter().all(|it| it <= FULL_VOLUME)
    }

    pub fn total_stars(&self) -> usize {
        self.records().map(|(_, _, record)| usize::from(record.stars)).sum()
    }

    pub fn stock(&self, booster: Booster) -> u32 {
        self.inventory.get(booster.id()).copied().unwrap_or_default()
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

    /// The key and the prize are saved together, so no kill or merge can pay it twice.
    pub(super) fn give_once(&mut self, key: &str, prize: Prize) {
        if self.awards.insert(key.to_owned()) {
            self.earn(prize.coins);
            prize.boosters.into_iter().for_each(|booster| self.add(booster));
        }
    }

    pub(super) fn add(&mut self, booster: Booster) {
        self.inventory.insert(booster.id().to_owned(), self.stock(booster).saturating_add(1));
    }

    /// Says whether there was one to take.
    pub(super) fn take(&mut self, booster: Booster) -> bool {
        let left = self.stock(booster).checked_sub(1);
        self.inventory.extend(left.map(|left| (booster.id().to_owned(), left)));
        left.is_some()
    }
}
