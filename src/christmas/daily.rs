//! The daily board: a symmetrical pattern of two hazards, with a limit that a bot has met on the
//! very deal that players get.

use std::ops::RangeInclusive;

use super::bot::Bot;
use super::budget::Limit;
use super::event::Silent;
use super::game::Game;
use super::goal::Goal;
use super::level::{Level, LevelFile};
use super::mechanics::Hazard;
use super::piece::Color;
use super::solution::Solution;
use crate::random::{Random, Stream};

const SIDE: usize = 9;
const MIDDLE: usize = SIDE / 2;
const COLORS: usize = 5;
const BOT_GAMES: u64 = 9;
const FAIR_LIMITS: RangeInclusive<usize> = 16..=28;
/// Each hazard with its token. The first has the pattern's body, and the second its accents.
const THEMES: [[(Hazard, &str); 2]; 5] = [
    [(Hazard::Ice, ".1"), (Hazard::Blocks, "#")],
    [(Hazard::Ice, ".2"), (Hazard::Ribbons, ".&")],
    [(Hazard::Blocks, "#"), (Hazard::Ice, ".3")],
    [(Hazard::Ribbons, ".&"), (Hazard::Blocks, "%%")],
    [(Hazard::Ice, ".1"), (Hazard::Snow, "~")],
];

/// Play it with its solution's seed.
pub fn daily_level(seed: u64, id: &str, name: &str) -> Level {
    let mut random = Random::new(seed, Stream::Rules);
    // Ends, since about one draft in three will do.
    loop {
        if let Some(level) = draft(id, name, &mut random).and_then(|it| proven(&it, seed)) {
            return level;
        }
    }
}

fn draft(id: &str, name: &str, random: &mut Random) -> Option<Level> {
    let [body, accent] = THEMES[random.below(THEMES.len())];
    let (corner, centre_row, radius) = (random.below(4), 4 + random.below(3), 2 + random.below(3));
    let is_ring = random.one_in(2);
    let mut token = |column: usize, row: usize| {
        let distance = MIDDLE - column + row.abs_diff(centre_row);
        if column + row.min(SIDE - 1 - row) < corner {
            "_"
        } else if row >= 2 && (distance == radius || !is_ring && distance < radius) {
            body.1
        } else if row >= 3 && random.one_in(7) {
            accent.1
        } else {
            "."
        }
    };
    let rows = (0..SIDE).map(|row| {
        let half: Vec<&str> = (0..=MIDDLE).map(|column| token(column, row)).collect();
        half.iter().chain(half[..MIDDLE].iter().rev()).copied().collect()
    });
    let rows: Vec<Vec<&str>> = rows.collect();
    let count = |token: &str| rows.iter().flatten().filter(|&&it| it == token).count();
    let wanted = Goal::Collect(Color::ALL[random.below(COLORS)]);
    let hazards = [body, accent].map(|(hazard, token)| (Goal::Hazard(hazard), count(token) as u64));
    let goals = hazards.into_iter().chain([(wanted, 45)]).collect();
    let board = rows.iter().map(|row| row.join(" ")).collect();
    let file = LevelFile::new(name, COLORS, *FAIR_LIMITS.end() as u32, goals, board);
    LevelFile { id: Some(id.to_owned()), ..file }.try_into().ok()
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
