//! A stored line of play that proves a level can be won with three stars.

use std::fmt;

use super::bot::Bot;
use super::event::Silent;
use super::game::{Game, Outcome};
use super::level::Level;
use super::moves::{Move, Swap};
use crate::level_file::LevelError;
use crate::notation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub seed: u64,
    pub swaps: Vec<Swap>,
}

fn error(cause: impl fmt::Display) -> LevelError {
    LevelError::new("solution", cause)
}

impl Solution {
    pub(super) fn parse(text: &str, seed: u64) -> Result<Self, LevelError> {
        let swaps =
            notation::parse_moves(text).map_err(error)?.into_iter().map(|chosen| match chosen {
                Move::Swap(swap) => Ok(swap),
                booster => Err(error(format!("{booster} is a booster; a solution has only swaps"))),
            });
        Ok(Self { seed, swaps: swaps.collect::<Result<_, _>>()? })
    }

    /// The first of `seeds` on which the expert bot earns three stars, with its swaps.
    pub fn search(level: &Level, seeds: impl IntoIterator<Item = u64>) -> Option<Self> {
        seeds.into_iter().find_map(|seed| {
            let mut game = Game::new(level, seed);
            let swaps = Bot::Expert.finish(&mut game, seed);
            (game.victory(&mut Silent)?.stars == 3).then_some(Self { seed, swaps })
        })
    }

    pub fn verify(&self, level: &Level) -> Result<(), LevelError> {
        let seed = self.seed;
        let mut game = Game::new(level, seed);
        for (index, &swap) in self.swaps.iter().enumerate() {
            if game.outcome() != Outcome::Playing {
                break;
            }
            game.simulate(swap.into(), &mut Silent).map_err(|_| {
                error(format!("move {}, {swap}, is not legal with seed {seed}", index + 1))
            })?;
        }
        match game.victory(&mut Silent) {
            None => Err(error(format!("does not win with seed {seed}"))),
            Some(victory) if victory.stars < 3 => Err(error(format!(
                "scores {} with seed {seed}, but three stars need {}",
                victory.score,
                level.star_scores()[2]
            ))),
            Some(_) => Ok(()),
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&notation::join(&self.swaps))
    }
}
