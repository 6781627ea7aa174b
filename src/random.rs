//! Seeded randomness that is the same on every platform and in every release.
//!
//! Stored solutions and saved games depend on each draw, so the generator is a named one and
//! the sampling is done here: rand is free to change its own between versions.

use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// Levels are tuned on the seeds from here up, and rated on those from zero.
pub const TUNING_SEED: u64 = 1_000_000_000;

/// What the numbers are for. One seed gives each purpose an unrelated sequence.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Rules = 1,
    Bot = 2,
    Cosmetic = 3,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(Pcg32::new(seed, stream as u64))
    }

    /// A number in `0..bound`. The bias is under `bound` in four billion.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// For looks only: no rule may depend on floating point.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(1 << 16) as f32 / 65536.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn below_reaches_every_value_about_equally() {
        let mut random = Random::new(1, Stream::Rules);
        let mut counts = [0; 6];
        for _ in 0..60_000 {
            counts[random.below(6)] += 1;
        }
        assert!(counts.iter().all(|n| (9_600..10_400).contains(n)), "{counts:?}");
    }

    #[test]
    fn streams_of_one_seed_differ() {
        let draws = |stream| {
            let mut random = Random::new(7, stream);
            [(); 8].map(|()| random.below(1000))
        };
        assert_ne!(draws(Stream::Rules), draws(Stream::Bot));
    }
}
