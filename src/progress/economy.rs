//! Every price and every payout, but for those in the tables of `achievements` and `paints`.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::any_level::GameId;
use crate::car::{Skill, Tool};
use crate::christmas::Move;

/// In Car Match; the other game's hints are free.
pub(super) const HINT_PRICE: u32 = 5;
/// For each tree that Zen plants.
pub(super) const TREE_COINS: u32 = 15;
pub(super) const STARTING_COINS: u32 = 100;
const FIRST_CLEAR_COINS: u32 = 25;
const NEW_STAR_COINS: u32 = 10;
const REPLAY_COINS: u32 = 10;
const FIRST_EXTENSION_PRICE: u32 = 60;
const EXTENSION_PRICE_RISE: u32 = 40;
const TITLE_COINS: u32 = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prize {
    pub coins: u32,
    pub boosters: Vec<Booster>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Booster {
    Hammer,
    Sleigh,
    Frost,
    Rainbow,
    ExtraMoves,
    ExtraSlot,
    TowTruck,
    Binoculars,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too few coins")]
pub struct TooFewCoins;

impl Booster {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn of(game: GameId) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |it| it.tool().is_some() == (game == GameId::Car))
    }

    /// What it is on a lot. `None` for those of the other game.
    pub fn tool(self) -> Option<Tool> {
        match self {
            Self::ExtraSlot => Some(Tool::Slot),
            Self::TowTruck => Some(Tool::Truck),
            Self::Binoculars => Some(Tool::Look),
            Self::Hammer | Self::Sleigh | Self::Frost | Self::Rainbow | Self::ExtraMoves => None,
        }
    }

    /// Its name in saves.
    pub(super) fn id(self) -> &'static str {
        self.into()
    }

    pub fn price(self) -> u32 {
        match self {
            Self::Binoculars => 30,
            Self::Hammer | Self::ExtraMoves => 50,
            Self::Sleigh | Self::TowTruck => 60,
            Self::ExtraSlot => 70,
            Self::Rainbow => 80,
            Self::Frost => 90,
        }
    }

    pub(super) fn starting_stock(self) -> u32 {
        match self {
            Self::Hammer => 3,
            Self::Sleigh | Self::Frost => 2,
            Self::Rainbow | Self::ExtraMoves => 1,
            // They come with the districts' prizes.
            Self::ExtraSlot | Self::TowTruck | Self::Binoculars => 0,
        }
    }

    pub(super) fn used_by(chosen: Move) -> Option<Self> {
        match chosen {
            Move::Swap(_) => None,
            Move::Hammer(_) => Some(Self::Hammer),
            Move::Sleigh(_) => Some(Self::Sleigh),
            Move::Frost { .. } => Some(Self::Frost),
        }
    }
}

/// `old_stars` is the level's best before this win, and zero if it was never won.
pub(super) fn coins_for_win(old_stars: u8, stars: u8) -> u32 {
    let base = if old_stars == 0 { FIRST_CLEAR_COINS } else { REPLAY_COINS };
    base + NEW_STAR_COINS * u32::from(stars.saturating_sub(old_stars))
}

/// Later chapters pay more.
pub(super) fn chapter_prize(game: GameId, chapter: usize) -> Prize {
    let (first_coins, rise, boosters) = match game {
        GameId::Christmas => (150, 25, 3),
        GameId::Car => (200, 100, 2),
    };
    let in_turn = Booster::of(game).cycle().skip(chapter * boosters);
    Prize { coins: first_coins + rise * chapter as u32, boosters: in_turn.take(boosters).collect() }
}

/// For reaching that day of a run of daily puzzles.
pub fn streak_prize(game: GameId, day: usize) -> Prize {
    let (coins, boosters) = match day {
        ..7 => (50, 0),
        7..14 => (100, 1),
        14..30 => (200, 2),
        _ => (500, 3),
    };
    Prize { coins, boosters: Booster::of(game).take(boosters).collect() }
}

/// For the first win over a rival, in each ladder.
pub fn rival_prize(rival: Skill) -> Prize {
    Prize { coins: 25 * (rival as u32 + 1), boosters: Vec::new() }
}

pub(super) fn title_prize() -> Prize {
    Prize { coins: TITLE_COINS, boosters: Booster::of(GameId::Christmas).collect() }
}

pub(super) fn extension_price(already_bought: u32) -> u32 {
    EXTENSION_PRICE_RISE.saturating_mul(already_bought).saturating_add(FIRST_EXTENSION_PRICE)
}
