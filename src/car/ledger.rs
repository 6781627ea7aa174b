//! The Dispatcher Ledger: every way to gain or lose points.

use enum_map::{Enum, EnumMap};

use super::mechanics::Tag;
use super::model::{Class, Model};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Item {
    Sets,
    HypercarSets,
    Combos,
    Tows,
    Tag(Tag),
    Ambulances,
    SpareTrucks,
    PerfectClear,
    Gridlock,
}

pub(super) const TOW_POINTS: i32 = 300;
pub const SPARE_TRUCK_POINTS: i32 = 500;
pub const PERFECT_POINTS: i32 = 5000;
pub const GRIDLOCK_POINTS: i32 = -1000;

/// For the second set of a run, and for each one after.
pub const COMBO_POINTS: [i32; 2] = [300, 500];

/// What each ledger opens with in Sprint and Battle. They count toward nothing else.
pub const OPENING_CREDITS: i32 = 10_000;
pub const TOKEN_VALUES: [i32; 4] = [5000, 1000, 500, 100];

/// The fewest tokens of each value that make up `credits`.
pub fn tokens(credits: i32) -> [i32; TOKEN_VALUES.len()] {
    let mut left = credits.max(0);
    TOKEN_VALUES.map(|value| {
        let count = left / value;
        left %= value;
        count
    })
}

pub fn set_points(model: Model) -> i32 {
    match model.class() {
        Some(Class::Compact) => 100,
        Some(Class::Sedan) => 200,
        Some(Class::Suv) => 400,
        Some(Class::Van) => 600,
        None => 1000,
    }
}

/// The extra for a set that is number `combo` of an unbroken run.
pub(super) fn combo_points(combo: u32, model: Model) -> i32 {
    let sedans = if model.class() == Some(Class::Sedan) { 100 } else { 0 };
    match combo {
        0 | 1 => 0,
        2 => COMBO_POINTS[0] + sedans,
        _ => COMBO_POINTS[1] + sedans,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    points: EnumMap<Item, i32>,
    counts: EnumMap<Item, u16>,
}

impl Ledger {
    pub fn total(&self) -> i32 {
        self.points.values().sum()
    }

    pub fn points(&self, item: Item) -> i32 {
        self.points[item]
    }

    /// Each item that has been entered, with how often and for how much.
    pub fn lines(&self) -> impl Iterator<Item = (Item, u16, i32)> {
        let lines = self.counts.iter().map(|(item, &count)| (item, count, self.points[item]));
        lines.filter(|&(_, count, _)| count > 0)
    }

    pub fn dispatches(&self) -> u16 {
        self.counts[Item::Sets] + self.counts[Item::HypercarSets]
    }

    pub(super) fn add(mut self, other: Self) -> Self {
        for (item, count, points) in other.lines() {
            self.points[item] += points;
            self.counts[item] += count;
        }
        self
    }

    pub(super) fn enter(&mut self, item: Item, points: i32) {
        self.points[item] += points;
        self.counts[item] += 1;
    }
}
