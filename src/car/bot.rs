//! Computer players. They see what a player sees, and no hidden vehicle.

use super::fleet::VehicleId;
use super::game::{Game, Outcome, SOLO};
use super::hint::{expert_search, guess};
use super::lot::Lot;
use super::model::Model;
use super::moves::Move;
use super::planner::toward_next_set;
use super::skill::Skill;
use super::solver::Verdict;
use super::traffic::Traffic;
use crate::random::{Random, Stream};

/// With more in its bay, a rival has no time for its favourites.
const ROOMY_BAY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Drives any free vehicle.
    Random,
    /// Drives the kind that is commonest in its bay, then among the free vehicles. It makes way for
    /// an ambulance once time is short.
    Greedy,
    /// Takes the shortest way to its next set, and looks no further.
    Planner,
    /// Follows the solver, and where that finds no way plays greedily.
    Expert,
}

impl Bot {
    /// Only the expert tows. `None` once the game is over, or no vehicle is free.
    pub fn choose(self, game: &Game, random: &mut Random) -> Option<Move> {
        if game.outcome() != Outcome::Playing {
            return None;
        }
        if self == Self::Expert
            && let Verdict::Won(line) = expert_search(game).run()
        {
            return line.moves.first().copied();
        }
        self.pick(game.lot(), game.traffic(), SOLO, random)
    }

    /// A drive, made with no thought of a goal or a move limit. The planner plays only alone.
    pub(super) fn pick(
        self,
        lot: &Lot,
        traffic: &Traffic,
        seat: usize,
        random: &mut Random,
    ) -> Option<Move> {
        let parked = traffic.parked();
        let ambulance = lot.free_as(Model::Ambulance, parked).next();
        if let Some(id) = ambulance.filter(|_| self != Self::Random) {
            return lot.handle(id, parked).map(Move::Point);
        }
        if self == Self::Planner
            && let Some(id) = toward_next_set(&guess(lot, parked), traffic, random)
        {
            return lot.handle(id, parked).map(Move::Point);
        }
        let free: Vec<(VehicleId, Model)> =
            parked.iter().filter_map(|id| Some((id, lot.arrives_as(id, parked)?))).collect();
        let appeal = |(id, model): (VehicleId, Model)| {
            let bay = traffic.seat(seat).bay.slots();
            let in_bay = bay.iter().filter(|(_, other)| *other == model).count();
            let at_large = free.iter().filter(|(_, other)| *other == model).count();
            let is_urgent = (traffic.errands(lot))
                .any(|(errand, spare)| spare <= 1 && errand.vehicles.contains(id));
            (self != Self::Random).then_some((is_urgent, in_bay, at_large))
        };
        let chosen = free.iter().copied().max_by_key(|&it| (appeal(it), random.below(1 << 16)));
        lot.handle(chosen?.0, parked).map(Move::Point)
    }

    /// Plays as far as it can and returns the moves made.
    pub fn finish(self, game: &mut Game, seed: u64) -> Vec<Move> {
        let mut random = Random::new(seed, Stream::Bot);
        std::iter::from_fn(|| {
            let chosen = self.choose(game, &mut random)?;
            game.play(chosen, &mut |_| {}).ok().map(|()| chosen)
        })
        .collect()
    }
}

/// A free vehicle that a rival is fond of, if its bay has room to spare. One that matches comes first.
pub(super) fn favourite(skill: Skill, lot: &Lot, traffic: &Traffic, seat: usize) -> Option<Move> {
    let (parked, bay) = (traffic.parked(), traffic.seat(seat).bay.slots());
    let free = parked.iter().filter_map(|id| Some((id, lot.arrives_as(id, parked)?)));
    let liked = free.filter(|&(_, model)| bay.len() <= ROOMY_BAY && skill.is_fond_of(model));
    let (id, _) = liked.max_by_key(|&(_, model)| bay.iter().filter(|it| it.1 == model).count())?;
    lot.handle(id, parked).map(Move::Point)
}
