//! A lot that is still being worked on, with the order in which it can be cleared.

use serde_json::json;

use super::Recipe;
use crate::car::blueprint::Blueprint;
use crate::car::game::{Game, Outcome};
use crate::car::level::{Level, LevelFile};
use crate::car::moves::Move;
use crate::car::solver::{Search, Verdict};
use crate::car::vehicle::Vehicle;
use crate::level_file::{LevelError, VERSION};

/// Less than a hint's, so that a lot is never so tight that hints cannot find the way.
const REPLANNING_EFFORT: usize = 8000;

#[derive(Clone)]
pub struct Draft {
    /// With no vehicles in it.
    file: LevelFile,
    /// In the order in which they were first meant to leave.
    pub vehicles: Vec<Vehicle>,
    pub plan: Vec<Move>,
}

impl Draft {
    pub fn new(blueprint: &Blueprint, recipe: &Recipe, vehicles: Vec<Vehicle>) -> Self {
        let file = LevelFile {
            version: VERSION,
            game: "car".to_owned(),
            id: recipe.id.clone(),
            name: recipe.name.as_ref().unwrap_or(&blueprint.file.name).clone(),
            chapter: recipe.chapter.clone(),
            difficulty: recipe.difficulty,
            blueprint: Some(blueprint.file.name.clone()),
            size: blueprint.file.size.clone(),
            exits: blueprint.file.exits.clone(),
            lights: blueprint.file.lights.clone(),
            walls: blueprint.file.walls.clone(),
            fixtures: blueprint.file.fixtures.clone(),
            tow_trucks: recipe.tow_trucks,
            sightlines: recipe.sightlines,
            moves: (vehicles.len() as u32).saturating_add(recipe.slack),
            goal: json!("clear"),
            stars: vec![0; 3],
            vehicles: Vec::new(),
            solution: None,
        };
        let plan = vehicles.iter().map(|vehicle| Move::Point(vehicle.corner)).collect();
        Self { file, vehicles, plan }
    }

    pub fn level(&self) -> Result<Level, LevelError> {
        // The list's order must not give the plan away.
        let mut listed = self.vehicles.clone();
        listed.sort_by_key(|vehicle| (vehicle.deck, vehicle.corner.row, vehicle.corner.column));
        let vehicles = listed.iter().map(ToString::to_string).collect();
        LevelFile { vehicles, ..self.file.clone() }.try_into()
    }

    /// Hypercars, washes and lights can upset a plan, so it is played under the full rules.
    fn plan_wins(&self, level: &Level) -> bool {
        played(level, &self.plan).outcome() == Outcome::Won
    }

    /// Keeps the plan if it still wins, or else looks for another. False if none is found.
    pub fn replan(&mut self, level: &Level) -> bool {
        if self.plan_wins(level) {
            return true;
        }
        let Verdict::Won(line) = Search::for_any_win(&Game::new(level), REPLANNING_EFFORT).run()
        else {
            return false;
        };
        self.plan = line.moves;
        true
    }
}

/// No further than the game's end.
pub fn played(level: &Level, moves: &[Move]) -> Game {
    let mut game = Game::new(level);
    for &chosen in moves {
        game.play(chosen, &mut |_| {}).ok();
    }
    game
}
