//! Santa's sleigh fills a cell of its track, and drives on for as long as the cell ahead is empty. At
//! the end it takes off.

use super::{Hazard, Hit, ObstacleRules, Rules, covers, least_work, remoteness};
use crate::christmas::board::Board;
use crate::christmas::cell::{Cell, CellSet};
use crate::christmas::event::{Event, Sink};
use crate::christmas::layout::cells_of;
use crate::christmas::token::error_at;
use crate::christmas::turn::Turn;
use crate::level_file::LevelError;

pub(super) const RULES: Rules = Rules {
    goal: "sleighs",
    supply: |board| board.sleighs().len(),
    hit_worth: 0,
    // For each cell that it drives.
    goal_worth: 12,
    work_left,
    targets,
    after_swap: None,
};

pub(super) const SLEIGH: ObstacleRules =
    ObstacleRules { token: "Z", hazard: Some(Hazard::Sleighs), hit: Hit::Ignored };

impl Board {
    pub fn sleighs(&self) -> CellSet {
        self.cells_with(Hazard::Sleighs)
    }

    /// What is left of the track of the sleigh on `cell`.
    pub fn track_ahead(&self, cell: Cell) -> &[Cell] {
        let mut rests = self.layout().tracks.iter().map(|track| track.after(cell));
        rests.find(|rest| !rest.is_empty()).unwrap_or_default()
    }

    /// The cells that sleighs have yet to cross.
    pub fn tracks_ahead(&self) -> CellSet {
        self.sleighs().iter().flat_map(|cell| self.track_ahead(cell)).copied().collect()
    }
}

fn targets(board: &Board) -> CellSet {
    let ahead = |cell| board.track_ahead(cell).first().copied();
    board.sleighs().iter().filter_map(ahead).collect::<CellSet>() & board.breakable()
}

fn work_left(board: &Board, wanted: i64) -> i64 {
    let work = |&cell: &Cell| 110 + 50 * covers(board, cell) + remoteness(board, cell);
    let ahead = |sleigh| board.track_ahead(sleigh).iter().map(work).sum();
    least_work(board.sleighs().iter().map(ahead), wanted)
}

pub(super) fn check(board: &Board) -> Result<(), LevelError> {
    let tracks = &board.layout().tracks;
    for cell in board.sleighs() {
        if !cells_of(tracks).contains(cell) {
            return Err(error_at(cell, "is a sleigh, but on none of the level's `tracks`"));
        }
        if board.track_ahead(cell).is_empty() {
            return Err(error_at(cell, "is a sleigh at the end of its track, not at the start"));
        }
        if let Some(&other) =
            board.track_ahead(cell).iter().find(|&&it| board.sleighs().contains(it))
        {
            return Err(error_at(
                other,
                format!("is a sleigh on the same track as that on {cell}"),
            ));
        }
    }
    Ok(())
}

impl<S: Sink> Turn<'_, S> {
    pub fn drive_sleighs(&mut self) {
        for mut from in self.board().sleighs() {
            while let Some(&to) = self.board().track_ahead(from).first()
                && (self.board().vacant() - self.board().iced()).contains(to)
            {
                self.emit(Event::Drove { from, to });
                from = to;
            }
            if self.board().track_ahead(from).is_empty() {
                self.emit(Event::TookOff { cell: from });
            }
        }
    }
}
