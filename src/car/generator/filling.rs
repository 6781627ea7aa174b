//! Lots that are made while the player waits, for Sprint, Battle and the daily puzzle.

use super::{Recipe, generate};
use crate::car::blueprint::Blueprint;
use crate::car::level::Level;
use crate::car::outlook::USUAL_SLACK;
use crate::difficulty::Difficulty;

impl Recipe {
    /// Fills nearly every stall, and asks no bot or solver. Needs a blueprint of 12 stalls or more.
    pub fn filling(blueprint: &Blueprint, most_kinds: usize) -> Self {
        let ground = blueprint.stalls(0).count();
        let upper = (blueprint.capacity() - ground) / 2;
        let hypercars = ground / 20;
        let triples = (ground + upper - hypercars) / 3;
        let heavy_sets = triples / 5;
        let sets = triples - heavy_sets;
        Self {
            name: None,
            id: None,
            chapter: None,
            difficulty: Difficulty::Ordinary,
            sets,
            heavy_sets,
            kinds: sets.min(most_kinds),
            hold: 4,
            choice: 7,
            upper,
            hypercars,
            parked_tows: 0,
            tow_trucks: 0,
            cargo: 2,
            sightlines: false,
            slack: USUAL_SLACK,
            quota_moves: None,
            quota_share: 65,
            greedy_wins: None,
            outwits_planner: false,
            is_for_campaign: false,
            effort: 0,
        }
    }

    /// Panics if the recipe does not suit the blueprint, which the tests rule out for those shipped.
    pub(in crate::car) fn make(&self, blueprint: &Blueprint, seed: u64) -> Level {
        generate(blueprint, self, seed)
            .unwrap_or_else(|error| panic!("{}: {error}", blueprint.name()))
    }
}
