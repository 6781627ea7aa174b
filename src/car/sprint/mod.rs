//! Master Dispatcher Sprint: one to four players take turns on one lot.
//!
//! Leading a [`Round`] is an advantage, so a match has one for each seat to lead, on the same lot
//! in disguise. A [`Sprint`] is one match, or a tournament of three.

mod bot;
mod clock;
mod round;

use serde::{Deserialize, Serialize};

pub use self::clock::TurnClock;
pub use self::round::{Play, Round};
use super::blueprint::Blueprint;
use super::event::Event;
use super::game::Refused;
use super::generator::deal;
use super::ledger::Ledger;
use super::level::Level;
use super::mechanics::Mechanic;
use super::seat::{MAX_SEATS, Seat};
use super::skill::Skill;
use crate::level_file::LevelError;
use crate::notation::{join, parse_moves};
use crate::random::{Random, Stream};

pub const TOURNAMENT_MATCHES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seats: Vec<Seat>,
    /// By id. One that is not in the Codex is drawn.
    pub blueprint: String,
    /// Who leads the first round. Drawn if `None`.
    pub lead: Option<usize>,
    pub is_tournament: bool,
    pub has_timer: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seats: vec![Seat::of(None), Seat::of(Some(Skill::Learner))],
            blueprint: "garden-rows".to_owned(),
            lead: None,
            is_tournament: false,
            has_timer: false,
        }
    }
}

impl Setup {
    /// A new seat goes to the weakest rival who has none.
    pub fn set_seat_count(&mut self, count: usize) {
        let count = count.clamp(1, MAX_SEATS);
        self.seats.truncate(count);
        while self.seats.len() < count {
            self.seats
                .push(Seat::of(Skill::ALL.into_iter().find(|&it| self.seat_of(it).is_none())));
        }
        self.lead = self.lead.filter(|&lead| lead < self.seats.len());
    }

    /// Gives a seat to a rival, or with `None` to a person. A rival who has another seat changes places.
    pub fn fill_seat(&mut self, seat: usize, computer: Option<Skill>) {
        match computer.and_then(|it| self.seat_of(it)) {
            _ if seat >= self.seats.len() => {}
            Some(other) => self.seats.swap(seat, other),
            None => self.seats[seat].computer = computer,
        }
    }

    fn seat_of(&self, skill: Skill) -> Option<usize> {
        self.seats.iter().position(|seat| seat.computer == Some(skill))
    }

    pub fn is_valid(&self) -> bool {
        (1..=MAX_SEATS).contains(&self.seats.len()) && self.lead < Some(self.seats.len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedSprint", into = "SavedSprint")]
pub struct Sprint {
    setup: Setup,
    seed: u64,
    /// One for each match.
    lots: Vec<Level>,
    /// Never empty. Each has the plays that led to it.
    rounds: Vec<(Round, Vec<Play>)>,
}

impl Sprint {
    /// A tournament's other two blueprints are drawn from the smaller ones in `codex`. Each lot
    /// has one of `mechanics`.
    pub fn new(setup: Setup, codex: &[Blueprint], mechanics: &[Mechanic], seed: u64) -> Self {
        let mut random = Random::new(seed, Stream::Rules);
        let is_chosen = |it: &Blueprint| it.id() == setup.blueprint;
        let mut blueprints: Vec<&Blueprint> =
            codex.iter().filter(|it| is_chosen(it) || (28..=64).contains(&it.capacity())).collect();
        random.shuffle(&mut blueprints);
        blueprints.sort_by_key(|it| !is_chosen(it));
        blueprints.truncate(if setup.is_tournament { TOURNAMENT_MATCHES } else { 1 });
        let lots = blueprints.into_iter().map(|blueprint| {
            // The more bays a kind is shared among, the more of it there must be to make sets.
            let kinds = (blueprint.capacity() / (2 * setup.seats.len() + 3)).clamp(4, 8);
            deal(blueprint, kinds, mechanics, seed, |recipe| recipe)
        });
        let lead = setup.lead.or_else(|| Some(random.below(setup.seats.len())));
        let mut sprint =
            Self { lots: lots.collect(), setup: Setup { lead, ..setup }, seed, rounds: Vec::new() };
        sprint.open_round();
        sprint
    }

    fn open_round(&mut self) {
        let (seats, played) = (self.setup.seats.len(), self.rounds.len());
        let lot = self.lots[played / seats].lot().disguised(played % seats);
        let lead = (self.setup.lead.unwrap_or_default() + played) % seats;
        self.rounds.push((Round::new(lot, seats, lead), Vec::new()));
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.rounds.len() - 1].0
    }

    /// From one, through the whole tournament.
    pub fn round_number(&self) -> usize {
        self.rounds.len()
    }

    pub fn round_count(&self) -> usize {
        self.lots.len() * self.setup.seats.len()
    }

    pub fn blueprint(&self) -> &str {
        self.lots[(self.rounds.len() - 1) / self.setup.seats.len()].name()
    }

    pub fn is_over(&self) -> bool {
        self.round().is_over() && self.rounds.len() == self.round_count()
    }

    pub fn awaits_person(&self) -> bool {
        !self.round().is_over() && self.setup.seats[self.round().turn()].computer.is_none()
    }

    pub fn play(&mut self, play: Play, sink: &mut impl FnMut(Event)) -> Result<(), Refused> {
        let (round, plays) = self.rounds.last_mut().ok_or(Refused)?;
        plays.extend(round.play(play, sink)?.then_some(play));
        Ok(())
    }

    pub fn next_round(&mut self) -> Result<(), Refused> {
        (self.round().is_over() && !self.is_over()).then(|| self.open_round()).ok_or(Refused)
    }

    /// Of all the rounds so far.
    pub fn ledger(&self, seat: usize) -> Ledger {
        self.rounds.iter().map(|(round, _)| round.ledger(seat)).fold(Ledger::default(), Ledger::add)
    }

    /// The seats with the highest total, and among those the most dispatches.
    pub fn leaders(&self) -> Vec<usize> {
        let rank = |seat| self.rank(seat);
        let best = (0..self.setup.seats.len()).map(rank).max();
        (0..self.setup.seats.len()).filter(|&seat| Some(rank(seat)) == best).collect()
    }

    /// Each rival in the match, and whether a person stands above it.
    pub fn rivals(&self) -> impl Iterator<Item = (Skill, bool)> {
        let seats = || self.setup.seats.iter().enumerate();
        let best_person =
            seats().filter(|(_, it)| it.computer.is_none()).map(|(seat, _)| self.rank(seat)).max();
        seats().filter_map(move |(seat, it)| Some((it.computer?, best_person? > self.rank(seat))))
    }

    fn rank(&self, seat: usize) -> (i32, u16) {
        (self.ledger(seat).total(), self.ledger(seat).dispatches())
    }

    /// What the computer whose turn it is plays, and after how many milliseconds. It depends on
    /// the match alone, so a restart changes nothing.
    pub fn computer_play(&self) -> Option<(Play, u32)> {
        let skill = self.setup.seats[self.round().turn()].computer?;
        let mut random = self.luck();
        let play = bot::choose(self.round(), skill, &mut random)?;
        Some((play, bot::pause(skill, &mut random)))
    }

    /// What is played for a person whose time runs out. Nobody may pass.
    pub fn forced_play(&self) -> Option<Play> {
        if self.round().can_end_turn() {
            return Some(Play::EndTurn);
        }
        bot::choose(self.round(), Skill::Normal, &mut self.luck())
    }

    fn luck(&self) -> Random {
        let plays: usize = self.rounds.iter().map(|(_, plays)| plays.len()).sum();
        Random::new(self.seed ^ (plays as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15), Stream::Bot)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedSprint {
    setup: Setup,
    seed: u64,
    lots: Vec<Level>,
    rounds: Vec<String>,
}

impl From<Sprint> for SavedSprint {
    fn from(Sprint { setup, seed, lots, rounds }: Sprint) -> Self {
        Self {
            setup,
            seed,
            lots,
            rounds: rounds.into_iter().map(|(_, plays)| join(plays)).collect(),
        }
    }
}

impl TryFrom<SavedSprint> for Sprint {
    type Error = LevelError;

    fn try_from(
        SavedSprint { setup, seed, lots, rounds }: SavedSprint,
    ) -> Result<Self, LevelError> {
        if !setup.is_valid() || !(1..=TOURNAMENT_MATCHES).contains(&lots.len()) {
            return Err(LevelError::new("setup", "is not that of a match"));
        }
        let refused = |error| LevelError::new("rounds", error);
        let mut sprint = Self { setup, seed, lots, rounds: Vec::new() };
        sprint.open_round();
        for (index, plays) in rounds.iter().enumerate() {
            if index > 0 {
                sprint.next_round().map_err(refused)?;
            }
            for play in parse_moves(plays).map_err(|error| LevelError::new("rounds", error))? {
                sprint.play(play, &mut |_| {}).map_err(refused)?;
            }
        }
        Ok(sprint)
    }
}
