//! The hazards. Each has a file here with its [`Rules`]: its goal, what the bots make of it, and
//! anything that it does by itself. The rest of the engine knows them only through this module.
//!
//! A hazard that fills a cell also has an [`Obstacle`] for each state that it can be in.

mod blocks;
mod ice;
pub(super) mod presents;
mod ribbons;
mod snow;

use enum_map::Enum;
use strum::VariantArray;

use super::board::Board;
use super::cell::{Cell, CellSet};
use super::event::Event;
use super::game::Game;

/// In the order in which goals are listed, and in which hazards act after a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray)]
pub enum Hazard {
    Ice,
    Presents,
    Blocks,
    Snow,
    Ribbons,
}

/// Fills a cell and stops falling pieces. A blast on it, or a match beside it, hits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Obstacle {
    Gingerbread,
    Chocolate,
    CrackedChocolate,
    Snow,
}

pub(super) struct Rules {
    /// As spelt in level files and saves.
    pub goal: &'static str,
    /// Whether a goal may ask for more than the board starts with.
    pub is_replenished: bool,
    /// What one hit on it is worth to the greedy bot, in ordinary tiles.
    pub hit_worth: i32,
    /// What that is worth besides, while its goal is unmet.
    pub goal_worth: i32,
    /// The expert's estimate of the work in so many more of its goal, in tenths of a tile.
    pub work_left: fn(&Board, i64) -> i64,
    /// What it does once a swap has come to rest, given the cells that it had before the swap.
    pub after_swap: Option<fn(&mut Game, CellSet) -> Option<Event>>,
}

pub(super) struct ObstacleRules {
    /// In a level's `board`.
    pub token: &'static str,
    pub hazard: Hazard,
    pub after_hit: Option<Obstacle>,
}

impl Hazard {
    pub(super) fn rules(self) -> &'static Rules {
        match self {
            Self::Ice => &ice::RULES,
            Self::Presents => &presents::RULES,
            Self::Blocks => &blocks::RULES,
            Self::Snow => &snow::RULES,
            Self::Ribbons => &ribbons::RULES,
        }
    }

    /// The hazard that an event works on, and whether one of it is now done with.
    #[inline(always)]
    pub(super) fn hit_by(event: Event) -> Option<(Self, bool)> {
        match event {
            Event::Melted { layers_left, .. } => Some((Self::Ice, layers_left == 0)),
            Event::Delivered { .. } => Some((Self::Presents, true)),
            Event::Freed { .. } => Some((Self::Ribbons, true)),
            Event::Struck { obstacle, .. } => {
                Some((obstacle.hazard(), obstacle.after_hit().is_none()))
            }
            Event::Swapped(_)
            | Event::WaveBegan { .. }
            | Event::Matched { .. }
            | Event::Fired { .. }
            | Event::Transformed { .. }
            | Event::Removed { .. }
            | Event::Created { .. }
            | Event::Fell { .. }
            | Event::Slid { .. }
            | Event::Entered { .. }
            | Event::Settled
            | Event::SnowSpread { .. }
            | Event::Shuffled { .. }
            | Event::BonusPaid { .. } => None,
        }
    }
}

impl Obstacle {
    #[inline]
    pub(super) fn rules(self) -> &'static ObstacleRules {
        match self {
            Self::Gingerbread => &blocks::GINGERBREAD,
            Self::Chocolate => &blocks::CHOCOLATE,
            Self::CrackedChocolate => &blocks::CRACKED_CHOCOLATE,
            Self::Snow => &snow::DRIFT,
        }
    }

    #[inline]
    pub fn hazard(self) -> Hazard {
        self.rules().hazard
    }

    /// What one hit leaves.
    #[inline]
    pub fn after_hit(self) -> Option<Self> {
        self.rules().after_hit
    }
}

/// The extra work of reaching a cell. What lies low or at the side is matched least often by luck.
fn remoteness(board: &Board, cell: Cell) -> i64 {
    let from_middle = (2 * cell.column() + 1).abs_diff(board.width());
    4 * (cell.row() + from_middle) as i64
}
