//! A level's fields exactly as they stand in JSON, before any checking.

use serde::{Deserialize, Serialize};

use super::goal_fields::GoalFields;
use crate::christmas::Color;
use crate::difficulty::Difficulty;
use crate::level_file::VERSION;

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
    #[serde(default = "all_colors")]
    pub colors: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fixed_limit: bool,
    pub goals: GoalFields,
    pub stars: Vec<u64>,
    pub board: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub men: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conveyors: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lights: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tracks: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_seed: Option<u64>,
}

fn all_colors() -> usize {
    Color::ALL.len()
}

impl LevelFile {
    /// For a level that is made by the game. It has no stars to reach, and no solution yet.
    pub fn new(
        name: &str,
        colors: usize,
        moves: u32,
        goals: GoalFields,
        board: Vec<String>,
    ) -> Self {
        Self {
            version: VERSION,
            game: "christmas".to_owned(),
            id: None,
            name: name.to_owned(),
            chapter: None,
            difficulty: Difficulty::Ordinary,
            colors,
            moves: Some(moves),
            seconds: None,
            fixed_limit: false,
            goals,
            stars: vec![0; 3],
            board,
            men: Vec::new(),
            conveyors: Vec::new(),
            lights: Vec::new(),
            tracks: Vec::new(),
            solution: None,
            solution_seed: None,
        }
    }
}
