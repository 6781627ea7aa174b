//! Filling a blueprint with a lot that can be cleared.
//!
//! `order` draws the order in which vehicles will leave, so that the bay never fills, and `roles`
//! hands out keys, arrows and deadlines. `parking` gives each stalls from which it is free when its
//! turn comes. `repaint` then exchanges kinds until the `judge` finds the lot as hard as was asked,
//! and `targets` sets the quota and the stars.

mod draft;
mod filling;
mod fitting;
mod judge;
mod order;
mod parking;
mod repaint;
mod roles;
mod targets;

use std::ops::RangeInclusive;

use self::draft::Draft;
pub(super) use self::filling::deal;
pub use self::judge::early_defeats;
use super::blueprint::Blueprint;
use super::level::Level;
use crate::difficulty::Difficulty;
use crate::level_file::LevelError;
use crate::random::{Random, Stream};

const LOTS: usize = 40;
const PARKINGS_A_LOT: usize = 100;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub name: Option<String>,
    pub id: Option<String>,
    pub chapter: Option<String>,
    pub difficulty: Difficulty,
    /// Sets of three, of which `heavy_sets` are SUVs and vans.
    pub sets: usize,
    pub heavy_sets: usize,
    /// Different kinds among those sets.
    pub kinds: usize,
    /// The most vehicles that the planned line keeps waiting in the bay.
    pub hold: usize,
    /// About how many vehicles are free at a time on that line.
    pub choice: usize,
    /// Stalls to fill on the upper decks.
    pub upper: usize,
    pub hypercars: usize,
    pub parked_tows: usize,
    pub tow_trucks: u32,
    /// Vans with cargo, as far as there are vans.
    pub cargo: usize,
    pub sightlines: bool,
    pub one_ways: usize,
    pub ambulances: usize,
    /// Cars that wait inside each of the blueprint's garages.
    pub queue: usize,
    /// Moves allowed beyond the solution's.
    pub slack: u32,
    /// Makes a quota level with this many moves.
    pub quota_moves: Option<u32>,
    /// The quota, in percent of the most that the solver can score.
    pub quota_share: u8,
    /// How often each bot should win, in percent.
    pub greedy_wins: Option<RangeInclusive<u8>>,
    pub planner_wins: Option<RangeInclusive<u8>>,
    /// The first sets must come easily, and a win must not depend on what is hidden.
    pub is_fair: bool,
    /// Three stars must need a combo, and the expert bot must win.
    pub is_for_campaign: bool,
    /// Positions that the solver may look at.
    pub effort: usize,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unbuildable {
    #[error("{0}")]
    Recipe(&'static str),
    #[error(
        "recipe: its vehicles do not fit; the blueprint has {ground} stalls, and {upper} aloft"
    )]
    NoRoom { ground: usize, upper: usize },
    #[error(
        "recipe: none of {LOTS} lots was as hard or as easy as it asks; change its kinds, hold or choice"
    )]
    NoneFit,
    /// The recipe asks for a name, a limit or a dock that no level may have.
    #[error("the level's {0}")]
    Level(#[from] LevelError),
}

pub fn generate(blueprint: &Blueprint, recipe: &Recipe, seed: u64) -> Result<Level, Unbuildable> {
    order::check(recipe).map_err(Unbuildable::Recipe)?;
    if blueprint.ground().aprons().count() * (recipe.queue + 1)
        > 3 * (recipe.sets - recipe.heavy_sets)
    {
        return Err(Unbuildable::Recipe(
            "there are too few light sets to fill the garages; add some, or shorten the queue",
        ));
    }
    let mut random = Random::new(seed, Stream::Rules);
    let mut has_parked = false;
    for _ in 0..LOTS {
        let parked = (0..PARKINGS_A_LOT).find_map(|_| {
            let order = order::draw(recipe, blueprint.ground(), &mut random);
            let cast = roles::hand_out(&order, recipe, blueprint.ground(), &mut random);
            parking::park(blueprint, recipe, &cast, &mut random)
        });
        let Some(mut vehicles) = parked else { continue };
        roles::unwash(&mut vehicles, blueprint.ground(), &mut random);
        has_parked = true;
        if let Some(level) = finish(Draft::new(blueprint, recipe, vehicles), recipe, &mut random)? {
            return Ok(level);
        }
    }
    let [ground, second, third] = [0, 1, 2].map(|deck| blueprint.stalls(deck).count());
    Err(if has_parked {
        Unbuildable::NoneFit
    } else {
        Unbuildable::NoRoom { ground, upper: second + third }
    })
}

fn finish(
    mut draft: Draft,
    recipe: &Recipe,
    random: &mut Random,
) -> Result<Option<Level>, LevelError> {
    let level = draft.level()?;
    if !draft.replan(&level) {
        return Ok(None);
    }
    if let Some(moves) = recipe.quota_moves {
        return targets::for_quota(&level, &draft.plan, moves, recipe);
    }
    let Some(draft) = repaint::to_order(draft, recipe, random)? else { return Ok(None) };
    let level = draft.level()?;
    targets::for_clearing(&level, draft::played(&level, &draft.plan), recipe)
}
