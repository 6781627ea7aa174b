//! Computer players. They look only at free vehicles, which are never hidden.

use super::fleet::VehicleId;
use super::game::{Game, Outcome};
use super::moves::Move;
use crate::random::{Random, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Drives any free vehicle.
    Random,
    /// Drives the kind that is commonest in its bay, then among the free vehicles.
    Greedy,
}

impl Bot {
    /// Neither bot tows, so with nothing free it bumps until its moves run out.
    pub fn choose(self, game: &Game, random: &mut Random) -> Option<Move> {
        if game.outcome() != Outcome::Playing {
            return None;
        }
        let (lot, parked) = (game.lot(), game.traffic().parked());
        let free: Vec<VehicleId> = parked.iter().filter(|&id| lot.is_free(id, parked)).collect();
        let appeal = |id: VehicleId| {
            let model = lot.model(id);
            let in_bay =
                game.dashboard().bay.slots().iter().filter(|(_, other)| *other == model).count();
            let at_large = free.iter().filter(|&&other| lot.model(other) == model).count();
            if self == Self::Greedy { (in_bay, at_large) } else { (0, 0) }
        };
        let chosen = free.iter().copied().max_by_key(|&id| (appeal(id), random.below(1 << 16)));
        chosen
            .into_iter()
            .chain(parked.iter())
            .find_map(|id| lot.handle(id, parked))
            .map(Move::Point)
    }

    /// Plays to the end and returns the moves made.
    pub fn finish(self, game: &mut Game, seed: u64) -> Vec<Move> {
        let mut random = Random::new(seed, Stream::Bot);
        std::iter::from_fn(|| {
            let chosen = self.choose(game, &mut random)?;
            game.play(chosen, &mut |_| {}).ok().map(|()| chosen)
        })
        .collect()
    }
}
