//! The player's hand at the board: what is picked up, aimed, hinted, or waiting its turn.

use std::collections::VecDeque;

use slint::Image;

use super::frame;
use super::gesture::{Gesture, Press};
use super::stage::Stage;
use crate::christmas::{Board, Cell, Direction, Game, Move, Piece, Swap, best_visible_swap};
use crate::progress::{Attempt, Booster, Progress};

/// The board hurries when the player is ahead of it.
const CATCH_UP_SPEED: f32 = 2.0;

pub struct Table {
    pub(super) stage: Stage,
    pub(super) frame: Image,
    pub(super) selected: Option<Cell>,
    pub(super) aimed: Option<Booster>,
    pub(super) hint: Option<Swap>,
    /// The keyboard's place on the board. It may rest on a gap.
    pub(super) cursor: Cell,
    press: Option<Press>,
    queue: VecDeque<Intent>,
}

/// A move, with the pieces that the player saw when asking for it.
struct Intent {
    chosen: Move,
    seen: Vec<(Cell, Option<Piece>)>,
    /// Made while the board was moving.
    was_early: bool,
}

impl Table {
    pub fn new(game: &Game) -> Self {
        let board = game.board();
        Self {
            stage: Stage::new(game),
            frame: frame::draw(board),
            selected: None,
            aimed: None,
            hint: None,
            cursor: Cell::new(board.width() / 2, board.height() / 2),
            press: None,
            queue: VecDeque::new(),
        }
    }

    pub(super) fn press(&mut self, x: f32, y: f32) {
        self.press = Press::new(self.stage.board(), x, y);
    }

    /// Says whether the drag became a gesture.
    pub(super) fn drag(&mut self, x: f32, y: f32) -> bool {
        let Some(gesture) = self.press.and_then(|press| press.drag_to(x, y)) else { return false };
        self.press = None;
        self.act(gesture);
        true
    }

    pub(super) fn release(&mut self) {
        if let Some(press) = self.press.take() {
            self.act(press.tap());
        }
    }

    pub(super) fn cancel_press(&mut self) {
        self.press = None;
    }

    /// An arrow key moves the cursor, and drags the selected piece along with it.
    pub(super) fn steer(&mut self, direction: Direction) {
        let board = self.stage.board();
        let next = self.selected.unwrap_or(self.cursor).neighbor(direction);
        let next = next.filter(|cell| cell.column() < board.width() && cell.row() < board.height());
        if let Some(selected) = self.selected {
            self.act(Gesture::Drag(selected, direction));
        }
        self.cursor = next.unwrap_or(self.cursor);
    }

    /// A tap made by the keyboard or a screen reader.
    pub(super) fn choose(&mut self, cell: Cell) {
        self.act(Gesture::Tap(cell));
    }

    fn act(&mut self, gesture: Gesture) {
        let (Gesture::Tap(cell) | Gesture::Drag(cell, _)) = gesture;
        self.cursor = cell;
        match (gesture, self.aimed, self.selected.take()) {
            (_, Some(Booster::Hammer), _) => self.ask(Move::Hammer(cell), &[cell]),
            (_, Some(Booster::Frost), _) => self.ask(Move::Frost { row: cell.row() }, &[]),
            (Gesture::Drag(from, direction), ..) => {
                self.ask_swap(Swap { from, to: from.neighbor(direction).unwrap_or(from) });
            }
            (Gesture::Tap(to), _, Some(from)) if from.distance(to) == 1 => {
                self.ask_swap(Swap { from, to })
            }
            (Gesture::Tap(_), _, Some(selected)) if selected == cell => {}
            (Gesture::Tap(_), ..) => match self.stage.piece_seen_on(cell) {
                Some(Piece::Ribboned(_)) => self.stage.wobble(cell),
                piece => self.selected = piece.map(|_| cell),
            },
        }
    }

    fn ask_swap(&mut self, swap: Swap) {
        let chosen =
            if self.aimed == Some(Booster::Sleigh) { Move::Sleigh(swap) } else { swap.into() };
        self.ask(chosen, &[swap.from, swap.to]);
    }

    fn ask(&mut self, chosen: Move, cells: &[Cell]) {
        let was_early = self.stage.is_busy();
        let seen = cells.iter().map(|&cell| (cell, self.stage.piece_seen_on(cell))).collect();
        self.queue.push_back(Intent { chosen, seen, was_early });
        if was_early {
            // Or a second impatient tap would spend a second booster.
            self.aimed = None;
        }
    }

    /// An early move is dropped if its pieces have since moved, so it never makes a match that
    /// the player did not see.
    pub fn play_queued(&mut self, progress: &mut Progress) {
        while !self.stage.is_busy()
            && let Some(Intent { chosen, seen, was_early }) = self.queue.pop_front()
            && let Some(before) = game_of(progress).cloned()
        {
            if was_early && !is_unchanged(before.board(), &seen) {
                continue;
            }
            let mut events = Vec::new();
            if progress.play(chosen, &mut events).is_ok() {
                (self.hint, self.selected) = (None, None);
                self.aimed = self.aimed.filter(|_| was_early);
                self.stage.perform(&before, &events);
            } else if !was_early {
                self.stage.refuse(chosen);
            }
        }
    }

    /// Buys more moves or time, and says whether that worked.
    pub fn extend(&mut self, progress: &mut Progress) -> bool {
        let (before, mut events) = (game_of(progress).cloned(), Vec::new());
        let extended = before.filter(|_| progress.extend(&mut events).is_ok());
        extended.map(|before| self.stage.perform(&before, &events)).is_some()
    }

    pub(super) fn toggle_aim(&mut self, booster: Booster) {
        self.selected = None;
        self.aimed = (self.aimed != Some(booster)).then_some(booster);
    }

    pub(super) fn show_hint(&mut self, progress: &mut Progress) {
        self.hint = game_of(progress).and_then(best_visible_swap);
        if let Some(swap) = self.hint {
            self.stage.pulse(swap);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.stage.is_busy()
    }

    pub fn is_moving(&self) -> bool {
        self.stage.is_moving()
    }

    /// Says whether the board has just come to rest.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let was_busy = self.stage.is_busy();
        self.stage.advance(seconds * if self.queue.is_empty() { 1.0 } else { CATCH_UP_SPEED });
        was_busy && !self.stage.is_busy()
    }

    /// Drops whatever the player was in the middle of.
    pub fn let_go(&mut self) {
        (self.press, self.selected, self.aimed) = (None, None, None);
        self.queue.clear();
    }

    /// Says whether there was anything here for Back to undo.
    pub fn back(&mut self) -> bool {
        if self.stage.is_celebrating() {
            self.stage.skip();
            return true;
        }
        (self.selected.take(), self.aimed.take()) != (None, None)
    }
}

fn game_of(progress: &Progress) -> Option<&Game> {
    progress.attempt().map(Attempt::game)
}

fn is_unchanged(board: &Board, seen: &[(Cell, Option<Piece>)]) -> bool {
    seen.iter().all(|&(cell, piece)| board.piece(cell) == piece)
}
