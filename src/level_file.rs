//! What the level files of every game share: the header, names, stars, limits, and errors that
//! say where and why.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::lenient_json::LenientJson;
use crate::text::{self, NotText};

pub const VERSION: u32 = 1;
pub const MOVE_LIMITS: RangeInclusive<u32> = 1..=9999;
pub const MAX_SCORE: u64 = 2_000_000_000;
const MAX_BYTES: u64 = 256 * 1024;
const LABEL_LENGTHS: RangeInclusive<usize> = 1..=60;

/// Why a level was refused. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct LevelError {
    pub place: String,
    pub cause: String,
}

impl LevelError {
    pub fn new(place: impl Display, cause: impl Display) -> Self {
        Self { place: place.to_string(), cause: cause.to_string() }
    }
}

impl From<NotText> for LevelError {
    fn from(NotText { good_part, encoding }: NotText) -> Self {
        let cause = format!("is not valid {encoding} text; save the file as UTF-8");
        Self::new(format!("line {}", good_part.matches('\n').count() + 1), cause)
    }
}

pub fn read(path: &Path) -> Result<String, LevelError> {
    let unreadable = |error| LevelError::new("file", format!("cannot be read: {error}"));
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_BYTES {
        let cause = format!("is larger than the limit of {} KiB", MAX_BYTES / 1024);
        return Err(LevelError::new("file", cause));
    }
    Ok(text::decode(&bytes)?.into_owned())
}

/// A level file whose header has been read. That comes first, since a file for another game or a
/// later version would otherwise be blamed for its unknown fields.
pub struct Document {
    json: LenientJson,
    game: String,
}

impl Document {
    pub fn new(text: &str) -> Result<Self, LevelError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
            game: String,
        }

        let json = LenientJson::parse(text)?;
        let header: Header = json.read()?;
        if header.version != VERSION {
            let cause = format!("is {}, but this release reads version {VERSION}", header.version);
            return Err(LevelError::new("version", cause));
        }
        Ok(Self { json, game: header.game.trim().to_lowercase() })
    }

    /// In lower case.
    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn fields<T: DeserializeOwned>(&self, game: &str) -> Result<T, LevelError> {
        if self.game != game {
            return Err(LevelError::new("game", format!("is {:?}, not {game:?}", self.game)));
        }
        self.json.read()
    }

    /// The file's text with these fields changed or added, and all else as it was typed.
    pub fn with_fields(&self, changes: &[(&str, Value)]) -> Result<String, LevelError> {
        self.json.with_fields(changes)
    }
}

pub fn within<T: PartialOrd + Display>(
    place: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, LevelError> {
    if range.contains(&value) {
        return Ok(value);
    }
    let cause = format!("is {value}; it must be from {} to {}", range.start(), range.end());
    Err(LevelError::new(place, cause))
}

pub fn check_labels(name: &str, id: Option<&str>, chapter: Option<&str>) -> Result<(), LevelError> {
    for (field, label) in [("name", Some(name)), ("id", id), ("chapter", chapter)] {
        if label.is_some_and(|text| !LABEL_LENGTHS.contains(&text.trim().chars().count())) {
            let cause = format!("must have 1 to {} characters", LABEL_LENGTHS.end());
            return Err(LevelError::new(field, cause));
        }
    }
    Ok(())
}

pub fn star_scores(stars: &[u64]) -> Result<[u64; 3], LevelError> {
    let scores: [u64; 3] = stars.try_into().map_err(|_| {
        LevelError::new("stars", format!("has {} scores; it needs three", stars.len()))
    })?;
    if !scores.is_sorted() {
        return Err(LevelError::new("stars", format!("{scores:?} must go from lowest to highest")));
    }
    within("stars", scores[2], 0..=MAX_SCORE)?;
    Ok(scores)
}

/// Every win earns at least one.
pub fn stars_for_win(score: u64, star_scores: [u64; 3]) -> u8 {
    star_scores.iter().filter(|&&needed| score >= needed).count().max(1) as u8
}
