//! What there is to teach on a Christmas board.

use tinsel_traffic_ui::{CoachLine, Coaching, Topic};

use super::Table;
use super::choreography::centre;
use super::looks::{cover_sprite, piece_sprite};
use crate::app::teaching::{Card, Mechanic};
use crate::christmas::{Board, Cell, Event, Game, Goal, Obstacle, Piece, Power, Swap, Tile};
use crate::progress::Progress;

/// What the first move of each of the first levels teaches.
const FIRST_MOVES: [CoachLine; 4] =
    [CoachLine::Match, CoachLine::Striped, CoachLine::Wrapped, CoachLine::Melt];

pub fn coach(table: &Table, progress: &Progress, level: usize) -> Option<Coaching> {
    let game = progress.board_game().filter(|_| table.awaits_move(progress))?;
    let first_move = *FIRST_MOVES.get(level).filter(|_| table.aimed.is_none())?;
    let has_made_its_special = matches!(first_move, CoachLine::Striped | CoachLine::Wrapped);
    let line = match game.score() {
        0 => first_move,
        _ if has_made_its_special && !table.has_fired => CoachLine::Fire,
        _ => return None,
    };
    let swaps = game.board().legal_swaps();
    let middle = Cell::new(game.board().width() / 2, game.board().height() / 2);
    let lessons = swaps.iter().filter(|&swap| teaches(game, swap, line));
    let Swap { from, to } = lessons.min_by_key(|swap| swap.to.distance(middle))?;
    let (from, to) = (centre(from), centre(to));
    Some(Coaching { line, from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y })
}

/// Judged by the first wave alone, which no refill can change.
fn teaches(game: &Game, swap: Swap, line: CoachLine) -> bool {
    let mut events = Vec::new();
    game.preview_swap(swap, &mut events);
    events.into_iter().any(|event| match event {
        Event::Matched { color, .. } if line == CoachLine::Match => {
            game.goals()[Goal::Collect(color)] > 0
        }
        Event::Created { tile: Tile::Colored(_, Power::Wrapped), .. } => line == CoachLine::Wrapped,
        Event::Created { tile: Tile::Colored(..), .. } => line == CoachLine::Striped,
        Event::Melted { .. } => line == CoachLine::Melt,
        Event::Fired { .. } => line == CoachLine::Fire,
        _ => false,
    })
}

pub fn mechanics(game: &Game) -> Vec<Mechanic> {
    let board = game.board();
    let present: Vec<Topic> = board.cells().iter().flat_map(|cell| topics(board, cell)).collect();
    let hazards = [
        ("ice", Topic::Ice),
        ("gingerbread", Topic::Biscuit),
        ("present", Topic::Present),
        ("ribbon", Topic::Ribbon),
        ("chocolate", Topic::Chocolate),
        ("snow", Topic::Snow),
    ];
    let clock = game.budget().left().is_timed().then_some(("clock", Topic::Clock));
    hazards.into_iter().filter(|(_, topic)| present.contains(topic)).chain(clock).collect()
}

pub fn card(board: &Board, cell: Cell) -> Option<Card> {
    let sprite =
        board.piece(cell).map(piece_sprite).or(cover_sprite(board, cell).map(Into::into))?;
    Some(Card { topics: topics(board, cell), sprite })
}

fn topics(board: &Board, cell: Cell) -> Vec<Topic> {
    let piece = board.piece(cell).map(|piece| match piece.tile() {
        None => Topic::Present,
        Some(Tile::Rainbow) => Topic::Rainbow,
        Some(Tile::Colored(_, Power::Plain)) => Topic::Tile,
        Some(Tile::Colored(_, Power::Wrapped)) => Topic::Wrapped,
        Some(Tile::Colored(..)) => Topic::Striped,
    });
    let obstacle = board.obstacle(cell).map(|obstacle| match obstacle {
        Obstacle::Gingerbread => Topic::Biscuit,
        Obstacle::Chocolate | Obstacle::CrackedChocolate => Topic::Chocolate,
        Obstacle::Snow => Topic::Snow,
    });
    let ribbon = matches!(board.piece(cell), Some(Piece::Ribboned(_))).then_some(Topic::Ribbon);
    let ice = (board.ice_layers(cell) > 0).then_some(Topic::Ice);
    [piece, obstacle, ribbon, ice].into_iter().flatten().collect()
}
