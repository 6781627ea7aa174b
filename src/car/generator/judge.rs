//! Having the bots play a lot, to say how far it is from what its recipe asks.

use std::ops::{Range, RangeInclusive};

use super::Recipe;
use super::order::EASY_SETS;
use crate::car::bay::BAY_SLOTS;
use crate::car::bot::Bot;
use crate::car::game::{Game, Outcome};
use crate::car::level::Level;
use crate::random::TUNING_SEED;

const GREEDY_GAMES: u64 = 60;
const PLANNER_GAMES: u64 = 12;
/// A lot that looks right may only have been lucky, so it is played this many times as often.
const RECHECK: u64 = 6;
const MOST_EARLY_DEFEATS: f64 = 0.02;

/// The share of the greedy bot's games that are lost before it has made its first two sets.
pub fn early_defeats(level: &Level, seeds: Range<u64>) -> f64 {
    Results::of(level, Bot::Greedy, seeds).early_defeats
}

/// Each is a share.
struct Results {
    wins: f64,
    early_defeats: f64,
    /// Of the bay, as each move was made.
    empty_slots: f64,
}

impl Results {
    fn of(level: &Level, bot: Bot, seeds: Range<u64>) -> Self {
        let (mut wins, mut early_defeats, mut empty_slots, mut moves) = (0, 0, 0, 0);
        for seed in seeds.clone() {
            let mut game = Game::new(level);
            bot.finish(&mut game, seed);
            let is_won = game.outcome() == Outcome::Won;
            wins += usize::from(is_won);
            early_defeats +=
                usize::from(!is_won && usize::from(game.ledger().dispatches()) < EASY_SETS);
            let held = game.history.iter().map(|it| it.seats()[0].bay.slots().len());
            empty_slots += held.map(|held| BAY_SLOTS - held).sum::<usize>();
            moves += game.history.len();
        }
        let games = seeds.count() as f64;
        Self {
            wins: wins as f64 / games,
            early_defeats: early_defeats as f64 / games,
            empty_slots: empty_slots as f64 / (moves.max(1) * BAY_SLOTS) as f64,
        }
    }

    /// While a bot wins every game, how empty it keeps its bay shows which way to go.
    fn miss(&self, percent: &RangeInclusive<u8>) -> f64 {
        let [low, high] = [percent.start(), percent.end()].map(|&it| f64::from(it) / 100.0);
        let ease = if self.wins > high { self.empty_slots } else { 0.0 };
        (low - self.wins).max(self.wins - high).max(0.0) + ease / 2.0
    }
}

pub struct Judge<'a> {
    recipe: &'a Recipe,
    next_seed: u64,
}

impl<'a> Judge<'a> {
    pub fn new(recipe: &'a Recipe) -> Self {
        Self { recipe, next_seed: TUNING_SEED }
    }

    /// Zero if the lot seems as it should be. It stops as soon as that is more than `limit`.
    pub fn miss(&mut self, level: &Level, limit: f64) -> f64 {
        self.miss_over(level, 1, limit)
    }

    pub fn careful_miss(&mut self, level: &Level) -> f64 {
        self.miss_over(level, RECHECK, f64::INFINITY)
    }

    fn miss_over(&mut self, level: &Level, care: u64, limit: f64) -> f64 {
        let Recipe { greedy_wins, planner_wins, is_fair, .. } = self.recipe;
        let mut miss = 0.0;
        if greedy_wins.is_some() || *is_fair {
            let results = self.play(level, Bot::Greedy, GREEDY_GAMES * care);
            miss += greedy_wins.as_ref().map_or(0.0, |wanted| results.miss(wanted));
            miss +=
                if *is_fair { (results.early_defeats - MOST_EARLY_DEFEATS).max(0.0) } else { 0.0 };
        }
        if let Some(wanted) = planner_wins.as_ref().filter(|_| miss <= limit) {
            let mut results = self.play(level, Bot::Planner, PLANNER_GAMES);
            // Its games are slow, and to win them all is no luck.
            if care > 1 && (results.wins < 1.0 || *wanted.end() < 100) {
                results = self.play(level, Bot::Planner, PLANNER_GAMES * care);
            }
            miss += results.miss(wanted);
        }
        miss
    }

    fn play(&mut self, level: &Level, bot: Bot, games: u64) -> Results {
        self.next_seed += games;
        Results::of(level, bot, self.next_seed - games..self.next_seed)
    }
}
