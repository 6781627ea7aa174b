//! A level file whose game is not known until it is read.

use std::path::Path;

use crate::difficulty::Difficulty;
use crate::level_file::{self, Document, LevelError};
use crate::{car, christmas, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameId {
    Christmas,
    Car,
}

impl GameId {
    /// As spelt in level files and saves.
    pub fn id(self) -> &'static str {
        match self {
            Self::Christmas => "christmas",
            Self::Car => "car",
        }
    }
}

#[derive(Clone, Debug)]
pub enum AnyLevel {
    Christmas(Box<christmas::Level>),
    Car(Box<car::Level>),
}

impl AnyLevel {
    pub fn load(path: &Path) -> Result<Self, LevelError> {
        Self::parse(&level_file::read(path)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        Self::parse(&text::decode(bytes)?)
    }

    pub fn parse(text: &str) -> Result<Self, LevelError> {
        let document = Document::new(text)?;
        match document.game() {
            "christmas" => christmas::Level::from_document(&document).map(Self::from),
            "car" => car::Level::from_document(&document).map(Self::from),
            other => {
                Err(LevelError::new("game", format!("is {other:?}, not \"christmas\" or \"car\"")))
            }
        }
    }

    pub fn game(&self) -> GameId {
        match self {
            Self::Christmas(_) => GameId::Christmas,
            Self::Car(_) => GameId::Car,
        }
    }

    pub fn as_christmas(&self) -> Option<&christmas::Level> {
        if let Self::Christmas(level) = self { Some(level) } else { None }
    }

    pub fn as_car(&self) -> Option<&car::Level> {
        if let Self::Car(level) = self { Some(level) } else { None }
    }

    pub fn star_scores(&self) -> [u64; 3] {
        match self {
            Self::Christmas(level) => level.star_scores(),
            Self::Car(level) => level.star_scores(),
        }
    }

    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Christmas(level) => level.id(),
            Self::Car(level) => level.id(),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Christmas(level) => level.name(),
            Self::Car(level) => level.name(),
        }
    }

    pub fn chapter(&self) -> Option<&str> {
        match self {
            Self::Christmas(level) => level.chapter(),
            Self::Car(level) => level.chapter(),
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        match self {
            Self::Christmas(level) => level.difficulty(),
            Self::Car(level) => level.difficulty(),
        }
    }

    /// Replays the stored solution, if there is one, and expects three stars of it.
    pub fn verify(&self) -> Result<(), LevelError> {
        match self {
            Self::Christmas(level) => {
                level.solution().map_or(Ok(()), |solution| solution.verify(level))
            }
            Self::Car(level) => level.verify(),
        }
    }
}

impl From<christmas::Level> for AnyLevel {
    fn from(level: christmas::Level) -> Self {
        Self::Christmas(Box::new(level))
    }
}

impl From<car::Level> for AnyLevel {
    fn from(level: car::Level) -> Self {
        Self::Car(Box::new(level))
    }
}
