//! The daily lot. It is flat, so nothing is hidden, and its stored solution proves it winnable.

use super::blueprint::Blueprint;
use super::generator::Recipe;
use super::level::Level;
use crate::random::{Random, Stream};

pub fn daily_level(blueprints: &[Blueprint], seed: u64, id: &str, name: &str) -> Level {
    let suits = |it: &&Blueprint| it.is_flat() && (36..=64).contains(&it.capacity());
    let choices: Vec<&Blueprint> = blueprints.iter().filter(suits).collect();
    let blueprint = choices[Random::new(seed, Stream::Bot).below(choices.len())];
    let recipe = Recipe {
        id: Some(id.to_owned()),
        name: Some(name.to_owned()),
        hold: 5,
        choice: 5,
        effort: 10_000,
        ..Recipe::filling(blueprint, 10)
    };
    recipe.make(blueprint, seed)
}
