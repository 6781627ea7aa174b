//! Computer players. They see the board and the goals, never the refills to come.

use super::cell::CellSet;
use super::event::{Event, Silent, Sink};
use super::game::{Game, Outcome};
use super::goal::Goal;
use super::mechanics::{Hazard, presents};
use super::moves::{Move, Swap};
use super::piece::{Power, Tile};
use super::wave::Cause;
use crate::random::{Random, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Plays any legal swap.
    Random,
    /// Plays the swap whose first wave does most for the goals.
    Greedy,
    /// Weighs cascades and the move after, and builds specials.
    Expert,
}

impl Bot {
    /// `None` once the game is over.
    pub fn choose(self, game: &Game, random: &mut Random) -> Option<Swap> {
        if game.outcome() != Outcome::Playing {
            return None;
        }
        match self {
            Self::Random => {
                let swaps = game.board().legal_swaps();
                swaps.iter().nth(random.below(swaps.len()))
            }
            Self::Expert => super::expert::choose(game, random),
            Self::Greedy => best_swap(game, || random.below(1 << 16)),
        }
    }

    /// Plays to the end and returns the swaps made.
    pub fn finish(self, game: &mut Game, seed: u64) -> Vec<Swap> {
        let mut random = Random::new(seed, Stream::Bot);
        std::iter::from_fn(|| {
            let swap = self.choose(game, &mut random)?;
            game.simulate(swap.into(), &mut Silent).ok().map(|()| swap)
        })
        .collect()
    }
}

/// The greedy bot's choice without its luck: the hint shown to players.
pub fn best_visible_swap(game: &Game) -> Option<Swap> {
    best_swap(game, || 0)
}

/// The one of `moves` whose first wave does most for the goals.
pub fn best_visible_move(game: &Game, moves: impl IntoIterator<Item = Move>) -> Option<Move> {
    let worths = moves.into_iter().filter_map(|it| Some((it, appraise(game, game.cause_of(it)?))));
    worths.max_by_key(|&(_, worth)| worth).map(|(chosen, _)| chosen)
}

/// What the best first wave on the board is worth.
pub(super) fn best_worth(game: &Game) -> i32 {
    game.board()
        .legal_swaps()
        .iter()
        .map(|swap| appraise(game, Cause::Swap(swap)))
        .max()
        .unwrap_or_default()
}

fn best_swap(game: &Game, mut tie_break: impl FnMut() -> usize) -> Option<Swap> {
    game.board()
        .legal_swaps()
        .iter()
        .max_by_key(|&swap| (appraise(game, Cause::Swap(swap)), tie_break()))
}

fn appraise(game: &Game, cause: Cause) -> i32 {
    let mut appraisal = Appraisal { game, presents: game.board().presents(), worth: 0 };
    game.preview(cause, &mut appraisal);
    appraisal.worth
}

/// Adds up what a first wave is worth, counted in ordinary tiles.
struct Appraisal<'a> {
    game: &'a Game,
    presents: CellSet,
    worth: i32,
}

impl Appraisal<'_> {
    fn if_wanted(&self, goal: Goal, worth: i32) -> i32 {
        if self.game.remaining(goal) > 0 { worth } else { 0 }
    }
}

impl Sink for Appraisal<'_> {
    fn receive(&mut self, event: Event) {
        let rows = presents::rows_gained(self.game.board(), &mut self.presents, event);
        if rows != 0 {
            let worth = rows * Hazard::Presents.rules().goal_worth;
            self.worth += self.if_wanted(Goal::Hazard(Hazard::Presents), worth);
        }
        if let Some((hazard, _)) = Hazard::hit_by(event) {
            let rules = hazard.rules();
            self.worth += rules.hit_worth + self.if_wanted(Goal::Hazard(hazard), rules.goal_worth);
        } else if let Event::Removed { tile, .. } = event {
            self.worth += 1 + tile.color().map_or(0, |it| self.if_wanted(Goal::Collect(it), 3));
        } else if let Event::Created { tile, .. } = event {
            self.worth += match tile {
                Tile::Rainbow => 20,
                Tile::Colored(_, Power::Wrapped) => 10,
                Tile::Colored(_, Power::ClearsRow | Power::ClearsColumn | Power::Plain) => 6,
            };
        }
    }
}
