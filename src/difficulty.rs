//! A level's part in the rhythm of its campaign.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// One of the first few, which nearly everyone should win.
    Opening,
    /// Brings in a mechanic, and is easy.
    Introduction,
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

    pub(crate) fn in_any_case<'de, D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::deserialize(String::deserialize(source)?.trim().to_lowercase().into_deserializer())
    }
}
