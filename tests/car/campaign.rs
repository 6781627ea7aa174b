//! The shipped lots and blueprints.

use std::collections::HashSet;

use rayon::prelude::*;
use serde_json::Value;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car::{Bot, Class, Game, Goal, Level, Outcome, Paint, expert_wins};
use tinsel_traffic::progress::{Campaign, codex};

use crate::outcome;
use crate::support::car_levels;

fn wins(level: &Level, bot: Bot, games: u64) -> usize {
    (0..games).filter(|&seed| outcome(level, bot, seed) == Outcome::Won).count()
}

#[test]
fn every_lot_has_its_own_id_and_name_and_a_three_star_solution() {
    let (levels, mut labels) = (car_levels(), HashSet::new());
    for (index, level) in levels.iter().enumerate() {
        assert!(labels.insert(level.id().unwrap()) && labels.insert(level.name()));
        assert!(level.solution().is_some() && level.verify().is_ok(), "{}", level.name());
        let needs_combos = level.star_scores()[2] > level.most_without_combos() as u64;
        assert_eq!(needs_combos, index >= 5, "{}", level.name());
    }
}

#[test]
fn a_third_of_the_lots_have_a_quota_and_the_others_allow_three_undos() {
    let levels = car_levels();
    let slack = |level: &Level| level.moves() as isize - level.lot().vehicles().len() as isize;
    let (clear, quota): (Vec<_>, Vec<_>) = levels.iter().partition(|it| it.goal() == Goal::Clear);
    assert_eq!((clear.len(), quota.len()), (80, 40));
    assert!(quota.into_iter().all(|level| slack(level) < 0));
    assert!(clear.into_iter().all(|level| Game::new(level).undos_left() == 3));
}

#[test]
fn every_clean_clear_of_the_first_five_lots_earns_three_stars() {
    for level in &car_levels()[..5] {
        let mut stars = HashSet::new();
        for (bot, seed) in [Bot::Random, Bot::Greedy]
            .into_iter()
            .flat_map(|it| (0..40).map(move |seed| (it, seed)))
        {
            let mut game = Game::new(level);
            bot.finish(&mut game, seed);
            stars.extend((game.outcome() == Outcome::Won).then(|| game.stars()));
        }
        assert_eq!(stars, HashSet::from([3]), "{}", level.name());
    }
}

#[test]
fn every_mechanic_comes_up() {
    let levels = car_levels();
    let vehicles: Vec<_> = levels.iter().flat_map(|level| level.lot().vehicles()).collect();
    let models = String::from_iter(vehicles.iter().map(|vehicle| vehicle.model.to_string()));
    let classes = Class::ALL.map(Class::name).into_iter();
    for word in classes.chain(Paint::ALL.map(Paint::name)).chain(["hypercar", "tow"]) {
        assert!(models.contains(word), "{word}");
    }
    assert!(
        vehicles.iter().any(|it| it.tags().next().is_some())
            && vehicles.iter().any(|it| it.deck == 2)
    );
    let features: [fn(&Level) -> bool; 3] = [
        |level| level.lot().has_sightlines(),
        |level| level.tow_trucks() > 0,
        |level| level.lot().ground().spots().count() == 144,
    ];
    assert!(features.into_iter().all(|feature| levels.iter().any(feature)));
}

#[test]
fn forty_different_blueprints_each_carry_three_lots_which_fill_them() {
    let (campaign, levels) = (Campaign::of(GameId::Car), car_levels());
    let entries = codex(&campaign);
    assert_eq!((entries.len(), campaign.chapters().len()), (40, 8));
    for (index, entry) in entries.iter().enumerate() {
        let (blueprint, ground) = (&entry.blueprint, entry.blueprint.ground());
        assert!(entries[..index].iter().all(|other| other.blueprint.ground() != ground));
        let open_cells = ground.spots().count() - ground.walls().len();
        assert_eq!(blueprint.stalls(0).count(), open_cells, "{} has dead stalls", blueprint.name());
        assert_eq!(entry.levels.len(), 3, "{}", blueprint.name());
        for (number, level) in entry.levels.iter().map(|&index| (index + 1, &levels[index])) {
            assert_eq!(level.lot().ground(), ground, "level {number}");
            let grounded = level.lot().vehicles().iter().filter(|vehicle| vehicle.deck == 0);
            let filled: usize = grounded.map(|vehicle| vehicle.model.length()).sum();
            let is_full = 100 * filled >= 85 * blueprint.stalls(0).count();
            assert!(is_full || number < 5, "level {number}");
        }
    }
}

#[test]
fn lots_on_one_blueprint_share_few_vehicles() {
    let vehicles = |level: &Level| -> HashSet<Value> {
        let file = serde_json::to_value(level).unwrap();
        file["vehicles"].as_array().unwrap().iter().cloned().collect()
    };
    let lots: Vec<_> = car_levels().iter().map(vehicles).collect();
    for (index, lot) in lots.iter().enumerate() {
        let most_shared = lots[..index].iter().map(|other| lot.intersection(other).count()).max();
        assert!(4 * most_shared.unwrap_or(0) <= lot.len(), "level {}", index + 1);
    }
}

#[test]
fn the_expert_who_sees_nothing_covered_wins_every_lot_from_the_first_move_to_the_last() {
    let levels = car_levels();
    let failures: Vec<_> =
        (0..levels.len()).into_par_iter().filter(|&it| !expert_wins(&levels[it])).collect();
    assert_eq!(failures, [0; 0], "by index");
}

#[test]
fn greed_wins_the_first_lots_and_neither_greed_nor_one_set_of_planning_clears_the_last() {
    let levels = car_levels();
    for level in &levels[..10] {
        assert!(wins(level, Bot::Greedy, 100) >= 80, "{}", level.name());
    }
    levels[90..].par_iter().filter(|level| level.goal() == Goal::Clear).for_each(|level| {
        assert!(wins(level, Bot::Greedy, 100) <= 25, "{}", level.name());
        assert!(wins(level, Bot::Planner, 20) <= 6, "{}", level.name());
    });
}
