//! The mechanics, each in a file of its own.
//!
//! One that a goal can count is a [`Hazard`], with [`Rules`]: its goal, what the bots and the robins
//! make of it, and anything that it does by itself. One that fills a cell has an [`Obstacle`] for
//! each state that it can be in. One that lies on the floor is in the board's `Layout`.

pub(super) mod birdhouses;
mod blocks;
mod chimneys;
mod conveyors;
mod ice;
mod lights;
pub(super) mod men;
mod post_boxes;
pub(super) mod presents;
mod ribbons;
mod sleighs;
mod snow;
mod stockings;

use enum_map::Enum;
use strum::VariantArray;

use super::blast::Shape;
use super::board::Board;
use super::cell::{Cell, CellSet};
use super::event::Event;
use super::game::Game;
use super::piece::{Color, Tile};
use crate::level_file::LevelError;

/// In the order in which goals are listed, and in which hazards act after a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray)]
pub enum Hazard {
    Sleighs,
    Lights,
    Men,
    Ice,
    Presents,
    Blocks,
    Snow,
    Ribbons,
    Stockings,
    PostBoxes,
    Birdhouses,
}

/// Fills a cell and stops falling pieces. A blast on it, or a match beside it, hits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Gingerbread,
    Chocolate,
    CrackedChocolate,
    Snow,
    Birdhouse,
    /// `room` is the hits that it has still to take, from 1 to 3.
    Stocking {
        color: Color,
        room: u8,
    },
    /// These two hold the number of their pair, from 0 to 3.
    Chimney(u8),
    Fireplace(u8),
    PostBox,
    Sleigh,
}

pub(super) struct Rules {
    /// As spelt in level files and saves.
    pub goal: &'static str,
    /// The most that a goal may ask of a board as it starts.
    pub supply: fn(&Board) -> usize,
    /// What one hit on it is worth to the greedy bot, in ordinary tiles.
    pub hit_worth: i32,
    /// What that is worth besides, while its goal is unmet.
    pub goal_worth: i32,
    /// The expert's estimate of the work in so many more of its goal, in tenths of a tile.
    pub work_left: fn(&Board, i64) -> i64,
    /// The cells where a robin's hit would bring its goal nearer.
    pub targets: fn(&Board) -> CellSet,
    /// What it does once a swap has come to rest, given the cells that it had before the swap.
    pub after_swap: Option<fn(&mut Game, CellSet) -> Option<Event>>,
}

pub(super) struct ObstacleRules {
    /// In a level's `board`.
    pub token: &'static str,
    pub hazard: Option<Hazard>,
    pub hit: Hit,
}

/// What a hit does to an obstacle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hit {
    Ignored,
    /// It counts toward the goal, and the obstacle stays.
    Counts,
    Becomes(Obstacle),
    Breaks,
    /// It breaks, and this tile takes its place.
    Leaves(Tile),
}

impl Hazard {
    pub(super) fn rules(self) -> &'static Rules {
        match self {
            Self::Sleighs => &sleighs::RULES,
            Self::Lights => &lights::RULES,
            Self::Men => &men::RULES,
            Self::Ice => &ice::RULES,
            Self::Presents => &presents::RULES,
            Self::Blocks => &blocks::RULES,
            Self::Snow => &snow::RULES,
            Self::Ribbons => &ribbons::RULES,
            Self::Stockings => &stockings::RULES,
            Self::PostBoxes => &post_boxes::RULES,
            Self::Birdhouses => &birdhouses::RULES,
        }
    }

    /// The hazard that an event works on, and whether its goal is now one nearer.
    #[inline(always)]
    pub(super) fn hit_by(event: Event) -> Option<(Self, bool)> {
        match event {
            Event::Melted { layers_left, .. } => Some((Self::Ice, layers_left == 0)),
            Event::Delivered { .. } => Some((Self::Presents, true)),
            Event::Freed { .. } => Some((Self::Ribbons, true)),
            Event::Struck { obstacle, .. } => {
                Some((obstacle.hazard()?, !matches!(obstacle.rules().hit, Hit::Becomes(_))))
            }
            Event::Uncovered { .. } => Some((Self::Men, false)),
            Event::ManFreed { .. } => Some((Self::Men, true)),
            Event::Lit { .. } => Some((Self::Lights, false)),
            Event::Fired { blast, .. } if matches!(blast.shape, Shape::Lights) => {
                Some((Self::Lights, true))
            }
            Event::Drove { .. } => Some((Self::Sleighs, false)),
            Event::TookOff { .. } => Some((Self::Sleighs, true)),
            Event::Swapped(_)
            | Event::WaveBegan { .. }
            | Event::Matched { .. }
            | Event::Fired { .. }
            | Event::Transformed { .. }
            | Event::Removed { .. }
            | Event::Created { .. }
            | Event::Fell { .. }
            | Event::Slid { .. }
            | Event::WentDownChimney { .. }
            | Event::Entered { .. }
            | Event::Settled
            | Event::Conveyed
            | Event::SnowSpread { .. }
            | Event::Shuffled { .. }
            | Event::BonusPaid { .. } => None,
        }
    }
}

impl Obstacle {
    pub fn all() -> impl Iterator<Item = Self> {
        let blocks = [Self::Gingerbread, Self::Chocolate, Self::CrackedChocolate, Self::Snow];
        let others = [Self::Birdhouse, Self::PostBox, Self::Sleigh];
        blocks.into_iter().chain(others).chain(stockings::all()).chain(chimneys::all())
    }

    #[inline]
    pub(super) fn rules(self) -> ObstacleRules {
        match self {
            Self::Gingerbread => blocks::GINGERBREAD,
            Self::Chocolate => blocks::CHOCOLATE,
            Self::CrackedChocolate => blocks::CRACKED_CHOCOLATE,
            Self::Snow => snow::DRIFT,
            Self::Birdhouse => birdhouses::HOUSE,
            Self::Stocking { color, room } => stockings::stocking(color, room),
            Self::Chimney(pair) => chimneys::chimney(pair),
            Self::Fireplace(pair) => chimneys::fireplace(pair),
            Self::PostBox => post_boxes::BOX,
            Self::Sleigh => sleighs::SLEIGH,
        }
    }

    #[inline]
    pub fn hazard(self) -> Option<Hazard> {
        self.rules().hazard
    }

    /// What stands in its place after one hit.
    #[inline]
    pub fn after_hit(self) -> Option<Self> {
        match self.rules().hit {
            Hit::Ignored | Hit::Counts => Some(self),
            Hit::Becomes(next) => Some(next),
            Hit::Breaks | Hit::Leaves(_) => None,
        }
    }

    /// Whether it stays where it is for the whole game.
    pub(super) fn is_fixture(self) -> bool {
        self.after_hit() == Some(self) && self != Self::Sleigh
    }
}

/// What the rules count on in any position, whether drawn or saved.
pub(super) fn check(board: &Board) -> Result<(), LevelError> {
    conveyors::check(board)
        .and_then(|()| sleighs::check(board))
        .and_then(|()| chimneys::check(board))
}

/// The extra work of reaching a cell. What lies low or at the side is matched least often by luck.
fn remoteness(board: &Board, cell: Cell) -> i64 {
    let from_middle = (2 * cell.column() + 1).abs_diff(board.width());
    4 * (cell.row() + from_middle) as i64
}

/// The hits that a cell's obstacle, ice and ribbon take. Not for an obstacle that stays.
fn covers(board: &Board, cell: Cell) -> i64 {
    let hits = std::iter::successors(board.obstacle(cell), |it| it.after_hit()).count();
    hits as i64 + i64::from(board.ice_layers(cell).max(board.ribbons().contains(cell).into()))
}

/// For a goal that needs only the `wanted` easiest of its things.
fn least_work(works: impl Iterator<Item = i64>, wanted: i64) -> i64 {
    let mut works: Vec<i64> = works.collect();
    works.sort_unstable();
    works.iter().take(wanted as usize).sum()
}

/// The supply of a goal that a hazard yields for as long as it is hit.
fn endless_from(board: &Board, hazard: Hazard) -> usize {
    if board.cells_with(hazard).is_empty() { 0 } else { usize::MAX }
}
