//! What there is to teach on a Christmas board.

use strum::VariantArray;
use tinsel_traffic_ui::{CoachLine, Coaching, Topic};

use super::board_view::BoardView;
use super::hazard_looks::{CONVEYOR_LESSON, hazard_look, obstacle_look};
use super::looks::{centre, cover_sprite, piece_sprite};
use crate::app::context::{Card, Lesson};
use crate::christmas::{
    Board, Cell, Event, Game, Goal, Hazard, Obstacle, Piece, Power, Swap, Tile,
};
use crate::progress::{Booster, ChristmasAttempt, Progress};

/// What the first move of each of the first levels teaches.
const FIRST_MOVES: [CoachLine; 4] =
    [CoachLine::Match, CoachLine::Striped, CoachLine::Wrapped, CoachLine::Melt];

pub fn coach(view: &BoardView, progress: &Progress, level: usize) -> Option<Coaching> {
    let game = progress.board_game().filter(|_| view.awaits_move(progress))?;
    let first_move = *FIRST_MOVES.get(level).filter(|_| view.aimed.is_none())?;
    let has_made_its_special = matches!(first_move, CoachLine::Striped | CoachLine::Wrapped);
    let line = match game.score() {
        0 => first_move,
        _ if has_made_its_special && !view.has_fired => CoachLine::Fire,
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

/// In the order of the topics.
pub fn lessons(attempt: &ChristmasAttempt) -> Vec<Lesson> {
    let (game, board) = (attempt.game(), attempt.game().board());
    let mut lessons: Vec<Lesson> =
        board.cells().iter().flat_map(|cell| lessons_on(board, cell)).collect();
    if game.budget().left().is_timed() {
        lessons.push(Lesson { id: "clock", topic: Topic::Clock });
    }
    lessons.extend(attempt.free_booster().and_then(booster_lesson));
    lessons.sort_by_key(|lesson| lesson.topic as usize);
    lessons.dedup();
    lessons
}

fn booster_lesson(booster: Booster) -> Option<Lesson> {
    let lessons = [
        (Booster::Hammer, Lesson { id: "hammer", topic: Topic::Hammer }),
        (Booster::Sleigh, Lesson { id: "sleigh-swap", topic: Topic::SleighSwap }),
        (Booster::Frost, Lesson { id: "frost-wave", topic: Topic::FrostWave }),
    ];
    lessons.into_iter().find(|&(it, _)| it == booster).map(|(_, lesson)| lesson)
}

/// For the hazards on a cell, with the ice and the floor last.
fn lessons_on(board: &Board, cell: Cell) -> impl Iterator<Item = Lesson> {
    let hazards =
        Hazard::VARIANTS.iter().rev().filter(move |&&it| board.cells_with(it).contains(cell));
    let obstacle = board.obstacle(cell).map(|obstacle| obstacle_look(obstacle).lesson);
    let conveyor = board.conveyors().contains(cell).then_some(CONVEYOR_LESSON);
    let track = board.tracks_ahead().contains(cell).then(|| obstacle_look(Obstacle::Sleigh).lesson);
    let hazards = hazards.filter_map(|&hazard| hazard_look(hazard).lesson);
    obstacle.into_iter().chain(hazards).chain(conveyor).chain(track)
}

pub fn card(board: &Board, cell: Cell) -> Option<Card> {
    let sprite =
        board.piece(cell).map(piece_sprite).or(cover_sprite(board, cell).map(Into::into))?;
    let tile = board.piece(cell).and_then(Piece::tile).map(|tile| match tile {
        Tile::Rainbow => Topic::Rainbow,
        Tile::Colored(_, Power::Plain) => Topic::Tile,
        Tile::Colored(_, Power::Wrapped) => Topic::Wrapped,
        Tile::Colored(_, Power::ClearsRow | Power::ClearsColumn) => Topic::Striped,
    });
    let hazards = lessons_on(board, cell).map(|lesson| lesson.topic);
    Some(Card { topics: tile.into_iter().chain(hazards).collect(), sprite, lessons: Vec::new() })
}
