//! The solver, the hints and the bots.

use std::collections::HashSet;

use serde_json::{Value, json};
use tinsel_traffic::car::{
    Bot, Class, Game, Item, Level, Move, Outcome, Recipe, Search, Sight, Verdict, expert_search,
    generate,
};
use tinsel_traffic::random::{Random, Stream};

use crate::play;
use crate::properties::{blueprint, recipe};
use crate::support::{car_levels, lot, queues};

/// The best winning score, by trying every order of drives and tows.
fn exhaust(game: &Game) -> Option<i32> {
    match game.outcome() {
        Outcome::Won => return Some(game.ledger().total()),
        Outcome::Lost(_) => return None,
        Outcome::Playing => {}
    }
    let (lot, parked) = (game.lot(), game.traffic().parked());
    let after = |id| {
        let (spot, mut next) = (lot.handle(id, parked)?, game.clone());
        next.play(
            if lot.is_free(id, parked) { Move::Point(spot) } else { Move::Tow(spot) },
            &mut |_| {},
        )
        .ok()?;
        exhaust(&next)
    };
    parked.iter().filter_map(after).max()
}

/// Two queues of shuffled vehicles: few enough orders to try them all, and often a trap.
fn small_lot(seed: u64) -> Level {
    let mut random = Random::new(seed, Stream::Rules);
    let kinds = ["red sedan", "blue compact", "green sedan", "pink compact"];
    let mut models = [kinds; 3].concat();
    models.extend(["hypercar", "tow"].into_iter().filter(|_| random.one_in(4)));
    random.shuffle(&mut models[..if seed.is_multiple_of(2) { 4 } else { 12 }]);
    let rows = 1 + random.below(2);
    let place = |(index, model): (usize, &&str)| {
        let (column, row) =
            if rows == 1 { (index % 12, index / 12) } else { (index / 2, index % 2) };
        format!("{}{} {model} east", char::from(b'l' - column as u8), row + 1)
    };
    let vehicles: Vec<String> = models.iter().enumerate().map(place).collect();
    let (goal, moves) = match random.below(2) {
        0 => (json!("clear"), 14),
        _ => (json!({"score": 300 + 100 * random.below(8)}), 7 + random.below(5)),
    };
    lot(
        &vehicles.join(","),
        json!({"size": [12, 3], "goal": goal, "moves": moves, "tow_trucks": u32::from(random.one_in(3))}),
    )
}

#[test]
fn the_solver_agrees_with_exhaustive_search_on_small_lots() {
    let (mut won, mut lost) = (0, 0);
    for seed in 0..80 {
        let mut game = Game::new(&small_lot(seed));
        match (Search::new(&game, 1_000_000).run(), exhaust(&game)) {
            (Verdict::Lost, None) => lost += 1,
            (Verdict::Won(line), Some(best)) => {
                line.moves.iter().for_each(|&chosen| game.play(chosen, &mut |_| {}).unwrap());
                assert_eq!(
                    (line.score, line.is_best, game.ledger().total()),
                    (best, true, best),
                    "seed {seed}"
                );
                won += 1;
            }
            other => panic!("seed {seed}: {other:?}"),
        }
    }
    assert!(won >= 15 && lost >= 15, "{won} won, {lost} lost");
}

#[test]
fn a_search_too_short_says_unknown_and_one_made_in_steps_says_the_same_as_one_made_at_once() {
    let game = Game::new(car_levels().last().unwrap());
    assert_eq!(Search::new(&game, 50).run(), Verdict::Unknown);
    let (mut search, mut steps) = (Search::new(&game, 30_000), 1);
    let verdict = loop {
        match search.step(1000) {
            Some(verdict) => break verdict,
            None => steps += 1,
        }
    };
    assert!(steps >= 25 && matches!(verdict, Verdict::Won(_)));
    assert_eq!(verdict, Search::new(&game, 30_000).run());
}

#[test]
fn a_position_with_fewer_moves_than_vehicles_is_lost() {
    let mut game = Game::new(&lot(&queues(&["red sedan"]), json!({"moves": 3})));
    play(&mut game, "f1 undo");
    assert_eq!(Search::new(&game, 0).run(), Verdict::Lost);
}

#[test]
fn the_experts_play_does_not_depend_on_what_is_hidden() {
    let recipe = Recipe { heavy_sets: 2, upper: 7, sightlines: true, ..recipe(8) };
    let mut exchanges = 0;
    for seed in 0..6 {
        let level = generate(&blueprint(7, 1), &recipe, seed).unwrap();
        let (game, mut vehicles) = (Game::new(&level), level.lot().vehicles().to_vec());
        let hidden: Vec<_> = game
            .lot()
            .ids()
            .map(|id| (id.index(), game.lot().sight(id, game.traffic().parked())))
            .collect();
        for &(first, sight) in hidden.iter().filter(|(_, sight)| *sight != Sight::Plain) {
            let is_alike = |&&(other, its): &&(usize, Sight)| {
                // Vans stay where they are, since they decide what else can be seen.
                let shape = |index: usize| {
                    (
                        vehicles[index].model.length(),
                        vehicles[index].model.class() == Some(Class::Van),
                    )
                };
                other > first && its == sight && shape(other) == shape(first)
            };
            let Some(&(second, _)) = hidden.iter().find(is_alike) else { continue };
            exchanges += usize::from(vehicles[first].model != vehicles[second].model);
            (vehicles[first].model, vehicles[second].model) =
                (vehicles[second].model, vehicles[first].model);
        }
        let mut file = serde_json::to_value(&level).unwrap();
        file["vehicles"] = Value::from_iter(vehicles.iter().map(ToString::to_string));
        let twin = Game::new(&Level::parse(&file.to_string()).unwrap());
        assert_eq!(expert_search(&twin).run(), expert_search(&game).run());
    }
    assert!(exchanges >= 10, "{exchanges}");
}

#[test]
fn the_greedy_bot_prefers_the_kind_in_its_bay_then_the_commonest_free_kind() {
    let vehicles = queues(&["red sedan", "blue sedan", "blue sedan"]);
    let choices = |game: &Game| -> HashSet<String> {
        (0..20)
            .map(|seed| {
                Bot::Greedy.choose(game, &mut Random::new(seed, Stream::Bot)).unwrap().to_string()
            })
            .collect()
    };
    let mut game = Game::new(&lot(&vehicles, json!({})));
    assert_eq!(choices(&game), HashSet::from(["f2".to_owned(), "f3".to_owned()]));
    play(&mut game, "f1");
    assert_eq!(choices(&game), HashSet::from(["e1".to_owned()]));
}

#[test]
fn the_planner_takes_the_fewest_drives_to_a_set() {
    // Blue has more free vehicles, but its third is behind two others.
    let vehicles = format!(
        "{},f2 blue sedan east,f3 blue sedan east,\
         d4 blue sedan east,e4 pink sedan east,f4 green sedan east,\
         a5 pink sedan east,b5 green sedan east,c5 pink sedan east,d5 green sedan east",
        queues(&["red sedan"])
    );
    let game = Game::new(&lot(&vehicles, json!({})));
    for seed in 0..10 {
        let choice = |bot: Bot| bot.choose(&game, &mut Random::new(seed, Stream::Bot)).unwrap();
        assert_eq!(choice(Bot::Planner).to_string(), "f1");
        assert_ne!(choice(Bot::Greedy).to_string(), "f1");
    }
}

#[test]
fn no_win_without_a_combo_scores_more_than_the_ceiling() {
    let mut plain_wins = 0;
    for seed in 0..400 {
        let level = small_lot(seed);
        for bot in [Bot::Random, Bot::Greedy, Bot::Planner] {
            let mut game = Game::new(&level);
            bot.finish(&mut game, seed);
            if game.outcome() == Outcome::Won && game.ledger().points(Item::Combos) == 0 {
                assert!(game.ledger().total() <= level.most_without_combos(), "seed {seed}");
                plain_wins += 1;
            }
        }
    }
    assert!(plain_wins >= 50, "{plain_wins}");
    assert_eq!(lot(&queues(&["red sedan"]), json!({})).most_without_combos(), 5200);
}

#[test]
fn a_lot_is_repainted_until_the_bots_find_it_as_hard_as_was_asked() {
    let wins = |recipe: Recipe, bot: Bot| {
        let level = generate(&blueprint(6, 0), &Recipe { choice: 3, ..recipe }, 1).unwrap();
        (0..100).filter(|&seed| crate::outcome(&level, bot, seed) == Outcome::Won).count()
    };
    for percent in [20, 80] {
        let recipe = Recipe { greedy_wins: Some(percent - 5..=percent + 5), kinds: 7, ..recipe(9) };
        assert!(wins(recipe, Bot::Greedy).abs_diff(percent.into()) <= 15, "{percent}");
    }
    assert!(wins(Recipe { planner_wins: Some(0..=10), hold: 6, ..recipe(11) }, Bot::Planner) <= 25);
}

#[test]
fn asking_for_few_wins_never_lowers_a_quota() {
    for seed in 1..4 {
        let goal = |planner_wins| {
            let recipe = Recipe { quota_moves: Some(12), planner_wins, effort: 4000, ..recipe(10) };
            generate(&blueprint(6, 1), &recipe, seed).unwrap().goal()
        };
        assert_eq!(goal(Some(0..=10)), goal(None));
    }
}
