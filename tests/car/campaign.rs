//! The shipped lots and blueprints.

use std::collections::HashSet;

use rayon::prelude::*;
use serde_json::Value;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car::{
    Bot, Class, Game, Goal, Level, Mechanic, Model, Outcome, Paint, Symmetry, early_defeats,
    expert_wins,
};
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
fn every_mechanic_comes_up_and_no_twenty_lots_pass_without_a_new_one() {
    let levels = car_levels();
    let first = |mechanic: Mechanic| levels.iter().position(|it| mechanic.is_in(it)).unwrap();
    let mut firsts: Vec<usize> = Mechanic::all().map(first).chain([0, levels.len()]).collect();
    firsts.sort();
    assert!(firsts.windows(2).all(|pair| pair[1] - pair[0] <= 20), "{firsts:?}");
    for level in firsts.iter().filter(|&&it| it >= 40).filter_map(|&it| levels.get(it)) {
        let mechanics = Mechanic::all().filter(|it| it.is_in(level)).count();
        assert!(mechanics == 1 && wins(level, Bot::Greedy, 100) >= 70, "{}", level.name());
    }
    let vehicles: Vec<_> = levels.iter().flat_map(|level| level.lot().vehicles()).collect();
    assert!(Model::kinds().all(|kind| vehicles.iter().any(|it| it.model == kind)));
    assert!(vehicles.iter().any(|it| it.deck == 2));
    assert!(levels.iter().any(|it| it.lot().ground().spots().count() == 144));
}

#[test]
fn forty_different_blueprints_each_have_three_lots_built_on_them() {
    let campaign = Campaign::of(GameId::Car);
    let entries = codex(&campaign);
    assert_eq!((entries.len(), campaign.chapters().len()), (40, 8));
    for (index, entry) in entries.iter().enumerate() {
        let (blueprint, ground) = (&entry.blueprint, entry.blueprint.ground());
        assert!(entries[..index].iter().all(|other| other.blueprint.ground() != ground));
        let open_cells = ground.spots().count() - ground.walls().len();
        assert_eq!(blueprint.stalls(0).count(), open_cells, "{} has dead stalls", blueprint.name());
        assert_eq!(entry.levels.len(), 3, "{}", blueprint.name());
    }
}

/// Its size, walls and exits, the same whichever way it is turned or mirrored.
fn layout(level: &Level) -> String {
    let mut position = Game::new(level).position();
    let mut plans = Vec::new();
    for _ in 0..4 {
        position = position.transformed(Symmetry::CLOCKWISE);
        for lot in [position.lot().clone(), position.lot().disguised(1)] {
            let ground = lot.ground();
            let exits: Vec<_> =
                ground.kerbs().map(|(side, lane)| ground.has_exit(side, lane)).collect();
            plans.push(format!("{} {:?} {exits:?}", ground.columns(), ground.walls()));
        }
    }
    plans.into_iter().min().unwrap()
}

#[test]
fn the_lots_have_over_a_hundred_layouts_which_they_fill_and_which_suit_a_phone() {
    let levels = car_levels();
    assert!(HashSet::<_>::from_iter(levels.iter().map(layout)).len() > 100);
    let grounds = levels.iter().map(|level| level.lot().ground());
    assert_eq!(grounds.filter(|it| it.columns().min(it.rows()) > 9).count(), 1);
    for level in &levels[4..] {
        let ground = level.lot().ground();
        let grounded = level.lot().vehicles().iter().filter(|it| it.deck == 0 && it.queue == 0);
        let filled: usize = grounded.map(|vehicle| vehicle.model.length()).sum();
        let stalls = ground.spots().filter(|&spot| ground.is_stall(spot)).count();
        assert!(100 * filled >= 85 * stalls, "{}", level.name());
    }
}

#[test]
fn only_a_few_late_lots_have_two_classes_of_one_length_in_one_colour() {
    let has_lookalikes = |level: &Level| {
        let is_there = |paint, class| !level.lot().sources(Model::Kind(paint, class)).is_empty();
        let has_both = |pair: &[Class]| {
            Paint::ALL.iter().any(|&paint| pair.iter().all(|&class| is_there(paint, class)))
        };
        Class::ALL.chunks(2).any(has_both)
    };
    let numbers: Vec<_> =
        (1..).zip(car_levels()).filter(|(_, it)| has_lookalikes(it)).map(|it| it.0).collect();
    assert!(numbers.len() <= 12 && numbers.iter().all(|&it| it > 105), "{numbers:?}");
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
fn greed_wins_the_first_lots_and_makes_a_start_on_every_other() {
    for (index, level) in car_levels().iter().enumerate() {
        assert!(
            wins(level, Bot::Greedy, 100) >= if index < 10 { 80 } else { 2 },
            "{}",
            level.name()
        );
        assert!(early_defeats(level, 0..100) <= 0.1, "{}", level.name());
    }
}
