//! Setting a lot's quota and stars from the best line that the solver finds.

use std::ops::RangeInclusive;

use serde_json::json;

use super::Recipe;
use super::draft::played;
use super::judge::Judge;
use crate::car::bot::Bot;
use crate::car::game::{Game, Outcome, Step};
use crate::car::hint::expert_wins;
use crate::car::ledger::Item;
use crate::car::level::{Level, LevelFile};
use crate::car::mechanics::Mechanic;
use crate::car::moves::Move;
use crate::car::solver::{Search, Verdict};
use crate::level_file::LevelError;
use crate::notation::join;
use crate::random::TUNING_SEED;

const GREEDY_GAMES: u64 = 300;
const PLANNER_GAMES: u64 = 60;

/// Two stars ask for none of what skill adds to the best line, and three for half of it.
pub fn for_clearing(
    level: &Level,
    planned: Game,
    recipe: &Recipe,
) -> Result<Option<Level>, LevelError> {
    let best = improved(level, planned, recipe.effort);
    let ledger = best.ledger();
    let skill = ledger.points(Item::Combos) + ledger.points(Item::HypercarSets) / 2;
    let plain = ledger.total() - skill;
    finished(level, &best, [0, plain, plain + hundreds(skill, 50)], recipe)
}

/// The quota is a share of the most that the solver can score in so many moves, or less if a
/// bot is to win more often than that allows.
pub fn for_quota(
    level: &Level,
    plan: &[Move],
    moves: u32,
    recipe: &Recipe,
) -> Result<Option<Level>, LevelError> {
    let with_quota = |quota: i32| {
        let goal = json!({"score": quota.max(1)});
        Level::try_from(LevelFile { goal, moves, ..level.clone().into() })
    };
    let endless = with_quota(i32::MAX / 2)?;
    let mut line = plan.to_vec();
    let mut most = played(&endless, plan).dashboard().ledger.total();
    // Ends, since each round scores more than the last.
    loop {
        let level = with_quota(most + 100)?;
        let search = Search::new(&Game::new(&level), recipe.effort / 4);
        let Verdict::Won(better) = search.run() else { break };
        most = played(&level, &better.moves).dashboard().ledger.total();
        line = better.moves;
    }
    let bots = [
        (Bot::Greedy, GREEDY_GAMES, &recipe.greedy_wins),
        (Bot::Planner, PLANNER_GAMES, &recipe.planner_wins),
    ];
    let mut quota = hundreds(most, recipe.quota_share.into());
    for (bot, games, wins) in bots {
        if let Some(wins) = wins {
            quota = within_reach(quota, &endless, (bot, games), wins);
        }
    }
    let level = with_quota(quota)?;
    let known = played(&level, &line);
    // A quota is only ever lowered, so here a bot may win more often than was asked.
    let at_least = |wins: &Option<RangeInclusive<u8>>| wins.as_ref().map(|it| *it.start()..=100);
    let (greedy_wins, planner_wins) =
        (at_least(&recipe.greedy_wins), at_least(&recipe.planner_wins));
    let lenient = Recipe { greedy_wins, planner_wins, ..recipe.clone() };
    if quota == 0
        || known.outcome() != Outcome::Won
        || Judge::new(&lenient).careful_miss(&level) > 0.0
    {
        return Ok(None);
    }
    let best = improved(&level, known, recipe.effort);
    let margin = best.ledger().total() - quota;
    let stars = [quota, quota + hundreds(margin, 35), quota + hundreds(margin, 70)];
    finished(&level, &best, stars, recipe)
}

/// `quota`, if a bot reaches that often enough. If not, the score that it reaches in closest to the
/// middle of `percent` of its games.
fn within_reach(
    quota: i32,
    level: &Level,
    (bot, games): (Bot, u64),
    percent: &RangeInclusive<u8>,
) -> i32 {
    let score = |seed| {
        let mut game = Game::new(level);
        bot.finish(&mut game, seed);
        game.dashboard().ledger.total()
    };
    let scores: Vec<i32> = (TUNING_SEED..TUNING_SEED + games).map(score).collect();
    let wins =
        |quota: i32| 100 * scores.iter().filter(|&&score| score >= quota).count() / scores.len();
    if wins(quota) >= usize::from(*percent.start()) {
        return quota;
    }
    let middle = usize::from(percent.start().midpoint(*percent.end()));
    let lower = scores.iter().copied().filter(|&score| score < quota);
    lower.min_by_key(|&score| wins(score).abs_diff(middle)).unwrap_or_default()
}

/// The solver's game if it beats `known`.
fn improved(level: &Level, known: Game, effort: usize) -> Game {
    match Search::new(&Game::new(level), effort).run() {
        Verdict::Won(line) if line.score > known.ledger().total() => played(level, &line.moves),
        _ => known,
    }
}

/// `None` if the lot is to be fair or fit for the campaign, and is not.
fn finished(
    level: &Level,
    best: &Game,
    mut stars: [i32; 3],
    recipe: &Recipe,
) -> Result<Option<Level>, LevelError> {
    if recipe.is_for_campaign {
        stars[2] = stars[2].max(level.most_without_combos() + 100);
    }
    let hides = [Mechanic::Decks, Mechanic::Sightlines].iter().any(|it| it.is_in(level));
    // The planner sees nothing hidden either, so where it mostly wins the slow expert need not play.
    let planner_will_do = recipe.planner_wins.as_ref().is_some_and(|it| *it.start() >= 50);
    let needs_expert = recipe.is_for_campaign || recipe.is_fair && hides && !planner_will_do;
    if stars[2] > best.ledger().total() || needs_expert && !expert_wins(level) {
        return Ok(None);
    }
    let file = LevelFile {
        stars: stars.map(|score| score.unsigned_abs().into()).to_vec(),
        solution: Some(join(best.steps().iter().map(Step::to_string))),
        ..level.clone().into()
    };
    file.try_into().map(Some)
}

fn hundreds(points: i32, percent: i32) -> i32 {
    points * percent / 10_000 * 100
}
