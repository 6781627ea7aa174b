//! `level-tool check`

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use tinsel_traffic::any_level::AnyLevel;

use crate::Report;
use crate::files::{Loaded, blame, load_all};

#[derive(clap::Args)]
pub struct Options {
    /// Level files, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Report {
    let mut report = Report::default();
    let mut owners = IdOwners::default();
    let levels = load_all(&options.paths);
    let total = levels.len();
    for loaded in levels {
        let checked = loaded.and_then(|Loaded { path, level }| {
            let Some(level) = level else { return Ok(()) };
            owners.claim(&path, &level)?;
            level.verify().map_err(|error| blame(&path, error))
        });
        report.problems.extend(checked.err());
    }
    report.output = format!("{} of {total} files are fine\n", total - report.problems.len());
    report
}

/// Two levels of one folder with the same id would share a player's stars.
#[derive(Default)]
struct IdOwners(HashMap<(Option<PathBuf>, String), PathBuf>);

impl IdOwners {
    fn claim(&mut self, path: &Path, level: &AnyLevel) -> Result<(), String> {
        let Some(id) = level.id() else { return Ok(()) };
        let key = (path.parent().map(Path::to_owned), id.to_owned());
        let owner = self.0.entry(key).or_insert_with(|| path.to_owned());
        if owner == path {
            return Ok(());
        }
        Err(blame(path, format!("id: {id:?} already belongs to {}", owner.display())))
    }
}
