//! One try at a car level.

use tinsel_traffic::car::{Bot, Game, Level, Move, Outcome, Step, Verdict, hint_search};
use tinsel_traffic::progress::{CarAttempt, Origin};

use super::Player;

const HINTS_A_TRY: usize = 4;
/// Playing on is worth its price with no more than this many vehicles to go.
const NEARLY_CLEAR: usize = 9;

impl Player {
    /// With help, it repeats the opening that it has learnt, and learns a little more from hints.
    pub(super) fn try_lot(&mut self, level: &Level, wants_help: bool) {
        self.progress.start_car_level(level.clone(), Origin::Campaign);
        let known = if wants_help { self.lessons.clone() } else { Vec::new() };
        let (mut known, mut hints) = (known.into_iter(), if wants_help { HINTS_A_TRY } else { 0 });
        while let Some(game) = self.progress.car_attempt().map(CarAttempt::game).cloned() {
            let step = if game.outcome() == Outcome::Playing {
                let chosen = (known.next())
                    .or_else(|| self.learn(level, &game, &mut hints))
                    .or_else(|| Bot::Greedy.choose(&game, &mut self.random));
                chosen.map(|chosen| self.progress.drive(chosen, &mut |_| {}))
            } else {
                let is_worth_help = wants_help && game.traffic().parked().len() <= NEARLY_CLEAR;
                is_worth_help.then(|| self.progress.extend_car_level(&mut |_| {}))
            };
            if step != Some(Ok(())) {
                return;
            }
        }
    }

    /// Buys a hint, unless this try has had its share. One that finds no line is free.
    fn learn(&mut self, level: &Level, game: &Game, hints: &mut usize) -> Option<Move> {
        let left = hints.checked_sub(1).filter(|_| !game.steps().contains(&Step::PlayOn))?;
        let Verdict::Won(line) = hint_search(game, level.solution().unwrap_or_default()).run()
        else {
            return None;
        };
        self.progress.buy_hint(*line.moves.first()?).ok()?;
        *hints = left;
        let played = game.steps().iter().filter_map(|step| match *step {
            Step::Move(chosen) => Some(chosen),
            Step::PlayOn | Step::Use(_) => None,
        });
        self.lessons = played.chain(line.moves.first().copied()).collect();
        line.moves.first().copied()
    }
}
