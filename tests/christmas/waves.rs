//! Reading a move's events wave by wave.

use tinsel_traffic::christmas::{Board, Cell, CellSet, Event, Game, Shape};

use crate::support::{play, tokens};

pub struct Wave {
    pub removed: CellSet,
    pub created: Vec<String>,
    pub fired: Vec<(String, Shape)>,
    pub points: u32,
    pub before_settling: Board,
    pub settled: Board,
}

pub fn waves(game: &mut Game, text: &str) -> Vec<Wave> {
    let mut board = game.board().clone();
    let mut waves: Vec<Wave> = Vec::new();
    for event in play(game, text) {
        board.apply(event);
        if let Event::WaveBegan { .. } = event {
            waves.push(Wave {
                removed: CellSet::EMPTY,
                created: Vec::new(),
                fired: Vec::new(),
                points: 0,
                before_settling: board.clone(),
                settled: board.clone(),
            });
        }
        let Some(wave) = waves.last_mut() else { continue };
        match event {
            Event::Removed { cell, points, .. } => {
                wave.removed.insert(cell);
                wave.points += points;
            }
            Event::Created { cell, tile } => wave.created.push(format!("{cell}={tile}")),
            Event::Fired { blast, .. } => wave.fired.push((blast.origin.to_string(), blast.shape)),
            Event::Freed { .. }
            | Event::Melted { .. }
            | Event::Struck { .. }
            | Event::Drove { .. } => {}
            Event::Settled => {
                wave.settled = board.clone();
                continue;
            }
            _ => continue,
        }
        wave.before_settling = board.clone();
    }
    waves
}

pub fn first_wave(game: &mut Game, text: &str) -> Wave {
    waves(game, text).remove(0)
}

/// The tokens on some cells: `at(board, "a1 a2")` might be `"B o2"`.
pub fn at(board: &Board, cells: &str) -> String {
    let grid = tokens(&board.to_rows());
    let token = |name: &str| {
        let cell: Cell = name.parse().unwrap();
        grid[cell.row()][cell.column()].clone()
    };
    cells.split(' ').map(token).collect::<Vec<_>>().join(" ")
}
