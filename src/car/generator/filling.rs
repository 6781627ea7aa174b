//! Lots that are made while the player waits, for Sprint, Battle and the daily puzzle.

use super::fitting::fitted;
use super::{Recipe, generate};
use crate::car::blueprint::Blueprint;
use crate::car::level::Level;
use crate::car::mechanics::{GARAGE_ROOM, Mechanic};
use crate::car::outlook::USUAL_SLACK;
use crate::difficulty::Difficulty;
use crate::random::{Random, Stream};

impl Recipe {
    /// Fills nearly every stall, and asks no bot or solver. Needs a blueprint of 12 stalls or more.
    pub fn filling(blueprint: &Blueprint, most_kinds: usize) -> Self {
        Self::filling_with(blueprint, most_kinds, None)
    }

    fn filling_with(blueprint: &Blueprint, most_kinds: usize, mechanic: Option<Mechanic>) -> Self {
        let ground = blueprint.stalls(0).count();
        let upper = (blueprint.capacity() - ground) / 2;
        let queued = blueprint.ground().aprons().count() * GARAGE_ROOM;
        let ambulances = usize::from(mechanic == Some(Mechanic::Ambulance));
        let hypercars = ground / 20;
        let triples = (ground + upper + queued - hypercars - 2 * ambulances) / 3;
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
            one_ways: if mechanic == Some(Mechanic::OneWay) { sets / 2 } else { 0 },
            ambulances,
            queue: GARAGE_ROOM,
            slack: USUAL_SLACK,
            quota_moves: None,
            quota_share: 65,
            greedy_wins: None,
            planner_wins: None,
            is_fair: false,
            is_for_campaign: false,
            effort: 0,
        }
    }
}

/// A filling with one of `mechanics`, which `adjust` may change. Where none of them fits it is one
/// without. Panics if that fails too, which the tests rule out for the shipped blueprints.
pub fn deal(
    blueprint: &Blueprint,
    most_kinds: usize,
    mechanics: &[Mechanic],
    seed: u64,
    adjust: impl Fn(Recipe) -> Recipe,
) -> Level {
    let (mut random, mut mechanics) = (Random::new(seed, Stream::Cosmetic), mechanics.to_vec());
    random.shuffle(&mut mechanics);
    let with = |mechanic: Mechanic| {
        let fitted = fitted(blueprint, mechanic, &mut random)?;
        let recipe = adjust(Recipe::filling_with(&fitted, most_kinds, Some(mechanic)));
        generate(&fitted, &recipe, seed).ok().filter(|level| mechanic.is_in(level))
    };
    mechanics.into_iter().find_map(with).unwrap_or_else(|| {
        generate(blueprint, &adjust(Recipe::filling(blueprint, most_kinds)), seed)
            .unwrap_or_else(|error| panic!("{}: {error}", blueprint.name()))
    })
}
