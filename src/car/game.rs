//! Rush Hour Challenge: one player, a goal, a move limit and undo.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::event::Event;
use super::ledger::{GRIDLOCK_POINTS, Item, Ledger};
use super::level::Level;
use super::lot::Lot;
use super::moves::{BadMove, Move};
use super::position::Position;
use super::tools::Tool;
use super::traffic::{Dashboard, Traffic};
use crate::level_file::stars_for_win;

/// What playing on after a defeat adds, or after a rescue guarantees.
pub const EXTRA_MOVES: u32 = 5;
/// The one player's seat.
pub(super) const SOLO: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Clear,
    /// Counted before the end bonuses.
    Score(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Won,
    Lost(Defeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    Gridlock,
    /// An ambulance was not out in time.
    Late,
    OutOfMoves,
    /// The lot emptied before the quota was met.
    OutOfVehicles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move changes nothing")]
pub struct Refused;

/// With its level, the list of a game's steps is the whole game, undo and all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    PlayOn,
    Use(Tool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) lot: Arc<Lot>,
    pub(super) goal: Goal,
    star_scores: [u64; 3],
    pub(super) traffic: Traffic,
    pub(super) moves_left: u32,
    /// The position before each drive or tow that can still be undone.
    pub(super) history: Vec<Traffic>,
    pub(super) steps: Vec<Step>,
}

impl Goal {
    pub(super) fn judge(self, lot: &Lot, traffic: &Traffic, moves_left: u32) -> Outcome {
        let (dashboard, is_empty) = (traffic.seat(SOLO), traffic.parked().is_empty());
        let is_met = match self {
            Self::Clear => is_empty,
            Self::Score(quota) => dashboard.ledger.total() >= quota,
        };
        if is_met {
            Outcome::Won
        } else if dashboard.bay.is_full() {
            Outcome::Lost(Defeat::Gridlock)
        } else if traffic.is_late(lot) {
            Outcome::Lost(Defeat::Late)
        } else if is_empty {
            Outcome::Lost(Defeat::OutOfVehicles)
        } else if moves_left == 0 {
            Outcome::Lost(Defeat::OutOfMoves)
        } else {
            Outcome::Playing
        }
    }
}

impl Game {
    pub fn new(level: &Level) -> Self {
        Self {
            lot: level.shared_lot(),
            goal: level.goal(),
            star_scores: level.star_scores(),
            traffic: Traffic::new(level.lot(), 1, level.tow_trucks()),
            moves_left: level.moves(),
            history: Vec::new(),
            steps: Vec::new(),
        }
    }

    pub fn replay(level: &Level, steps: &[Step]) -> Result<Self, Refused> {
        let mut game = Self::new(level);
        for &step in steps {
            match step {
                Step::Move(chosen) if game.is_bump(chosen) => game.charge_for_bump(chosen),
                Step::Move(chosen) => game.play(chosen, &mut |_| {})?,
                Step::PlayOn => game.play_on(&mut |_| {})?,
                Step::Use(tool) => game.use_tool(tool)?,
            }
        }
        Ok(game)
    }

    /// Only a save of version 1 has bumps among its steps, and all that follows one counts on its cost.
    fn charge_for_bump(&mut self, chosen: Move) {
        self.traffic.end_combo(SOLO);
        self.moves_left -= 1;
        self.steps.push(Step::Move(chosen));
    }

    /// Whether the move points at a blocked vehicle.
    pub fn is_bump(&self, chosen: Move) -> bool {
        let (Move::Point(spot), parked) = (chosen, self.traffic.parked()) else { return false };
        self.outcome() == Outcome::Playing
            && self.lot.topmost(spot, parked).is_some_and(|id| !self.lot.is_free(id, parked))
    }

    pub fn lot(&self) -> &Lot {
        &self.lot
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn traffic(&self) -> &Traffic {
        &self.traffic
    }

    pub fn dashboard(&self) -> &Dashboard {
        self.traffic.seat(SOLO)
    }

    pub fn position(&self) -> Position {
        let position = Position::new(&self.lot, &self.traffic, SOLO, self.outcome());
        if self.has_used(Tool::Look) { position.revealed() } else { position }
    }

    pub fn moves_left(&self) -> u32 {
        self.moves_left
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn moves_used(&self) -> u32 {
        self.steps.iter().filter(|step| matches!(step, Step::Move(_))).count() as u32
    }

    pub fn outcome(&self) -> Outcome {
        self.goal.judge(&self.lot, &self.traffic, self.moves_left)
    }

    /// With the end bonuses or the penalty, once the game is over.
    pub fn ledger(&self) -> Ledger {
        let mut ledger = self.dashboard().ledger;
        match self.outcome() {
            Outcome::Won => ledger = self.traffic.closing_ledger(SOLO),
            Outcome::Lost(Defeat::Gridlock) => ledger.enter(Item::Gridlock, GRIDLOCK_POINTS),
            Outcome::Playing | Outcome::Lost(_) => {}
        }
        ledger
    }

    /// Zero unless the game is won.
    pub fn stars(&self) -> u8 {
        let score = self.ledger().total().unsigned_abs().into();
        if self.outcome() == Outcome::Won { stars_for_win(score, self.star_scores) } else { 0 }
    }

    /// A bump is refused, but the sink is told what is in the way.
    pub fn play(&mut self, chosen: Move, sink: &mut impl FnMut(Event)) -> Result<(), Refused> {
        if chosen == Move::Undo {
            self.undo()?;
            sink(Event::Undone);
        } else {
            let before = self.traffic.clone();
            if self.outcome() != Outcome::Playing
                || !self.traffic.play(&self.lot, SOLO, chosen, sink)?
            {
                return Err(Refused);
            }
            self.history.push(before);
        }
        self.moves_left -= 1;
        self.steps.push(Step::Move(chosen));
        Ok(())
    }

    /// It takes back a gridlock or a late ambulance too, but not the loss of Perfect Lot Clear.
    fn undo(&mut self) -> Result<(), Refused> {
        let is_open = matches!(
            self.outcome(),
            Outcome::Playing | Outcome::Lost(Defeat::Gridlock | Defeat::Late)
        );
        let has_gridlocked = self.dashboard().has_gridlocked;
        self.traffic = self.history.pop_if(|_| is_open && self.moves_left > 0).ok_or(Refused)?;
        self.traffic.end_combo(SOLO);
        self.traffic.seat_mut(SOLO).has_gridlocked = has_gridlocked;
        Ok(())
    }

    pub fn can_play_on(&self) -> bool {
        matches!(
            self.outcome(),
            Outcome::Lost(Defeat::Gridlock | Defeat::Late | Defeat::OutOfMoves)
        )
    }

    /// Revives a lost game with more moves, for it or its ambulances, or with a rescue, which cannot be undone.
    pub fn play_on(&mut self, sink: &mut impl FnMut(Event)) -> Result<(), Refused> {
        if !self.can_play_on() {
            return Err(Refused);
        }
        if self.dashboard().bay.is_full() {
            self.traffic.rescue(SOLO, sink);
            self.history.clear();
        }
        if self.traffic.is_late(&self.lot) {
            self.change_for_good(|traffic| traffic.grace += EXTRA_MOVES);
        }
        self.moves_left = self.moves_left.max(EXTRA_MOVES);
        self.steps.push(Step::PlayOn);
        Ok(())
    }

    /// Earlier positions change too, so that no undo takes back what was paid for.
    pub(super) fn change_for_good(&mut self, change: impl Fn(&mut Traffic)) {
        self.history.iter_mut().chain([&mut self.traffic]).for_each(change);
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(chosen) => chosen.fmt(f),
            Self::PlayOn => f.write_str("play-on"),
            Self::Use(tool) => write!(f, "use:{}", tool.name()),
        }
    }
}

impl FromStr for Step {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        match Tool::ALL.into_iter().find(|tool| text.strip_prefix("use:") == Some(tool.name())) {
            Some(tool) => Ok(Self::Use(tool)),
            None if text == "play-on" => Ok(Self::PlayOn),
            None => text.parse().map(Self::Move),
        }
    }
}
