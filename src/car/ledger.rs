//! The Dispatcher Ledger: every way to gain or lose points.

use super::vehicle::{Class, Model};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Sets,
    HypercarSets,
    Combos,
    Tows,
    Cargo,
    SpareTrucks,
    PerfectClear,
    Gridlock,
}

impl Item {
    pub const ALL: [Self; 8] = [
        Self::Sets,
        Self::HypercarSets,
        Self::Combos,
        Self::Tows,
        Self::Cargo,
        Self::SpareTrucks,
        Self::PerfectClear,
        Self::Gridlock,
    ];
}

pub(super) const TOW_POINTS: i32 = 300;
pub(super) const CARGO_POINTS: i32 = 100;
pub(super) const SPARE_TRUCK_POINTS: i32 = 500;
pub(super) const PERFECT_POINTS: i32 = 5000;
pub(super) const GRIDLOCK_POINTS: i32 = -1000;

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

pub(super) fn set_points(model: Model) -> i32 {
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
    points: [i32; Item::ALL.len()],
    counts: [u16; Item::ALL.len()],
}

impl Ledger {
    pub fn total(&self) -> i32 {
        self.points.iter().sum()
    }

    pub fn points(&self, item: Item) -> i32 {
        self.points[item as usize]
    }

    /// Each item that has been entered, with how often and for how much.
    pub fn lines(&self) -> impl Iterator<Item = (Item, u16, i32)> {
        let lines =
            Item::ALL.into_iter().map(|item| (item, self.counts[item as usize], self.points(item)));
        lines.filter(|&(_, count, _)| count > 0)
    }

    pub fn dispatches(&self) -> u16 {
        self.counts[Item::Sets as usize] + self.counts[Item::HypercarSets as usize]
    }

    pub(super) fn add(mut self, other: Self) -> Self {
        for index in 0..Item::ALL.len() {
            self.points[index] += other.points[index];
            self.counts[index] += other.counts[index];
        }
        self
    }

    pub(super) fn enter(&mut self, item: Item, points: i32) {
        self.points[item as usize] += points;
        self.counts[item as usize] += 1;
    }
}
