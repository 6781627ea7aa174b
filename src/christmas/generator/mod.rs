//! Daily and endless boards, each with a limit that a bot has met on the very deal that players get.

mod draft;

use std::ops::RangeInclusive;

use strum::VariantArray;

use self::draft::Feature;
use super::bot::Bot;
use super::budget::Limit;
use super::event::Silent;
use super::game::Game;
use super::level::{Level, LevelFile};
use super::solution::Solution;
use crate::random::{Random, Stream};

const BOT_GAMES: u64 = 9;
const FAIR_LIMITS: RangeInclusive<usize> = 16..=28;

/// Play it with its solution's seed.
pub fn random_level(seed: u64, id: &str, name: &str) -> Level {
    let mut random = Random::new(seed, Stream::Rules);
    let feature = Feature::VARIANTS[(seed % Feature::VARIANTS.len() as u64) as usize];
    // Ends, since a fair share of each feature's drafts will do.
    loop {
        let file = draft::draw(name, *FAIR_LIMITS.end() as u32, feature, &mut random);
        let draft = Level::try_from(LevelFile { id: Some(id.to_owned()), ..file });
        if let Some(level) = draft.ok().and_then(|it| proven(&it, seed)) {
            return level;
        }
    }
}

/// The limit is what two in three of the greedy bot's games take. Its best earns the third star.
fn proven(draft: &Level, seed: u64) -> Option<Level> {
    let wins = |level: &Level| {
        let mut wins: Vec<_> = (0..BOT_GAMES)
            .filter_map(|luck| {
                let mut game = Game::new(level, seed);
                let swaps = Bot::Greedy.finish(&mut game, luck);
                Some((game.victory(&mut Silent)?.score, swaps))
            })
            .collect();
        wins.sort_by_key(|&(score, _)| score);
        wins
    };
    let mut lengths: Vec<usize> = wins(draft).iter().map(|(_, swaps)| swaps.len()).collect();
    lengths.sort_unstable();
    let limit =
        *lengths.get(BOT_GAMES as usize * 2 / 3 - 1).filter(|it| FAIR_LIMITS.contains(it))?;
    let level = draft.with_limit(Limit::Moves(limit as u32)).ok()?;
    let mut wins = wins(&level);
    let (lowest, (best, swaps)) = (wins.first()?.0, wins.pop()?);
    let stars = [lowest / 2, lowest, best].map(|score| score / 500 * 500);
    Some(level.with_stars(stars).ok()?.with_solution(Solution { seed, swaps }))
}
