//! What lies on a board's floor. It never moves, so every copy of a board shares it.

use super::cell::CellSet;
use super::path::Path;

/// No two of these share a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The rectangle of each gingerbread man.
    pub men: Vec<CellSet>,
    pub conveyors: Vec<Path>,
    /// The strings of fairy lights.
    pub lights: Vec<Path>,
    /// Of sleighs.
    pub tracks: Vec<Path>,
}

impl Layout {
    pub(super) const BARE: &Self =
        &Self { men: Vec::new(), conveyors: Vec::new(), lights: Vec::new(), tracks: Vec::new() };
}

pub(super) fn cells_of(paths: &[Path]) -> CellSet {
    paths.iter().fold(CellSet::EMPTY, |all, path| all | path.set())
}
