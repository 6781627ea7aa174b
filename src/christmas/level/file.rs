//! A level's fields exactly as they stand in JSON, before any checking.

use serde::{Deserialize, Serialize};

use crate::christmas::{Color, Goal};
use crate::difficulty::Difficulty;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_seed: Option<u64>,
}

fn all_colors() -> usize {
    Color::ALL.len()
}

/// Declares a struct of optional counts, so that serde names any misspelt or repeated one.
macro_rules! counts {
    ($name:ident { $($count:ident),* $(; $nested:ident: $type:ty)? }) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields, expecting = "an object of counts")]
        pub struct $name {
            $(#[serde(skip_serializing_if = "Option::is_none")] $count: Option<u64>,)*
            $(#[serde(skip_serializing_if = "Option::is_none")] $nested: Option<$type>,)?
        }
    };
}

counts!(GoalFields { score, ice, presents, blocks, snow, ribbons; collect: CollectFields });
counts!(CollectFields { bauble, cane, tree, bell, gingerbread, snowflake });

impl GoalFields {
    pub fn get(&self, goal: Goal) -> Option<u64> {
        match goal {
            Goal::Score => self.score,
            Goal::Ice => self.ice,
            Goal::Presents => self.presents,
            Goal::Blocks => self.blocks,
            Goal::Snow => self.snow,
            Goal::Ribbons => self.ribbons,
            Goal::Collect(color) => {
                let CollectFields { bauble, cane, tree, bell, gingerbread, snowflake } =
                    *self.collect.as_ref()?;
                [bauble, cane, tree, bell, gingerbread, snowflake][color as usize]
            }
        }
    }
}
