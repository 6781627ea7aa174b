//! One try at a Christmas level.

use tinsel_traffic::christmas::{
    Bot, Game, HeadStart, Level, MAX_SIDE, Move, Outcome, SIMULATED_SWAP_MILLIS, Silent,
    best_visible_move,
};
use tinsel_traffic::progress::{Booster, ChristmasAttempt, Origin};

use super::Player;

/// Help is worth having when no goal has more than this share left.
const NEARLY_DONE: f64 = 0.15;

impl Player {
    /// With help, it equips what it owns, and spends boosters and coins on a game nearly won.
    pub(super) fn try_board(&mut self, level: &Level, wants_help: bool) {
        let seed = self.random.below(1 << 30) as u64;
        let head_start = HeadStart { rainbow: wants_help, extra_moves: wants_help };
        self.progress.start_christmas_level(level.clone(), Origin::Campaign, seed, head_start);
        while let Some(game) =
            self.progress.christmas_attempt().map(ChristmasAttempt::game).cloned()
        {
            let is_worth_help = wants_help && is_nearly_done(&game);
            let step = if game.outcome() != Outcome::Playing {
                is_worth_help.then(|| self.progress.extend(&mut Silent))
            } else if is_worth_help && game.budget().swaps_left() <= 1 && self.use_booster(&game) {
                Some(Ok(()))
            } else {
                let swap = Bot::Greedy.choose(&game, &mut self.random);
                swap.map(|swap| {
                    let played = self.progress.play(swap.into(), &mut Silent);
                    self.progress.pass_time(SIMULATED_SWAP_MILLIS);
                    played
                })
            };
            if step != Some(Ok(())) {
                return;
            }
        }
    }

    fn use_booster(&mut self, game: &Game) -> bool {
        let owns = |booster| self.progress.profile.stock(booster) > 0;
        let cells = game.board().cells().iter().filter(|_| owns(Booster::Hammer));
        let rows = (0..MAX_SIDE).filter(|_| owns(Booster::Frost));
        let moves = cells.map(Move::Hammer).chain(rows.map(|row| Move::Frost { row }));
        best_visible_move(game, moves).is_some_and(|it| self.progress.play(it, &mut Silent).is_ok())
    }
}

fn is_nearly_done(game: &Game) -> bool {
    let is_near = |(goal, count): (_, u64)| {
        game.remaining(goal) as f64 <= (NEARLY_DONE * count as f64).max(1.0)
    };
    game.goals().iter().all(is_near)
}
