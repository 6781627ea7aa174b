//! The things a level can ask for, and counts of them.

use std::ops::{Index, IndexMut};

use enum_map::{Enum, EnumMap};

use super::event::Event;
use super::mechanics::Hazard;
use super::piece::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Goal {
    Score,
    Hazard(Hazard),
    Collect(Color),
}

impl Goal {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::LENGTH).map(Self::from_usize)
    }

    /// As spelt in level files and saves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Hazard(hazard) => hazard.rules().goal,
            Self::Collect(color) => color.name(),
        }
    }

    /// The goal, other than the score, that an event brings one nearer.
    #[inline(always)]
    pub fn advanced_by(event: Event) -> Option<Self> {
        if let Event::Removed { tile, .. } = event {
            return tile.color().map(Self::Collect);
        }
        let (hazard, is_done_with) = Hazard::hit_by(event)?;
        is_done_with.then_some(Self::Hazard(hazard))
    }
}

/// A number for each goal: what a level asks for, or what the player has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally(EnumMap<Goal, u64>);

impl Tally {
    /// The goals whose number is not zero.
    pub fn iter(&self) -> impl Iterator<Item = (Goal, u64)> + use<> {
        self.0.into_iter().filter(|&(_, count)| count > 0)
    }

    /// Never true of no targets, which is what makes an endless game endless.
    pub fn covers(&self, targets: &Self) -> bool {
        self.0.values().zip(targets.0.values()).all(|(done, target)| done >= target)
            && *targets != Self::default()
    }

    #[inline(always)]
    pub fn record(&mut self, event: Event) {
        if let Event::Removed { points, .. } | Event::BonusPaid { points } = event {
            self.add(Goal::Score, points.into());
        }
        if let Some(goal) = Goal::advanced_by(event) {
            self.add(goal, 1);
        }
    }

    #[inline]
    pub fn add(&mut self, goal: Goal, amount: u64) {
        self[goal] = self[goal].saturating_add(amount);
    }
}

impl Index<Goal> for Tally {
    type Output = u64;

    fn index(&self, goal: Goal) -> &u64 {
        &self.0[goal]
    }
}

impl IndexMut<Goal> for Tally {
    fn index_mut(&mut self, goal: Goal) -> &mut u64 {
        &mut self.0[goal]
    }
}
