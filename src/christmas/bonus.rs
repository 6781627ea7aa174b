//! Santa's Bonus Blast, and the stars that follow from it.

use super::cell::CellSet;
use super::event::{Event, Sink};
use super::game::{Game, Outcome};
use super::piece::Power;
use super::turn::Turn;
use super::wave::Cause;
use crate::level_file::stars_for_win;

pub const POINTS_PER_SPARE_MOVE: u32 = 1000;
/// Stripes go off a few at a time: singly the show drags, and all at once they hit the same tiles.
const VOLLEY_SIZE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    /// With the bonus.
    pub score: u64,
    pub stars: u8,
}

impl Game {
    /// Plays the Bonus Blast of a won game on a copy of it; `None` if the game is not won.
    pub fn victory(&self, sink: &mut impl Sink) -> Option<Victory> {
        if self.outcome() != Outcome::Won {
            return None;
        }
        let mut game = self.clone();
        let mut spare_moves = game.budget.spare_moves();
        while spare_moves > 0 {
            let size = spare_moves.min(VOLLEY_SIZE);
            Turn::new(&mut game, sink).fire_volley(size);
            spare_moves -= size;
        }
        let score = game.score();
        Some(Victory { score, stars: stars_for_win(score, game.star_scores()) })
    }
}

impl<S: Sink> Turn<'_, S> {
    fn fire_volley(&mut self, size: u32) {
        let mut stripes = CellSet::EMPTY;
        for _ in 0..size {
            self.emit(Event::BonusPaid { points: POINTS_PER_SPARE_MOVE });
            if let Some(cell) = self.board().plain_tiles().pick(&mut self.game.random) {
                let is_row = self.game.random.one_in(2);
                self.empower(cell, if is_row { Power::ClearsRow } else { Power::ClearsColumn });
                stripes.insert(cell);
            }
        }
        self.run_waves(Cause::Volley(stripes));
    }
}
