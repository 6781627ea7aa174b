//! Many games of one bot on one level, and what they add up to.

use std::ops::Range;

use rayon::prelude::*;
use serde::Serialize;
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::car;
use tinsel_traffic::christmas::{self, Defeat, Event, Outcome, Silent};

use crate::play::BotName;

#[derive(Default, Serialize)]
pub struct Rating {
    pub games: usize,
    pub win_rate: f64,
    /// Wins with one, two and three stars.
    pub stars: [u32; 3],
    /// The lowest winning score, the three quartiles, and the highest.
    pub winning_scores: Option<[u64; 5]>,
    pub mean_moves_used: f64,
    pub mean_shuffles: f64,
    /// Christmas games lost because no swap was left.
    pub stuck: usize,
}

/// How one game ended.
#[derive(Default)]
pub struct Ending {
    pub moves: usize,
    shuffles: usize,
    is_stuck: bool,
    /// Zero for a defeat.
    pub stars: u8,
    pub score: u64,
}

pub fn endings(level: &AnyLevel, bot: BotName, seeds: Range<u64>) -> Vec<Ending> {
    let play = |seed| match level {
        AnyLevel::Christmas(level) => play_christmas(level, bot.for_christmas(), seed),
        AnyLevel::Car(level) => play_car(level, bot.for_car(), seed),
    };
    seeds.into_par_iter().map(play).collect()
}

impl Rating {
    pub fn measure(level: &AnyLevel, bot: BotName, mut seeds: Range<u64>) -> Self {
        // Car Match has no luck in it, and its expert uses none while it has a plan.
        if matches!((level, bot), (AnyLevel::Car(_), BotName::Expert)) {
            seeds.end = seeds.start + 1;
        }
        let endings = endings(level, bot, seeds);
        let mean = |count: fn(&Ending) -> usize| {
            endings.iter().map(count).sum::<usize>() as f64 / endings.len() as f64
        };
        let wins = endings.iter().filter(|ending| ending.stars > 0);
        let mut scores: Vec<u64> = wins.map(|ending| ending.score).collect();
        scores.sort_unstable();
        let last = scores.len().checked_sub(1);
        Self {
            games: endings.len(),
            win_rate: mean(|ending| (ending.stars > 0).into()),
            stars: [1, 2, 3].map(|n| endings.iter().filter(|it| it.stars == n).count() as u32),
            winning_scores: last
                .map(|last| std::array::from_fn(|quarter| scores[last * quarter / 4])),
            mean_moves_used: mean(|ending| ending.moves),
            mean_shuffles: mean(|ending| ending.shuffles),
            stuck: endings.iter().filter(|ending| ending.is_stuck).count(),
        }
    }
}

fn play_christmas(level: &christmas::Level, bot: christmas::Bot, seed: u64) -> Ending {
    let mut game = christmas::Game::new(level, seed);
    let mut ending = Ending::default();
    for swap in bot.finish(&mut game.clone(), seed) {
        let mut events: Vec<Event> = Vec::new();
        game.simulate(swap.into(), &mut events).ok();
        ending.moves += 1;
        ending.shuffles +=
            usize::from(events.iter().any(|it| matches!(it, Event::Shuffled { .. })));
    }
    ending.is_stuck = game.outcome() == Outcome::Lost(Defeat::NoSwaps);
    if let Some(victory) = game.victory(&mut Silent) {
        (ending.stars, ending.score) = (victory.stars, victory.score);
    }
    ending
}

fn play_car(level: &car::Level, bot: car::Bot, seed: u64) -> Ending {
    let mut game = car::Game::new(level);
    let moves = bot.finish(&mut game, seed).len();
    let score = game.ledger().total().try_into().unwrap_or_default();
    Ending { moves, stars: game.stars(), score, ..Ending::default() }
}
