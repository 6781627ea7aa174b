//! The player's hand at the board: what is picked up, aimed, hinted, or waiting its turn.

use std::cell::OnceCell;
use std::collections::VecDeque;

use slint::SharedString;

use super::gesture::{Gesture, Press};
use super::playback::Playback;
use crate::christmas::{
    Board, Cell, Direction, Event, Game, Move, Outcome, Piece, Swap, best_visible_swap,
};
use crate::progress::{Booster, Progress};

pub struct BoardView {
    pub(super) playback: Playback,
    /// Drawn when it is first shown.
    pub(super) frame: OnceCell<SharedString>,
    pub(super) selected: Option<Cell>,
    pub(super) aimed: Option<Booster>,
    /// The booster is back in hand, because its target had moved or was of no use when its turn came.
    pub(super) is_aiming_again: bool,
    pub(super) hint: Option<Swap>,
    /// The keyboard's place on the board. It may rest on a gap.
    pub(super) cursor: Cell,
    /// A special has gone off.
    pub(super) has_fired: bool,
    press: Option<Press>,
    queue: VecDeque<Intent>,
}

/// A move, with the pieces that the player saw when asking for it.
struct Intent {
    chosen: Move,
    /// The one that was touched last.
    cell: Cell,
    seen: Vec<(Cell, Option<Piece>)>,
    booster: Option<Booster>,
    /// Made while the board was moving.
    was_early: bool,
}

impl BoardView {
    pub fn new(game: &Game) -> Self {
        let board = game.board();
        Self {
            playback: Playback::new(game),
            frame: OnceCell::new(),
            selected: None,
            aimed: None,
            is_aiming_again: false,
            hint: None,
            cursor: Cell::new(board.width() / 2, board.height() / 2),
            has_fired: false,
            press: None,
            queue: VecDeque::new(),
        }
    }

    pub(super) fn press(&mut self, x: f32, y: f32) {
        self.press = Press::new(self.playback.board(), x, y);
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

    /// The cell that is being held, or with no press that of the keyboard.
    pub(super) fn held(&self, is_by_key: bool) -> Option<Cell> {
        if is_by_key { Some(self.cursor) } else { self.press.map(Press::cell) }
    }

    pub(super) fn cancel_press(&mut self) {
        self.press = None;
    }

    /// An arrow key moves the cursor, and drags the selected piece along with it.
    pub(super) fn steer(&mut self, direction: Direction) {
        let board = self.playback.board();
        let next = self.selected.unwrap_or(self.cursor).neighbor(direction);
        let next = next.filter(|cell| cell.column() < board.width() && cell.row() < board.height());
        if let Some(selected) = self.selected {
            self.act(Gesture::Drag(selected, direction));
        }
        self.cursor = next.unwrap_or(self.cursor);
    }

    /// A tap made by the keyboard or a screen reader.
    pub(super) fn choose(&mut self, cell: Cell) {
        if self.playback.is_celebrating() {
            return self.playback.skip();
        }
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
            (Gesture::Tap(_), ..) => match self.playback.piece_seen_on(cell) {
                Some(Piece::Ribboned(_)) => self.playback.wobble(cell),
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
        let was_early = self.playback.is_busy();
        let seen = cells.iter().map(|&cell| (cell, self.playback.piece_seen_on(cell))).collect();
        let (cell, booster) = (self.cursor, self.aimed);
        self.queue.push_back(Intent { chosen, cell, seen, booster, was_early });
        if was_early {
            // Or a second impatient tap would spend a second booster.
            self.aimed = None;
        }
    }

    /// An early move is dropped if its pieces have since moved, so it never makes a match that
    /// the player did not see. A booster is then handed back, to be aimed again.
    pub(super) fn play_queued(&mut self, progress: &mut Progress) {
        while !self.playback.is_busy()
            && let Some(Intent { chosen, cell, seen, booster, was_early }) = self.queue.pop_front()
            && let Some(before) = progress.board_game().cloned()
        {
            let is_as_seen = !was_early || is_unchanged(before.board(), &seen);
            let mut events = Vec::new();
            if is_as_seen && progress.play(chosen, &mut events).is_ok() {
                (self.hint, self.selected) = (None, None);
                self.aimed = self.aimed.filter(|_| was_early);
                self.has_fired |= events.iter().any(|event| matches!(event, Event::Fired { .. }));
                self.playback.perform(&before, &events);
            } else if !was_early {
                self.playback.refuse(chosen);
            } else if booster.is_some_and(|it| progress.has_to_hand(it)) && is_playing(progress) {
                (self.aimed, self.is_aiming_again) = (booster, true);
                self.playback.refuse(Move::Hammer(cell));
            }
        }
    }

    pub(super) fn toggle_aim(&mut self, booster: Booster) {
        (self.selected, self.is_aiming_again) = (None, false);
        self.aimed = (self.aimed != Some(booster)).then_some(booster);
    }

    pub(super) fn show_hint(&mut self, progress: &Progress) {
        self.hint = progress.board_game().and_then(best_visible_swap);
        if let Some(swap) = self.hint {
            self.playback.pulse(swap);
        }
    }

    /// Where a booster waits for the board to come to rest.
    pub(super) fn waiting_targets(&self) -> impl Iterator<Item = Cell> {
        self.queue.iter().filter(|intent| intent.booster.is_some()).map(|intent| intent.cell)
    }

    pub(super) fn has_queued_move(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(super) fn cancel_input(&mut self) {
        (self.press, self.selected, self.aimed) = (None, None, None);
        self.queue.clear();
    }

    /// Says whether there was anything here for Back to undo.
    pub(super) fn back(&mut self) -> bool {
        if self.playback.is_celebrating() {
            self.playback.skip();
            return true;
        }
        let had_something = self.selected.is_some() || self.aimed.is_some();
        (self.selected, self.aimed) = (None, None);
        had_something
    }

    pub(super) fn awaits_move(&self, progress: &Progress) -> bool {
        !self.playback.is_busy() && is_playing(progress)
    }
}

pub fn is_playing(progress: &Progress) -> bool {
    progress.board_game().is_some_and(|game| game.outcome() == Outcome::Playing)
}

fn is_unchanged(board: &Board, seen: &[(Cell, Option<Piece>)]) -> bool {
    seen.iter().all(|&(cell, piece)| board.piece(cell) == piece)
}
