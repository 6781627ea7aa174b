//! Car levels. A [`Level`] exists only once its file has passed every check.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fleet::MAX_VEHICLES;
use super::game::{Game, Goal, Outcome};
use super::ground::{Ground, GroundFields};
use super::kerbs::KerbFields;
use super::lot::{Lot, vehicle_error};
use super::model::{Class, Model};
use super::moves::Move;
use super::vehicle::Vehicle;
use crate::difficulty::Difficulty;
use crate::level_file::{self, Document, LevelError, MAX_SCORE, MOVE_LIMITS, within};
use crate::notation::{join, parse_moves};

const TOW_TRUCK_COUNTS: RangeInclusive<u32> = 0..=99;

/// A level's fields exactly as they stand in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelFile {
    pub version: u32,
    pub game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chapter: Option<String>,
    #[serde(default, skip_serializing_if = "Difficulty::is_ordinary")]
    #[serde(deserialize_with = "Difficulty::in_any_case")]
    pub difficulty: Difficulty,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blueprint: Option<String>,
    pub size: Vec<usize>,
    pub(super) exits: KerbFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) lights: Option<KerbFields>,
    #[serde(default)]
    pub walls: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fixtures: Vec<String>,
    #[serde(default)]
    pub tow_trucks: u32,
    #[serde(default)]
    pub sightlines: bool,
    pub moves: u32,
    pub goal: Value,
    pub stars: Vec<u64>,
    pub vehicles: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "LevelFile", into = "LevelFile")]
pub struct Level {
    file: LevelFile,
    lot: Arc<Lot>,
    goal: Goal,
    star_scores: [u64; 3],
    solution: Option<Vec<Move>>,
}

impl Level {
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        Self::from_document(&Document::new(text)?)
    }

    pub(crate) fn from_document(document: &Document) -> Result<Self, LevelError> {
        document.fields::<LevelFile>("car")?.try_into()
    }

    /// The permanent key of a player's progress on a shipped level.
    pub fn id(&self) -> Option<&str> {
        self.file.id.as_deref()
    }

    pub fn name(&self) -> &str {
        &self.file.name
    }

    pub fn chapter(&self) -> Option<&str> {
        self.file.chapter.as_deref()
    }

    pub fn difficulty(&self) -> Difficulty {
        self.file.difficulty
    }

    pub fn blueprint(&self) -> Option<&str> {
        self.file.blueprint.as_deref()
    }

    pub fn lot(&self) -> &Lot {
        &self.lot
    }

    pub(super) fn shared_lot(&self) -> Arc<Lot> {
        Arc::clone(&self.lot)
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn moves(&self) -> u32 {
        self.file.moves
    }

    /// In the dock at the start.
    pub fn tow_trucks(&self) -> u32 {
        self.file.tow_trucks
    }

    pub fn star_scores(&self) -> [u64; 3] {
        self.star_scores
    }

    pub fn solution(&self) -> Option<&[Move]> {
        self.solution.as_deref()
    }

    /// Checks the goal, then replays any stored solution and expects three stars of it.
    pub fn verify(&self) -> Result<(), LevelError> {
        self.check_goal()?;
        let Some(solution) = self.solution() else { return Ok(()) };
        let error = |cause: String| LevelError::new("solution", cause);
        let mut game = Game::new(self);
        for (index, &chosen) in solution.iter().enumerate() {
            let counts = game.outcome() == Outcome::Playing && !game.is_bump(chosen);
            if counts && game.play(chosen, &mut |_| {}).is_err() {
                return Err(error(format!("move {}, {chosen}, is not legal", index + 1)));
            }
        }
        let (score, needed) = (game.ledger().total(), self.star_scores[2]);
        match game.stars() {
            0 => Err(error("does not win".to_owned())),
            1 | 2 => Err(error(format!("scores {score}, but three stars need {needed}"))),
            _ => Ok(()),
        }
    }
}

impl TryFrom<LevelFile> for Level {
    type Error = LevelError;

    fn try_from(file: LevelFile) -> Result<Self, LevelError> {
        level_file::check_labels(&file.name, file.id.as_deref(), file.chapter.as_deref())?;
        within("moves", file.moves, MOVE_LIMITS)?;
        within("tow_trucks", file.tow_trucks, TOW_TRUCK_COUNTS)?;
        let goal = parse_goal(&file.goal)?;
        let star_scores = level_file::star_scores(&file.stars)?;
        let ground = Ground::parse(&GroundFields {
            size: &file.size,
            exits: &file.exits,
            lights: file.lights.as_ref(),
            walls: &file.walls,
            fixtures: &file.fixtures,
        })?;
        let lot = Lot::new(ground, parse_vehicles(&file.vehicles)?, file.sightlines)?;
        check_threes(&lot)?;
        let solution = file.solution.as_deref().map(parse_moves).transpose();
        let solution = solution.map_err(|error| LevelError::new("solution", error))?;
        Ok(Self { file, lot: Arc::new(lot), goal, star_scores, solution })
    }
}

impl From<Level> for LevelFile {
    fn from(level: Level) -> Self {
        level.file
    }
}

fn parse_goal(goal: &Value) -> Result<Goal, LevelError> {
    if goal.as_str().is_some_and(|word| word.trim().eq_ignore_ascii_case("clear")) {
        return Ok(Goal::Clear);
    }
    let quota = goal
        .as_object()
        .filter(|fields| fields.len() == 1)
        .and_then(|fields| fields.get("score")?.as_u64());
    let cause = || format!("is {goal}; write \"clear\", or a quota such as {{\"score\": 2000}}");
    let quota = quota.ok_or_else(|| LevelError::new("goal", cause()))?;
    Ok(Goal::Score(within("goal.score", quota, 1..=MAX_SCORE)? as i32))
}

fn parse_vehicles(lines: &[String]) -> Result<Vec<Vehicle>, LevelError> {
    if lines.is_empty() {
        return Err(LevelError::new("vehicles", "is empty; a lot needs at least one"));
    }
    if lines.len() > MAX_VEHICLES {
        return Err(LevelError::new("vehicles", format!("has more than {MAX_VEHICLES}")));
    }
    let parse = |(index, line): (usize, &String)| {
        line.parse().map_err(|cause| vehicle_error(index, line, cause))
    };
    lines.iter().enumerate().map(parse).collect()
}

/// A wash changes kinds, so with one only each class is counted.
fn check_threes(lot: &Lot) -> Result<(), LevelError> {
    let check = |name: String, sort: &str, is_one: &dyn Fn(Model) -> bool| {
        let dealt = || lot.vehicles().iter().filter(|it| is_one(it.model)).map(|it| it.corner);
        let count = dealt().count();
        if count.is_multiple_of(3) {
            return Ok(());
        }
        let cause =
            format!("{name} is dealt {count} times ({}), but {sort} come in threes", join(dealt()));
        Err(LevelError::new("vehicles", cause))
    };
    if lot.ground().wash_paints().next().is_some() {
        let check_class =
            |class: Class| check(class.name().into(), "classes", &|it| it.class() == Some(class));
        Class::ALL.into_iter().try_for_each(check_class)
    } else {
        let mut odd = Model::kinds().filter(|&kind| !lot.of_model(kind).len().is_multiple_of(3));
        odd.try_for_each(|kind| check(kind.to_string(), "kinds", &|it| it == kind))
    }
}
