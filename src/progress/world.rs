//! Santa's Village and Gearshift City, which each campaign's stars build step by step. Stars are
//! counted and never spent.

use std::sync::LazyLock;

use serde::Deserialize;

use super::campaign::Campaign;
use super::profile::Profile;
use crate::any_level::GameId;

/// Of the campaign's stars, the percentage that opens the last main step.
const MAIN_STEPS_SHARE: usize = 70;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    /// Those after them are ornaments.
    main_steps: usize,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Its permanent key in saves.
    pub id: String,
    /// Sprites, of which the player chooses one.
    pub looks: Vec<String>,
    pub places: Vec<Place>,
    #[serde(default)]
    pub glows: bool,
    /// How far it glides to each side.
    #[serde(default)]
    pub travel: f32,
    /// How far it goes to the right in a second, coming round again at the edge.
    #[serde(default)]
    pub drives: f32,
}

/// A sprite's foot and width, in thousandths of the scene's side.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub x: f32,
    pub y: f32,
    pub size: f32,
}

pub fn world(game: GameId) -> &'static World {
    static WORLDS: LazyLock<[World; 2]> = LazyLock::new(|| {
        [
            include_str!("../../assets/worlds/village.json"),
            include_str!("../../assets/worlds/city.json"),
        ]
        .map(|text| serde_json::from_str(text).expect("the tests read both worlds"))
    });
    &WORLDS[game as usize]
}

fn key(game: GameId, step: &Step) -> String {
    format!("{}-{}", game.id(), step.id)
}

impl Profile {
    /// Which of its looks a step has, once it is built.
    pub fn look_of(&self, game: GameId, step: &Step) -> Option<usize> {
        let look = usize::from(*self.built.get(&key(game, step))?);
        Some(if look < step.looks.len() { look } else { 0 })
    }

    pub fn steps_built(&self, game: GameId) -> usize {
        world(game).steps.iter().filter(|step| self.look_of(game, step).is_some()).count()
    }

    /// The index of the first that is not built.
    pub fn next_step(&self, game: GameId) -> Option<usize> {
        world(game).steps.iter().position(|step| self.look_of(game, step).is_none())
    }

    /// Only for a step that is built, and free however often.
    pub fn choose_look(&mut self, game: GameId, step: &Step, look: usize) {
        if let Some(chosen) =
            self.built.get_mut(&key(game, step)).filter(|_| look < step.looks.len())
        {
            *chosen = look as u8;
        }
    }
}

impl Campaign {
    /// The first step takes one star, and the last takes all.
    pub fn stars_for_step(&self, index: usize) -> usize {
        let (World { main_steps, steps }, all) = (world(self.game()), self.possible_stars());
        let for_main = all * MAIN_STEPS_SHARE / 100;
        match (index + 1).checked_sub(*main_steps) {
            None => 1 + (for_main - 1) * index / (main_steps - 1),
            Some(ornaments) => for_main + (all - for_main) * ornaments / (steps.len() - main_steps),
        }
    }

    /// How many can be built now. Finishing the campaign opens every main step, whatever the stars.
    pub fn steps_ready(&self, profile: &Profile) -> usize {
        let (world, stars) = (world(self.game()), self.stars(profile));
        let free = if self.is_finished(profile) { world.main_steps } else { 0 };
        let is_ready = |(index, step): &(usize, &Step)| {
            (*index < free || self.stars_for_step(*index) <= stars)
                && profile.look_of(self.game(), step).is_none()
        };
        world.steps.iter().enumerate().filter(is_ready).count()
    }

    /// Builds the next step if it is ready, and returns its index.
    pub fn build(&self, profile: &mut Profile) -> Option<usize> {
        let index = profile.next_step(self.game()).filter(|_| self.steps_ready(profile) > 0)?;
        profile.built.insert(key(self.game(), &world(self.game()).steps[index]), 0);
        Some(index)
    }
}
