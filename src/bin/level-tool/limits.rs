//! The most that a flag may ask for. Past these, a run would outlast its user or the memory.

use clap::builder::RangedU64ValueParser;

pub fn games() -> RangedU64ValueParser<u32> {
    (1..=1_000_000).into()
}

pub fn players() -> RangedU64ValueParser<u32> {
    (1..=10_000).into()
}

pub fn puzzles() -> RangedU64ValueParser<u32> {
    (1..=10_000).into()
}

/// Positions for the car solver to look at.
pub fn effort() -> RangedU64ValueParser<usize> {
    (0..=1_000_000_000).into()
}
