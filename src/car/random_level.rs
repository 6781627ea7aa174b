//! Daily and endless lots. The stored solution proves each winnable, and the planner has rated it.

use super::blueprint::Blueprint;
use super::generator::{Recipe, deal};
use super::level::Level;
use super::mechanics::Mechanic;
use crate::random::{Random, Stream};

const MECHANICS: [Mechanic; 6] = [
    Mechanic::OneWay,
    Mechanic::Barriers,
    Mechanic::Ambulance,
    Mechanic::Garages,
    Mechanic::Wash,
    Mechanic::Lights,
];

/// It is named after its blueprint.
pub fn random_level(blueprints: &[Blueprint], seed: u64, id: &str) -> Level {
    let suits = |it: &&Blueprint| (36..=64).contains(&it.capacity());
    let choices: Vec<&Blueprint> = blueprints.iter().filter(suits).collect();
    let blueprint = choices[Random::new(seed, Stream::Bot).below(choices.len())];
    deal(blueprint, 10, &MECHANICS, seed, |filling| Recipe {
        id: Some(id.to_owned()),
        tow_trucks: (seed.is_multiple_of(3)).into(),
        sightlines: seed.is_multiple_of(5),
        hold: 5,
        choice: 5,
        effort: 10_000,
        planner_wins: Some(55..=100),
        is_fair: true,
        ..filling
    })
}
