//! Filling a blueprint with a lot that can be cleared.
//!
//! `order` draws the order in which vehicles will leave, so that the bay never fills. `parking`
//! then drives them in backwards, last first, so that each is free when its turn comes. Hypercars
//! can upset such a plan, so it is played under the full rules before it is trusted. The solver
//! then looks for a better line, which sets the limit, the quota and the stars.

mod order;
mod parking;

use serde_json::json;

use super::blueprint::Blueprint;
use super::game::{Game, Outcome, Step};
use super::ledger::Item;
use super::level::{Level, LevelFile};
use super::moves::Move;
use super::solver::{Search, Verdict};
use crate::level_file::{LevelError, VERSION};
use crate::notation::join;
use crate::random::{Random, Stream};

const TRIES: usize = 200;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub name: Option<String>,
    pub id: Option<String>,
    /// Sets of three, of which `heavy_sets` are SUVs and vans.
    pub sets: usize,
    pub heavy_sets: usize,
    /// Different kinds among those sets.
    pub kinds: usize,
    /// The most vehicles that the planned line keeps waiting in the bay.
    pub hold: usize,
    /// Vehicles on the upper decks.
    pub upper: usize,
    pub hypercars: usize,
    pub parked_tows: usize,
    pub tow_trucks: u32,
    /// Vans with cargo, as far as there are vans.
    pub cargo: usize,
    pub sightlines: bool,
    /// Moves allowed beyond the solution's.
    pub slack: u32,
    /// Makes a quota level with this many moves.
    pub quota_moves: Option<u32>,
    /// Positions that the solver may look at.
    pub effort: usize,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unbuildable {
    #[error("{0}")]
    Recipe(&'static str),
    #[error(
        "recipe: no lot was found in {TRIES} tries; ask for fewer vehicles, or open more exits"
    )]
    NoRoom,
    /// The recipe asks for a name, a limit or a dock that no level may have.
    #[error("the level's {0}")]
    Level(#[from] LevelError),
}

pub fn generate(blueprint: &Blueprint, recipe: &Recipe, seed: u64) -> Result<Level, Unbuildable> {
    order::check(recipe).map_err(Unbuildable::Recipe)?;
    let mut random = Random::new(seed, Stream::Rules);
    for _ in 0..TRIES {
        let models = order::draw(recipe, &mut random);
        let Some(mut vehicles) = parking::park(blueprint, recipe, &models, &mut random) else {
            continue;
        };
        let plan: Vec<Move> = vehicles.iter().map(|vehicle| Move::Point(vehicle.corner)).collect();
        // The list's order must not give the plan away.
        vehicles.sort_by_key(|vehicle| (vehicle.deck, vehicle.corner.row, vehicle.corner.column));
        let file = LevelFile {
            version: VERSION,
            game: "car".to_owned(),
            id: recipe.id.clone(),
            name: recipe.name.as_ref().unwrap_or(&blueprint.file.name).clone(),
            blueprint: Some(blueprint.file.name.clone()),
            size: blueprint.file.size.clone(),
            exits: blueprint.file.exits.clone(),
            walls: blueprint.file.walls.clone(),
            tow_trucks: recipe.tow_trucks,
            sightlines: recipe.sightlines,
            moves: (plan.len() as u32).saturating_add(recipe.slack),
            goal: json!("clear"),
            stars: vec![0; 3],
            vehicles: vehicles.iter().map(ToString::to_string).collect(),
            solution: None,
        };
        let Some(planned) = winning(&file.clone().try_into()?, &plan) else { continue };
        let tuned = match recipe.quota_moves {
            None => Some(tune_clear(file, planned, recipe.effort)?),
            Some(moves) => tune_quota(file, &plan, moves, recipe.effort)?,
        };
        if let Some(file) = tuned {
            return Ok(file.try_into()?);
        }
    }
    Err(Unbuildable::NoRoom)
}

/// The game that `moves` win, played no further than its end.
fn winning(level: &Level, moves: &[Move]) -> Option<Game> {
    Some(played(level, moves)).filter(|game| game.outcome() == Outcome::Won)
}

fn played(level: &Level, moves: &[Move]) -> Game {
    let mut game = Game::new(level);
    for &chosen in moves {
        game.play(chosen, &mut |_| {}).ok();
    }
    game
}

/// The solver's game if it beats `known`.
fn improved(level: &Level, known: Game, effort: usize) -> Game {
    match Search::new(&Game::new(level), effort).run() {
        Verdict::Won(line) if line.score > known.ledger().total() => played(level, &line.moves),
        _ => known,
    }
}

fn with_solution(mut file: LevelFile, game: &Game, stars: [i32; 3]) -> LevelFile {
    file.stars = stars.map(|score| score.unsigned_abs().into()).to_vec();
    file.solution = Some(join(game.steps().iter().map(Step::to_string)));
    file
}

fn hundreds(points: i32, percent: i32) -> i32 {
    points * percent / 10_000 * 100
}

/// Two stars ask for none of what skill adds to the best line, and three for half of it.
fn tune_clear(file: LevelFile, planned: Game, effort: usize) -> Result<LevelFile, LevelError> {
    let best = improved(&file.clone().try_into()?, planned, effort);
    let ledger = best.ledger();
    let skill = ledger.points(Item::Combos) + ledger.points(Item::HypercarSets) / 2;
    let plain = ledger.total() - skill;
    Ok(with_solution(file, &best, [0, plain, plain + hundreds(skill, 50)]))
}

/// The quota is a share of the most that the solver can score in so many moves.
fn tune_quota(
    mut file: LevelFile,
    plan: &[Move],
    moves: u32,
    effort: usize,
) -> Result<Option<LevelFile>, LevelError> {
    file.moves = moves;
    let with_quota = |quota: i32| {
        Level::try_from(LevelFile { goal: json!({"score": quota.max(1)}), ..file.clone() })
    };
    let mut line = plan.to_vec();
    let mut most = played(&with_quota(i32::MAX / 2)?, plan).dashboard().ledger.total();
    // Ends, since each round scores more than the last.
    loop {
        let level = with_quota(most + 100)?;
        let Verdict::Won(better) = Search::new(&Game::new(&level), effort / 4).run() else { break };
        most = played(&level, &better.moves).dashboard().ledger.total();
        line = better.moves;
    }
    let quota = hundreds(most, 65);
    let level = with_quota(quota)?;
    let Some(known) = winning(&level, &line).filter(|_| quota > 0) else { return Ok(None) };
    let best = improved(&level, known, effort);
    let margin = best.ledger().total() - quota;
    Ok(Some(with_solution(
        level.into(),
        &best,
        [quota, quota + hundreds(margin, 35), quota + hundreds(margin, 70)],
    )))
}
