//! Snow drifts grow when a swap leaves them alone.

use super::cell::CellSet;
use super::event::{Event, Silent, Sink};
use super::turn::Turn;

impl<S: Sink> Turn<'_, S> {
    pub fn spread_snow(&mut self) {
        let board = self.board();
        let drifts = board.snow();
        let mut candidates = drifts.with_neighbors() & (board.plain_tiles() - board.iced());
        while let Some(to) = candidates.pick(&mut self.game.random) {
            candidates.remove(to);
            let Some(from) = (CellSet::from(to).with_neighbors() & drifts).first() else {
                continue;
            };
            let growth = Event::SnowSpread { from, to };
            if self.leaves_a_swap(growth) {
                self.emit(growth);
                return;
            }
        }
    }

    /// Rehearses on a copy of the game. The copy has the same generator, so a shuffle that
    /// works there will work here.
    fn leaves_a_swap(&self, growth: Event) -> bool {
        let (mut game, mut sink) = (self.game.clone(), Silent);
        let mut rehearsal = Turn::new(&mut game, &mut sink);
        rehearsal.emit(growth);
        rehearsal.ensure_swap()
    }
}
