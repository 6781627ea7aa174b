//! Exchanging vehicles' kinds until the bots find a lot as hard as its recipe asks.

use super::Recipe;
use super::draft::Draft;
use crate::car::bay::BAY_SLOTS;
use crate::car::bot::Bot;
use crate::car::game::{Game, Outcome};
use crate::car::level::Level;
use crate::car::vehicle::Vehicle;
use crate::level_file::LevelError;
use crate::random::{Random, TUNING_SEED};

const EXCHANGES: usize = 250;
/// Exchanges between vehicles this close in the order of leaving change a lot only a little.
const NEAR: usize = 8;
const GREEDY_GAMES: u64 = 60;
const PLANNER_GAMES: u64 = 5;
/// A lot that looks right may only have been lucky, so it is played this many times as often.
const RECHECK: u64 = 5;
const GREEDY_TOLERANCE: f64 = 0.05;
/// The most that a planner may win of a lot that is said to outwit it.
const PLANNER_WINS: f64 = 0.1;

/// The plan still wins the lot that is returned. `None` if no exchanges made it hard enough.
pub fn to_order(
    mut draft: Draft,
    recipe: &Recipe,
    random: &mut Random,
) -> Result<Option<Draft>, LevelError> {
    let mut judge = Judge { recipe, next_seed: TUNING_SEED };
    let mut miss = judge.miss(&draft.level()?, 1);
    for _ in 0..EXCHANGES {
        if miss == 0.0 {
            miss = judge.miss(&draft.level()?, RECHECK);
            if miss == 0.0 {
                return Ok(Some(draft));
            }
        }
        let mut rival = draft.clone();
        for _ in 0..=random.below(3) {
            exchange(&mut rival.vehicles, random);
        }
        let level = rival.level()?;
        if rival.vehicles != draft.vehicles && rival.replan(&level) {
            let rival_miss = judge.miss(&level, 1);
            // The holder's figure may be a lucky one too, so it wears off.
            miss += 0.004;
            if rival_miss <= miss {
                (draft, miss) = (rival, rival_miss);
            }
        }
    }
    Ok(None)
}

fn exchange(vehicles: &mut [Vehicle], random: &mut Random) {
    let first = random.below(vehicles.len());
    let reach = if random.one_in(3) { NEAR } else { vehicles.len() };
    let (ours, later) = vehicles[first..].split_at_mut(1);
    let ours = &mut ours[0];
    let mut partners: Vec<&mut Vehicle> = (later.iter_mut().take(reach))
        .filter(|other| other.model != ours.model && other.model.length() == ours.model.length())
        .collect();
    random.shuffle(&mut partners);
    if let Some(theirs) = partners.pop() {
        std::mem::swap(&mut ours.model, &mut theirs.model);
        std::mem::swap(&mut ours.tags, &mut theirs.tags);
    }
}

struct Judge<'a> {
    recipe: &'a Recipe,
    next_seed: u64,
}

impl Judge<'_> {
    /// Zero if the lot is as it should be.
    fn miss(&mut self, level: &Level, care: u64) -> f64 {
        let greedy = self.recipe.greedy_wins.map_or(0.0, |percent| {
            let (wins, _) = self.play(level, Bot::Greedy, GREEDY_GAMES * care);
            ((wins - f64::from(percent) / 100.0).abs() - GREEDY_TOLERANCE).max(0.0)
        });
        if !self.recipe.outwits_planner {
            return greedy;
        }
        // While the planner wins every game, how empty it keeps its bay shows which way to go.
        let (wins, ease) = self.play(level, Bot::Planner, PLANNER_GAMES * care);
        greedy + if wins > PLANNER_WINS { wins + ease } else { 0.0 }
    }

    /// The share of games won, and of the bay that stood empty.
    fn play(&mut self, level: &Level, bot: Bot, games: u64) -> (f64, f64) {
        let (mut wins, mut empty_slots, mut moves) = (0, 0, 0);
        for seed in self.next_seed..self.next_seed + games {
            let mut game = Game::new(level);
            for chosen in bot.finish(&mut game.clone(), seed) {
                game.play(chosen, &mut |_| {}).ok();
                empty_slots += BAY_SLOTS - game.dashboard().bay.slots().len();
                moves += 1;
            }
            wins += u32::from(game.outcome() == Outcome::Won);
        }
        self.next_seed += games;
        (f64::from(wins) / games as f64, empty_slots as f64 / (moves * BAY_SLOTS) as f64)
    }
}
