//! Traffic Jam Battle: two players race on copies of one lot, and close each other's exits.
//!
//! Time passes only through [`Battle::pass_time`], in milliseconds.

mod bot;
mod saved;
mod side;

use std::cmp::Ordering;

pub use self::bot::BattleBot;
use self::saved::Action;
pub use self::saved::BattleMatch;
use self::side::Side;
pub use self::side::{CLOSED_MILLIS, Closure, MAX_BLOCKS};
use super::blueprint::Blueprint;
use super::event::Event;
use super::game::{Outcome, Refused};
use super::generator::deal;
use super::ledger::Ledger;
use super::level::Level;
use super::mechanics::Mechanic;
use super::moves::Move;
use super::position::Position;
use crate::random::{Random, Stream};

const COUNTDOWN_MILLIS: u32 = 3000;
/// Two finishes this close together are a dead heat.
const DEAD_HEAT_MILLIS: u32 = 100;
const KINDS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Cleared {
        winner: usize,
    },
    Gridlock {
        winner: usize,
    },
    /// The ledgers decide it, unless they are level too.
    DeadHeat {
        winner: Option<usize>,
    },
}

impl Ending {
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::Cleared { winner } | Self::Gridlock { winner } => Some(winner),
            Self::DeadHeat { winner } => winner,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    level: Level,
    sides: [Side; 2],
    /// Since the countdown began.
    millis: u32,
    /// All that has changed anything.
    actions: Vec<Action>,
    /// Since the first player finished, one way or the other.
    overtime: u32,
}

impl Battle {
    /// Only the level's lot counts, not its goal or its limit.
    pub fn new(level: Level) -> Self {
        let side = Side::new(level.shared_lot());
        Self { level, sides: [side.clone(), side], millis: 0, actions: Vec::new(), overtime: 0 }
    }

    /// On one of the flat blueprints in `codex` that fit half a phone's screen, with one of `mechanics`.
    pub fn deal(codex: &[Blueprint], mechanics: &[Mechanic], seed: u64) -> Self {
        let fits = |it: &&Blueprint| {
            let ground = it.ground();
            it.is_flat() && ground.rows() <= 6 && ground.columns() <= 9 && it.capacity() >= 30
        };
        let choices: Vec<&Blueprint> = codex.iter().filter(fits).collect();
        let blueprint = choices[Random::new(seed, Stream::Bot).below(choices.len())];
        Self::new(deal(blueprint, KINDS, mechanics, seed, |recipe| recipe))
    }

    pub fn blueprint(&self) -> Option<&str> {
        self.level.blueprint()
    }

    /// Its lot lacks the exit that is closed.
    pub fn position(&self, side: usize) -> Position {
        self.sides[side].position()
    }

    /// With every exit open, as the lot is paved.
    pub fn open_position(&self, side: usize) -> Position {
        self.sides[side].open_position()
    }

    pub fn ledger(&self, side: usize) -> Ledger {
        self.sides[side].ledger()
    }

    pub fn blocks(&self, side: usize) -> u32 {
        self.sides[side].blocks
    }

    /// What this side is suffering.
    pub fn closure(&self, side: usize) -> Option<Closure> {
        self.sides[side].closure()
    }

    pub fn millis_to_start(&self) -> u32 {
        COUNTDOWN_MILLIS.saturating_sub(self.millis)
    }

    fn can_act(&self, side: usize) -> bool {
        self.millis_to_start() == 0
            && self.overtime < DEAD_HEAT_MILLIS
            && self.sides[side].outcome() == Outcome::Playing
    }

    pub fn play(
        &mut self,
        side: usize,
        chosen: Move,
        sink: &mut impl FnMut(Event),
    ) -> Result<(), Refused> {
        if !self.can_act(side) {
            return Err(Refused);
        }
        if self.sides[side].play(chosen, sink)? {
            self.actions.push(Action { millis: self.millis, side, chosen: Some(chosen) });
        }
        Ok(())
    }

    pub fn can_send_block(&self, from: usize) -> bool {
        self.can_act(from) && self.blocks(from) > 0 && self.sides[1 - from].weak_spot().is_some()
    }

    /// A block that cannot be placed is kept.
    pub fn send_block(&mut self, from: usize) -> Result<(), Refused> {
        if !self.can_send_block(from) {
            return Err(Refused);
        }
        self.sides[from].blocks -= 1;
        self.sides[1 - from].suffer_block();
        self.actions.push(Action { millis: self.millis, side: from, chosen: None });
        Ok(())
    }

    pub fn pass_time(&mut self, millis: u32) {
        self.millis = self.millis.saturating_add(millis);
        if self.sides.iter().any(|side| side.outcome() != Outcome::Playing) {
            self.overtime = self.overtime.saturating_add(millis);
        }
        self.sides.iter_mut().for_each(|side| side.pass_time(millis));
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.overtime < DEAD_HEAT_MILLIS {
            return None;
        }
        let outcomes = self.sides.each_ref().map(Side::outcome);
        let side_with = |outcome: Outcome| outcomes.iter().position(|&it| it == outcome);
        if outcomes[0] != outcomes[1] {
            let cleared = side_with(Outcome::Won).map(|winner| Ending::Cleared { winner });
            return cleared
                .or(side_with(Outcome::Playing).map(|winner| Ending::Gridlock { winner }));
        }
        let winner = match self.ledger(0).total().cmp(&self.ledger(1).total()) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        };
        Some(Ending::DeadHeat { winner })
    }
}
