//! The things a level can ask for, and counts of them.

use std::ops::{Index, IndexMut};

use super::event::Event;
use super::piece::{Color, Obstacle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Score,
    Ice,
    Presents,
    Blocks,
    Snow,
    Ribbons,
    Collect(Color),
}

impl Goal {
    const UNCOLORED: [Self; 6] =
        [Self::Score, Self::Ice, Self::Presents, Self::Blocks, Self::Snow, Self::Ribbons];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::UNCOLORED.into_iter().chain(Color::ALL.map(Self::Collect))
    }

    /// As spelt in level files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Collect(color) => color.name(),
            _ => ["score", "ice", "presents", "blocks", "snow", "ribbons"][self.slot()],
        }
    }

    /// The goal, other than the score, that an event brings one nearer.
    #[inline(always)]
    pub fn advanced_by(event: Event) -> Option<Self> {
        match event {
            Event::Removed { tile, .. } => tile.color().map(Self::Collect),
            Event::Freed { .. } => Some(Self::Ribbons),
            Event::Melted { layers_left: 0, .. } => Some(Self::Ice),
            Event::Struck { obstacle: Obstacle::Snow, .. } => Some(Self::Snow),
            Event::Struck { obstacle, .. } if obstacle.after_hit().is_none() => Some(Self::Blocks),
            Event::Delivered { .. } => Some(Self::Presents),
            _ => None,
        }
    }

    fn slot(self) -> usize {
        match self {
            Self::Score => 0,
            Self::Ice => 1,
            Self::Presents => 2,
            Self::Blocks => 3,
            Self::Snow => 4,
            Self::Ribbons => 5,
            Self::Collect(color) => Self::UNCOLORED.len() + color as usize,
        }
    }
}

/// A number for each goal: what a level asks for, or what the player has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; Goal::UNCOLORED.len() + Color::ALL.len()]);

impl Tally {
    /// The goals whose number is not zero.
    pub fn iter(&self) -> impl Iterator<Item = (Goal, u64)> + use<> {
        let tally = *self;
        Goal::all().map(move |goal| (goal, tally[goal])).filter(|&(_, count)| count > 0)
    }

    /// Never true of no targets, which is what makes an endless game endless.
    pub fn covers(&self, targets: &Self) -> bool {
        self.0.iter().zip(&targets.0).all(|(done, target)| done >= target)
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
        &self.0[goal.slot()]
    }
}

impl IndexMut<Goal> for Tally {
    fn index_mut(&mut self, goal: Goal) -> &mut u64 {
        &mut self.0[goal.slot()]
    }
}
