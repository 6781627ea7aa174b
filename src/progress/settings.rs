//! What a player can choose about the app itself.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::language::Language;

pub const FULL_VOLUME: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From zero, which is off, to [`FULL_VOLUME`].
    pub music_volume: u8,
    pub effects_volume: u8,
    /// Of Zen's fire, wind and bells. Until it is set it follows the music's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ambience_volume: Option<u8>,
    pub haptics: bool,
    pub hints: bool,
    pub pace: Pace,
    pub reduced_motion: bool,
    pub larger_text: bool,
    pub left_handed: bool,
    /// Zen is dimmed.
    pub bedside: bool,
    #[serde(skip_serializing_if = "Language::is_system")]
    pub language: Language,
}

/// Of animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: FULL_VOLUME - 1,
            effects_volume: FULL_VOLUME - 1,
            ambience_volume: None,
            haptics: true,
            hints: true,
            pace: Pace::Normal,
            reduced_motion: false,
            larger_text: false,
            left_handed: false,
            bedside: false,
            language: Language::System,
        }
    }
}

impl Settings {
    pub fn ambience_volume(self) -> u8 {
        self.ambience_volume.unwrap_or(self.music_volume)
    }

    pub(super) fn volumes(self) -> [u8; 3] {
        [self.music_volume, self.effects_volume, self.ambience_volume()]
    }
}

impl Pace {
    pub fn speed(self) -> f32 {
        match self {
            Self::Slow => 0.65,
            Self::Normal => 1.0,
            Self::Fast => 1.6,
        }
    }
}
