//! `level-tool check`

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use tinsel_traffic::christmas::Level;

use crate::Report;
use crate::files::{blame, load_all};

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
        let checked = loaded.and_then(|(path, level)| {
            owners.claim(&path, &level)?;
            let replayed = level.solution().map_or(Ok(()), |solution| solution.verify(&level));
            replayed.map_err(|error| blame(&path, error))
        });
        report.problems.extend(checked.err());
    }
    report.output = format!("{} of {total} levels are fine\n", total - report.problems.len());
    report
}

/// Two levels of one folder with the same id would share a player's stars.
#[derive(Default)]
struct IdOwners(HashMap<(Option<PathBuf>, String), PathBuf>);

impl IdOwners {
    fn claim(&mut self, path: &Path, level: &Level) -> Result<(), String> {
        let Some(id) = level.id() else { return Ok(()) };
        let key = (path.parent().map(Path::to_owned), id.to_owned());
        let owner = self.0.entry(key).or_insert_with(|| path.to_owned());
        if owner == path {
            return Ok(());
        }
        Err(blame(path, format!("id: {id:?} already belongs to {}", owner.display())))
    }
}
