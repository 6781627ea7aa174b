//! One player's half of a battle, and what a Traffic Block does to it.

use std::sync::Arc;

use crate::car::event::Event;
use crate::car::game::{Goal, Outcome, Refused, SOLO};
use crate::car::ledger::Ledger;
use crate::car::lot::Lot;
use crate::car::moves::Move;
use crate::car::position::Position;
use crate::car::spot::Heading;
use crate::car::traffic::Traffic;

pub const MAX_BLOCKS: u32 = 2;
pub const CLOSED_MILLIS: u32 = 5000;
const IMMUNE_MILLIS: u32 = 3000;

/// An exit that a Traffic Block has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closure {
    pub side: Heading,
    pub lane: usize,
    pub millis_left: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Exits {
    Open {
        immune_millis: u32,
    },
    /// With the lot as it is without that exit.
    Closed(Closure, Arc<Lot>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Side {
    open_lot: Arc<Lot>,
    traffic: Traffic,
    exits: Exits,
    /// Held, and ready to send.
    pub blocks: u32,
}

impl Side {
    pub fn new(lot: Arc<Lot>) -> Self {
        let traffic = Traffic::new(&lot, 1, 0);
        Self { open_lot: lot, traffic, exits: Exits::Open { immune_millis: 0 }, blocks: 0 }
    }

    fn lot(&self) -> &Arc<Lot> {
        if let Exits::Closed(_, lot) = &self.exits { lot } else { &self.open_lot }
    }

    pub fn closure(&self) -> Option<Closure> {
        if let Exits::Closed(closure, _) = self.exits { Some(closure) } else { None }
    }

    pub fn outcome(&self) -> Outcome {
        Goal::Clear.judge(&self.open_lot, &self.traffic, u32::MAX)
    }

    pub fn position(&self) -> Position {
        Position::new(self.lot(), &self.traffic, SOLO, self.outcome())
    }

    pub fn open_position(&self) -> Position {
        Position::new(&self.open_lot, &self.traffic, SOLO, self.outcome())
    }

    pub fn ledger(&self) -> Ledger {
        self.traffic.rival_ledger(SOLO)
    }

    /// Says whether a vehicle left. A bump changes nothing.
    pub fn play(&mut self, chosen: Move, sink: &mut impl FnMut(Event)) -> Result<bool, Refused> {
        let lot = Arc::clone(self.lot());
        let has_left = self.traffic.play(&lot, SOLO, chosen, sink)?;
        if has_left && self.traffic.seat(SOLO).combo > 0 {
            self.blocks = MAX_BLOCKS.min(self.blocks + 1);
        }
        // The closed lane has become the only one to play.
        if self.closure().is_some() && lot.free(self.traffic.parked()).next().is_none() {
            self.exits = Exits::Open { immune_millis: IMMUNE_MILLIS };
        }
        Ok(has_left)
    }

    /// The exit to close, with the lot that would leave: of those that a vehicle could leave by
    /// now, the one with the most in its lane, unless that would leave nothing to drive.
    pub fn weak_spot(&self) -> Option<(Closure, Lot)> {
        if self.exits != (Exits::Open { immune_millis: 0 }) {
            return None;
        }
        let (lot, parked) = (&self.open_lot, self.traffic.parked());
        let mut exits: Vec<(Heading, usize)> = (lot.free(parked))
            .filter_map(|id| {
                lot.way_out(id, parked).map(|way| (way, lot.vehicle(id).corner.lane(way)))
            })
            .collect();
        exits.sort_by_cached_key(|&(side, lane)| {
            let vehicles = parked.iter().map(|id| lot.vehicle(id));
            vehicles
                .filter(|it| it.headings().any(|way| way == side) && it.corner.lane(side) == lane)
                .count()
        });
        exits.into_iter().rev().find_map(|(side, lane)| {
            let closed = lot.without_exit(side, lane);
            let can_play_on = closed.free(parked).next().is_some();
            can_play_on.then_some((Closure { side, lane, millis_left: CLOSED_MILLIS }, closed))
        })
    }

    pub fn suffer_block(&mut self) {
        if let Some((closure, lot)) = self.weak_spot() {
            self.exits = Exits::Closed(closure, Arc::new(lot));
        }
    }

    pub fn pass_time(&mut self, millis: u32) {
        match &mut self.exits {
            Exits::Open { immune_millis } => *immune_millis = immune_millis.saturating_sub(millis),
            Exits::Closed(closure, _) if closure.millis_left > millis => {
                closure.millis_left -= millis;
            }
            Exits::Closed(closure, _) => {
                let immune_millis = IMMUNE_MILLIS.saturating_sub(millis - closure.millis_left);
                self.exits = Exits::Open { immune_millis };
            }
        }
    }
}
