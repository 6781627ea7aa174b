//! Reading the fields of a level that say what lies on its floor.

use super::file::LevelFile;
use crate::christmas::layout::Layout;
use crate::christmas::mechanics::men;
use crate::christmas::path::Path;
use crate::christmas::{Board, CellSet};
use crate::level_file::LevelError;

pub fn layout(file: &LevelFile, board: &Board) -> Result<Layout, LevelError> {
    let mut floor = Floor { board, taken: CellSet::EMPTY };
    Ok(Layout {
        men: floor.read("men", &file.men, men::parse, |&cells| cells)?,
        conveyors: floor.read("conveyors", &file.conveyors, str::parse, Path::set)?,
        lights: floor.read("lights", &file.lights, str::parse, Path::set)?,
        tracks: floor.read("tracks", &file.tracks, str::parse, Path::set)?,
    })
}

struct Floor<'a> {
    board: &'a Board,
    taken: CellSet,
}

impl Floor<'_> {
    fn read<T>(
        &mut self,
        field: &str,
        lines: &[String],
        parse: fn(&str) -> Result<T, String>,
        cells: fn(&T) -> CellSet,
    ) -> Result<Vec<T>, LevelError> {
        let read = |(index, line): (usize, &String)| {
            let item = parse(line).and_then(|item| self.take(cells(&item)).map(|()| item));
            item.map_err(|cause| LevelError::new(format!("{field}[{index}]"), cause))
        };
        lines.iter().enumerate().map(read).collect()
    }

    fn take(&mut self, cells: CellSet) -> Result<(), String> {
        let faults = [
            (cells - self.board.cells(), "is a gap, or off the board"),
            (cells & self.taken, "already has a man, a conveyor, a bulb or a track"),
            (cells & self.board.fixtures(), "has an obstacle that never goes"),
        ];
        self.taken |= cells;
        let fault = faults.into_iter().find_map(|(cells, cause)| Some((cells.first()?, cause)));
        fault.map_or(Ok(()), |(cell, cause)| Err(format!("{cell} {cause}")))
    }
}
