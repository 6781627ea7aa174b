//! The ladder of computer players. Each has one skill, and habits that a player can learn to read.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::model::{Class, Model, Paint};

/// From the weakest. Its name is its key in saves, and in `level-tool duel`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Skill {
    Learner,
    Easy,
    Steady,
    Normal,
    Brisk,
    Sharp,
    Hard,
    Champion,
}

impl Skill {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it reaches for such a vehicle while its bay has room, in either mode.
    pub fn is_fond_of(self, model: Model) -> bool {
        match self {
            Self::Easy => matches!(model, Model::Kind(Paint::Yellow, _)),
            Self::Steady => model.class() == Some(Class::Van),
            Self::Sharp => matches!(model, Model::Hypercar | Model::Kind(Paint::Silver, _)),
            Self::Learner | Self::Normal | Self::Brisk | Self::Hard | Self::Champion => false,
        }
    }
}
