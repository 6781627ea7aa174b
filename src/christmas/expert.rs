//! The expert bot. It tries each swap on copies of the game whose refills it has made up, so it
//! weighs cascades by their odds and never knows the real ones.

use super::bot::best_worth;
use super::cell::Cell;
use super::event::Silent;
use super::game::{Game, Outcome};
use super::goal::Goal;
use super::moves::Swap;
use super::piece::{Piece, Power, Tile};
use crate::random::{Random, Stream};

/// Every swap is imagined a few times, and then the better half again, and so on.
const FUTURES_A_ROUND: usize = 4;
/// More than any position that is still to be won.
const WIN: i64 = 2000;

pub(super) fn choose(game: &Game, random: &mut Random) -> Option<Swap> {
    let mut candidates: Vec<(i64, Swap)> =
        game.board().legal_swaps().iter().map(|swap| (0, swap)).collect();
    while candidates.len() > 1 {
        for _ in 0..FUTURES_A_ROUND {
            let refills = Random::new(random.below(1 << 30) as u64, Stream::Bot);
            for (total, swap) in &mut candidates {
                let mut future = Game { random: refills.clone(), ..game.clone() };
                future.simulate((*swap).into(), &mut Silent).ok();
                *total += worth(&future);
            }
        }
        candidates.sort_by_key(|&(total, _)| -total);
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates.first().map(|&(_, swap)| swap)
}

/// In tenths of an ordinary tile, the greedy bot's unit.
fn worth(game: &Game) -> i64 {
    let work: i64 = game.goals().iter().map(|(goal, _)| work_left(game, goal)).sum();
    match game.outcome() {
        Outcome::Won => WIN,
        Outcome::Lost(_) => -work,
        Outcome::Playing => {
            // Specials are worth keeping only while there are moves to spend them in.
            let patience = i64::from(game.budget().swaps_left().min(4));
            let armoury: i64 =
                game.board().specials().iter().map(|cell| special_worth(game, cell)).sum();
            let clutter = 15 * game.board().blocked().len() as i64;
            armoury * patience / 4 + 6 * i64::from(best_worth(game)) - work - clutter
        }
    }
}

fn special_worth(game: &Game, cell: Cell) -> i64 {
    match game.board().piece(cell).and_then(Piece::tile) {
        Some(Tile::Rainbow) => 330,
        Some(Tile::Colored(_, Power::Wrapped)) => 160,
        Some(Tile::Colored(_, Power::ClearsRow | Power::ClearsColumn)) => 90,
        Some(Tile::Colored(_, Power::Plain)) | None => 0,
    }
}

fn work_left(game: &Game, goal: Goal) -> i64 {
    let left = game.remaining(goal) as i64;
    match goal {
        _ if left == 0 => 0,
        Goal::Score => left / 8,
        Goal::Collect(_) => 35 * left,
        Goal::Hazard(hazard) => (hazard.rules().work_left)(game.board(), left),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::any_level::GameId;
    use crate::christmas::Bot;
    use crate::progress::Campaign;

    #[test]
    fn no_bot_looks_at_the_refills_to_come() {
        for level in Campaign::of(GameId::Christmas).levels() {
            let game = Game::new(level.as_christmas().unwrap(), 1);
            let twin = Game { random: Random::new(99, Stream::Rules), ..game.clone() };
            for bot in [Bot::Random, Bot::Greedy, Bot::Expert] {
                let choice = |game| bot.choose(game, &mut Random::new(5, Stream::Bot)).unwrap();
                assert_eq!(choice(&game), choice(&twin));
            }
        }
    }
}
