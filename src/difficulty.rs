//! A level's part in the rhythm of its campaign.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// One of the first few, which nearly everyone should win.
    Opening,
    /// Follows a hard level.
    Breather,
    #[default]
    Ordinary,
    /// Marked on the map.
    Hard,
}

impl Difficulty {
    pub(crate) fn is_ordinary(&self) -> bool {
        *self == Self::Ordinary
    }
}
