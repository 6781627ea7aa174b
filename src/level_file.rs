//! What the level files of every game share: the size limit, the header, and errors that say
//! where and why.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::text::NotText;

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 256 * 1024;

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
    fn from(NotText { line, encoding }: NotText) -> Self {
        let cause = format!("is not valid {encoding} text; save the file as UTF-8");
        Self::new(format!("line {line}"), cause)
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, LevelError> {
    let unreadable = |error| LevelError::new("file", format!("cannot be read: {error}"));
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_BYTES {
        let cause = format!("is larger than the limit of {} KiB", MAX_BYTES / 1024);
        return Err(LevelError::new("file", cause));
    }
    Ok(bytes)
}

/// Parses a level of `game`. The header goes first, since a file for another game or a later
/// version would otherwise be blamed for its unknown fields.
pub fn parse<T: DeserializeOwned>(text: &str, game: &str) -> Result<T, LevelError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
        game: String,
    }

    if !text.trim_start().starts_with('{') {
        let cause = if text.trim().is_empty() { "is empty" } else { "must start with `{`" };
        return Err(LevelError::new("file", format!("{cause}; a level is one JSON object")));
    }
    let header: Header = parse_json(text)?;
    if header.version != VERSION {
        let cause = format!("is {}, but this release reads version {VERSION}", header.version);
        return Err(LevelError::new("version", cause));
    }
    if !header.game.trim().eq_ignore_ascii_case(game) {
        return Err(LevelError::new("game", format!("is {:?}, not {game:?}", header.game)));
    }
    parse_json(text)
}

fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, LevelError> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| locate(&error.path().to_string(), error.inner()))?;
    reader.end().map_err(|error| locate("", &error))?;
    Ok(value)
}

fn locate(field: &str, error: &serde_json::Error) -> LevelError {
    let (line, column) = (error.line(), error.column());
    let message = error.to_string();
    let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
    let position = format!("line {line}, column {column}");
    match field.trim_matches(['.', '?']) {
        "" => LevelError::new(position, cause),
        field => LevelError::new(format!("{field} ({position})"), cause),
    }
}
