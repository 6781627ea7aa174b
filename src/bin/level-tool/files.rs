//! Finding level files, and naming them in errors.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::car::Blueprint;
use tinsel_traffic::level_file::{self, Document, LevelError};
use tinsel_traffic::platform::files;
use walkdir::WalkDir;

/// A file that was read. A blueprint is checked like the rest, but has no level to play.
pub struct Loaded {
    pub path: PathBuf,
    pub level: Option<AnyLevel>,
}

pub fn blame(path: &Path, problem: impl Display) -> String {
    format!("{}: {problem}", path.display())
}

pub fn load(path: &Path) -> Result<AnyLevel, String> {
    AnyLevel::load(path).map_err(|error| blame(path, error))
}

pub fn write(path: &Path, text: &str) -> Result<(), String> {
    files::write(path, text.as_bytes()).map_err(|error| format!("file: cannot be written: {error}"))
}

/// Loads each named file, and every `.json` file below each named folder.
pub fn load_all(paths: &[PathBuf]) -> Vec<Result<Loaded, String>> {
    let load = |path: PathBuf| match level_or_blueprint(&path) {
        Ok(level) => Ok(Loaded { path, level }),
        Err(error) => Err(blame(&path, error)),
    };
    paths.iter().flat_map(|path| expand(path)).map(|file| file.and_then(load)).collect()
}

/// The levels among them, and a line for each file that could not be loaded.
pub fn load_levels(paths: &[PathBuf]) -> (Vec<(PathBuf, AnyLevel)>, Vec<String>) {
    let (mut levels, mut problems) = (Vec::new(), Vec::new());
    for loaded in load_all(paths) {
        match loaded {
            Ok(Loaded { path, level }) => levels.extend(level.map(|level| (path, level))),
            Err(problem) => problems.push(problem),
        }
    }
    (levels, problems)
}

fn level_or_blueprint(path: &Path) -> Result<Option<AnyLevel>, LevelError> {
    let text = level_file::read(path)?;
    if Document::new(&text)?.game() == Blueprint::GAME {
        Blueprint::parse(&text).map(|_| None)
    } else {
        AnyLevel::parse(&text).map(Some)
    }
}

fn expand(path: &Path) -> Vec<Result<PathBuf, String>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_level = |file: &Path| {
        file.is_file() && file.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"))
    };
    let found: Vec<_> = WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.map(|entry| entry.into_path()).map_err(|error| blame(path, error)))
        .filter(|file| file.as_deref().map_or(true, is_level))
        .collect();
    if found.is_empty() { vec![Err(blame(path, "folder: holds no .json files"))] } else { found }
}
