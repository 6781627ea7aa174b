//! One move being worked out. [`Turn`] lends the game and the sink to each stage of the rules;
//! `wave`, `gravity`, `deal`, `bonus` and the `mechanics` each add their stage to it.

use super::board::Board;
use super::event::{Event, Sink};
use super::game::Game;

pub(super) struct Turn<'a, S: Sink> {
    pub game: &'a mut Game,
    sink: &'a mut S,
}

impl<'a, S: Sink> Turn<'a, S> {
    pub fn new(game: &'a mut Game, sink: &'a mut S) -> Self {
        Self { game, sink }
    }

    pub fn board(&self) -> &Board {
        &self.game.board
    }

    /// Makes a change and reports it. Inlined, so each call keeps only its own event's arms.
    #[inline(always)]
    pub fn emit(&mut self, event: Event) {
        self.game.board.apply(event);
        self.game.tally.record(event);
        self.sink.receive(event);
    }
}
