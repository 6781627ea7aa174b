//! Finding the best way to win from a position, by drives and tows.
//!
//! Every such move takes one vehicle off the lot, so positions fall into layers, and the search
//! keeps the most promising of each: a beam. It tries ever wider beams while its budget lasts. A
//! pass that never had to drop a position has seen them all, which is how it can say "lost", or
//! that its line is the best there is. It works in steps, so that a frame need not wait for it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::estimate::estimate;
use super::fleet::VehicleId;
use super::game::{Game, Goal, Outcome, SOLO};
use super::lot::Lot;
use super::moves::Move;
use super::traffic::{Traffic, TrafficKey};

const FIRST_WIDTH: usize = 2;
const WIDENING: usize = 3;
/// A search ends, whatever its budget, once one layer has this many positions to keep in memory.
const MAX_LAYER: usize = 300_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Line),
    /// No drives and tows can win from here.
    Lost,
    /// The budget ran out first.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub moves: Vec<Move>,
    /// With the end bonuses.
    pub score: i32,
    /// Nothing scores more.
    pub is_best: bool,
}

#[derive(Clone)]
struct Node {
    traffic: Traffic,
    estimate: i32,
    /// The move that led here, and the node that it was made from in the layer before.
    arrival: Option<(usize, Move)>,
}

/// Positions with the same key are alike. A quota ends the game as soon as it is met, so a lower
/// score now may end higher, and the score is part of the key. It is zero when clearing the lot.
type Key = (TrafficKey, i32);

pub struct Search {
    lot: Arc<Lot>,
    goal: Goal,
    start: Traffic,
    moves_left: u32,
    /// In positions looked at.
    budget: usize,
    /// Drawn on once the budget is spent, and only until a line is found.
    reserve: usize,
    best: Option<Line>,
    verdict: Option<Verdict>,
    pass: Pass,
}

/// One run of the beam from the start to the end.
struct Pass {
    width: usize,
    has_dropped: bool,
    /// How each node of each earlier layer was arrived at.
    trail: Vec<Vec<Option<(usize, Move)>>>,
    layer: Vec<Node>,
    expanded: usize,
    next: Vec<Node>,
    seen: HashMap<Key, usize, FxBuildHasher>,
}

impl Pass {
    fn new(start: &Traffic, width: usize) -> Self {
        Self {
            width,
            has_dropped: false,
            trail: Vec::new(),
            layer: vec![Node { traffic: start.clone(), estimate: 0, arrival: None }],
            expanded: 0,
            next: Vec::new(),
            seen: HashMap::default(),
        }
    }

    /// The moves from the start to the node being expanded.
    fn line(&self) -> Vec<Move> {
        let mut arrival = self.layer[self.expanded].arrival;
        let mut moves = Vec::new();
        for layer in self.trail.iter().rev() {
            let Some((parent, chosen)) = arrival else { break };
            moves.push(chosen);
            arrival = layer[parent];
        }
        moves.reverse();
        moves
    }

    fn descend(&mut self) {
        self.next.sort_by_cached_key(|node| Reverse(node.estimate));
        self.has_dropped |= self.next.len() > self.width;
        self.next.truncate(self.width);
        self.trail.push(self.layer.drain(..).map(|node| node.arrival).collect());
        std::mem::swap(&mut self.layer, &mut self.next);
        self.expanded = 0;
        self.seen.clear();
    }
}

impl Search {
    /// `budget` is how many positions it may look at.
    pub fn new(game: &Game, budget: usize) -> Self {
        Self::on_lot(game, Arc::clone(&game.lot), budget)
    }

    /// Ends with the first line that wins, however poor its score.
    pub fn for_any_win(game: &Game, budget: usize) -> Self {
        Self::new(game, 0).with_reserve(budget)
    }

    pub(super) fn on_lot(game: &Game, lot: Arc<Lot>, budget: usize) -> Self {
        let too_few_moves =
            game.goal == Goal::Clear && (game.moves_left as usize) < game.traffic.parked().len();
        let verdict = match game.outcome() {
            Outcome::Won => Some(Verdict::Won(Line {
                moves: Vec::new(),
                score: game.ledger().total(),
                is_best: true,
            })),
            Outcome::Playing if !too_few_moves => None,
            Outcome::Playing | Outcome::Lost(_) => Some(Verdict::Lost),
        };
        let (goal, start, moves_left) = (game.goal, game.traffic.clone(), game.moves_left);
        Self {
            lot,
            goal,
            pass: Pass::new(&start, FIRST_WIDTH),
            start,
            moves_left,
            budget,
            reserve: 0,
            best: None,
            verdict,
        }
    }

    /// Starts from what is left of `known`, if that still wins. Its moves that cannot be made are skipped.
    pub fn knowing(self, game: &Game, known: &[Move]) -> Self {
        let mut game = game.clone();
        let is_played =
            |&chosen: &Move| chosen != Move::Undo && game.play(chosen, &mut |_| {}).is_ok();
        let moves = known.iter().copied().filter(is_played).collect();
        let line = Line { moves, score: game.ledger().total(), is_best: false };
        Self { best: (game.outcome() == Outcome::Won).then_some(line), ..self }
    }

    pub(super) fn with_reserve(self, reserve: usize) -> Self {
        Self { reserve, ..self }
    }

    /// How many more positions it may look at.
    fn allowance(&self) -> usize {
        self.budget + if self.best.is_none() { self.reserve } else { 0 }
    }

    pub fn run(mut self) -> Verdict {
        self.step(usize::MAX).unwrap_or(Verdict::Unknown)
    }

    /// Looks at about `positions` more, and gives the verdict once there is one.
    pub fn step(&mut self, positions: usize) -> Option<Verdict> {
        let pause_at = (self.budget + self.reserve).saturating_sub(positions);
        while self.verdict.is_none() {
            if self.pass.layer.is_empty() && !self.pass.has_dropped {
                let best = self.best.take().map(|line| Line { is_best: true, ..line });
                self.verdict = Some(best.map_or(Verdict::Lost, Verdict::Won));
            } else if self.allowance() == 0 || self.pass.next.len() >= MAX_LAYER {
                self.verdict = Some(self.best.take().map_or(Verdict::Unknown, Verdict::Won));
            } else if self.budget + self.reserve <= pause_at {
                break;
            } else if self.pass.layer.is_empty() {
                self.pass = Pass::new(&self.start, self.pass.width * WIDENING);
            } else {
                self.expand_next_node();
            }
        }
        self.verdict.clone()
    }

    fn expand_next_node(&mut self) {
        let traffic = self.pass.layer[self.pass.expanded].traffic.clone();
        let can_tow = traffic.seat(SOLO).tow_trucks > 0;
        for vehicle in traffic.parked().iter() {
            let is_free = self.lot.is_free(vehicle, traffic.parked());
            if is_free || can_tow {
                self.try_move(&traffic, vehicle, is_free);
            }
        }
        self.pass.expanded += 1;
        if self.pass.expanded == self.pass.layer.len() {
            self.pass.descend();
        }
    }

    fn try_move(&mut self, before: &Traffic, vehicle: VehicleId, is_free: bool) {
        let Some(spot) = self.lot.handle(vehicle, before.parked()) else { return };
        let mut traffic = before.clone();
        let (result, chosen) = if is_free {
            (traffic.drive(&self.lot, SOLO, vehicle, &mut |_| {}), Move::Point(spot))
        } else {
            (traffic.tow(&self.lot, SOLO, vehicle, &mut |_| {}), Move::Tow(spot))
        };
        debug_assert!(result.is_ok());
        let purse = if self.budget > 0 { &mut self.budget } else { &mut self.reserve };
        *purse = purse.saturating_sub(1);
        let moves_left = self.moves_left - self.pass.trail.len() as u32 - 1;
        match self.goal.judge(&self.lot, &traffic, moves_left) {
            Outcome::Lost(_) => {}
            Outcome::Playing if traffic.is_bound_to_be_late(&self.lot) => {}
            Outcome::Playing => self.keep(traffic, chosen),
            Outcome::Won => {
                let score = traffic.closing_ledger(SOLO).total();
                if self.best.as_ref().is_none_or(|best| score > best.score) {
                    let moves = [self.pass.line(), vec![chosen]].concat();
                    self.best = Some(Line { moves, score, is_best: false });
                }
            }
        }
    }

    fn keep(&mut self, traffic: Traffic, chosen: Move) {
        let score = traffic.seat(SOLO).ledger.total();
        let key = (traffic.key(SOLO), if self.goal == Goal::Clear { 0 } else { score });
        let arrival = Some((self.pass.expanded, chosen));
        let node = |traffic: Traffic| Node {
            estimate: estimate(&self.lot, self.goal, &traffic),
            traffic,
            arrival,
        };
        match self.pass.seen.entry(key) {
            Entry::Vacant(entry) => {
                entry.insert(self.pass.next.len());
                self.pass.next.push(node(traffic));
            }
            Entry::Occupied(entry) => {
                let rival = &mut self.pass.next[*entry.get()];
                if score > rival.traffic.seat(SOLO).ledger.total() {
                    *rival = node(traffic);
                }
            }
        }
    }
}
