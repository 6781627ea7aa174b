//! The daily lot. It is flat, so nothing is hidden, and its stored solution proves it winnable.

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

pub fn daily_level(blueprints: &[Blueprint], seed: u64, id: &str, name: &str) -> Level {
    let suits = |it: &&Blueprint| it.is_flat() && (36..=64).contains(&it.capacity());
    let choices: Vec<&Blueprint> = blueprints.iter().filter(suits).collect();
    let blueprint = choices[Random::new(seed, Stream::Bot).below(choices.len())];
    deal(blueprint, 10, &MECHANICS, seed, |filling| Recipe {
        id: Some(id.to_owned()),
        name: Some(name.to_owned()),
        hold: 5,
        choice: 5,
        effort: 10_000,
        planner_wins: Some(55..=100),
        is_fair: true,
        ..filling
    })
}
