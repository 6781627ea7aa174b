//! Finding level files, and naming them in errors.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use tinsel_traffic::christmas::Level;
use walkdir::WalkDir;

pub fn blame(path: &Path, problem: impl Display) -> String {
    format!("{}: {problem}", path.display())
}

pub fn load(path: &Path) -> Result<Level, String> {
    Level::load(path).map_err(|error| blame(path, error))
}

/// Loads each named file, and every `.json` file below each named folder.
pub fn load_all(paths: &[PathBuf]) -> Vec<Result<(PathBuf, Level), String>> {
    let files = paths.iter().flat_map(|path| expand(path));
    files.map(|file| file.and_then(|path| load(&path).map(|level| (path, level)))).collect()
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
